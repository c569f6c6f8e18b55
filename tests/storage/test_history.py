import csv
import io
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from parlour.core.coach import Budget
from parlour.core.errors import Trouble
from parlour.stats.progress import progress
from parlour.storage import database, listing
from parlour.storage.history import History, Stale
from parlour.storage.saved_match import SavedMatch
from tests.playing import GRID, LAYOUT, LOST_AT_FOUR, NEARLY, WAY_OUT, run, session

FIXTURES = Path(__file__).parents[1] / "fixtures"


def reopened(played):
    return SavedMatch.load(History(), played.match.record.id)


def test_a_game_reopens_with_its_undo_history():
    played = session("oneleft", *LOST_AT_FOUR)
    played.undo()
    played.undo()
    again = reopened(played)
    assert again.match.record == played.match.record
    again.redo()
    again.play("e2-e4")
    assert [move for move, _ in reopened(played).match.record.moves] == [*LOST_AT_FOUR[:3], "e2-e4"]


def test_a_game_without_a_move_is_not_kept_but_its_hint_counts():
    played = session("letters", grid=GRID)
    played.hint(Budget())
    assert listing.games(played.history) == []
    played.play("F")
    assert listing.games(played.history)[0]["assisted"]


def test_a_hint_in_one_window_is_not_forgotten_by_another():
    first = session("letters", "G", grid=NEARLY)
    second = reopened(first)
    first.hint(Budget())
    second.play("H")
    assert listing.games(first.history)[0]["assisted"]


def test_a_move_on_a_stale_board_is_refused_and_catches_up():
    first = session("letters", "F", grid=GRID)
    second = reopened(first)
    first.play("H")
    with pytest.raises(Stale):
        second.play("B")
    assert second.match.view == first.match.view
    assert listing.games(first.history)[0]["moves"] == ["F", "H"]


def test_a_locked_file_refuses_the_move_and_then_recovers(home, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)
    played = session("letters", "F", grid=GRID)
    with closing(sqlite3.connect(home / "history.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(Trouble, match="locked"):
            played.play("H")
    assert played.match.view.score == 1
    played.play("H")
    assert reopened(played).match.view.score == 2


def test_a_file_that_stops_taking_writes_plays_on_with_the_earlier_games_in_sight(home):
    played = session("oneleft", "d2-d4")
    played.history.read("PRAGMA query_only = 1")
    played.play("d5-d3")
    played.play("finish")
    assert "nothing is being kept" in played.history.problem
    assert listing.games(played.history)[0]["outcome"] == "30 left"
    assert (home / "gamestat.txt").read_text() == "30\n"


def test_the_history_hides_what_the_players_may_not_know():
    session("wampus", "2", layout=LAYOUT)
    session("letters", "F", "C", "H", grid=GRID, players=2)
    for flags in ((), ("--json",), ("--csv",)):
        assert "mouth" not in run("history", *flags).stdout
    cave, race = listing.games(History())
    assert (cave["puzzle"], race["moves"]) == (None, ["F", "C"])
    ended = session("wampus", *WAY_OUT, layout=LAYOUT)
    assert listing.games(ended.history)[-1]["puzzle"] == LAYOUT


@pytest.mark.parametrize(
    ("seed", "cell"),
    [("=1+1", "'=1+1"), (" @x", "' @x"), ("\x1b[31m[b]", r"\x1b[31m[b]"), ('a,"b"\n', r'a,"b"\n')],
)
def test_a_seed_stays_text(seed, cell):
    games = listing.games(session("letters", "resign", seed=seed).history)
    assert next(csv.DictReader(io.StringIO(listing.as_csv(games))))["seed"] == cell
    assert games[0]["seed"] == seed


def test_format_1_opens_whole(home):
    home.mkdir()
    shutil.copy(FIXTURES / "history-1.sqlite3", home / "history.sqlite3")
    expected = json.loads((FIXTURES / "history-1.json").read_text())
    history = History()
    for game, was in zip(listing.games(history), expected, strict=True):
        assert {key: game[key] for key in was} == was
        view = SavedMatch.load(history, game["id"]).match.view
        assert (bool(view.outcome), view.score) == (bool(was["outcome"]), was["score"])
    assert progress(history)
    unfinished = SavedMatch.load(history, history.find(None, resumable=True))
    unfinished.redo()
    assert unfinished.match.view.score == 28


def make_newer(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 3")


def overwrite(path, start, length):
    data = path.read_bytes()
    path.write_bytes(data[:start] + b"\xff" * length + data[start + length :])


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (make_newer, "newer Parlour"),
        (lambda path: overwrite(path, 0, 200), "is damaged"),
        (lambda path: overwrite(path, 4096, 4096), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
        (lambda path: path.write_bytes(b"x"), "is damaged"),
    ],
)
def test_a_newer_or_damaged_file_is_left_untouched_and_play_goes_on(home, spoil, reason):
    session("letters", "F", grid=GRID).history.close()
    spoil(path := home / "history.sqlite3")
    before = path.read_bytes()
    played, listed = run("oneleft", feed="d2-d4\nfinish\n"), run("history")
    assert (played.returncode, played.stderr.count(reason)) == (0, 1)
    assert (listed.returncode, listed.stderr.count(reason)) == (2, 1)
    assert (path.read_bytes(), (home / "gamestat.txt").read_text()) == (before, "31\n")


@pytest.mark.parametrize(
    ("arguments", "feed", "result"),
    [
        (["letters", "--grid", NEARLY], "g\nh\n", "solved"),
        (["wampus", "--layout", LAYOUT], " ".join(WAY_OUT), "escaped"),
        (["oneleft"], "d2-d4\nfinish\n", "31 left"),
    ],
)
def test_every_game_plays_when_the_folder_cannot_be_written(tmp_path, arguments, feed, result):
    # Beneath a file, since permissions do not stop root.
    (tmp_path / "file").touch()
    done = run(*arguments, feed=feed, PARLOUR_HOME=str(tmp_path / "file" / "home"))
    assert (done.returncode, done.stderr.count("nothing is being kept")) == (0, 1)
    assert f"Result: {result}" in done.stdout


def test_a_file_locked_at_launch_is_used_once_it_is_free(home):
    session("letters", "F", grid=GRID)
    with closing(sqlite3.connect(home / "history.sqlite3")) as other:
        other.execute("BEGIN EXCLUSIVE")
        history = History()
    session("oneleft", "finish", history=history)
    assert (history.problem, len(listing.games(History()))) == (None, 2)


def test_a_game_finished_in_memory_is_not_tallied_again(home):
    played = session("oneleft", "d2-d4")
    played.history.read("PRAGMA query_only = 1")
    played.play("finish")
    reopened(played).play("finish")
    assert (home / "gamestat.txt").read_text() == "31\n"


@pytest.mark.parametrize("command", ["history", "progress", "review"])
def test_a_row_of_nonsense_is_reported(command):
    history = session("letters", "resign").history
    history.write(lambda db: db.execute("UPDATE games SET options = '{x'"))
    done = run(command)
    assert (done.returncode, "is damaged" in done.stderr) == (2, True)


def test_the_coach_does_not_advise_on_a_stale_board():
    first = session("letters", "F", grid=GRID)
    second = reopened(first)
    first.play("H")
    with pytest.raises(Stale):
        second.hint(Budget())
