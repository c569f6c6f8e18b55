"""The Python API. Its games live in memory, and leave the player's history alone."""

from typing import Any

from parlour import games
from parlour.core import record, review
from parlour.core.coach import HINT_SECONDS, Budget, Hint
from parlour.core.match import Match
from parlour.core.spec import checked
from parlour.core.text import NUMBERED_PLAYERS


class Game:
    """One game, as `start` returns it. A refused action raises IllegalMove and changes nothing."""

    def __init__(self, match: Match) -> None:
        self._match = match

    def __repr__(self) -> str:
        return f"<{self._match.game.title}: {self.outcome or 'in play'}, score {self.score}>"

    def __str__(self) -> str:
        """The game as the terminal draws it."""
        match = self._match
        return match.game.text.draw(match.view, match.names, lambda text, _: text)

    @property
    def legal_moves(self) -> tuple[str, ...]:
        return self._match.view.moves

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves played, as the history would list them."""
        return tuple(self._match.moves)

    @property
    def news(self) -> tuple[str, ...]:
        """What has just happened, in sentences."""
        return tuple(self._match.news)

    @property
    def turn(self) -> int:
        return self._match.view.turn

    @property
    def outcome(self) -> str | None:
        view, text = self._match.view, self._match.game.text
        return view.outcome and text.outcome(view.outcome, view.score, NUMBERED_PLAYERS)

    @property
    def score(self) -> int:
        """Moves, rounds of a race, tunnels or pegs left."""
        return self._match.view.score

    def play(self, move: str | int) -> None:
        """Plays one move, or `resign` or `finish`."""
        self._match.play(str(move))

    def undo(self) -> None:
        self._match.undo()

    def redo(self) -> None:
        self._match.redo()

    def restart(self) -> None:
        self._match.restart()

    def hint(self, seconds: float = HINT_SECONDS) -> Hint:
        return self._match.hint(Budget(seconds))

    def analyse(self, seconds: float = HINT_SECONDS) -> dict[str, Any]:
        """The present position, with the keys of `parlour solve --json`."""
        return self._match.coach.analyse(self._match.view, Budget(seconds)).facts

    def review(self, seconds: float = HINT_SECONDS) -> list[dict[str, Any]]:
        """The mistakes so far, with the keys of `parlour review --json`."""
        budget = Budget(seconds)
        found = review.review(self._match, budget)
        return list(review.explained(self._match, found, budget).facts()["mistakes"])

    def retry(self, number: int, player: int = 1) -> "Game":
        """A new game from just before that move."""
        return Game(Match(review.retry(self._match, number, player)))


def start(game: str, *, seed: str | None = None, daily: bool = False, **options: str | int) -> Game:
    """Deals `letters`, `wampus` or `oneleft`, with the options of its command.

    >>> start("letters", grid="DHCBF*AEG").legal_moves
    ('C', 'F', 'G')
    """
    return Game(
        Match(record.deal(games.find(game), options, None if seed is None else str(seed), daily))
    )


def solve(game: str, text: str, *, seconds: float = HINT_SECONDS, **options: str) -> dict[str, Any]:
    """What `parlour solve GAME TEXT --json` prints.

    >>> solve("letters", "DHCBF*AEG")["best"]
    17
    """
    spec = games.find(game)
    given = checked(f"Solving {spec.title}", spec.solve_options, options)
    return spec.coach.solve(text, given, Budget(seconds)).facts
