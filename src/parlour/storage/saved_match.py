"""A match that is saved as it is played. Both front ends change and end games here alone."""

import threading
from collections.abc import Callable
from contextlib import suppress

from parlour.core.coach import Answer, Budget, Hint
from parlour.core.errors import Trouble
from parlour.core.match import Match
from parlour.core.record import Record
from parlour.core.review import Review, review
from parlour.storage import outbox
from parlour.storage.history import History, Judged, Stale, Standing, readable


class SavedMatch:
    """Threads may share one. The coach works outside its lock, so a search never holds a move."""

    def __init__(
        self, history: History, record: Record, revision: int = 0, par: int | None = None
    ) -> None:
        self.history = history
        self.lock = threading.RLock()
        self.match = Match(record)
        self.revision = revision
        """How often the game has been saved: not at all until its first move."""
        self.par = par or self.match.par()
        self.undelivered: str | None = None
        """Why the result has not reached gamestat.txt."""

    @classmethod
    def load(cls, history: History, game_id: str) -> "SavedMatch | None":
        with readable():
            stored = history.load(game_id)
            return cls(history, *stored) if stored else None

    def catch_up(self) -> None:
        """Takes in what other windows have played."""
        with self.lock:
            game_id = self.match.record.id
            moved_on = self.history.revision(game_id) not in (None, self.revision)
            if moved_on and (fresh := self.load(self.history, game_id)):
                self.match, self.revision, self.par = fresh.match, fresh.revision, fresh.par

    def play(self, entry: str, seen: int | None = None) -> None:
        self._change(lambda match: match.play(entry), seen)

    def undo(self, seen: int | None = None) -> None:
        self._change(Match.take_back, seen)

    def redo(self, seen: int | None = None) -> None:
        self._change(Match.redo, seen)

    def restart(self, seen: int | None = None) -> None:
        self._change(Match.restart, seen)

    def hint(self, budget: Budget) -> Hint:
        match = self._consult()
        hint = match.hint(budget)
        if hint.exact and not match.record.cursor:
            self.prove_par(budget)
        return hint

    def analyse(self, budget: Budget) -> Answer:
        match = self._consult()
        return match.coach.analyse(match.view, budget)

    def review(self, budget: Budget) -> Review:
        match = self._consult()
        found = review(match, budget)
        if match.view.outcome and found.exact and not match.coach.is_instant(match.opening):
            self.history.judge(match.record.id, _judged(found, self.prove_par(budget)))
        return found

    def prove_par(self, budget: Budget) -> int | None:
        """Searches for a par that was not known at once."""
        match = self.match
        if self.par is None and (par := match.par(budget.renewed(budget.seconds))):
            self.par = par
            self.history.judge(match.record.id, Judged(par))
        return self.par

    def _expect(self, seen: int | None) -> int:
        """Catches up, and raises Stale if the player saw another revision than the present one."""
        seen = self.revision if seen is None else seen
        self.catch_up()
        if seen != self.revision:
            raise Stale
        return seen

    def _consult(self) -> Match:
        """A copy of the match for the coach. Asking before the end makes the game assisted."""
        with self.lock:
            self._expect(None)
            record = self.match.record
            if not self.match.view.outcome and not record.assisted:
                self.history.assist(record.id)
                record.assisted = True
            return self.match.copy()

    def _change(self, change: Callable[[Match], None], seen: int | None) -> None:
        """Makes a change to the revision that the player saw, and saves it; or changes nothing."""
        with self.lock:
            seen = self._expect(seen)
            before, match = self.match, self.match.copy()
            change(match)
            view, record = match.view, match.record
            tallied = match.tallied
            resumable = not view.outcome or (tallied and view.stop is not None)
            standing = Standing(
                view.outcome, view.score, match.shown, view.secret, resumable, match.played_out
            )
            judged = Judged(self.par)
            if view.outcome and not before.view.outcome and match.coach.is_instant(view):
                # A broken coach must not cost the player a result.
                with suppress(Trouble):
                    judged = _judged(review(match, Budget()), self.par)
            owes_line = tallied and view.stop is None
            try:
                self.history.save(record, seen, match.changed_from, standing, judged, owes_line)
            except Stale:
                self.catch_up()
                raise
            self.match, self.revision = match, seen + 1
        if view.stop is None:
            self.undelivered = outbox.deliver(self.history)


def _judged(found: Review, par: int | None) -> Judged:
    mistakes = [step for step in found.mistakes if step.player == 1]
    lost_at = next((step.number for step in mistakes if step.verdict.lost_it), None)
    return Judged(par, len(mistakes) if found.steps else None, lost_at)
