"""Small positions for the lessons. Each is built backwards from one peg, so it can be won."""

from collections.abc import Sequence

from parlour.core.dice import Dice
from parlour.games.oneleft.board import ENGLISH
from parlour.games.oneleft.teacher.proofs import stranded
from parlour.games.oneleft.teacher.purges import Purge, Recipe, purges

_BITS = tuple(ENGLISH.bits.values())


def small_endgame(count: int, dice: Dice) -> int:
    """So many pegs, anywhere on the cross."""
    pegs = dice.pick(_BITS)
    while pegs.bit_count() < count:
        undone = [j for j in ENGLISH.jumps.values() if j.fits(j.after(pegs))]
        pegs = dice.pick(undone).after(pegs) if undone else dice.pick(_BITS)
    return pegs


def endgame_with_a_trap(count: int, dice: Dice) -> int:
    """With three pegs or more, one of the open jumps strands a peg."""
    while True:
        pegs = small_endgame(count, dice)
        if any(stranded(ENGLISH, jump.after(pegs)) for jump in ENGLISH.legal(pegs)):
            return pegs


def before_purges(recipes: Sequence[Recipe], dice: Dice, spare: bool) -> tuple[int, list[Purge]]:
    """Pegs from which such purges, in order, leave one peg or, with a spare, a last jump."""
    while True:
        pegs, dealt = small_endgame(1 + spare, dice), list[Purge]()
        for recipe in reversed(recipes):
            undone = [p for p in purges(ENGLISH) if p.recipe is recipe and p.fits(pegs ^ p.clears)]
            if not undone:
                break
            dealt.insert(0, dice.pick(undone))
            pegs ^= dealt[0].clears
        else:
            return pegs, dealt
