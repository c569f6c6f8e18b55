"""What every game provides, and the View: all that a player may know."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from parlour.core.dice import Dice

Options = Mapping[str, str]
Paint = Callable[[str, str], str]
"""Gives text a terminal colour, or leaves it plain."""


class Scene(Protocol):
    def sketch(self) -> dict[str, Any]:
        """What the page draws, as JSON. Its size does not grow with the game's length."""


StateT = TypeVar("StateT")
SceneT = TypeVar("SceneT", bound=Scene)


@dataclass(frozen=True)
class View(Generic[SceneT]):
    """A game as its players see it. Front ends and coaches get nothing else."""

    scene: SceneT
    moves: tuple[str, ...]
    """The legal moves, without `stop`."""
    stop: str | None
    """The word that ends the game now, `resign` or `finish`; None once it is closed."""
    news: tuple[str, ...]
    """What has just happened, in sentences."""
    outcome: str | None
    score: int
    turn: int = 1
    players: int = 1
    rival_to_move: bool = False
    withheld: int = 0
    """How many of the latest moves may not be shown yet."""
    secret: bool = False
    """Whether the puzzle may not be shown yet."""
    tallied: bool = False
    """Whether `stop` sends the score to gamestat.txt."""


class Option(NamedTuple):
    """One choice for a new game: a flag in the terminal, a query parameter on the page."""

    name: str
    help: str
    choices: tuple[str, ...] = ()
    default: str | None = None
    example: str = ""
    once: bool = False
    """It spells out a puzzle, so playing again drops it and a secret puzzle's link omits it."""


class Deal(NamedTuple):
    puzzle: str
    options: Options


class Measure(NamedTuple):
    """One figure that an ended game adds to the player's progress."""

    name: str
    counts: str
    """Which games and what figure, in a phrase."""
    value: int
    more_is_better: bool = False
    rate: bool = False
    """The value is 1 or 0, and its average is a share."""


class Dealer(Protocol):
    """A game's deal.py."""

    OPTIONS: tuple[Option, ...]

    def deal(self, options: Options, dice: Dice) -> Deal:
        """A puzzle, and the options spelled in full. Choices are checked already."""


class Rules(Protocol[StateT, SceneT]):
    """A game's rules.py: pure functions of frozen states."""

    def start(self, deal: Deal) -> StateT: ...

    def read(self, entry: str) -> str:
        """The one spelling of a move that is played and stored, or MalformedMove."""

    def play(self, state: StateT, move: str, dice: Dice) -> StateT:
        """The state after a move or the stop word, or IllegalMove. The game is not closed."""

    def view(self, state: StateT) -> View[SceneT]: ...


class Text(Protocol[SceneT]):
    """A game's text.py: its words, and its picture in the terminal."""

    RULES: tuple[str, ...]
    ENTRY_HELP: str
    PICTURES: Mapping[str, Callable[[View[SceneT]], str]]
    """Further words that show something the player knows already."""

    def entries(self, line: str) -> list[str]:
        """A typed line as single moves and words."""

    def is_piece(self, view: View[SceneT], name: str) -> bool:
        """Whether a tile, chamber or hole has this name, which then is no abbreviation."""

    def draw(self, view: View[SceneT], names: Sequence[str], paint: Paint) -> str: ...

    def prompt(self, view: View[SceneT], names: Sequence[str]) -> str: ...

    def summary(self, view: View[SceneT], par: int | None) -> str:
        """The score of an ended game, in a phrase."""

    def kind(self, options: Options) -> str:
        """The board or level, in a phrase. Games are pooled only when it is the same."""

    def measures(self, outcome: str, score: int, par: int | None) -> list[Measure]: ...
