"""The inner loops, for Numba. Import this only if `jit.available()`."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from parlour.core.jit import kernel
from parlour.games.oneleft.board import Board
from parlour.games.oneleft.solvers.geometry import geometry

Array = NDArray[Any]


@cache
def arrays(board: Board) -> tuple[Array, Array, Array]:
    """What each jump needs; eight images of what it flips, its own first; and of each hole."""
    shape = geometry(board)
    holes = np.array((shape.symmetries * 8)[:8], np.int64).T.copy()
    flips = [holes[flip & holes[:, 0] != 0].sum(0) for flip in shape.flips]
    return np.array([jump.needs for jump in shape.jumps], np.int64), np.array(flips), holes


@kernel
def legal(pegs: int, needs: Array, flips: Array, jumps: Array) -> int:
    """Lists the legal jumps in `jumps`, and counts them."""
    found = 0
    for jump in range(len(needs)):
        jumps[found] = jump
        found += pegs & flips[jump, 0] == needs[jump]
    return found


@kernel
def spread(pegs: int, holes: Array, images: Array) -> None:
    """Fills `images` with the position's turns and reflections."""
    for lane in range(8):
        image = 0
        for hole in range(len(holes)):
            image |= holes[hole, lane] * (pegs >> hole & 1)
        images[lane] = image


@kernel
def least_image(images: Array, flips: Array, jump: int) -> int:
    """The canonical position after a jump."""
    least: int = images[0] ^ flips[jump, 0]
    for lane in range(1, 8):
        least = min(least, images[lane] ^ flips[jump, lane])
    return least


@kernel
def scatter(key: int) -> int:
    return (key ^ key >> 19) * 0x2545F4914F6CDD1D >> 32


@kernel
def find(seen: Array, key: int) -> int:
    """The key's slot in a hash set, or the empty one where it belongs."""
    slot = scatter(key) & len(seen) - 1
    while seen[slot] != 0 and seen[slot] != key:
        slot = slot + 1 & len(seen) - 1
    return slot


@kernel
def widen(
    level: Array, scores: Array, changes: Array, needs: Array, flips: Array, holes: Array
) -> Array:
    """A row for each new position: pegs, score, the row it came from, and the jump."""
    jumps, images = np.empty(len(needs), np.int64), np.empty(8, np.int64)
    size = 0
    for pegs in level:
        size += legal(pegs, needs, flips, jumps)
    slots = 2
    while 2 * slots < 3 * size:
        slots *= 2
    rows, seen, found = np.empty((size, 4), np.int64), np.zeros(slots, np.int64), 0
    for parent in range(len(level)):
        spread(level[parent], holes, images)
        for n in range(legal(level[parent], needs, flips, jumps)):
            jump = jumps[n]
            key = least_image(images, flips, jump)
            slot = find(seen, key)
            if seen[slot] == 0:
                seen[slot] = key
                rows[found, 0] = level[parent] ^ flips[jump, 0]
                rows[found, 1] = scores[parent] + changes[jump]
                rows[found, 2] = parent
                rows[found, 3] = jump
                found += 1
    return rows[:found]


@kernel
def recall(memo: Array, key: int) -> int:
    """The lower bound that is remembered, or 0."""
    bucket, low = scatter(key) & len(memo) - 4, 0
    for slot in range(bucket, bucket + 4):
        entry = memo[slot]
        low = max(low, (entry & 63) * (entry >> 6 == key))
    return low


@kernel
def remember(memo: Array, key: int, low: int) -> None:
    """A full bucket loses the entry with the fewest pegs, the cheapest to find again.

    Key and bound share one word, so that threads can share the memo without a lock.
    """
    weakest = bucket = scatter(key) & len(memo) - 4
    for slot in range(bucket, bucket + 4):
        if memo[slot] >> 6 == key:
            weakest = slot
            break
        if memo[slot] < memo[weakest]:
            weakest = slot
    memo[weakest] = key << 6 | low


@kernel
def ruled_out(weight: int, ends: Array, guards: int) -> bool:
    hopeless = len(ends) > 0
    for end in range(len(ends)):
        hopeless &= weight + ends[end] & guards != guards
    return hopeless


@kernel
def descend(
    pegs: int,
    count: int,
    goal: int,
    nodes: int,
    line: Array,
    memo: Array,
    weight: int,
    changes: Array,
    ends: Array,
    guards: int,
    needs: Array,
    flips: Array,
    holes: Array,
) -> int:
    """Engine.reach, with a stack in place of recursion; the jumps go in `line`."""
    if count <= goal:
        return count
    jumps, keys = np.empty((count, len(needs)), np.int64), np.empty((count, len(needs)), np.int64)
    left, lows = np.empty(count, np.int64), np.empty(count, np.int64)
    images, fresh = np.empty(8, np.int64), np.empty(len(needs), np.int64)
    spread(pegs, holes, images)
    depth, entered = 0, True
    while True:
        if entered:
            nodes -= 1
            if nodes < 0:
                return 0
            low, hopeful, waiting = count - depth, 0, 0
            # The peg count orders the memo's entries, and the hole count tells boards apart.
            tag = (low - 1 << 6 | len(holes)) << 40
            for n in range(legal(images[0], needs, flips, fresh)):
                jump = fresh[n]
                jumps[depth, hopeful] = jump
                keys[depth, hopeful] = tag | least_image(images, flips, jump)
                hopeless = ruled_out(weight + changes[jump], ends, guards)
                hopeful += not hopeless
                low = min(low, 2 if hopeless else low)
            # A short loop without branches, so that its cache misses overlap.
            for n in range(hopeful):
                known = recall(memo, keys[depth, n])
                jumps[depth, waiting], keys[depth, waiting] = jumps[depth, n], keys[depth, n]
                waiting += known <= goal
                low = min(low, known + 64 * (known <= goal))
            left[depth], lows[depth], entered = waiting, low, False
        if left[depth]:
            left[depth] -= 1
            jump = line[depth] = jumps[depth, left[depth]]
            depth, entered, weight = depth + 1, True, weight + changes[jump]
            if count - depth == goal:
                return goal
        elif depth:
            depth -= 1
            remember(memo, keys[depth, left[depth]], lows[depth + 1])
            lows[depth] = min(lows[depth], lows[depth + 1])
            jump = line[depth]
            weight -= changes[jump]
        else:
            return int(lows[0])
        for lane in range(8):
            images[lane] ^= flips[jump, lane]
