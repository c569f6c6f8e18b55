"""Seeded games, for the teacher's tests and its benchmark."""

from parlour.core import record
from parlour.core.dice import Dice
from parlour.core.match import Match
from parlour.games import find
from parlour.games.oneleft.rules import Scene
from parlour.games.oneleft.solvers import table


def pegs_of(scene: Scene) -> frozenset[str]:
    return frozenset(hole for hole, bit in scene.board.bits.items() if scene.pegs & bit)


def played_out(seed: int, careful: int = 0, **options: object) -> Match:
    """Random jumps to the end, of which the first `careful` keep a standard game's win."""
    match = Match(record.deal(find("oneleft"), options, str(seed)))
    dice = Dice(str(seed), "jumps")
    while moves := list(match.view.moves):
        if match.record.cursor < careful:
            moves = [move for move, best in table.moves(match.view.scene.pegs).items() if best == 1]
        match.play(dice.pick(moves))
    return match


def standard_game(seed: int) -> Match:
    """An even seed plays at random throughout; an odd one starts with up to 27 winning jumps."""
    return played_out(seed, careful=seed % 2 * Dice(str(seed), "skill").below(28))
