"""Lessons and practice in a browser. The right entries are worked out from the page's own seed."""

import re

import pytest
from playwright.sync_api import expect

from parlour.core.coach import Budget
from parlour.learning.attempt import Attempt
from parlour.learning.lessons import find_lesson
from parlour.learning.practice import Puzzle, Showing
from tests.learning.advice import advised, way_to_the_pit
from tests.page.tab import SMALL_SCREENS

CONTROLS = ".main-controls .button"
FOCUSED = "document.activeElement.getAttribute('aria-label') ?? document.activeElement.textContent"


def kept(tab, condition):
    """The place that the page keeps for a reload, once it meets the condition."""
    tab.page.wait_for_function(f"() => history.state && ({condition})")
    return tab.page.evaluate("history.state")


def reopen(tab, place):
    """Has the page show a deal that the test has chosen."""
    tab.page.evaluate("place => history.replaceState(place, '')", place)
    tab.page.reload()
    tab.page.wait_for_selector("h1")


def attempt_on(tab, number):
    place = kept(tab, f"history.state.number === {number}")
    return Attempt(*find_lesson(place["lesson"]), place["seed"], number, place["entries"])


def squares(game, move):
    """The names of the buttons that make a move."""
    if game == "wampus":
        return [f"Chamber {move}" if move.isdigit() else move.capitalize()]
    return move.split("-")


def click_move(tab, game, move):
    tab.click(*squares(game, move))


def tab_to(tab, name):
    for _ in range(60):
        if re.match(rf"({name})\b", tab.page.evaluate(FOCUSED)):
            return
        tab.page.keyboard.press("Tab")
    pytest.fail(f"Tab never reached {name}")


def press(tab, name):
    tab_to(tab, name)
    tab.page.keyboard.press("Enter")


def type_move(tab, game, move):
    keyboard = tab.page.keyboard
    if game != "oneleft":
        keyboard.type(move.lower())
        if move.isdigit():
            keyboard.press("Enter")
        return
    tab_to(tab, "[a-g][1-7]")
    for hole in move.split("-"):
        # By way of the middle column, no corner is in the way.
        for axis, goal in ((0, "d"), (1, hole[1]), (0, hole[0])):
            while (now := tab.page.evaluate(FOCUSED)[axis]) != goal:
                keyboard.press("Arrow" + (("Left", "Right"), ("Up", "Down"))[axis][now < goal])
        keyboard.press("Enter")


def play_through(tab, name, by_keyboard):
    """From the list of lessons, and back to it."""
    game, lesson = find_lesson(name)
    tab.follow(lesson.title)
    push = (lambda label: press(tab, label)) if by_keyboard else tab.click
    tab.says(lesson.text)
    for _, remark in lesson.demo().steps:
        push("Next")
        tab.says(remark.text)
    for number in range(1, len(lesson.tasks) + 1):
        push("Next")
        attempt = attempt_on(tab, number)
        expect(tab.page.get_by_label("What to do")).to_have_text(attempt.task.goal.text)
        for count, entry in enumerate(advised(attempt), 1):
            if attempt.task.answers:
                push(entry)
            else:
                (type_move if by_keyboard else click_move)(tab, game.name, entry)
            kept(tab, f"history.state.entries.length === {count}")
        tab.says("Right.")
    expect(tab.page.get_by_label("What to do")).to_contain_text("Lesson done")
    tab.follow("All lessons")
    expect(tab.page.get_by_role("link", name=lesson.title)).to_contain_text("Done")


@pytest.mark.parametrize("by_keyboard", [False, True], ids=["mouse", "keyboard"])
def test_a_lesson_of_each_game_is_played_through(open_tab, by_keyboard):
    tab = open_tab("/learn", reduced_motion="reduce")
    for name in ("letters-slide", "wampus-clues", "oneleft-jump"):
        play_through(tab, name, by_keyboard)


@pytest.mark.server_only
@pytest.mark.parametrize("size", SMALL_SCREENS, ids=str)
def test_the_board_the_task_and_the_controls_show_together_and_stay(open_tab, size):
    tab = open_tab("/learn?lesson=oneleft-six&task=1", viewport=size, has_touch=True)
    attempt, places = attempt_on(tab, 1), tab.boxes(CONTROLS)
    tab.button("Hint").tap()
    tab.says("Hint 1 of")
    expect(tab.page.get_by_label("What to do")).to_be_in_viewport(ratio=1)
    tab.assert_fits()
    assert tab.boxes(CONTROLS) == places
    for hole in "-".join(advised(attempt)).split("-"):
        tab.button(hole).tap()
    tab.says("Right.")
    assert tab.boxes(CONTROLS) == places


