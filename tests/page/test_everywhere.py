"""What holds on the page whatever the game: views, links, reviews and the server's absence."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.page.tab import SMALL_SCREENS
from tests.playing import GRID, LAYOUT, LOST_AT_FOUR, NEARLY, run
from tools.browser import Server


def lose_at_four(tab):
    tab.click(*(hole for jump in LOST_AT_FOUR for hole in jump.split("-")), "Finish")
    tab.says("Result: 28 left")


def test_review_and_retry(open_tab):
    tab = open_tab("/oneleft")
    lose_at_four(tab)
    tab.follow("Review")
    tab.says("d3-d5")
    expect(tab.page.get_by_role("img", name="Mistakes at moves 4")).to_be_visible()
    tab.click("To the start")
    expect(tab.button("d2")).to_have_accessible_name("d2, peg")
    tab.page.keyboard.press("Shift+M")
    expect(tab.button("d2")).to_have_accessible_name("d2, empty")
    tab.follow("Try again from here")
    tab.says("29 pegs left")
    tab.click("d3", "d5")
    expect(tab.status).to_have_attribute("data-tone", "wrong")
    tab.click("Undo", "e2", "e4")
    expect(tab.status).to_have_attribute("data-tone", "right")


def test_a_better_line_is_played_out_on_the_board(open_tab):
    tab = open_tab(f"/letters?grid={NEARLY}")
    tab.page.keyboard.type("ddddgh")
    tab.follow("Review")
    line = tab.page.locator(".main-controls .controls + .controls button")
    expect(line).to_have_attribute("aria-disabled", "false")
    line.click()
    expect(tab.button("G, row 3, column 1")).to_be_visible()


def test_links_and_back_change_the_view_without_loading_the_page(open_tab):
    tab = open_tab(f"/letters?grid={NEARLY}")
    tab.page.evaluate("window.loadedOnce = true")
    tab.click("G")
    tab.says("G moved")
    for name in ("Progress", "Wampus", "One Left"):
        tab.follow(name)
    tab.page.keyboard.type("h")  # The board of Letters has been taken down.
    for title in ("Wampus", "Progress", "Letters"):
        tab.page.go_back()
        expect(tab.page).to_have_title(re.compile(title))
    expect(tab.button("H, row 3, column 3")).to_be_visible()
    assert tab.page.evaluate("window.loadedOnce")


@pytest.mark.server_only
def test_the_terminal_resumes_a_game_of_the_page(open_tab):
    tab = open_tab(f"/letters?grid={NEARLY}")
    tab.click("G", "Undo")
    tab.says("Undone")
    resumed = run("resume", feed="redo h\n", PARLOUR_HOME=str(tab.server.home))
    assert "Result: solved" in resumed.stdout


def test_a_stale_tab_catches_up(open_tab):
    first = open_tab(f"/letters?grid={GRID}")
    second = open_tab(first.page.url.removeprefix(first.server.url), beside=first)
    first.click("F")
    first.says("F moved")
    second.click("C")
    second.says("moved on in another window")
    expect(second.button("F, row 2, column 3")).to_be_visible()
    first.click("H")
    first.says("H moved")
    second.click("Hint")
    expect(second.button("H, row 2, column 2")).to_be_visible()


def test_the_help_in_view_survives_a_reload(open_tab):
    tab = open_tab(f"/wampus?layout={LAYOUT}")
    tab.click("Odds")
    tab.says("hazard")
    tab.click("Hint", "Hint")
    tab.says("Hint 2 of")
    tab.click("Chamber 5", "Hint", "Hint")
    tab.says("Hint 2 of")
    said = tab.status.inner_text()
    tab.settle()
    tab.page.reload()
    tab.says(said)
    expect(tab.button("Odds")).to_have_attribute("aria-pressed", "true")
    tab.click("Show odds of: mouth")
    tab.says("mouth")
    tab.click("Odds")
    tab.says(said)


@pytest.mark.server_only
def test_a_retry_inherits_neither_a_hint_nor_the_overlay(open_tab):
    tab = open_tab("/oneleft")
    tab.click("Hint", "d2")
    tab.page.keyboard.press("Escape")
    tab.says("Hint 1 of")
    tab.click("d2", "d4", "d5", "d3", "Outcomes", "Finish")
    tab.follow("Review")
    expect(tab.page.locator(".figures dd")).to_have_text("1 of 2")
    tab.click("Next move")
    tab.follow("Try again from here")
    tab.settle()
    expect(tab.status).not_to_contain_text("Hint")
    expect(tab.button("Outcomes")).to_have_attribute("aria-pressed", "false")


@pytest.mark.server_only
def test_a_hint_comes_back_although_another_window_chose_the_other_kind(open_tab):
    tab = open_tab(f"/letters?grid={GRID}")
    tab.click("Best move", "Hint")
    tab.says("The shortest way takes 17 moves")
    tab.settle()
    other = open_tab("/oneleft", beside=tab)
    other.click("Method")
    other.settle()
    tab.page.reload()
    tab.says("The shortest way takes 17 moves")


def test_the_kind_of_hint_starts_as_the_method_and_is_remembered(open_tab):
    tab = open_tab(f"/letters?grid={GRID}")
    expect(tab.button("Method")).to_have_attribute("aria-pressed", "true")
    tab.click("Best move", "Hint")
    tab.says("The shortest way takes 17 moves")
    tab.follow("One Left")
    expect(tab.button("Best move")).to_have_attribute("aria-pressed", "true")
    tab.click("Method")
    tab.settle()


def test_time_away_does_not_count_and_time_at_play_does(open_tab):
    tab = open_tab()
    tab.page.clock.install()
    tab.go(f"/letters?grid={NEARLY}")
    tab.page.clock.fast_forward(50_000)
    tab.click("G")
    tab.says("G moved")
    tab.page.clock.fast_forward(30_000)
    tab.follow("Progress")
    tab.page.clock.fast_forward(135_000)
    tab.settle()
    tab.page.go_back()
    tab.says("Welcome back")
    tab.page.clock.fast_forward(30_000)
    tab.page.reload()
    tab.click("H")
    expect(tab.result).to_contain_text(re.compile(r"\b1:[0-2]\d\.\d\d"))


def test_the_theme_is_remembered(open_tab):
    tab = open_tab("/", color_scheme="light")
    tab.click("Use the dark theme")
    tab.page.reload()
    expect(tab.page.locator("body")).to_have_css("background-color", "rgb(26, 21, 17)")


@pytest.mark.server_only
def test_the_page_waits_for_the_server_and_recovers(open_tab, home):
    tab = open_tab()
    with closing(Server(home)) as tab.server:
        tab.go(f"/letters?grid={NEARLY}")
        tab.click("Hint")
        tab.says("Hint 1 of")
        places = tab.boxes(".main-controls .button")
    tab.page.keyboard.type("gh")
    expect(tab.page.get_by_role("alert")).to_contain_text("not answering")
    assert tab.boxes(".main-controls .button") == places
    with closing(Server(home, tab.server.port)):
        tab.says("Result: solved")
        tab.page.close()
    assert '"assisted": true' in run("history", "--json").stdout
    tab.faults[:] = [fault for fault in tab.faults if "net::ERR" not in str(fault)]


def shared_path(tab):
    link = tab.page.get_by_role("textbox", name="Link").input_value()
    expect(tab.page.get_by_role("dialog")).to_contain_text("works only on this computer")
    return link.removeprefix(tab.server.url)


def test_a_shared_link_deals_the_same_cave_and_a_typed_one_waits(open_tab):
    tab = open_tab("/wampus")
    opening = tab.status.inner_text()
    tab.click("Share")
    path = shared_path(tab)
    assert re.fullmatch(r"/wampus/?\?seed=\w+", path)
    tab.go(path)
    tab.says(opening)
    tab.go(f"/wampus?layout={LAYOUT}")
    tab.click("Share")
    tab.says("once the game has ended")


def test_a_friend_races_the_ghost_of_a_solution(open_tab):
    tab = open_tab(f"/letters?grid={NEARLY}")
    tab.page.keyboard.type("ddgh")
    tab.click("Race a friend")
    tab.page.get_by_role("textbox", name="Your name").fill("<b>Me</b>")
    tab.go(shared_path(tab))
    expect(tab.page.get_by_role("group", name="Player 2")).to_contain_text("<b>Me</b>")
    tab.page.keyboard.type("gh")
    tab.says("Result: Player 1 wins")


def test_a_bad_link_says_why(open_tab):
    open_tab("/letters?grid=ABCDEFHG*").says("parity")


def test_the_new_game_dialog_drops_what_no_longer_applies(open_tab):
    tab = open_tab("/letters?rival=normal&size=4x4", viewport=SMALL_SCREENS[2])
    tab.click("New game")
    tab.page.get_by_text("More", exact=True).click()
    size = tab.page.get_by_role("textbox", name="Size")
    size.fill("4")
    size.press("Enter")
    expect(tab.page.get_by_text("is not a size")).to_be_in_viewport(ratio=1)
    tab.page.get_by_role("radio", name="5x5").check()
    expect(size).to_have_value("")
    tab.page.get_by_role("radio", name="Alone").check()
    tab.page.get_by_role("textbox", name="Grid").fill("D H C\nB F *\nA E G")
    tab.click("Start")
    tab.says("You can move C, F or G")


@pytest.mark.parametrize(
    ("theme", "viewport"), [("light", SMALL_SCREENS[0]), ("dark", SMALL_SCREENS[2])]
)
def test_every_view_is_accessible(open_tab, theme, viewport):
    tab = open_tab("/oneleft", color_scheme=theme, viewport=viewport, reduced_motion="reduce")
    tab.assert_accessible()
    lose_at_four(tab)
    expect(tab.page.get_by_role("img", name="Histogram")).to_be_visible()
    tab.assert_accessible()
    tab.follow("Review")
    tab.says("d3-d5")
    tab.assert_accessible()
    tab.assert_fits()
    for name in ("Wampus", "Letters"):
        tab.follow(name)
        tab.assert_accessible()
    tab.click("New game")
    tab.assert_accessible()
