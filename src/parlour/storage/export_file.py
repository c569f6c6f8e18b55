"""The file that `parlour export` writes: lines of JSON, packed with gzip. See docs/data.md.

It may come from anywhere, so reading it checks every entry, and touches no storage.
"""

import io
import json
import re
import unicodedata
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from parlour import games
from parlour.core.coach import Budget
from parlour.core.errors import BadInput
from parlour.core.record import LONGEST_NAME, Played
from parlour.core.spec import checked
from parlour.core.words import quoted
from parlour.storage.gamestat_text import MOST_PEGS
from parlour.storage.learning import Card, LessonProgress, Setting
from parlour.storage.replay import FIELDS, is_plain, replayed
from parlour.storage.results import Line
from parlour.storage.rows import Row

FORMAT = 1
MOST_BYTES = 20 * 2**20
MOST_UNPACKED = 100 * 2**20
LIMITS = f"{MOST_BYTES // 2**20} MB, or {MOST_UNPACKED // 2**20} MB once unpacked"
TOO_LARGE = f"it is over the limit of {LIMITS}"
_LONGEST_LINE = 2**20
_GZIP = 31
_NUMBER, _NONE = (int, float), type(None)


class Game(NamedTuple):
    row: Row
    moves: list[Played]


@dataclass
class Contents:
    """Everything of a player's."""

    games: list[Game] = field(default_factory=list)
    results: list[Line] = field(default_factory=list)
    lessons: dict[str, LessonProgress] = field(default_factory=dict)
    cards: list[Card] = field(default_factory=list)
    looked_through: list[str] = field(default_factory=list)
    settings: dict[str, Setting] = field(default_factory=dict)


def pack(contents: Contents) -> tuple[bytes, bool]:
    """The file, and whether it is within the limits of an import."""
    entries = [{"parlour_export": FORMAT}, *_entries(contents)]
    text = "".join(json.dumps(entry, separators=(",", ":")) + "\n" for entry in entries).encode()
    data = zlib.compress(text, wbits=_GZIP)
    return data, len(data) <= MOST_BYTES and len(text) <= MOST_UNPACKED


def unpack(data: bytes, budget: Budget | None = None) -> Contents:
    """All that the file holds, or BadInput. The budget only hears how far it has got."""
    try:
        text = _unzipped(data)
        lines, total, contents = io.BytesIO(text), text.count(b"\n"), Contents()
        _check_header(lines.readline(_LONGEST_LINE))
        for number, line in enumerate(iter(lambda: lines.readline(_LONGEST_LINE), b""), 2):
            if budget:
                budget.report("Checking the file", number, total)
            try:
                ((kind, entry),) = json.loads(line).items()
                _add(contents, kind, entry)
            except BadInput:
                raise
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
                raise BadInput(f"it is damaged (entry {number:,} cannot be read)") from None
    except BadInput as fault:
        raise BadInput(refusal(str(fault))) from None
    return contents


def refusal(cause: str) -> str:
    return f"That file cannot be imported: {cause.rstrip('.')}. Nothing was changed."


def _entries(contents: Contents) -> Iterator[dict[str, Any]]:
    for row, moves in contents.games:
        game = {name: getattr(row, name) for name in (*FIELDS, "touched_order", "ended_order")}
        game |= {name: json.loads(game[name]) for name in ("options", "names", "notes")}
        # No checksum covers the moves' times, which nothing relies on.
        timed = [(move, round(at, 3) if is_plain(at, float) else 0) for move, at in moves]
        yield {"game": game | {"assisted": bool(row.assisted), "moves": timed}}
    yield from ({"result": line._asdict()} for line in contents.results)
    yield from ({"lesson": {"id": n, **done._asdict()}} for n, done in contents.lessons.items())
    yield from ({"card": card._asdict()} for card in contents.cards)
    yield from ({"looked_through": game_id} for game_id in contents.looked_through)
    yield from ({"setting": {"key": k, **kept._asdict()}} for k, kept in contents.settings.items())


