"""Home: its next step, today's puzzles, and what it remembers."""

import re
from contextlib import closing
from datetime import date

import pytest
from playwright.sync_api import expect

from parlour.core.coach import Budget
from tests.page.tab import SMALL_SCREENS
from tests.playing import LOST_AT_FOUR, NEARLY, match
from tools.browser import Server

FIXED = ".next-step, .game-card, .home-panel a, .home-panel button, .variations a"


@pytest.fixture
def shared_server(home):
    """Home tells of the whole history, so each of these tests starts with an empty one."""
    with closing(Server(home)) as started:
        yield started


def link(tab, name):
    return tab.page.get_by_role("link", name=name)


def solve_todays_letters(tab):
    tab.follow("Today's Letters")
    game = match("letters", seed=date.today().isoformat())
    while not game.view.outcome:
        game.play(move := game.hint(Budget()).move)
        tab.page.keyboard.press(move.lower())
    expect(tab.result).to_be_visible()
    return game.view.score


@pytest.mark.server_only
def test_a_newcomer_is_offered_the_first_lesson_and_each_plain_game(open_tab):
    tab = open_tab("/")
    expect(link(tab, "Your next step")).to_contain_text("The first slide")
    for title in ("Letters", "Wampus", "One Left"):
        expect(tab.page.locator(".game-card", has_text=title)).to_be_visible()
    expect(tab.button("Share")).to_be_hidden()
    expect(tab.page.get_by_role("heading", name=re.compile("Unfinished|Firsts"))).to_have_count(0)
    tab.assert_accessible()
    tab.follow("Your next step")
    tab.says("A tile next to the asterisk")


def test_a_solve_is_remembered_and_gives_a_result_to_paste(open_tab):
    tab = open_tab("/", color_scheme="dark")
    par = solve_todays_letters(tab)
    tab.go("/letters?daily=1")
    tab.page.get_by_role("button", name="can move").first.click()
    expect(tab.button("Undo")).to_be_enabled()
    tab.go("/")
    result = f"({par} moves; par {par}), unaided"
    expect(link(tab, "Today's Letters")).to_contain_text(f"Solved {result}")
    expect(link(tab, "Letters: first win without help")).to_be_visible()
    expect(tab.page.get_by_role("heading", name="Unfinished games")).to_be_visible()
    expect(tab.page.get_by_text("1 day in a row")).to_be_visible()
    tab.assert_accessible()
    tab.click("Share")
    pasted = f"Parlour, {date.today()}\nLetters: solved {result}"
    expect(tab.page.get_by_label("Result to paste").last).to_have_value(pasted)


@pytest.mark.server_only
@pytest.mark.parametrize("size", SMALL_SCREENS[::2], ids=str)
def test_home_is_painted_from_the_catalog_and_nothing_moves_afterwards(open_tab, size):
    tab, held = open_tab(f"/letters?grid={NEARLY}", viewport=size), []
    tab.click("G")
    expect(tab.button("Undo")).to_be_enabled()
    tab.page.route("**/api/home", lambda route: held.append(route))
    with tab.page.expect_request("**/api/home"):
        tab.go("/")
    places = tab.boxes(FIXED)
    expect(link(tab, "Today's Wampus")).to_be_visible()
    expect(link(tab, "Your next step")).to_have_count(0)
    held[0].continue_()
    expect(tab.page.get_by_role("heading", name="Unfinished games")).to_be_visible()
    assert tab.boxes(FIXED) == places
    tab.assert_accessible()


@pytest.mark.server_only
def test_home_looks_again_when_midnight_has_passed(open_tab):
    tab = open_tab("/learn")
    tab.page.clock.install()
    tab.go("/")
    expect(link(tab, "Today's Letters")).to_contain_text("Play")
    expect(link(tab, "Your next step")).to_be_visible()
    other = open_tab("/letters?daily=1", beside=tab)
    other.page.get_by_role("button", name="can move").first.click()
    expect(other.button("Undo")).to_be_enabled()
    tab.page.clock.fast_forward("25:00:00")
    expect(link(tab, "Today's Letters")).to_contain_text("Continue")


def test_a_mistake_is_practised_and_then_come_fresh_puzzles(open_tab):
    tab = open_tab("/oneleft")
    tab.click(*"-".join(LOST_AT_FOUR).split("-"), "Finish")
    expect(tab.result).to_be_visible()
    tab.go("/")
    tab.follow("Practise your mistakes")
    expect(tab.page.get_by_text("From one of your games")).to_be_visible()
    assert tab.page.locator("[data-best]").count() == 0
    tab.assert_accessible()
    tab.click("Show answer")
    tab.says("This one comes back in 10 minutes.")
    tab.page.reload()
    tab.says("One right answer is")
    tab.click("Next")
    expect(tab.page.get_by_text("A fresh puzzle, level 1")).to_be_visible()
