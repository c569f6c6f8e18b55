"""What the prompts of lessons and of practice share."""

from collections.abc import Callable, Mapping

from parlour.core.errors import BadInput, MalformedMove, ParlourError
from parlour.core.marks import Remark
from parlour.core.match import Match
from parlour.core.teacher import Feedback
from parlour.terminal.console import say, width
from parlour.terminal.display import show_board, show_news, show_refusal, show_remark, show_words
from parlour.terminal.keyboard import ask

_LABELS = {"done": ("Right.", "green"), "wrong": ("Not that.", "red"), "going": ("", "cyan")}


class Leave(Exception):
    """The player has typed quit."""


def pause(prompt: str) -> str:
    """Waits for Enter, and returns the word that was typed before it, if any."""
    try:
        word = ask(prompt).strip().lower()
    except BadInput:
        return ""  # The line was too long to be a word.
    if word in ("q", "quit"):
        raise Leave
    return word


def show_position(match: Match, whole: bool) -> None:
    """The board. Moves that the player did not see made are told by the game's drawings."""
    if whole and match.record.cursor:
        say(*(shown.draw(match.view, width()) for shown in match.game.text.DRAWINGS.values()))
    if match.view.secret or not whole:
        show_news(match)
    show_board(match)


def show_feedback(feedback: Feedback) -> None:
    if feedback.text or feedback.state != "going":
        show_remark(Remark(feedback.text, feedback.marks), *_LABELS[feedback.state])


def show_help(match: Match, what_to_type: str, meanings: Mapping[str, str]) -> None:
    text = match.game.text
    say(what_to_type)
    drawings = {word: drawing.help for word, drawing in text.DRAWINGS.items()}
    show_words(
        {"help": "show this; so does ?", "rules": "how the game is played"}
        | drawings
        | dict(meanings)
    )


def obey(match: Match, word: str, show_help: Callable[[], None]) -> bool:
    """Acts on a word that means the same at every prompt. Returns whether it was one."""
    text = match.game.text
    if word == "quit":
        raise Leave
    if word in ("help", "?"):
        show_help()
    elif word == "rules":
        say(*text.rules(match.view))
    elif word in text.DRAWINGS:
        say(text.DRAWINGS[word].draw(match.view, width()))
    else:
        return False
    return True


def refuse(error: ParlourError) -> None:
    show_refusal(f"{error} Type help for more." if isinstance(error, MalformedMove) else error)
