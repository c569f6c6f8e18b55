"""`parlour solve`: the coach's answers, one for each text."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress

from parlour.core.errors import BadInput
from parlour.core.rules import Options
from parlour.core.spec import GameSpec
from parlour.core.words import quoted
from parlour.terminal.console import emit, read_line, say, thinking, warn, within_limit


def answer_all(
    game: GameSpec, texts: Sequence[str], options: Options, seconds: float, as_json: bool
) -> int:
    """Answers every good text, and returns the exit status."""
    if not texts and sys.stdin.isatty():
        raise BadInput("Give a TEXT to analyse, or - to read one from each line of input.")
    status = 0
    for number, text in enumerate(_lines(texts)):
        try:
            with thinking(seconds) as budget:
                answer = game.coach.solve(within_limit(text), options, budget)
        except BadInput as error:
            status = 2
            if as_json:
                emit(json.dumps({"error": str(error)}))
            else:
                warn(f"Error in {quoted(text)}: {error}")
            continue
        if as_json:
            emit(json.dumps(answer.facts))
        elif len(texts) > 1 or "-" in texts:
            say(*([""] if number else []), f"{quoted(text, 200)}:", answer.text)
        else:
            say(answer.text)
    return status


def _lines(texts: Sequence[str]) -> Iterator[str]:
    for text in texts or ["-"]:
        if text != "-":
            yield text
            continue
        with suppress(EOFError):
            while True:
                yield read_line()
