"""Small pieces of English that messages share."""

import re
from collections.abc import Iterable


def listed(things: Iterable[object], joint: str = "or") -> str:
    """
    >>> listed("CFG")
    'C, F or G'
    """
    *rest, last = map(str, things)
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "peg"), counted(3, "peg")
    ('1 peg', '3 pegs')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def printable(text: str) -> str:
    """The text with control characters spelled out, so that it cannot steer a terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def quoted(text: str, most: int = 40) -> str:
    """Someone's own text, short and safe enough to repeat in a message."""
    return f'"{printable(text[:most])}{"..." if len(text) > most else ""}"'


def entries(line: str) -> list[str]:
    """The lower-case words of a typed line."""
    return re.findall(r"[^\s,]+", line.lower())


def whole_number(text: str) -> int | None:
    """The value of a few plain digits; `int` alone also takes signs, gaps and other scripts."""
    return int(text) if re.fullmatch(r"[0-9]{1,9}", text) else None
