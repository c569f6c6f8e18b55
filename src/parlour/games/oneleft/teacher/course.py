"""The lessons that lead from the first jump to the whole cross, with less help at each task."""

from collections.abc import Sequence
from functools import cache, partial

from parlour.core.dice import Dice
from parlour.core.marks import Marks, Remark
from parlour.core.teacher import Demo, Lesson, Position, Task
from parlour.core.words import capital, listed
from parlour.games.oneleft.board import ENGLISH
from parlour.games.oneleft.teacher import colouring
from parlour.games.oneleft.teacher.deals import before_purges, endgame_with_a_trap
from parlour.games.oneleft.teacher.method import helpers_of
from parlour.games.oneleft.teacher.purges import (
    ELL,
    LAST_JUMP,
    SIX,
    THREE,
    Purge,
    Recipe,
    cross_plans,
    flipped,
    holes,
    purges,
)
from parlour.games.oneleft.teacher.tasks import Help, clearing, cross_at, real_game, set_up, win

DemoStep = tuple[tuple[str, ...], Remark]

_ORDER = "3, 3, 6, 6, 6, L"
_STAGES = (
    "First the helper in d2 jumps to the centre, to clear the line to the right of d3",
    "Next the helper in b3 jumps into the hole just made, to clear the line down from c3",
    "The top arm goes first, through the crossing c3",
    "The left arm goes next, through the crossing c5",
    "The bottom arm goes last, through c5 again",
    "What is left is an L with its corner in g5, its helper in e4, and one spare peg",
)


@cache
def lessons() -> tuple[Lesson, ...]:
    return (
        Lesson(
            "oneleft-jump",
            "Your first jumps",
            "A peg jumps up, down, left or right over the peg beside it, into the empty hole "
            "beyond, and the peg it jumped over is taken off. You win by leaving one peg. A peg "
            "that is left far from the others can never be taken, so keep the pegs together.",
            _jump_demo,
            tuple(partial(_endgame, count) for count in (2, 3, 4, 5)),
        ),
        _purge_lesson(
            "oneleft-three",
            THREE,
            "A purge is a short routine that clears a shape and leaves everything else as it was. "
            "The 3-purge clears three pegs in a line, if one end of the line, called the crossing, "
            "lies between a helper peg and an empty hole. Remember it as: across, in, back.",
        ),
        _purge_lesson(
            "oneleft-six",
            SIX,
            "The 6-purge clears a block of two by three, which is the shape of an arm of the "
            "cross. Its crossing starts empty, just outside the block, where a corner peg can "
            "jump into it. Remember it as: in, across, side, side, in, back.",
        ),
        _purge_lesson(
            "oneleft-ell",
            ELL,
            "The L-purge clears an L with four pegs on its long side and three on its short side. "
            "Its crossing is on the long side, next to the end. It is the last routine to learn: "
            "across, in, end, end, in, back.",
        ),
        Lesson(
            "oneleft-combine",
            "One purge after another",
            "A purge disturbs nothing else, so you can plan with shapes instead of jumps. Split "
            "the pegs into lines, blocks and Ls, and start with one that has its helper and hole. "
            "Never clear a peg that a later purge needs as its helper.",
            _combine_demo,
            (
                partial(_combined, (THREE, THREE), Help.OUTLINE),
                partial(_combined, (THREE, SIX), Help.NAME),
                partial(_combined, (THREE, ELL), Help.NAME),
                partial(_combined, (THREE, THREE), Help.NONE),
            ),
        ),
        Lesson(
            "oneleft-opening",
            "The cross: two lines",
            f"Six purges and one last jump solve the whole cross: {_ORDER}. The first two are "
            "3-purges, which make room in the middle. They clear a line to the right, and then a "
            "line downwards.",
            partial(_cross_demo, 0, 2),
            (
                partial(_stages, 0, 2, Help.OUTLINE, "Play two 3-purges."),
                partial(_stages, 0, 2, Help.NAME, "Play the same two 3-purges with less help."),
                partial(
                    _stages,
                    0,
                    2,
                    Help.NAME,
                    "The two 3-purges work in any mirror image.",
                    turned=True,
                ),
            ),
        ),
        Lesson(
            "oneleft-arms",
            "The cross: three arms",
            "After the two lines, three 6-purges clear three arms: top, left, bottom. Each starts "
            "when a corner of the arm jumps in, to a hole that has a peg on one side and a hole "
            "on the other. That peg is the helper.",
            partial(_cross_demo, 2, 5),
            (
                partial(_stages, 2, 3, Help.OUTLINE, "First the top arm."),
                partial(_stages, 3, 4, Help.OUTLINE, "Then the left arm."),
                partial(_stages, 4, 5, Help.NAME, "Then the bottom arm: find its helper yourself."),
                partial(
                    _stages, 2, 3, Help.NAME, "The first arm again, in a mirror image.", turned=True
                ),
            ),
        ),
        Lesson(
            "oneleft-ending",
            "The cross: the L and the last jump",
            "With three arms gone, eight pegs are left. Six of them make an L, and an L-purge "
            "clears it. The last two pegs then jump to the centre.",
            partial(_cross_demo, 5, 6),
            (
                partial(_finish, 5, Help.OUTLINE, "Finish the cross."),
                partial(_finish, 5, Help.NAME, "Finish this mirror image of it.", turned=True),
                partial(_finish, 3, Help.NAME, "Finish from here: left arm, bottom arm, L."),
            ),
        ),
        Lesson(
            "oneleft-cross",
            "The whole cross",
            f"You now know every part: {_ORDER}, and the last jump. That is two lines, then the "
            "top, left and bottom arms, then the L. Play it three times, with less help each time.",
            _whole_demo,
            (
                partial(_finish, 0, Help.NAME, "Solve the cross. The first helper is d2."),
                partial(
                    _finish,
                    0,
                    Help.NONE,
                    "Solve it from memory. A losing jump is still taken back.",
                ),
                lambda _: real_game("The real game, with no help: leave one peg."),
            ),
        ),
        colouring.LESSON,
    )


