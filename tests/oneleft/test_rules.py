import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour import BadInput, IllegalMove, solve
from parlour.core import record
from parlour.games import find
from parlour.games.oneleft import rules
from parlour.games.oneleft.board import BOARDS, ENGLISH, read_position
from parlour.games.oneleft.text import CLASS_REASON
from tests.playing import DEAD_END, match


def test_the_known_counts_of_positions():
    positions, counts = {ENGLISH.start()}, []
    for _ in range(6):
        positions = {jump.after(pegs) for pegs in positions for jump in ENGLISH.legal(pegs)}
        counts.append(len(positions))
    assert counts == [4, 12, 60, 296, 1338, 5648]
    assert [len(board.jumps) for board in BOARDS.values()] == [76, 92, 36]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("b2-d2", "forbidden corner"),
        ("z9-d4", "no hole z9"),
        ("d3-d5", "no peg in d3"),
        ("b4-d2", "diagonally"),
        ("c3-d3", "too near"),
        ("a3-d3", "too far"),
        ("b4-d4", "d4 is not empty"),
        ("d1-d3", "no peg in d2 to jump over"),
        ("d1", "not a jump"),
    ],
)
def test_a_refused_jump_says_why(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        match("oneleft", "d2-d4", move)


@pytest.mark.parametrize(
    "line", ["d2-d4 d4-f4", "D2 d4, d4 F4", "d2d4 d4f4", "d2-d4-f4", "d2 - d4 - f4"]
)
def test_the_ways_to_type_jumps(line):
    assert rules.entries(f"{line} finish") == ["d2-d4", "d4-f4", "finish"]


@given(st.sampled_from(list(BOARDS.values())), st.integers(1, 2**15 - 1))
def test_a_position_reads_back_as_written(board, pegs):
    assert read_position("/ ".join(board.write(pegs).upper())) == (board, pegs)


def test_a_dead_end_waits_for_undo_or_finish():
    played = match("oneleft", *DEAD_END)
    assert (played.view.outcome, played.can_undo) == (None, True)
    assert "Dead end" in played.news[0]
    played.play("finish")
    assert played.view.outcome == "finished"


def test_one_peg_wins_at_once_and_can_still_be_finished():
    view = match("oneleft", "d2-d4", position=".../.o./...o..." + "." * 20).view
    assert (view.outcome, view.stop, view.tallied) == ("won", "finish", False)
    assert view.news == (("won", (True,), False),)


def test_the_french_centre_is_ruled_out_by_its_class():
    assert match("oneleft", board="french", vacancy="d4").news == [CLASS_REASON]
    for hole in ("c1", "d2", "d3"):
        assert match("oneleft", board="french", vacancy=hole).view.news == ()


@pytest.mark.parametrize("pegs", [2, 7, 13])
def test_endgames_are_winnable_by_a_search_that_does_not_use_the_table(pegs):
    for seed in "abc":
        position = record.deal(find("oneleft"), {"pegs": pegs}, seed).puzzle
        assert (position.count("o"), solve("oneleft", position, seconds=60)["best"]) == (pegs, 1)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"vacancy": "a1"}, "not a hole"),
        ({"position": "ooo"}, "3 holes"),
        ({"pegs": 33}, "2 to 32"),
        ({"pegs": 5, "board": "french"}, "english board"),
        ({"pegs": 5, "vacancy": "c1"}, "only one"),
    ],
)
def test_bad_options_name_the_cause(options, reason):
    with pytest.raises(BadInput, match=reason):
        record.deal(find("oneleft"), options)
