"""The games that pages have open, and what a page is told of one."""

import threading
from collections import OrderedDict
from typing import Any

from pydantic import BaseModel, Field

from parlour.core import record, review
from parlour.core.errors import BadInput
from parlour.core.match import LONGEST_PAUSE, Match
from parlour.core.rules import View
from parlour.games import find
from parlour.storage.history import History
from parlour.storage.saved_match import SavedMatch

MOST_OPEN = 128
ID = "^[a-z0-9]{1,32}$"


class Retry(BaseModel):
    of: str = Field(pattern=ID)
    move: int
    player: int = 1


class Ticket(BaseModel):
    """Names a game and says how to deal it.

    A game is stored only from its first move. Until then the page's ticket is all there is of it,
    so opening a link saves nothing, and the server may forget any game at any time.
    """

    game: str
    id: str | None = Field(None, pattern=ID)
    options: dict[str, str] = {}
    seed: str | None = None
    daily: bool = False
    names: list[str] = []
    assisted: bool = False
    retry: Retry | None = None


class Lobby:
    def __init__(self, history: History) -> None:
        self.history = history
        self._open: OrderedDict[str, SavedMatch] = OrderedDict()
        self._lock = threading.Lock()

    def session(self, ticket: Ticket) -> SavedMatch:
        session = self._known(ticket.id) or SavedMatch(self.history, self._deal(ticket))
        with self._lock:
            game_id = session.match.record.id
            session = self._open.setdefault(game_id, session)
            self._open.move_to_end(game_id)
            if len(self._open) > MOST_OPEN:
                self._open.popitem(last=False)
        return session

    def _known(self, game_id: str | None) -> SavedMatch | None:
        if game_id is None:
            return None
        if session := self._open.get(game_id):
            session.catch_up()
        return session or SavedMatch.load(self.history, game_id)

    def _deal(self, ticket: Ticket) -> record.Record:
        if retry := ticket.retry:
            original = self._known(retry.of)
            if not original or not original.match.view.outcome:
                raise BadInput("Only an ended game of your history can be tried again.")
            dealt = review.retry(original.match, retry.move, retry.player)
        else:
            dealt = record.deal(
                find(ticket.game), ticket.options, ticket.seed, ticket.daily, ticket.names
            )
        dealt.id = ticket.id or dealt.id
        dealt.assisted |= ticket.assisted
        return dealt


def frame(view: View[Any]) -> dict[str, Any]:
    """A position, for the board to draw."""
    shown = ("moves", "stop", "news", "outcome", "score", "turn", "players")
    return {name: getattr(view, name) for name in shown} | {"scene": view.scene.sketch()}


def state(session: SavedMatch) -> dict[str, Any]:
    with session.lock:
        match, revision = session.match, session.revision
    view, played, game = match.view, match.record, match.game
    once = {option.name for option in game.options if option.once}
    return frame(view) | {
        "id": played.id,
        "game": game.name,
        "revision": revision,
        "kind": game.text.kind(played.options).words,
        "options": {name: value for name, value in played.options.items() if name not in once},
        "link": None if view.secret and once & set(played.options) else _link(match),
        "names": match.names,
        "news": match.news,
        "par": session.par,
        "hasPar": game.has_par,
        "summary": game.text.summary(view, session.par) if view.outcome else None,
        "seconds": played.seconds,
        "lastMove": played.moves[-1].at if len(played.moves) > played.floor else None,
        "longestPause": LONGEST_PAUSE,
        "assisted": played.assisted,
        "retryOf": played.retry_of,
        "canUndo": match.can_undo,
        "canRedo": match.can_redo,
        "tallied": view.tallied and not played.retry_of,
        "undelivered": session.undelivered,
    }


def _link(match: Match) -> dict[str, str]:
    """The query that deals this puzzle again."""
    defaults = {option.name: option.default for option in match.game.options}
    options = {name: v for name, v in match.record.options.items() if v != defaults[name]}
    return options | {"seed": match.record.seed}