def _jump_demo() -> Demo:
    pegs = sum(ENGLISH.bits[hole] for hole in ("b4", "c4", "d3", "e2"))
    steps: tuple[DemoStep, ...] = (
        (
            (),
            Remark(
                "A hole is named by its column and its row. This peg is in b4.", {"piece": "b4"}
            ),
        ),
        (
            (),
            Remark(
                "It can jump over c4 into the empty hole d4. That jump is written b4-d4.",
                {"piece": "b4", "best": "b4-d4"},
            ),
        ),
        (("b4-d4",), Remark("After b4-d4, the peg in c4 is gone.", {"piece": "d4"})),
        (
            (),
            Remark(
                "Now there is a choice. The jump d3-d5 would leave the peg in e2 stranded, with "
                "no peg ever beside it again. So jump towards it, with d4-d2.",
                {"trouble": ["e2"], "best": "d4-d2"},
            ),
        ),
        (("d4-d2",), Remark("The last two pegs are side by side.", {"group": ["d2", "e2"]})),
        (("e2-c2",), Remark("After e2-c2 one peg is left, and that wins.", {"piece": "c2"})),
    )
    return Demo(set_up(pegs), steps)


def _endgame(count: int, dice: Dice) -> Task:
    text = "Jump one peg over the other." if count == 2 else "Leave one peg. Look before you jump."
    return win(set_up(endgame_with_a_trap(count, dice)), Help.NONE, text)


def _purge_lesson(id_: str, recipe: Recipe, text: str) -> Lesson:
    def demo() -> Demo:
        first = next(p for p in purges(ENGLISH) if p.recipe is recipe and p.jumps == spelt)
        return Demo(set_up(first.needs), _jump_by_jump(first.needs, first))

    def task(others: Sequence[Recipe], help_: Help, text: str, dice: Dice) -> Task:
        pegs, dealt = before_purges((recipe, *others), dice, spare=bool(others))
        return clearing(set_up(pegs), dealt[:1], help_, text)

    spelt = tuple(jump for jump, _, _ in recipe.steps)
    tasks = (
        partial(task, (), Help.JUMPS, ""),
        partial(task, (), Help.OUTLINE, "Now choose the jumps yourself."),
        partial(task, (THREE,), Help.OUTLINE, "The other pegs must end where they are."),
        partial(task, (THREE,), Help.NAME, f"Find the helper for this {recipe.name} yourself."),
    )
    return Lesson(id_, f"The {recipe.name}", text, demo, tasks)


