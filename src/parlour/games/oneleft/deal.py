"""Setting out the pegs. What a seed deals must never change."""

from parlour.core.dice import Dice
from parlour.core.errors import BadInput
from parlour.core.rules import Deal, Options
from parlour.core.words import listed, quoted, whole_number
from parlour.games.oneleft.board import ENGLISH, OWN, Board
from parlour.games.oneleft.notation import read_board, read_hole, read_position

_STARTS = ("vacancy", "position", "pegs", "problem")


def deal(options: Options, dice: Dice) -> Deal:
    if len(given := [name for name in _STARTS if name in options]) > 1:
        raise BadInput(f"{listed(given, 'and').capitalize()} each choose the start; give only one.")
    if "problem" in options:
        return _problem(options)
    board, pegs, chosen = _start(options, dice)
    # However it was asked for, the default start is one and the same game.
    if board.name != OWN and pegs == board.start():
        chosen = {}
    if "target" in options:
        chosen["target"] = read_hole(options["target"], board)
    return Deal(board.write(pegs), {"board": board.name, **chosen})


def _start(options: Options, dice: Dice) -> tuple[Board, int, dict[str, str]]:
    """The board, its pegs, and the option that chose them."""
    if "position" in options:
        board, pegs = read_position(options["position"], options.get("board"))
        if pegs.bit_count() == 1:
            won = "has no jump to make" if "target" in options else "is won already"
            raise BadInput(f"That position {won}; give it at least two pegs.")
        return board, pegs, {"position": board.write(pegs)}
    board = read_board(options.get("board"))
    if "pegs" in options:
        count = whole_number(options["pegs"].strip())
        if count is None or not 2 <= count <= 32:
            raise BadInput(f"An endgame has from 2 to 32 pegs, not {quoted(options['pegs'])}.")
        if board is not ENGLISH:
            raise BadInput(f"Endgames are dealt on the english board, not the {board.name}.")
        return board, _endgame(count, dice), {"pegs": str(count)}
    vacancy = read_hole(options.get("vacancy", board.vacancy), board)
    return board, board.start(vacancy), {"vacancy": vacancy}


def _problem(options: Options) -> Deal:
    from parlour.games.oneleft import book

    problem = book.find(options["problem"])
    board, target = problem.board, problem.target
    if options.get("board", board.name) != board.name:
        raise BadInput(f"The problem {problem.name} is on the {board.name} board; give no other.")
    if read_hole(options.get("target", target), board) != target:
        raise BadInput(f"The problem {problem.name} has the target {target}; give no other.")
    chosen = {"board": board.name, "problem": problem.name, "target": target}
    return Deal(board.write(problem.pegs), chosen)


def _endgame(count: int, dice: Dice) -> int:
    """Winning jumps at random from the standard start, so the shipped table covers the game."""
    from parlour.games.oneleft.solvers.table import best

    pegs = ENGLISH.start()
    while pegs.bit_count() > count:
        positions = [jump.after(pegs) for jump in ENGLISH.legal(pegs)]
        pegs = dice.pick([position for position in positions if best(position) == 1])
    return pegs
