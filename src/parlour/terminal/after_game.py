"""A sitting in the terminal: a game, what is offered after it, the next game, and goodbye."""

import json

from parlour.core import record
from parlour.core.errors import BadInput, ParlourError
from parlour.core.review import Review, retry
from parlour.core.words import entries, quoted, whole_number
from parlour.storage import outbox
from parlour.storage.saved_match import SavedMatch
from parlour.terminal.console import ask, emit, paint, say, thinking, warn
from parlour.terminal.gamestat import show_own
from parlour.terminal.play import Quit, Table


def sit(session: SavedMatch) -> int:
    """Plays until the player leaves, and returns the exit status."""
    warn(session.history.problem)
    warn(outbox.deliver(session.history))
    status = 0
    try:
        while True:
            Table(session).play()
            _wrap_up(session)
            session = _next_game(session)
    except Quit:
        pass
    except (EOFError, KeyboardInterrupt) as leaving:
        say("")
        status = 130 if isinstance(leaving, KeyboardInterrupt) else 0
    view = session.match.view
    waiting = view.stop and (view.tallied or not view.outcome)
    if session.revision and waiting and not session.history.in_memory:
        say(f"Your game is saved; `parlour resume {session.match.record.id}` continues it.")
    say("Goodbye, and thank you for playing.")
    return status


def judge(session: SavedMatch) -> Review:
    match = session.match
    with thinking(instant=match.coach.is_instant(match.opening)) as budget:
        return session.review(budget)


def show_review(session: SavedMatch, found: Review, as_json: bool = False) -> None:
    match = session.match
    if as_json:
        emit(json.dumps({"id": match.record.id, "game": match.game.name, **found.facts()}))
        return
    say(paint(f"Review of {match.game.title}, game {match.record.id}", "bold"))
    for player, name in enumerate(match.names, 1):
        say((f"{name}: " if found.players > 1 else "") + found.summary(player))
        say(*(f"  {step.verdict.text}" for step in found.mistakes if step.player == player))


def practise(session: SavedMatch, number: int | None, player: int | None) -> SavedMatch:
    """A retry from before that move, or else before the first mistake."""
    if not session.match.view.outcome:
        raise BadInput("That game has not ended; resume it, and undo, instead.")
    if player and player > session.match.view.players:
        raise BadInput("That game was no race, so it has no player 2.")
    if any(seat.computer for seat in session.match.seats):
        player = player or 1
    if number is None:
        mistakes = [step for step in judge(session).mistakes if player in (None, step.player)]
        if not mistakes:
            raise BadInput("No mistake was found to retry; name a move by its number instead.")
        number, player = mistakes[0].number, mistakes[0].player
    return SavedMatch(session.history, retry(session.match, number, player or 1))


def _wrap_up(session: SavedMatch) -> None:
    match, view = session.match, session.match.view
    warn(session.undelivered)
    if view.tallied and not match.record.retry_of:
        say("")
        show_own()
    if _gave_up(session) and match.coach.is_instant(view):
        _show_way(session)
    elif match.game.has_par and session.par is None and not _gave_up(session):
        with thinking() as budget:
            par = session.prove_par(budget)
        say(f"Par, now proved, is {par}." if par else "Par is not proved for this grid.")


def _gave_up(session: SavedMatch) -> bool:
    return session.match.game.has_par and session.match.view.outcome == "resigned"


def _show_way(session: SavedMatch) -> None:
    with thinking() as budget:
        answer = session.analyse(budget)
    whose = f"For {session.match.names[0]}'s grid: " if session.match.view.players > 1 else ""
    say(whose + answer.text)


def _next_game(session: SavedMatch) -> SavedMatch:
    unseen = _gave_up(session) and not session.match.coach.is_instant(session.match.view)
    offers = "yes, no, review, retry" + (", solution" if unseen else "")
    while True:
        try:
            say("")
            word, *rest = entries(ask(f"Play again? ({offers})")) or [""]
            if word in ("y", "yes", "again"):
                return _again(session)
            if word in ("n", "no", "q", "quit"):
                raise Quit
            if word == "retry":
                return practise(session, *_numbers(rest))
            if word in ("r", "review"):
                show_review(session, found := judge(session))
                if found.mistakes:
                    which = "retry MOVE PLAYER" if found.players > 1 else "retry MOVE"
                    say(f"Type retry to play on from before the first mistake, or {which}.")
            elif word == "solution" and _gave_up(session):
                _show_way(session)
            else:
                say(f"This game has ended. Type one of: {offers}.")
        except ParlourError as error:
            say(paint(str(error), "red"))


def _numbers(words: list[str]) -> tuple[int | None, int | None]:
    numbers = [whole_number(word) for word in words]
    if None in numbers or len(numbers) > 2:
        raise BadInput(
            f"Retry takes a move's number, as in retry 4, not {quoted(' '.join(words))}."
        )
    number, player, *_ = (*numbers, None, None)
    return number, player


def _again(session: SavedMatch) -> SavedMatch:
    old = session.match.record
    options = old.game.replayed(old.options)
    return SavedMatch(session.history, record.deal(old.game, options, names=old.names))
