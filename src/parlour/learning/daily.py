"""Today's puzzles: how each stands, the run of days, and a result to paste."""

from contextlib import suppress
from datetime import date, timedelta
from typing import Literal, NamedTuple

from parlour.core.errors import BadInput
from parlour.core.match import Match
from parlour.core.spec import GameSpec
from parlour.core.words import counted
from parlour.games import GAMES
from parlour.storage import listing
from parlour.storage.history import History
from parlour.storage.listing import Listed

State = Literal["new", "begun", "lost", "won"]


class Daily(NamedTuple):
    """One game's puzzle of one day. Opening it again takes nothing away from a win."""

    game: GameSpec
    state: State
    played: Listed | None
    """The first win; or else the game played last."""
    tries: int
    """How many games of it had ended, up to and including the first win."""


def puzzles_of(history: History, day: date) -> list[Daily]:
    """The day's seed typed on another day is an ordinary game, and does not count."""
    seed = day.isoformat()
    played = [each for each in listing.seeded(history, seed) if each["started"].startswith(seed)]
    return [_daily(game, played) for game in GAMES.values()]


def run_of_days(history: History, today: date) -> int:
    """Days in a row with one of their puzzles won. Today does not break a run until it is over."""

    def won(day: date) -> bool:
        return any(puzzle.state == "won" for puzzle in puzzles_of(history, day))

    earlier = 0
    while won(today - timedelta(days=earlier + 1)):
        earlier += 1
    return earlier + won(today)


def result(history: History, puzzle: Daily) -> str | None:
    """How it went, without a move or a place. A loss tells nothing, not even what ended it."""
    if not puzzle.played or puzzle.state != "won":
        return "not solved" if puzzle.state == "lost" else None
    summary = None
    with suppress(BadInput):  # A damaged game still has its outcome.
        if stored := history.load(puzzle.played["id"]):
            summary = puzzle.game.text.summary(Match(stored.record).view, stored.par)
    parts = (
        f"{puzzle.played['outcome']}{f' ({summary})' if summary else ''}",
        "with help" if puzzle.played["assisted"] else "unaided",
        f"at try {puzzle.tries}" if puzzle.tries > 1 else "",
    )
    return ", ".join(filter(None, parts))


def to_paste(day: date, results: dict[str, str], run: int) -> str:
    """`results` holds each result under its game's title."""
    lines = [f"Parlour, {day.isoformat()}", *(f"{t}: {said}" for t, said in results.items())]
    return "\n".join(lines + ([f"{counted(run, 'day')} in a row"] if run > 1 else []))


def _daily(game: GameSpec, seeded: list[Listed]) -> Daily:
    defaults = {option.name: option.default for option in game.options if option.default}
    kind = game.text.kind({**defaults, **game.daily.options}).code
    played = [each for each in seeded if each["game"] == game.name and each["kind_code"] == kind]
    ended = [each for each in reversed(played) if each["ended"]]
    for tries, each in enumerate(ended, 1):
        if each["won"]:
            return Daily(game, "won", each, tries)
    if not played:
        return Daily(game, "new", None, 0)
    return Daily(game, "lost" if played[0]["ended"] else "begun", played[0], len(ended))