@pytest.mark.server_only
def test_a_wrong_answer_is_explained_and_next_waits_for_the_right_one(open_tab):
    tab = open_tab("/learn?lesson=wampus-two-clues&task=1")
    attempt = attempt_on(tab, 1)
    (right,) = advised(attempt)
    wrong = next(answer for answer in attempt.task.answers if answer != right)
    tab.click(wrong)
    tab.says(f"Not that. {attempt.enter(wrong).text} Try again.")
    tab.button("Next").click(force=True)
    tab.says("Do the task first")
    tab.assert_accessible()
    tab.click(f"Chamber {right}")
    tab.says("Right.")


def test_reload_and_back_keep_the_place_and_undo_still_works(open_tab):
    tab = open_tab("/learn?lesson=letters-circle&task=0")
    tab.click("Next")
    tab.page.reload()
    tab.says(find_lesson("letters-circle")[1].demo().steps[0][1].text)
    tab.assert_accessible()
    tab.click("Skip")
    tab.click(advised(attempt_on(tab, 1))[0])
    place = kept(tab, "history.state.entries.length === 1")
    tab.follow("All lessons")
    tab.assert_accessible()
    tab.page.go_back()
    tab.page.reload()
    expect(tab.button("Undo")).to_be_enabled()
    assert kept(tab, "true") == place
    tab.click("Undo")
    assert kept(tab, "!history.state.entries.length")["seed"] == place["seed"]


@pytest.mark.server_only
def test_the_real_cave_has_no_hint_and_a_death_brings_another(open_tab):
    tab = open_tab("/learn?lesson=wampus-escape&task=1")
    reopen(tab, {"lesson": "wampus-escape", "number": 1, "seed": "a", "entries": []})
    expect(tab.button("Hint")).to_be_disabled()
    for chamber in way_to_the_pit(attempt_on(tab, 1)):
        click_move(tab, "wampus", chamber)
    tab.says("Next deals another.")
    tab.click("Next")
    assert kept(tab, "history.state.seed !== 'a'")["entries"] == []


@pytest.mark.server_only
def test_an_unknown_lesson_lists_the_others(open_tab):
    tab = open_tab("/learn?lesson=chess")
    tab.says('There is no lesson "chess"; the lessons are letters-slide')
    tab.follow("Start afresh")
    expect(tab.page.get_by_role("link", name="The first slide")).to_be_visible()


@pytest.mark.parametrize("game", ["letters", "wampus", "oneleft"])
def test_a_puzzle_is_judged_at_once_and_only_the_first_answer_counts(open_tab, game):
    tab = open_tab(f"/practice?game={game}", viewport=SMALL_SCREENS[0])
    assert kept(tab, "true")["name"]["game"] == game
    showing = Showing(game, "a")
    reopen(tab, {"name": showing._asdict()})
    puzzle, places = Puzzle(showing), tab.boxes(CONTROLS)
    moves = {puzzle.check(move, Budget()).state: move for move in puzzle.match.view.moves}
    click_move(tab, game, moves["wrong"])
    tab.says(re.compile(r"Not that\. .+ comes back in 10 minutes"))
    click_move(tab, game, moves["done"])
    tab.says("Right.")
    expect(tab.status).not_to_contain_text("comes back")
    tab.assert_fits()
    assert tab.boxes(CONTROLS) == places


@pytest.mark.server_only
def test_a_slowly_typed_answer_is_one_number_and_a_hint_survives_a_reload(open_tab):
    tab = open_tab("/learn?lesson=wampus-two-clues&task=1")
    reopen(tab, kept(tab, "history.state.seed") | {"seed": "fpxwxut6u"})
    tab.click("Hint")
    tab.says("Hint 1 of")
    tab.page.reload()
    tab.says("Hint 1 of")
    tab.page.keyboard.type("1")
    tab.says("type the next digit")
    tab.page.keyboard.type("9")
    expect(tab.status).to_have_attribute("data-tone", "wrong")
    tab.says("19")
