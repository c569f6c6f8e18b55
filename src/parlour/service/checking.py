"""Checks a request, which is JSON from anywhere, against its TypedDict."""

import math
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from parlour.core.errors import BadInput

_hints = cache(get_type_hints)


def check(value: Any, kind: Any, name: str) -> None:
    """Raises BadInput, naming the part, unless the value is of that type."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        if value is not None or NoneType not in parts:
            (other,) = set(parts) - {NoneType}
            check(value, other, name)
    elif is_typeddict(kind) and isinstance(value, dict):
        for key, hint in _hints(kind).items():
            if key in value:
                check(value[key], hint, key)
            elif key in kind.__required_keys__:
                raise _unreadable(key)
    elif origin in (list, dict) and isinstance(value, origin):
        for item in value.values() if isinstance(value, dict) else value:
            check(item, parts[-1], name)
    elif not _is_plain(value, kind):
        raise _unreadable(name)


def _is_plain(value: Any, kind: Any) -> bool:
    if get_origin(kind) is Literal:
        return value in get_args(kind)
    if kind in (int, float):
        # SQLite and JavaScript both hold whole numbers of this size exactly.
        return type(value) in (int, kind) and abs(value) < 2**53 and math.isfinite(value)
    return kind is Any or type(value) is kind


def _unreadable(name: str) -> BadInput:
    return BadInput(f"That link or request cannot be read; check its {name}.")
