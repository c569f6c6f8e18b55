"""One Left: peg solitaire."""

from parlour.core.spec import Analysis, GameSpec, Option, Preset

_BOARD = Option(
    "board",
    "The 33-hole cross, the 37-hole board or the triangle.",
    ("english", "french", "triangle"),
    "english",
    label="Board",
    buttons=(("english", "English"), ("french", "French"), ("triangle", "Triangle")),
)
_VACANCY = Option("vacancy", "The hole that starts empty.", example="c3", label="Vacancy")

GAME = GameSpec(
    package=__name__,
    name="oneleft",
    title="One Left",
    blurb="Jump peg over peg until only one is left.",
    options=(
        _BOARD,
        _VACANCY,
        Option(
            "position",
            "Pegs of your own: o or . for each hole.",
            example=".../.o./..ooo../...o.../...o.../.../...",
            label="Position",
            replaces=("board", "vacancy", "pegs"),
        ),
        Option(
            "pegs",
            "Practise a fresh endgame of this many pegs, 2 to 32.",
            example="12",
            label="Start",
            buttons=(("", "Full board"), ("20", "20 pegs"), ("14", "14 pegs"), ("8", "8 pegs")),
            needs=("board", "english"),
        ),
    ),
    solve_options=(_BOARD, _VACANCY),
    analysis=Analysis("outcomes", "the fewest pegs that can be left after each jump", "Outcomes"),
    wins=frozenset({"won"}),
    daily=Preset("An endgame of 14 pegs", {"pegs": "14"}),
    presets=(Preset("Triangle", {"board": "triangle"}), Preset("Peg endgames", {"pegs": "10"})),
    showcase=({}, ("d2-d4",)),
)