def _jump_by_jump(pegs: int, purge: Purge, lead: str = "") -> tuple[DemoStep, ...]:
    """A purge outlined, and then each of its jumps with its word."""
    marks = purge.marks(ENGLISH, pegs)
    aim = f"The {purge.recipe.name} will clear {listed(marks['group'], 'and')}."
    steps: list[DemoStep] = [((), Remark(f"{lead} {aim} {helpers_of(purge)}".lstrip(), marks))]
    for move, (_, word, does) in zip(purge.jumps, purge.recipe.steps, strict=True):
        pegs = flipped(ENGLISH, pegs, [move])
        text = f"{capital(word)}: {does} ({move})."
        if not pegs & purge.clears and move == purge.jumps[-1]:
            text += f" That was {purge.recipe.words}."
        steps.append(((move,), Remark(text, purge.marks(ENGLISH, pegs))))
    return tuple(steps)


def _purge_by_purge(pegs: int, stages: Sequence[Purge], leads: Sequence[str]) -> list[DemoStep]:
    """Each purge outlined, and then played as a whole."""
    steps: list[DemoStep] = []
    for purge, lead in zip(stages, leads, strict=True):
        marks = purge.marks(ENGLISH, pegs)
        aim = f"{capital(purge.recipe.one)} clears {listed(marks['group'], 'and')}."
        played = f"{capital(purge.recipe.words)}: {', '.join(purge.jumps)}."
        steps += [((), Remark(f"{lead}. {aim}", marks)), (purge.jumps, Remark(played, {}))]
        pegs ^= purge.clears
    return steps


def _combine_demo() -> Demo:
    known = {" ".join(purge.jumps): purge for purge in purges(ENGLISH)}
    stages = known["e4-e2 c3-e3 e2-e4"], known["e4-e6 c5-e5 e6-e4"]
    pegs = stages[0].needs | stages[1].needs | ENGLISH.bits["f4"]
    shapes: Marks = {"group": holes(ENGLISH, stages[0].clears | stages[1].clears)}
    look = Remark("Look for shapes: here are two lines of three, and two pegs more.", shapes)
    leads = "The helper in e4 can cross e3", "The helper is back in e4, and can cross e5 too"
    return Demo(set_up(pegs), (((), look), *_purge_by_purge(pegs, stages, leads), *_last_jump()))


def _combined(recipes: Sequence[Recipe], help_: Help, dice: Dice) -> Task:
    pegs, _ = before_purges(dice.sample(recipes, len(recipes)), dice, spare=True)
    return win(set_up(pegs), help_, "Leave one peg. Two purges and one last jump will do it.")


def _last_jump() -> list[DemoStep]:
    two = Remark("Two pegs are left, side by side.", {"group": ["e4", "f4"], "best": LAST_JUMP})
    return [((), two), ((LAST_JUMP,), Remark(f"{LAST_JUMP} leaves one peg, in the centre.", {}))]


def _pegs_at(start: Position) -> int:
    return flipped(ENGLISH, ENGLISH.start(), start.moves)


def _cross_demo(first: int, end: int) -> Demo:
    start, stages = cross_at(first)
    pegs, stages, leads = _pegs_at(start), stages[: end - first], _STAGES[first:end]
    steps: list[DemoStep] = []
    if len(stages) > 2:
        steps += _purge_by_purge(pegs, stages, leads)
    else:
        for purge, lead in zip(stages, leads, strict=True):
            steps += _jump_by_jump(pegs, purge, f"{lead}.")
            pegs ^= purge.clears
    return Demo(start, (*steps, *(_last_jump() if end == len(_STAGES) else ())))


def _whole_demo() -> Demo:
    start, stages = cross_at(0)
    return Demo(start, (*_purge_by_purge(ENGLISH.start(), stages, _STAGES), *_last_jump()))


def _image(turned: bool, dice: Dice) -> int:
    """The plan is learnt one way round, so that it can be remembered, and then tried in others."""
    return 1 + dice.below(len(cross_plans()) - 1) if turned else 0


def _stages(first: int, end: int, help_: Help, text: str, dice: Dice, turned: bool = False) -> Task:
    start, stages = cross_at(first, _image(turned, dice))
    return clearing(start, stages[: end - first], help_, text)


def _finish(first: int, help_: Help, text: str, dice: Dice, turned: bool = False) -> Task:
    return win(cross_at(first, _image(turned, dice))[0], help_, text)
