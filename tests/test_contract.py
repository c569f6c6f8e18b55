"""What every game promises, checked by seeded random play."""

import json
import random
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour import BadInput, IllegalMove
from parlour.core import match as match_module
from parlour.core import record
from parlour.core.dice import Dice
from parlour.core.match import Match
from parlour.games import GAMES, find
from parlour.games.oneleft.board import FRENCH
from tests.playing import GRID, LAYOUT, NEARLY, match

VARIANTS = [
    ("letters", {}),
    ("letters", {"size": "4x3"}),
    ("letters", {"players": 2, "level": "easy"}),
    ("letters", {"rival": "easy"}),
    ("wampus", {}),
    ("wampus", {"cave": "classic"}),
    ("oneleft", {}),
    ("oneleft", {"board": "french"}),
    ("oneleft", {"board": "triangle"}),
    ("oneleft", {"pegs": 12}),
]
ANY_MOVE = [*"ABCDEFGHIJKZ*", *map(str, range(22)), "run", "light", *FRENCH.jumps, "a1-c3", ""]


@pytest.mark.parametrize("seed", "abc")
@pytest.mark.parametrize(("game", "options"), VARIANTS)
def test_random_play(game, options, seed):
    chance, played = random.Random(seed), match(game, seed=seed, **options)
    while played.view.moves and played.record.cursor < 70:
        before, moves = played.view, played.record.moves[:]
        for move in before.moves:
            twin = played.copy()
            twin.play(move)
            assert twin.view != before
        for move in set(ANY_MOVE) - set(before.moves):
            with pytest.raises(IllegalMove, match=r"\w+ \w+"):
                played.play(move)
        assert (played.view, played.record.moves) == (before, moves)

        played.play(move := chance.choice(before.moves))
        after = played.view
        if played.can_undo:
            for forward in (played.redo, lambda move=move: played.play(move)):
                played.undo()
                assert played.view == before
                forward()
                assert played.view == after
        assert Match(replace(played.record)).view == after
        json.dumps(after.scene.sketch())
    if played.view.stop:
        played.play(played.view.stop)
        assert Match(replace(played.record)).view == played.view


def test_restart_is_undo_to_the_first_move_and_can_be_redone():
    played = match("letters", *"F" * 70, grid=GRID)
    assert not played.record.assisted
    played.restart()
    assert (played.view, played.record.assisted) == (played.opening, True)
    played.redo()
    played.play("H")
    assert not played.can_redo
    for _ in range(70):
        played.play("H")
    played.undo()
    assert played.view == match("letters", "F", *"H" * 70, grid=GRID).view


@pytest.mark.parametrize("action", [Match.undo, Match.redo, Match.restart])
def test_an_ended_game_is_final_and_a_race_has_no_undo(action):
    with pytest.raises(IllegalMove, match="has ended"):
        action(match("letters", "G", "H", grid=NEARLY))
    with pytest.raises(IllegalMove, match="race has no undo"):
        action(match("letters", "F", "F", grid=GRID, players=2))


def test_the_move_limit_still_lets_the_game_end(monkeypatch):
    assert match_module.MOST_MOVES == 10_000
    monkeypatch.setattr(match_module, "MOST_MOVES", 4)
    played = match("letters", *"FFFF", grid=GRID)
    with pytest.raises(IllegalMove, match="at most 4 moves; you can resign"):
        played.play("F")
    played.play("resign")
    assert played.view.outcome == "resigned"


def test_seeds_deal_what_they_always_have():
    dice = Dice("parlour", "deal")
    assert [dice.below(1000) for _ in range(4)] == [110, 352, 281, 969]
    for game, options, puzzle in [
        ("letters", {}, "GBEH*CFDA"),
        ("letters", {"level": "hard"}, "BDGAH*CEF"),
        ("letters", {"size": "4x4"}, "ACJGNBFKMEIHODL*"),
        ("wampus", {}, "start=11 mouth=6 pit=7 wampus=8 bats=14,15,17"),
        ("wampus", {"cave": "classic"}, "start=11 mouth=6 pit=7 wampus=8 bats=14,15,17"),
        ("oneleft", {"pegs": 12}, ".ooo....oo......o......oo.o.oo..o"),
    ]:
        assert record.deal(find(game), options, "parlour").puzzle == puzzle
    bolts = [
        match("wampus", "2", "3", seed=seed, layout=LAYOUT).view.scene.chamber for seed in "abcdef"
    ]
    assert bolts == [4, 4, 2, 4, 2, 12]


@pytest.mark.parametrize("game", ["letters", "wampus"])
def test_unseeded_deals_differ_and_the_daily_one_does_not(game):
    assert len({record.deal(find(game), {}).puzzle for _ in range(20)}) > 17
    assert (
        record.deal(find(game), {}, daily=True).puzzle
        == record.deal(find(game), {}, daily=True).puzzle
    )


NOTATION = st.text("ABCDEFGH*/_.o-x0123456789 ,=dß²٣", max_size=40) | st.text(max_size=20)
PARTS = st.lists(st.sampled_from([*LAYOUT.split(), "pit=0", "bats=1", "=", "start"])).map(" ".join)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@given(text=NOTATION | PARTS)
def test_any_text_is_used_or_refused_with_a_printable_reason(game, text):
    for option in game.options:
        try:
            dealt = record.deal(game, {option.name: text}, "seed")
        except BadInput as error:
            assert str(error).isprintable()  # noqa: PT017
        else:
            assert record.deal(game, dealt.options, "seed").puzzle == dealt.puzzle
    played = match(game.name)
    for entry in [text, *game.text.entries(text, played.view)]:
        before = played.view
        with suppress(IllegalMove):
            played.play(entry)
            assert game.rules.read(entry, before.scene) in (*before.moves, before.stop)
