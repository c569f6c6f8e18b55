"""Parlour with the toy game in it: `python -m tests.toy`."""

from parlour import games
from parlour.__main__ import main
from tests import toy

games.register(toy.GAME)
main()
