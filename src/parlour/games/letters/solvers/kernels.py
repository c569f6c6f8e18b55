"""The compiled loops of the 4x4 search. Each call does a short slice of the work and returns.

A *key* holds the cells of tiles, four bits each: six tiles, six more, and the last three. Each of
those groups indexes its own part of the tables. The *mirror* is the key of the grid reflected in
its diagonal, which is just as far from solved.
"""

import numpy as np
from numpy.typing import NDArray

from parlour.core.jit import kernel

Bytes = NDArray[np.uint8]
Masks = NDArray[np.uint16]
Numbers = NDArray[np.int64]

PART = 1 << 24


@kernel
def breadth_first_slice(
    table: Bytes, seen: Masks, now: Masks, later: Masks, tiles: int, depth: int, keys: Numbers
) -> int:
    """Takes keys[0] to keys[1] one step on, breadth first, and counts those met for the first time.

    The masks are sets of cells for the asterisk, which passes other groups' tiles at no cost.
    """
    met = 0
    for key in range(keys[0], keys[1]):
        if not now[key]:
            continue
        reach = np.int64(now[key]) & ~np.int64(seen[key])
        now[key] = 0
        if not reach:
            continue
        free = 0xFFFF
        for tile in range(tiles):
            free &= ~(1 << ((key >> (4 * tile)) & 15))
        while True:
            sideways = ((reach & 0x7777) << 1) | ((reach & 0xEEEE) >> 1)
            grown = (reach | (reach << 4) | (reach >> 4) | sideways) & free
            if grown == reach:
                break
            reach = grown
        if not seen[key]:
            table[key] = depth
            met += 1
        seen[key] |= reach
        left, right = (reach & 0x7777) << 1, (reach & 0xEEEE) >> 1
        for tile in range(tiles):
            cell, unit = 1 << ((key >> (4 * tile)) & 15), 1 << (4 * tile)
            for movable, step in ((reach << 4, -4), (left, -1), (right, 1), (reach >> 4, 4)):
                if movable & cell:
                    later[key + step * unit] |= cell
    return met


@kernel
def depth_first_slice(
    tables: Bytes, slides: Numbers, stack: Numbers, top: int, path: Numbers, bound: int, nodes: int
) -> tuple[int, int]:
    """Goes on with one round of IDA* for about `nodes`. Gives the new top, and the nodes made.

    A row of the stack is a board (the tile in each cell, four bits each), key, mirror, and the
    depth with the asterisk's last cell and its cell. The top is -1 once `path` holds a solution.
    """
    made = 0
    while top and made < nodes:
        top -= 1
        board, key, mirror, rest = stack[top, 0], stack[top, 1], stack[top, 2], stack[top, 3]
        depth, back, gap = rest >> 8, (rest >> 4) & 15, rest & 15
        path[depth] = gap
        if depth == bound:
            return -1, made
        for way in range(4):
            at = slides[gap, way, 0, 0]
            if at < 0:
                break
            if at == back:
                continue
            made += 1
            tile = (board >> (4 * at)) & 15
            new_key = key + slides[gap, way, tile, 1]
            new_mirror = mirror + slides[gap, way, tile, 2]
            stack[top, 0] = board ^ (tile << (4 * at)) ^ (tile << (4 * gap))
            stack[top, 1] = new_key
            stack[top, 2] = new_mirror
            stack[top, 3] = ((depth + 1) << 8) | (gap << 4) | at
            # Without a branch here, the slow reads of one node's children overlap.
            top += depth + max(_estimate(tables, new_key), _estimate(tables, new_mirror)) < bound
    return top, made


@kernel
def _estimate(tables: Bytes, key: int) -> int:
    low, middle, high = key & (PART - 1), PART + ((key >> 24) & (PART - 1)), 2 * PART + (key >> 48)
    return int(tables[np.uint64(low)] + tables[np.uint64(middle)] + tables[np.uint64(high)])
