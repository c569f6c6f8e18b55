"""What holds on the page whatever the game."""

import re
from contextlib import closing

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.playing import GRID, LAYOUT, LOST_AT_FOUR, NEARLY, run
from tools.browser import Server

PHONE = {"width": 360, "height": 740}


def lose_at_four(tab):
    tab.click(*(hole for jump in LOST_AT_FOUR for hole in jump.split("-")), "Finish")
    tab.says("Result: 28 left")


def test_review_and_retry(open_tab):
    tab = open_tab("/oneleft")
    lose_at_four(tab)
    tab.follow("Review")
    tab.says("Jump 4 (d3-d5) lost it")
    expect(tab.page.get_by_role("img", name="Mistakes at moves 4")).to_be_visible()
    tab.click("To the start")
    expect(tab.button("d2")).to_have_accessible_name("d2, peg")
    tab.click("Jump 4")
    tab.says("lost it")
    tab.follow("Try again from here")
    tab.says("29 pegs left")
    tab.click("Hint")
    tab.says("One peg is still possible")
    tab.click("Finish")
    tab.says("Result: 29 left")
    assert (tab.server.home / "gamestat.txt").read_text() == "28\n"


def test_reload_back_home_and_the_terminal_all_keep_the_game(open_tab):
    tab = open_tab("/letters?players=1")
    opening = tab.status.inner_text()
    tab.page.reload()
    tab.says(opening)
    tab.go(f"/letters?grid={NEARLY}")
    tab.click("G")
    tab.says("G moved")
    tab.page.reload()
    tab.follow("Progress")
    tab.page.go_back()
    expect(tab.button("G, row 3, column 1")).to_be_visible()
    tab.go("/")
    tab.follow("Continue")
    tab.click("Undo")
    tab.says("Undone")
    assert (
        "Result: solved" in run("resume", feed="redo h\n", PARLOUR_HOME=str(tab.server.home)).stdout
    )


def test_a_stale_tab_catches_up(open_tab):
    first = open_tab(f"/letters?grid={GRID}")
    second = open_tab(first.page.url.removeprefix(first.server.url))
    first.click("F")
    first.says("F moved")
    second.click("C")
    second.says("moved on in another window")
    expect(second.button("F, row 2, column 3")).to_be_visible()
    first.click("H")
    first.says("H moved")
    second.click("Hint")
    expect(second.button("H, row 2, column 2")).to_be_visible()


def test_todays_puzzle_remembers(open_tab):
    tab = open_tab("/")
    tab.follow("Today's Letters")
    tab.click("Resign", "Yes", "Show the shortest way")
    expect(tab.page.get_by_label("Result")).to_contain_text("The shortest way takes")
    tab.go("/")
    expect(tab.page.get_by_role("link", name="Today's Letters")).to_contain_text("resigned")


def test_the_page_waits_for_the_server_and_recovers(open_tab, home):
    tab = open_tab("/")
    with closing(Server(home)) as tab.server:
        tab.go(f"/letters?grid={NEARLY}")
        tab.click("Hint")
        tab.says("Hint 1 of 3")
    tab.page.keyboard.type("gh")
    expect(tab.page.get_by_role("alert")).to_contain_text("not answering")
    with closing(Server(home, tab.server.port)):
        tab.says("Result: solved")
        tab.page.close()
    assert '"assisted": true' in run("history", "--json").stdout
    tab.faults[:] = [fault for fault in tab.faults if "net::ERR" not in fault]


def test_a_shared_link_deals_the_same_cave_and_a_typed_one_waits(open_tab):
    tab = open_tab("/wampus")
    opening = tab.status.inner_text()
    tab.click("Share")
    link = tab.page.get_by_role("textbox", name="Link").input_value()
    path = link.removeprefix(tab.server.url)
    assert re.fullmatch(r"/wampus\?seed=\w+", path)
    open_tab(path).says(opening)
    tab.go(f"/wampus?layout={LAYOUT}")
    tab.click("Share")
    tab.says("once the game has ended")


def test_a_bad_link_says_why(open_tab):
    open_tab("/letters?grid=ABCDEFHG*").says("parity")


@pytest.mark.parametrize(
    ("path", "pieces", "least"),
    [
        ("/letters?players=2", "button.tile", 44),
        ("/wampus", ".chamber", 44),
        ("/oneleft", ".hole", 44),
        ("/letters?players=2&size=5x5", "button.tile", 32),
        ("/oneleft?board=triangle", ".hole", 32),
    ],
)
def test_targets_on_a_phone(open_tab, path, pieces, least):
    page = open_tab(path, viewport=PHONE).page
    boxes = page.locator(pieces).evaluate_all("all => all.map(e => e.getBoundingClientRect())")
    assert min(min(box["width"], box["height"]) for box in boxes) >= least
    assert all(box["left"] >= 0 and box["right"] <= 360 for box in boxes)


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("viewport", [PHONE, {"width": 1280, "height": 800}], ids=["phone", "desk"])
def test_every_route_passes_axe_and_fits(open_tab, theme, viewport):
    tab = open_tab("/oneleft", color_scheme=theme, viewport=viewport, reduced_motion="reduce")

    def check():
        violations = Axe().run(tab.page).response["violations"]
        assert [(v["id"], v["nodes"][0]["html"]) for v in violations] == []
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]

    check()
    expect(tab.page.locator(".corner").first).to_have_css("background-color", "rgb(255, 255, 255)")
    lose_at_four(tab)
    expect(tab.page.get_by_role("img", name="Histogram")).to_be_visible()
    check()
    tab.follow("Review")
    tab.says("lost it")
    check()
    for path in ("/", "/progress", "/letters", "/wampus", "/letters?players=2"):
        tab.go(path)
        check()
    tab.click("New game")
    check()
    tab.go(f"/wampus?layout={LAYOUT}")
    tab.click("Chamber 5", "Chamber 6", "Odds", "Chamber 15")
    tab.says("Run down a random tunnel")
    check()
