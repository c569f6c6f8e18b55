from typing import NamedTuple

from parlour.core.errors import IllegalMove, MalformedMove
from parlour.core.rules import Event, View
from parlour.core.words import quoted


class Heap(NamedTuple):
    """Nothing is hidden, so the state is its own scene."""

    left: int
    taken: tuple[int, ...] = ()
    resigned: bool = False

    def sketch(self):
        return {"left": self.left}


def start(deal):
    return Heap(int(deal.puzzle))


def read(entry, scene):
    if (move := entry.strip().lower()) not in ("1", "2", "3", "resign"):
        raise MalformedMove(f"{quoted(entry)} is not a move; take 1, 2 or 3.")
    return move


def play(heap, move, dice):
    if move == "resign":
        return heap._replace(resigned=True)
    if int(move) > heap.left:
        raise IllegalMove(f"The heap has only {heap.left} left.")
    return Heap(heap.left - int(move), (*heap.taken, int(move)))


def view(heap):
    if heap.resigned or not heap.left:
        return View(heap, (), None, (), "resigned" if heap.left else "cleared", len(heap.taken))
    news = tuple(Event("took", (count,)) for count in heap.taken[-1:])
    return View(heap, tuple("123"[: heap.left]), "resign", news, None, len(heap.taken))
