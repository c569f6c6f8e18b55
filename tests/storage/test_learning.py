from parlour.storage import learning
from parlour.storage.history import History
from parlour.storage.learning import Card
from tests.playing import GRID, session


def card(name, game="letters", due=5):
    return Card(name, game, {"moves": ["F"]}, "origin", due, {"gap": 1}, 2)


def test_a_lesson_never_goes_backwards():
    history = History()
    learning.keep_lesson(history, "first", 2, False)
    assert learning.lesson_progress(History()) == {"first": (2, None)}
    learning.keep_lesson(history, "first", 3, True)
    done = learning.lesson_progress(history)["first"]
    learning.keep_lesson(history, "first", 1, False)
    learning.keep_lesson(history, "first", 3, True)
    assert learning.lesson_progress(History()) == {"first": (3, done.done_at)}
    assert done.done_at


def test_cards_come_by_game_and_due_time_and_keep_their_schedule():
    history = History()
    learning.add_cards(history, "origin", [card("a", due=9), card("b"), card("c", "wampus", 7)])
    learning.keep_card(history, card("b", due=20))
    learning.add_cards(history, "another", [card("b")])
    assert [found.id for found in learning.cards(history)] == ["c", "a", "b"]
    assert learning.cards(History(), "letters", due_by=9) == [card("a", due=9)]


def test_an_ended_game_is_looked_through_once():
    session("letters", "F", grid=GRID)
    older, newer = (session("oneleft", "finish").match.record.id for _ in range(2))
    history = History()
    assert learning.games_without_cards(history, 5) == [newer, older]
    learning.add_cards(history, newer, [])
    assert learning.games_without_cards(history, 5) == [older]


def test_a_setting_is_kept_and_a_damaged_one_is_passed_over():
    history = History()
    learning.keep_setting(history, "level", {"letters": 2})
    assert learning.setting(History(), "level") == {"letters": 2}
    history.write(lambda db: db.execute("UPDATE settings SET value = '{'"))
    assert learning.setting(history, "level", "none") == "none"
