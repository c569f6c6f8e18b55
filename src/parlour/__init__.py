"""Letters, Wampus and One Left, with an exact coach.

The names in `__all__` are the public API. The modules beneath are not.
"""

from parlour.api import Game, solve, start
from parlour.coaching import Hint
from parlour.errors import BadInput, IllegalMove, MalformedMove, ParlourError

__all__ = [
    "BadInput",
    "Game",
    "Hint",
    "IllegalMove",
    "MalformedMove",
    "ParlourError",
    "solve",
    "start",
]
