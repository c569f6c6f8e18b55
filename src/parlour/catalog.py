"""The three games, and the little in which front ends must tell them apart."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from parlour.core.coach import Coach
from parlour.core.dice import Dice
from parlour.core.errors import BadInput
from parlour.core.game import Dealer, Option, Rules, Text, View
from parlour.core.words import listed, quoted
from parlour.games.letters import deal as letters_deal
from parlour.games.letters import rules as letters_rules
from parlour.games.letters import text as letters_text
from parlour.games.oneleft import deal as oneleft_deal
from parlour.games.oneleft import rules as oneleft_rules
from parlour.games.oneleft import text as oneleft_text
from parlour.games.wampus import deal as wampus_deal
from parlour.games.wampus import rules as wampus_rules
from parlour.games.wampus import text as wampus_text


class Entry(NamedTuple):
    name: str
    title: str
    blurb: str
    dealer: Dealer
    rules: Rules[Any, Any]
    text: Text[Any]
    coach: Callable[[], Coach[Any]]
    """Loads the coach; a game should not wait for the other games' coaches."""
    analysis: str
    """The word that shows all the coach knows of the position."""
    solve_options: tuple[str, ...]
    has_par: bool = False
    rival: Callable[[View[Any], Dice], str] | None = None


def _letters_coach() -> Coach[Any]:
    from parlour.games.letters import coach

    return coach


def _letters_rival(view: View[Any], dice: Dice) -> str:
    from parlour.games.letters import race

    return race.move(view, dice)


def _wampus_coach() -> Coach[Any]:
    from parlour.games.wampus import coach

    return coach


def _oneleft_coach() -> Coach[Any]:
    from parlour.games.oneleft import coach

    return coach


GAMES = {
    "letters": Entry(
        "letters",
        "Letters",
        "Slide the letters into order, alone or in a race.",
        letters_deal,
        letters_rules,
        letters_text,
        _letters_coach,
        analysis="solution",
        solve_options=("size",),
        has_par=True,
        rival=_letters_rival,
    ),
    "wampus": Entry(
        "wampus",
        "Wampus",
        "Find the way out of the cave, past pit, bats and wampus.",
        wampus_deal,
        wampus_rules,
        wampus_text,
        _wampus_coach,
        analysis="odds",
        solve_options=("cave",),
    ),
    "oneleft": Entry(
        "oneleft",
        "One Left",
        "Jump peg over peg until only one is left.",
        oneleft_deal,
        oneleft_rules,
        oneleft_text,
        _oneleft_coach,
        analysis="outcomes",
        solve_options=("board", "vacancy"),
    ),
}


def find(name: str) -> Entry:
    if name not in GAMES:
        raise BadInput(f"There is no game {quoted(name)}; choose {listed(GAMES)}.")
    return GAMES[name]


def checked(game: Entry, given: Mapping[str, object]) -> dict[str, str]:
    """The options that were given, as text, once their names and choices prove right."""
    known: dict[str, Option] = {option.name: option for option in game.dealer.OPTIONS}
    options = {name: str(value) for name, value in given.items() if value is not None}
    for name, value in options.items():
        if name not in known:
            raise BadInput(f"{game.title} has no option {quoted(name)}; it takes {listed(known)}.")
        if choices := known[name].choices:
            options[name] = value.strip().lower()
            if options[name] not in choices:
                raise BadInput(f"For {name}, choose {listed(choices)}, not {quoted(value)}.")
    return options
