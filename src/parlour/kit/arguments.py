"""Checks of what programs pass to the API. Each gives the value to use, or raises BadInput."""

import math
from collections.abc import Collection, Iterable, Mapping, Set
from itertools import islice
from numbers import Integral, Real
from typing import Any

from parlour import games
from parlour.core import record
from parlour.core.errors import BadInput, MalformedMove
from parlour.core.spec import GameSpec
from parlour.core.words import printable

Seed = str | int

MOST_SEEDS = 1_000_000


def dealt(
    name: object, given: Mapping[str, object], chosen: object = None, daily: object = False
) -> record.Record:
    """The record of a new game."""
    return record.deal(
        game(name),
        options(given),
        None if chosen is None else seed(chosen),
        daily is not None and switch("daily", daily),
    )


def game(name: object) -> GameSpec:
    return games.find(name if isinstance(name, str) else shown(name))


def seed(value: object) -> str:
    # A tuple such as (run, index), or random bytes, are common ways to make many seeds.
    plain = isinstance(value, Collection | bool)
    if (spelled := _safely(str, value) if plain else _spelled(value)) is None:
        raise BadInput(f"A seed is text or a number, not {shown(value)}.")
    return spelled


def seeds(values: object) -> list[Seed]:
    """Each seed as it was given, or as its text if it was neither text nor a whole number."""
    advice = "For seeds, give a list or a range, such as range(100)"
    some = list(islice(several(values, advice), MOST_SEEDS + 1))
    if not 1 <= len(some) <= MOST_SEEDS:
        raise BadInput(
            f"Give from 1 to {MOST_SEEDS:,} seeds; there are {'more' if some else 'none'}."
        )
    spelled = map(seed, some)
    return [
        given if type(given) is int else text for given, text in zip(some, spelled, strict=True)
    ]


def several(values: Any, advice: str) -> Iterable[Any]:
    """The items of a list or the like. Text is refused: it would be taken a letter at a time."""
    try:
        items: Iterable[Any] | None = iter(values)
    except TypeError:
        items = None
    if items is None or isinstance(values, str | bytes):
        raise BadInput(f"{advice}, not {shown(values)}.")
    return items


def options(given: Mapping[str, object]) -> Mapping[str, object]:
    """A game's options. The game itself checks their names and what they say."""
    for name, value in given.items():
        if not isinstance(value, bool | None) and _spelled(value, lists=True) is None:
            raise BadInput(f"For {printable(name)}, give text or a number, not {shown(value)}.")
    return given


def move(value: object) -> str:
    if (spelled := _spelled(value)) is None:
        raise MalformedMove(f"A move is text or a number, not {shown(value)}.")
    return spelled


def text(value: object) -> str:
    """A puzzle. A list or an array is read as it prints."""
    if not isinstance(value, Iterable) or (spelled := _spelled(value, lists=True)) is None:
        raise BadInput(f"Give the puzzle as text, not {shown(value)}.")
    return spelled


def switch(name: str, value: object) -> bool:
    # NumPy's truth values are neither bools nor numbers, but they are spelled as bools are.
    if isinstance(value, str) or _safely(str, value) not in ("True", "False", "1", "0"):
        raise BadInput(f"For {name}, give True or False, not {shown(value)}.")
    return bool(value)


def seconds(value: Any, zero: bool = True) -> float:
    """A length of time. `math.inf` is no limit."""
    number = isinstance(value, Real) and not isinstance(value, bool)
    if not (number and (value > 0 or (zero and value == 0))):
        least = "from 0 up" if zero else "above 0"
        raise BadInput(f"For seconds, give a number {least}, not {shown(value)}.")
    return float(value) if value < 1e9 else math.inf


def whole(name: str, value: object, most: int | None, least: int = 1) -> int:
    if isinstance(value, Integral) and not isinstance(value, bool):
        number = int(value)
        if least <= number and (most is None or number <= most):
            return number
    span = f"from {least} up" if most is None else f"from {least} to {most:,}"
    raise BadInput(f"For {name}, give a whole number {span}, not {shown(value)}.")


def shown(value: object, most: int = 40) -> str:
    """A caller's value as they would write it, short and safe enough for a message."""
    written = _safely(repr, value) or f"this {type(value).__name__}"
    return printable(written[:most]) + ("..." if len(written) > most else "")


def _spelled(value: object, lists: bool = False) -> str | None:
    """The text of something that has one of its own, as numbers and dates do."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, bool | bytes | bytearray | Set):  # A set prints in an order of its own.
        return None
    if isinstance(value, Iterable):
        return _safely(str, value) if lists else None
    if isinstance(value, float) and not math.isfinite(value):
        return None
    has_text = isinstance(value, Real) or type(value).__str__ is not object.__str__
    return _safely(str, value) if has_text else None


def _safely(spell: Any, value: object) -> str | None:
    """None if spelling the value fails, as it does for a number of thousands of digits."""
    try:
        return str(spell(value))
    except Exception:
        return None
