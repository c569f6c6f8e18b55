"""Heap, a toy game that shows all it takes to add one: take 1 to 3 counters until none is left."""

from pathlib import Path

from parlour.core.spec import Analysis, GameSpec, Option, Preset

GAME = GameSpec(
    package=__name__,
    name="heap",
    title="Heap",
    blurb="Clear the heap in as few moves as you can.",
    options=(
        Option(
            "counters",
            "The size of the heap.",
            ("7", "10"),
            label="Counters",
            buttons=(("", "Any"), ("7", "Seven"), ("10", "Ten")),
        ),
    ),
    solve_options=(),
    analysis=Analysis("needed", "how many moves are still needed", "Needed"),
    wins=frozenset({"cleared"}),
    daily=Preset("A heap to clear", {}),
    page_folder=Path(__file__).with_name("page"),
)
