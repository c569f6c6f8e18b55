"""Saving, progress and a crowded server.

A move's cost includes its commit; moves 6 to 15 of one game and 1,996 to 2,005 of another
are played in turns. Progress is the figures of every group, over copies of a few real games. The 30
players each open a game over HTTP and play 40 moves as fast as they can.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from statistics import median

import httpx

from bench.measure import Row, ms, percentile, seconds
from parlour.core import record
from parlour.core.coach import Budget
from parlour.core.paths import data_folder
from parlour.games import find
from parlour.stats.progress import progress
from parlour.storage import listing
from parlour.storage.history import History
from parlour.storage.saved_match import SavedMatch
from tools.browser import Server

GRID = "DHCBF*AEG"
PACING = {
    "letters": ({"grid": GRID}, "FF"),
    "wampus": ({"layout": "start=1 mouth=12 pit=7 wampus=15 bats=3,9,18"}, "21"),
}


def _late_move(history: History, game: str) -> Row:
    options, moves = PACING[game]
    young, old = (SavedMatch(history, record.deal(find(game), options)) for _ in range(2))

    def step(session: SavedMatch) -> float:
        return seconds(partial(session.play, moves[session.match.record.cursor % 2]))

    for session, played in ((old, 1995), (young, 5)):
        for _ in range(played):
            step(session)
    early, late = map(median, zip(*((step(young), step(old)) for _ in range(10)), strict=True))
    measured = f"{ms(late)}, {late / early:.2f} times move 10"
    return Row(f"Move 2,000 of {game}, saved", measured, "2 times", late <= 2 * early)


def _progress(history: History) -> Row:
    for game in ("letters", "wampus", "oneleft") * 3:
        session = SavedMatch(history, record.deal(find(game), {}))
        while not session.match.view.outcome:
            session.play(str(session.match.hint(Budget()).move))
    ended = history.read("SELECT * FROM games WHERE outcome IS NOT NULL")
    insert = f"INSERT INTO games VALUES ({', '.join('?' * len(ended[0]))})"

    def timed_with(first: int, last: int) -> float:
        rows = [(f"copy{n}", *ended[n % len(ended)][1:]) for n in range(first, last)]
        history.write(lambda db: db.executemany(insert, rows))
        return min(seconds(lambda: [g.facts() for g in progress(history)]) for _ in range(7))

    few, many = timed_with(len(ended), 1000), timed_with(1000, 10_000)
    measured = f"{ms(many)}, {many / few:.1f} times 1,000 games"
    return Row("Progress over 10,000 games", measured, "1 s; 12 times", many < min(1, 12 * few))


def _crowd() -> Row:
    times: list[float] = []

    def play(url: str, player: int) -> int:
        ticket = {"game": "letters", "id": f"player{player}", "options": {"grid": GRID}}
        errors = 0
        with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
            for revision in range(40):
                move = {"ticket": ticket, "revision": revision, "action": "play", "move": "F"}
                reply = client.post("/api/act", json=move)
                errors += reply.status_code != 200 or "refused" in reply.json()
                times.append(reply.elapsed.total_seconds())
        return errors

    with closing(Server(data_folder())) as server, ThreadPoolExecutor(30) as players:
        errors = sum(players.map(partial(play, server.url), range(30)))
    kept = sum(len(game["moves"]) for game in listing.games(History()))
    measured = f"{errors} errors, {kept:,} of 1,200 moves kept; p95 {ms(percentile(times, 95))}"
    return Row("30 players moving at once", measured, "no errors", not errors and kept == 1200)


def run() -> Iterator[Row]:
    yield _crowd()
    with closing(History()) as history:
        yield from (_late_move(history, game) for game in PACING)
        yield _progress(history)
