"""The routes that play a game and ask its coach."""

import asyncio
import json
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Literal

from fastapi import APIRouter
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from parlour.core.coach import Budget, Stopped
from parlour.core.errors import ParlourError
from parlour.server.lobby import Lobby, Ticket, frame, state
from parlour.storage.history import Stale
from parlour.storage.saved_match import SavedMatch

Json = dict[str, Any]


class Action(BaseModel):
    ticket: Ticket
    revision: int
    action: Literal["play", "undo", "redo", "restart"]
    move: str = ""


class Question(BaseModel):
    ticket: Ticket
    ask: Literal["hint", "analysis", "review", "par"]


class Moment(BaseModel):
    ticket: Ticket
    ply: int


def routes(lobby: Lobby) -> APIRouter:
    router = APIRouter(prefix="/api")
    # Searches have threads of their own, so however many are asked for, moves never wait.
    searchers = ThreadPoolExecutor(6, "coach")

    @router.post("/open")
    def open_game(ticket: Ticket) -> Json:
        return {"state": state(lobby.session(ticket))}

    @router.post("/act")
    def act(action: Action) -> Json:
        session = lobby.session(action.ticket)
        try:
            if action.action == "play":
                session.play(action.move, action.revision)
            else:
                getattr(session, action.action)(action.revision)
        except ParlourError as error:
            return {
                "state": state(session),
                "refused": str(error),
                "stale": isinstance(error, Stale),
            }
        return {"state": state(session), "warning": lobby.history.problem}

    @router.post("/frame")
    def past_frame(moment: Moment) -> Json:
        match = lobby.session(moment.ticket).match
        return {"frame": frame(match.view_at(min(max(moment.ply, 0), match.record.cursor)))}

    @router.post("/coach")
    def coach(question: Question) -> StreamingResponse:
        session = lobby.session(question.ticket)
        instant = session.match.coach.is_instant(session.match.opening)
        lines = _stream(lambda b: _answer(session, question.ask, b), None if instant else searchers)
        return StreamingResponse(lines, media_type="application/x-ndjson")

    return router


def _answer(session: SavedMatch, ask: str, budget: Budget) -> Json:
    about: Json = {"revision": session.revision}
    if ask == "hint":
        return about | session.hint(budget)._asdict() | {"par": session.par}
    if ask == "analysis":
        return about | session.analyse(budget)._asdict()
    if ask == "par":
        return about | {"par": session.prove_par(budget)}
    found = session.review(budget)
    return {
        "measure": session.match.coach.MEASURE,
        "summaries": [found.summary(player + 1) for player in range(found.players)],
        "steps": [step._asdict() | {"verdict": step.verdict._asdict()} for step in found.steps],
    }


async def _stream(
    work: Callable[[Budget], Json], threads: ThreadPoolExecutor | None
) -> AsyncIterator[str]:
    """Lines of progress, then the answer. The work stops when the page stops listening."""
    progress: Json = {}
    stop = threading.Event()

    def report(job: str, done: int, total: int) -> None:
        progress.update(job=job, done=done, total=total)

    def check() -> None:
        if stop.is_set():
            raise Stopped

    def run() -> Json:
        try:
            return {"answer": work(Budget(report=report, check=check))}
        except (ParlourError, Stopped) as error:
            return {"refused": str(error)}

    job = asyncio.get_running_loop().run_in_executor(threads, run)
    try:
        while not (await asyncio.wait([job], timeout=0.2))[0]:
            yield json.dumps({"progress": progress.copy()}) + "\n"
        yield json.dumps(job.result()) + "\n"
    finally:
        stop.set()
        job.cancel()
