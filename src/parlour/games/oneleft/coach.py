"""The One Left coach: the shipped table for games from the standard start, a search for others."""

import re

from parlour.core.coach import Answer, Budget, Hint, Layer, Verdict
from parlour.core.errors import BadInput, IllegalMove
from parlour.core.marks import Value
from parlour.core.rules import Options, View
from parlour.core.words import counted, listed, quoted
from parlour.games.oneleft import rules
from parlour.games.oneleft.board import BOARDS, ENGLISH, read_hole, read_position
from parlour.games.oneleft.rules import Scene
from parlour.games.oneleft.study import Finding, study
from parlour.games.oneleft.text import CLASS_REASON

MEASURE = "Fewest pegs still possible"

# Loose, so that a position with a slip in it is refused as a position and not as a jump.
_LIKE_A_POSITION = re.compile(r"[\s/]*[o.]|[^0-9]*[o.]{2}", re.IGNORECASE)
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def figure(value: float) -> str:
    return f"{value:g}"


def is_instant(view: View[Scene]) -> bool:
    return view.scene.reachable


def hint(view: View[Scene], budget: Budget) -> Hint:
    found, _ = study(view.scene, (), budget)
    standing = _standing(view.scene, found)
    if not found.line:
        return Hint((standing,), None, None, found.proved)
    move = found.line[0]
    peg = move.partition("-")[0]
    return Hint((standing, f"Look at the peg in {peg}.", f"Jump {move}."), peg, move, found.proved)


def analyse(view: View[Scene], budget: Budget) -> Answer:
    return _answer(view.scene, budget)


def solve(text: str, options: Options, budget: Budget) -> Answer:
    return _answer(_read(text, options), budget)


def judge(view: View[Scene], move: str, number: int, budget: Budget) -> Verdict:
    if move == rules.FINISH:
        found, _ = study(view.scene, (), budget)
        return Verdict(found.best, found.best, found.proved)
    before, children = study(view.scene, (move,), budget)
    after = children[move]
    exact, cost = before.proved and after.proved, after.best - before.best
    if not cost:
        return Verdict(before.best, after.best, exact)
    certain, better = after.low > before.best, before.line[0]
    lost_it = certain and before.best == 1
    if lost_it:
        harm = "lost it"
    elif certain:
        harm = f"cost {_pegs(cost)}" if exact else f"cost at least {_pegs(after.low - before.best)}"
    else:
        harm = f"may have cost {_pegs(cost)} (not proved)"
    text = (
        f"Jump {number} ({move}) {harm}: "
        f"before, {_pegs(before.best)} {'was' if before.best == 1 else 'were'} possible; "
        f"after, {_number(after.best)}{'' if after.proved else ' is the best found so far'}. "
        f"{'Better was' if certain else 'Better may have been'} {better}."
    )
    return Verdict(before.best, after.best, exact, better, cost, text, lost_it)


def _read(text: str, options: Options) -> Scene:
    name = options.get("board")
    if name is not None and name not in BOARDS:
        raise BadInput(f"There is no board {quoted(name)}; choose {listed(BOARDS)}.")
    if _LIKE_A_POSITION.match(text):
        board, pegs = read_position(text, name)
        return Scene(board, pegs, board is ENGLISH and pegs == ENGLISH.start())
    board = BOARDS[name or ENGLISH.name]
    pegs = start = board.start(read_hole(options.get("vacancy", board.vacancy), board))
    for number, entry in enumerate(rules.entries(text), 1):
        try:
            if (move := rules.read(entry, Scene(board, pegs, False))) == rules.FINISH:
                raise IllegalMove("Give the jumps only, as in d2-d4.")
            pegs = rules.jump(board, pegs, move)
        except IllegalMove as error:
            raise type(error)(f"Jump {number}, {quoted(entry)}, is refused. {error}") from error
    return Scene(board, pegs, board is ENGLISH and start == ENGLISH.start())


def _answer(scene: Scene, budget: Budget) -> Answer:
    found, moves = study(scene, [jump.name for jump in scene.board.legal(scene.pegs)], budget)
    proved = [move for move, after in moves.items() if after.proved]
    exact = found.proved and len(proved) == len(moves)
    facts = {
        "best": found.best,
        "moves": {move: after.best for move, after in moves.items()},
        "line": list(found.line),
        "exact": exact,
        "proved": proved,
    }
    lines = [_standing(scene, found)]
    if moves:
        lines += [f"Line: {' '.join(found.line)}", "Fewest pegs after each jump:"]
        for move, after in moves.items():
            lines.append(f"  {move}  {after.best}{'' if after.proved else ' (best found so far)'}")
    return Answer(facts, "\n".join(lines), (_outcomes(found, moves),), wants_numba=not exact)


def _outcomes(found: Finding, moves: dict[str, Finding]) -> Layer:
    values: dict[str, Value] = {
        move: {
            "text": f"{'' if after.proved else '≤'}{after.best}",
            "good": after.best == found.best,
        }
        for move, after in moves.items()
    }
    each = [
        f"{move} leaves {after.best}{'' if after.proved else ' (best found so far)'}"
        for move, after in moves.items()
    ]
    text = f"With best play, {', '.join(each)}." if each else "No jumps remain."
    return Layer("outcomes", "Outcomes", text, {"values": values})


def _standing(scene: Scene, found: Finding) -> str:
    if not found.line:
        if found.best == 1:
            return "One peg is left: the game is won."
        return f"No jumps remain, with {counted(found.best, 'peg')} left."
    if found.best == 1:
        claim = "One peg is still possible"
    elif found.proved:
        claim = f"The best you can do is {_pegs(found.best)}"
    else:
        claim = f"You can get down to {_pegs(found.best)}"
    if scene.reachable:
        return f"{claim}."
    claim += " (proved)." if found.proved else " (best found so far)."
    if not scene.board.last_holes(scene.pegs):
        return f"{claim} {CLASS_REASON}"
    return claim if found.proved or found.low == 1 else f"{claim} One peg is no longer possible."


def _number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def _pegs(count: int) -> str:
    return f"{_number(count)} peg{'' if count == 1 else 's'}"
