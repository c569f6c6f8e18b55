"""What an evaluation found, as data, as text and as a notebook's table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from html import escape
from typing import Literal

from parlour.core.record import Played, Record
from parlour.core.words import counted, percent, printable, rounded
from parlour.kit.arguments import Seed
from parlour.kit.game import Game, replayed

Ending = Literal["won", "lost", "gave_up", "illegal", "raised", "slow", "endless"]

_LOSSES: dict[Ending, str] = {
    "raised": "raised an error",
    "illegal": "played an illegal move",
    "slow": "ran out of time",
    "endless": "did not finish",
    "gave_up": "gave up",
    "lost": "played to a loss",
}
_MOST_EXAMPLES = 3


@dataclass(frozen=True)
class Result:
    """How one game of an evaluation went."""

    seed: Seed
    score: int
    ending: Ending
    why: str
    """The ending in a sentence or two."""
    traceback: str | None = field(repr=False)
    """Where the agent was when it raised or ran out of time."""
    _opening: Record = field(repr=False, compare=False)
    _entries: tuple[str, ...] = field(repr=False)

    @property
    def won(self) -> bool:
        return self.ending == "won"

    @property
    def game(self) -> Game:
        """The game as it was left, made afresh: a report that kept thousands would be large."""
        moves = [Played(entry, 0) for entry in self._entries]
        return replayed(replace(self._opening, moves=moves, cursor=len(moves)))


@dataclass(frozen=True, repr=False)
class Report:
    """One player's results. The agent's report holds those of the two it is compared with."""

    _title: str
    _score_name: str
    player: str
    results: tuple[Result, ...]
    random: "Report | None" = None
    coach: "Report | None" = None

    @property
    def games(self) -> int:
        return len(self.results)

    @property
    def wins(self) -> int:
        return sum(result.won for result in self.results)

    @property
    def losses(self) -> tuple[Result, ...]:
        return tuple(result for result in self.results if not result.won)

    @property
    def mean_score(self) -> float:
        """Over all games. A lost game counts with the score at which it stopped."""
        return sum(result.score for result in self.results) / self.games

    @property
    def mean_winning_score(self) -> float | None:
        """Over the games that were won, if any was."""
        wins = self.wins
        return sum(result.score for result in self.results if result.won) / wins if wins else None

    def __repr__(self) -> str:
        rows = self._rows()
        first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
        lines = [self._heading()]
        lines += [
            "   ".join([name.ljust(first), *map(str.rjust, rest, widths)]) for name, *rest in rows
        ]
        for summary, examples in self._reasons():
            lines += ["", summary, *(f"  {example}" for example in examples)]
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        heads, *rows = self._rows()
        body = "".join(f"<tr>{_tags('td', row)}</tr>" for row in rows)
        reasons = "".join(
            f"<p>{escape(summary)}</p><ul>{_tags('li', examples)}</ul>"
            for summary, examples in self._reasons()
        )
        return (
            "<style>.parlour-report :is(th, td) {padding: .3em .7em; text-align: right}</style>"
            f'<div class="parlour-report"><p><b>{escape(self._heading())}</b></p>'
            f'<table style="margin-left:0"><thead><tr>{_tags("th", heads)}</tr></thead>'
            f"<tbody>{body}</tbody></table>{reasons}</div>"
        )

    def _heading(self) -> str:
        return f"{self._title}, {counted(self.games, 'game')}{' each' if self.coach else ''}"

    def _rows(self) -> list[tuple[str, ...]]:
        mean = f"Mean {self._score_name.lower()}"
        heads = ("Player", "Wins", "Share", f"{mean}, all games", "In wins")
        return [heads, *(each._row() for each in (self, self.random, self.coach) if each)]

    def _row(self) -> tuple[str, ...]:
        winning = self.mean_winning_score
        return (
            self.player,
            f"{self.wins:,}",
            percent(self.wins / self.games),
            rounded(self.mean_score),
            "-" if winning is None else rounded(winning),
        )

    def _reasons(self) -> Iterator[tuple[str, list[str]]]:
        """Each way in which games were lost, with the first seed of its first few causes."""
        for ending, words in _LOSSES.items():
            seeds: dict[str, list[Seed]] = {}
            for result in self.results:
                if result.ending == ending:
                    seeds.setdefault(result.why, []).append(result.seed)
            if not seeds:
                continue
            examples = [
                f"Seed {printable(str(first))}{f' and {len(rest):,} more' if rest else ''}: {why}"
                for why, (first, *rest) in list(seeds.items())[:_MOST_EXAMPLES]
            ]
            if left_out := sum(map(len, list(seeds.values())[_MOST_EXAMPLES:])):
                examples.append(f"The report's losses list these and {left_out:,} more.")
            games = counted(sum(map(len, seeds.values())), "game")
            yield f"In {games}, {self.player} {words}.", examples


def _tags(tag: str, texts: Sequence[str]) -> str:
    return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)
