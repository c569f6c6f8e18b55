"""One game at the prompt."""

from collections.abc import Callable
from shutil import get_terminal_size

from parlour.core.coach import Hint
from parlour.core.errors import BadInput, MalformedMove, ParlourError
from parlour.core.text import NUMBERED_PLAYERS
from parlour.core.words import listed
from parlour.storage.history import Stale
from parlour.storage.saved_match import SavedMatch
from parlour.terminal.console import ask, paint, say, thinking, warn

_MEANINGS = {
    "help": "show this; so does ?",
    "hint": "how you stand; ask again for the piece, and again for the move",
    "undo": "take a move back",
    "redo": "play it again",
    "restart": "undo every move",
    "resign": "give up",
    "finish": "end the game and store the result",
    "quit": "leave; `parlour resume` continues the game",
}


class Quit(Exception):
    """The player is leaving."""


class Table:
    """Shows a session's game and plays the typed entries, until it closes or raises Quit."""

    def __init__(self, session: SavedMatch) -> None:
        self.session = session
        self.game = session.match.game
        self._hint: tuple[int, Hint, int] | None = None
        """The revision it is for, and how many of its steps are told."""
        self._result_told = False

    def play(self) -> None:
        self._introduce()
        self._tell()
        self._draw()
        while self.session.match.view.stop:
            revision, problem = self.session.revision, self.session.history.problem
            refusal = self._take_line()
            if self.session.revision != revision and not self.session.match.view.withheld:
                self._draw()
            if refusal:
                say(paint(refusal, "red"))
            if self.session.history.problem != problem:
                warn(self.session.history.problem)

    def _introduce(self) -> None:
        match, par = self.session.match, self.session.par
        title = (
            f"{paint(self.game.title, 'bold')}: {self.game.text.kind(match.record.options).words}"
        )
        say(
            "",
            title + (f", par {par}" if par else ""),
            *self.game.text.rules(self.session.match.view),
        )
        say(
            f"{self.game.text.entry_help(self.session.match.view)}.",
            f"Other words: {listed(self._words(), 'and')}.",
            "",
        )
        if match.record.retry_of:
            start = f"Practice from before move {match.record.floor + 1}"
            say(f"{start}; your statistics stay as they are.", "")

    def _words(self) -> dict[str, Callable[[], None] | None]:
        session, view = self.session, self.session.match.opening
        pictures = {
            word: lambda draw=drawing.draw: say(
                draw(session.match.view, get_terminal_size().columns)
            )
            for word, drawing in self.game.text.DRAWINGS.items()
        }
        rewinds = dict.fromkeys(("undo", "redo", "restart") if view.players == 1 else ())
        coaching = {
            "help": self._help,
            "hint": self._next_hint,
            self.game.analysis.word: self._analyse,
        }
        return {**coaching, **pictures, **rewinds, str(view.stop): None, "quit": None}

    def _take_line(self) -> str | None:
        """Plays one line, and returns the reason if part of it is refused."""
        match = self.session.match
        view = match.view
        # With a second person still to enter, they must not see the first one's letter.
        hidden = any(not seat.computer for seat in match.seats[view.turn :])
        try:
            entries = self.game.text.entries(
                ask(self.game.text.prompt(view, match.names), hidden), view
            )
            if view.players > 1 and len(entries) > 1:
                raise BadInput("A race takes one entry a line.")
            for entry in entries:
                if self.session.match.view.stop or entry == "quit":
                    self._enter(entry)
        except Quit:
            if self.session.match is not match and view.players == 1:
                self._draw()
            raise
        except Stale as error:
            say(paint(str(error), "red"))
            self._tell()
        except MalformedMove as error:
            return f"{error} Type help for more."
        except ParlourError as error:
            return str(error)
        return None

    def _enter(self, entry: str) -> None:
        session = self.session
        if entry == "quit":
            raise Quit
        if show := self._words().get("help" if entry == "?" else entry):
            show()
            return
        rewinds = {"undo": session.undo, "redo": session.redo, "restart": session.restart}
        rewinds.get(entry, lambda: session.play(entry))()
        self._tell()

    def _help(self) -> None:
        say(
            *self.game.text.rules(self.session.match.view),
            f"{self.game.text.entry_help(self.session.match.view)}.",
        )
        if self.session.match.view.players == 1:
            say("A line may hold several entries.")
        meanings = {word: drawing.help for word, drawing in self.game.text.DRAWINGS.items()}
        meanings |= {self.game.analysis.word: self.game.analysis.help, **_MEANINGS}
        say(*(f"  {word:10}{meanings[word]}" for word in self._words()))

    def _next_hint(self) -> None:
        if not self._hint or self._hint[0] != self.session.revision:
            with thinking() as budget:
                self._hint = (self.session.revision, self.session.hint(budget), 0)
        revision, hint, told = self._hint
        told = min(told + 1, len(hint.steps))
        self._hint = (revision, hint, told)
        say(f"{paint(f'Hint {told} of {len(hint.steps)}:', 'cyan')} {hint.steps[told - 1]}")

    def _analyse(self) -> None:
        with thinking() as budget:
            answer = self.session.analyse(budget)
        say(answer.text)

    def _tell(self) -> None:
        match = self.session.match
        for event, line in zip(match.view.news, match.news, strict=True):
            say(paint(line, "yellow") if event.urgent else line)

    def _draw(self) -> None:
        match, view = self.session.match, self.session.match.view
        if self._result_told:
            return
        say(self.game.text.draw(view, match.names, paint), "")
        if view.outcome:
            self._result_told = True
            summary = self.game.text.summary(view, self.session.par)
            outcome = self.game.text.outcome(view.outcome, view.score, NUMBERED_PLAYERS)
            say(paint(f"Result: {outcome}{f' ({summary})' if summary else ''}", "bold"))
