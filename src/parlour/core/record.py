"""The record of a game: all that is needed to play it through again."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from parlour import catalog
from parlour.core.dice import Dice, fresh_word
from parlour.core.errors import BadInput
from parlour.core.words import quoted

LONGEST_NAME = 24


class Played(NamedTuple):
    move: str
    at: float
    """Seconds since 1970."""


@dataclass
class Record:
    game: str
    options: Mapping[str, str]
    puzzle: str
    seed: str
    names: tuple[str, ...] = ()
    id: str = field(default_factory=fresh_word)
    started: float = field(default_factory=time.time)
    moves: list[Played] = field(default_factory=list)
    cursor: int = 0
    """How many of the moves stand; the rest were undone, and can be redone."""
    seconds: float = 0
    """Time at play, without the long pauses."""
    assisted: bool = False
    retry_of: str | None = None
    floor: int = 0
    """How many moves a retry took over from its original. Undo stops there."""


def daily_seed() -> str:
    return date.today().isoformat()


def deal(
    game: str,
    options: Mapping[str, object],
    seed: str | None = None,
    daily: bool = False,
    names: Sequence[str] = (),
) -> Record:
    """The record of a new game, or BadInput."""
    entry = catalog.find(game)
    if daily and seed is not None:
        raise BadInput("The daily puzzle has the date as its seed; give a seed or daily, not both.")
    if seed is None:
        seed = daily_seed() if daily else fresh_word()
    if any("\ud800" <= character <= "\udfff" for character in seed):
        raise BadInput(f"The seed {quoted(seed)} is not valid text; type it again.")
    names = tuple(name.strip() for name in names)
    if len(names) > 2 or any(len(n) > LONGEST_NAME or not n.isprintable() for n in names):
        raise BadInput(f"Give at most two names, of up to {LONGEST_NAME} printable characters.")
    dealt = entry.dealer.deal(catalog.checked(entry, options), Dice(seed, "deal"))
    return Record(game, dealt.options, dealt.puzzle, seed, names)
