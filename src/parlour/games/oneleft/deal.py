"""Setting out the pegs. What a seed deals must never change."""

from parlour.core.dice import Dice
from parlour.core.errors import BadInput
from parlour.core.rules import Deal, Options
from parlour.core.words import listed, quoted, whole_number
from parlour.games.oneleft.board import BOARDS, ENGLISH, read_hole, read_position


def deal(options: Options, dice: Dice) -> Deal:
    if len(given := [name for name in ("vacancy", "position", "pegs") if name in options]) > 1:
        raise BadInput(f"{listed(given, 'and').capitalize()} each choose the start; give only one.")
    board, chosen = BOARDS[options.get("board", "english")], {}
    if "position" in options:
        board, pegs = read_position(options["position"], options.get("board"))
        if pegs.bit_count() == 1:
            raise BadInput("That position is won already; give it at least two pegs.")
        chosen = {"position": board.write(pegs)}
    elif "pegs" in options:
        count = whole_number(options["pegs"].strip())
        if count is None or not 2 <= count <= 32:
            raise BadInput(f"An endgame has from 2 to 32 pegs, not {quoted(options['pegs'])}.")
        if board is not ENGLISH:
            raise BadInput(f"Endgames are dealt on the english board, not the {board.name}.")
        pegs, chosen = _endgame(count, dice), {"pegs": str(count)}
    else:
        vacancy = read_hole(options.get("vacancy", board.vacancy), board)
        pegs, chosen = board.start(vacancy), {"vacancy": vacancy}
    # However it was asked for, the default start is one and the same game.
    chosen = {} if pegs == board.start() else chosen
    return Deal(board.write(pegs), {"board": board.name, **chosen})


def _endgame(count: int, dice: Dice) -> int:
    """Winning jumps at random from the standard start, so the shipped table covers the game."""
    from parlour.games.oneleft.solvers.table import best

    pegs = ENGLISH.start()
    while pegs.bit_count() > count:
        positions = [jump.after(pegs) for jump in ENGLISH.legal(pegs)]
        pegs = dice.pick([position for position in positions if best(position) == 1])
    return pegs
