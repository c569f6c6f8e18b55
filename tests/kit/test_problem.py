import pickle
import random
from collections import deque
from itertools import pairwise

import pytest

import parlour
from parlour import BadInput, IllegalMove, problem
from tests.playing import GRID

PUZZLES = [
    ("letters", {}),
    ("letters", {"size": "4x3"}),
    ("letters", {"size": "2x5", "tiles": "numbers"}),
    ("oneleft", {}),
    ("oneleft", {"pegs": 9}),
    ("oneleft", {"board": "triangle"}),
    ("oneleft", {"board": "wiegleb", "target": "e5"}),
    ("oneleft", {"board": "own", "position": "-oo.-/ooooo/oo-oo/ooooo"}),
]


def explored(puzzle):
    """A shortest way to every state."""
    ways, frontier = {puzzle.initial: ()}, deque([puzzle.initial])
    while frontier:
        state = frontier.popleft()
        for action, child in puzzle.successors(state):
            if child not in ways:
                ways[child] = (*ways[state], action)
                frontier.append(child)
    return ways


@pytest.mark.parametrize(("name", "options"), PUZZLES)
def test_a_problem_follows_the_game(name, options):
    puzzle, game = problem(name, 5, **options), parlour.start(name, 5, **options)
    state, states, dice = puzzle.initial, [], random.Random(1)
    assert puzzle._repr_svg_() == game._repr_svg_()
    while game.legal_moves and len(states) < 40:
        assert puzzle.actions(state) == game.legal_moves
        action = dice.choice(game.legal_moves)
        state = puzzle.result(state, action)
        game.play(action)
        states.append(state)
        assert state._repr_svg_() == game._repr_svg_()
    assert puzzle.game(game.moves).observation == game.observation
    assert all(one < other for one, other in pairwise(sorted(set(states))))
    twin, loaded = pickle.loads(pickle.dumps((puzzle, states)))
    assert set(loaded) == set(states)
    assert twin.actions(loaded[0]) == puzzle.actions(states[0])


def test_a_search_agrees_with_the_coach_on_every_small_grid():
    puzzle = problem("letters", grid="ABC/D*E")
    solved = puzzle.result(puzzle.initial, "E")
    ways = explored(puzzle)
    assert len(ways) == 360
    assert [state for state in ways if puzzle.is_goal(state)] == [solved]
    for state, way in ways.items():
        assert abs(parlour.solve("letters", str(state))["best"] - len(way)) == 1


def test_a_search_of_the_triangle_finds_its_known_last_holes():
    puzzle = problem("oneleft", board="triangle")
    ways = explored(puzzle)
    goals = [state for state in ways if puzzle.is_goal(state)]
    assert len(ways) == 3016
    assert {state.pegs for state in goals} == {("a1",), ("a4",), ("d4",), ("c5",)}
    assert puzzle.game(ways[goals[0]]).outcome == "1 left"
    assert parlour.solve("oneleft", str(puzzle.initial))["best"] == 1


def test_only_the_target_is_a_goal():
    puzzle = problem("oneleft", board="triangle", target="c5")
    assert [state.pegs for state in explored(puzzle) if puzzle.is_goal(state)] == [("c5",)]
    assert puzzle.game().observation["target"] == "c5"


def test_boards_of_one_size_are_kept_apart():
    row, column = (problem("oneleft", board="own", position=text) for text in ("oo.", "o/o/."))
    assert row.initial != column.initial
    assert (row.actions(row.initial), column.actions(column.initial)) == (("a1-c1",), ("a1-a3",))
    assert parlour.solve("oneleft", str(column.initial), board="own")["line"] == ["a1-a3"]


def test_the_same_position_is_the_same_state():
    puzzle = problem("oneleft")
    state = puzzle.result(puzzle.initial, "d2-d4")
    assert state == problem("oneleft", position=str(state)).initial


def test_an_action_is_read_and_refused_by_the_rules():
    grid, pegs = problem("letters", grid=GRID), problem("oneleft")
    assert grid.result(grid.initial, " f") == grid.result(grid.initial, "F")
    assert pegs.result(pegs.initial, "D2D4") == pegs.result(pegs.initial, "d2-d4")
    with pytest.raises(IllegalMove, match="A is not next to the asterisk"):
        grid.result(grid.initial, "A")
    with pytest.raises(IllegalMove, match="not empty"):
        pegs.result(pegs.initial, "d1-d3")
    for action in ("", "*", "F*", "CB", "Z", None, ["F"], 3, "resign", "finish"):
        for puzzle in (grid, pegs):
            with pytest.raises(IllegalMove):
                puzzle.result(puzzle.initial, action)


@pytest.mark.parametrize("state", [None, GRID, (GRID, 3), problem("oneleft").initial])
def test_what_is_no_state_is_refused(state):
    puzzle = problem("letters")
    for call in (
        puzzle.actions,
        puzzle.is_goal,
        puzzle.successors,
        lambda s: puzzle.result(s, "A"),
    ):
        with pytest.raises(BadInput, match="not a state"):
            call(state)


def test_what_is_no_search_problem_is_refused():
    with pytest.raises(BadInput, match="choose letters or oneleft"):
        problem("wampus")
    with pytest.raises(BadInput, match="one player"):
        problem("letters", rival="easy")
    with pytest.raises(BadInput, match="list of moves"):
        problem("letters").game(None)
