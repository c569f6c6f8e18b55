"""What an operation is, what it works with, and how it hands over a search."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypedDict, TypeVar, get_type_hints

from parlour.core.coach import Budget
from parlour.core.match import LONGEST_ENTRY
from parlour.core.recent import Recent
from parlour.storage.history import History
from parlour.storage.saved_match import SavedMatch

MOST_OPEN = 128

Found = TypeVar("Found")
Reply = TypeVar("Reply")
Function = TypeVar("Function", bound=Callable[..., Any])


class Nothing(TypedDict):
    """A request or a reply with nothing to say."""


@dataclass
class Context:
    history: History
    open_games: Recent[str, SavedMatch] = field(default_factory=lambda: Recent(MOST_OPEN))
    """Games in play, by id, so that a move need not replay its game."""


@dataclass(frozen=True)
class Search(Generic[Found, Reply]):
    """The slow part of an operation, which the host runs where it holds up no move."""

    work: Callable[[Budget], Found]
    """It touches no storage. It and its result can be pickled, to run in another process."""
    then: Callable[[Found], Reply]


def searched(
    work: Callable[[Budget], Found], then: Callable[[Found], Reply], instant: bool
) -> Reply | Search[Found, Reply]:
    """The reply at once if the work is instant, so that it never queues behind a search."""
    return then(work(Budget())) if instant else Search(work, then)


@dataclass
class Operation:
    function: Callable[[Context, Any], Any]
    most_bytes: int = LONGEST_ENTRY
    """How large a request the server lets through."""

    @cached_property
    def request(self) -> Any:
        return get_type_hints(self.function)["request"]


OPERATIONS: dict[str, Operation] = {}


def operation(function: Function) -> Function:
    """Offers `function(context, request)` to the page under its own name.

    Its request and reply are TypedDicts, from which the page's types are generated.
    """
    if function.__name__ in OPERATIONS:
        raise ValueError(f"Two operations are called {function.__name__}.")
    OPERATIONS[function.__name__] = Operation(function)
    return function