def _unzipped(data: bytes) -> bytes:
    if len(data) > MOST_BYTES:
        raise BadInput(TOO_LARGE)
    if not data.startswith(b"\x1f\x8b"):
        raise _foreign() if data else BadInput("it is empty")
    unzip = zlib.decompressobj(_GZIP)
    try:
        text = unzip.decompress(data, MOST_UNPACKED + 1)
    except zlib.error:
        raise BadInput(
            "it is damaged (its checksum or packing is wrong); export it again"
        ) from None
    if len(text) > MOST_UNPACKED:
        raise BadInput(TOO_LARGE)
    if not unzip.eof or unzip.unused_data:
        fault = "something has been added to it" if unzip.eof else "it is cut short"
        raise BadInput(f"it is damaged ({fault}); export it again")
    return text


def _check_header(line: bytes) -> None:
    try:
        newer = json.loads(line)["parlour_export"] > FORMAT
    except (ValueError, LookupError, TypeError, RecursionError):
        raise _foreign() from None
    if newer:
        raise BadInput("it is from a newer Parlour; upgrade this one first")


def _foreign() -> BadInput:
    return BadInput("it is not an export of Parlour's, or its start is damaged")


def _add(contents: Contents, kind: str, entry: Any) -> None:
    def value(name: str, *types: type) -> Any:
        _require(is_plain(entry[name], *types))
        return entry[name]

    if kind == "game":
        contents.games.append(_game(entry))
    elif kind == "result":
        pegs, ids = value("pegs", int), value("ids", list)
        _require(1 <= pegs <= MOST_PEGS and bool(ids) and _all_text(ids))
        contents.results.append(Line(pegs, tuple(ids), value("imported", bool)))
    elif kind == "lesson":
        progress = LessonProgress(value("tasks_done", int), value("done_at", *_NUMBER, _NONE))
        contents.lessons[value("id", str)] = progress
    elif kind == "card":
        due, touched = value("due", *_NUMBER), value("touched", *_NUMBER)
        game, origin = games.find(entry["game"]).name, value("from_game", str, _NONE)
        card = Card(
            value("id", str), game, entry["position"], origin, due, entry["schedule"], touched
        )
        contents.cards.append(card)
    elif kind == "setting":
        contents.settings[value("key", str)] = Setting(entry["value"], value("touched", *_NUMBER))
    else:
        _require(kind == "looked_through" and is_plain(entry, str))
        contents.looked_through.append(entry)


def _game(entry: dict[str, Any]) -> Game:
    _require(
        all(re.fullmatch("[a-z0-9]{1,32}", i) for i in (entry["id"], entry["retry_of"] or "a"))
    )
    moves = [Played(move, at) for move, at in entry["moves"]]
    touched, ended = entry["touched_order"], entry["ended_order"] or 0
    _require(all(is_plain(at, *_NUMBER) for _, at in moves))
    _require(is_plain(touched, int) and is_plain(ended, int))
    try:
        row = replayed(entry, moves, every_move=True).row
        game, names = games.find(row.game), entry["names"]
        checked(game.title, game.options, entry["options"])
        # Names and options are printed as they are, so they must not be able to steer a terminal.
        shown = "".join([*names, *entry["options"].values()])
        controls = any(unicodedata.category(c) == "Cc" and not c.isspace() for c in shown)
        if controls or any(len(name) > LONGEST_NAME for name in names):
            raise BadInput("its names or options cannot be shown")
    except BadInput as fault:
        reason = str(fault).rstrip(".")
        raise BadInput(f"its game {quoted(entry['id'])} is damaged: {reason}") from None
    return Game(
        row._replace(touched_order=touched, ended_order=ended if row.outcome else None), moves
    )


def _all_text(values: Iterable[object]) -> bool:
    return all(is_plain(value, str) for value in values)


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError
