"""A board's symmetries and jumps as look-up tables, for work on many positions."""

import struct
from collections.abc import Iterator
from functools import cache
from itertools import product

from parlour.games.oneleft.board import Board

_LANE = 64


class Geometry:
    """Each table has three parts, one for each third of a position's bits."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.jumps = list(board.jumps.values())
        self.flips = [jump.needs | jump.lands for jump in self.jumps]
        self.symmetries = list(_symmetries(board))
        """For each turn or reflection, the bit to which it takes each hole."""
        bits = list(board.bits.values())
        self._third = -(-len(bits) // 3)
        self._mask = (1 << self._third) - 1
        self._lanes = struct.Struct(f"<{len(self.symmetries)}Q")
        self._images = [[0], [0], [0]]
        self._allowed = [[(1 << len(self.jumps)) - 1] for _ in range(3)]
        for hole, bit in enumerate(bits):
            image = sum(to[hole] << _LANE * lane for lane, to in enumerate(self.symmetries))
            if_empty = ~sum(1 << n for n, jump in enumerate(self.jumps) if jump.needs & bit)
            if_full = ~sum(1 << n for n, jump in enumerate(self.jumps) if jump.lands & bit)
            images, allowed = self._images[hole // self._third], self._allowed[hole // self._third]
            images += [others | image for others in images]
            allowed[:] = [jumps & keep for keep in (if_empty, if_full) for jumps in allowed]

    def canonical(self, pegs: int) -> int:
        """The least of the position's turns and reflections."""
        (low, middle, high), third, mask = self._images, self._third, self._mask
        images = low[pegs & mask] | middle[pegs >> third & mask] | high[pegs >> 2 * third]
        least: int = min(self._lanes.unpack(images.to_bytes(self._lanes.size, "little")))
        return least

    def legal(self, pegs: int) -> list[int]:
        """The legal jumps, as indexes of `jumps` and `flips`."""
        (low, middle, high), third, mask = self._allowed, self._third, self._mask
        allowed = low[pegs & mask] & middle[pegs >> third & mask] & high[pegs >> 2 * third]
        found = []
        while allowed:
            jump = allowed.bit_length() - 1
            found.append(jump)
            allowed ^= 1 << jump
        return found


@cache
def geometry(board: Board) -> Geometry:
    return Geometry(board)


def _symmetries(board: Board) -> Iterator[list[int]]:
    """The linear maps that keep both the directions of jumps and the board's shape."""
    steps = {*board.lines, *((-x, -y) for x, y in board.lines)}
    bits = dict(zip(board.points.values(), board.bits.values(), strict=True))
    for a, b, c, d in product((1, 0, -1), repeat=4):
        if {(a * x + b * y, c * x + d * y) for x, y in steps} == steps:
            moved = [(a * x + b * y, c * x + d * y) for x, y in bits]
            left, top = map(min, zip(*moved, strict=True))
            moved = [(x - left, y - top) for x, y in moved]
            if set(moved) == set(bits):
                yield [bits[point] for point in moved]
