import json

from parlour.stats.progress import progress
from parlour.storage.history import History
from tests.playing import LAYOUT, LOST_AT_FOUR, NEARLY, WAY_OUT, run, session


def figures(group, name):
    return group.series[name].facts()


def test_the_last_ten_against_the_ten_before():
    history = History()
    for detours in [5] * 2 + [2] * 10 + [1] * 9 + [0]:
        session("letters", *"DD" * detours, *"GH", grid=NEARLY, history=history)
    session("letters", "resign", grid=NEARLY, history=history)
    (group,) = progress(history)
    facts = figures(group, "Moves over par")
    assert (group.played, facts["games"], facts["best"]) == (23, 22, 0)
    assert (facts["last_ten"], facts["ten_before"]) == (1.8, 4)
    assert "Last ten 1.8, the ten before 4.0: better." in run("progress").stdout


def test_kinds_and_assisted_games_are_kept_apart():
    history = History()
    for options in ({}, {"board": "triangle"}, {"vacancy": "c1"}, {"vacancy": "d4"}):
        session("oneleft", "finish", history=history, **options)
    helped = session("oneleft", "d2-d4", history=history)
    helped.undo()
    helped.play("finish")
    session("oneleft", "d2-d4", history=history)
    assert [
        (g["kind"], g["assisted"], g["played"])
        for g in json.loads(run("progress", "--json").stdout)
    ] == [
        ("English board", False, 2),
        ("English board", True, 1),
        ("English board, c1 empty", False, 1),
        ("Triangle board", False, 1),
    ]


def test_escape_rate_mistakes_and_the_jump_that_lost():
    history = History()
    for moves in (WAY_OUT, ["8", "7"], ["resign"], WAY_OUT):
        session("wampus", *moves, layout=LAYOUT, history=history)
    session("oneleft", *LOST_AT_FOUR, "finish", history=history)
    cave, pegs = progress(history)
    assert (figures(cave, "Escape rate")["mean"], figures(cave, "Tunnels")["best"]) == (0.5, 4)
    assert [series.values for series in pegs.series.values()] == [[28], [4]]


def test_a_typed_grid_has_no_level_and_giving_up_is_not_flawless():
    played = session("letters", "G", "resign", grid=NEARLY, level="hard")
    (group,) = progress(played.history)
    assert (group.kind, group.series) == ("3x3 own grid", {})
