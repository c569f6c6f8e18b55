"""Controls stay where they are, the board stays in sight, and one gesture is one action."""

import time
from itertools import product

import pytest
from playwright.sync_api import expect

import parlour
from tests.page.tab import SMALL_SCREENS
from tests.playing import GRID, LAYOUT, NEARLY

CONTROLS = ".screen > .stage, .message, .main-controls .button, .others .button"
PEGS = ".../.o./..ooo../...o.../...o.../.../..."
GAMES = {
    "letters": ("/letters?grid=ABC*DEGHF", [["D"], ["E"], ["F"]]),
    "race": (f"/letters?grid={NEARLY}&rival=perfect&name1={'W' * 24}", [["G"], ["H"]]),
    "wampus": (
        f"/wampus?layout={LAYOUT}&seed=a",
        [["Chamber 5"], ["Chamber 6"], ["Chamber 15"], ["Light"], ["Resign", "Yes"]],
    ),
    "oneleft": (
        f"/oneleft?position={PEGS}",
        [jump.split("-") for jump in parlour.solve("oneleft", PEGS)["line"]],
    ),
}
# Every hint first shows its progress for a while, and then comes with far too many words.
SLOW_AND_WORDY = """
import { send as carry } from "./transport.js?real";
export * from "./transport.js?real";
export async function send(name, request, options) {
  if (name !== "hint") return carry(name, request, options);
  options.onProgress({ job: "Preparing a search with a long name", done: 1, total: 3 });
  await new Promise((resume) => (window.resume = resume));
  const answer = await carry(name, request, options);
  for (const step of answer.reply.steps) step.text += " And so on.".repeat(60);
  return answer;
}
"""


@pytest.mark.parametrize("game", GAMES)
def test_controls_keep_their_places_through_a_whole_game_with_slow_hints(open_tab, game):
    path, moves = GAMES[game]
    tab = open_tab(reduced_motion="reduce")
    tab.page.route(
        "**/shell/transport.js",
        lambda r: r.fulfill(body=SLOW_AND_WORDY, content_type="text/javascript"),
    )
    tab.go(path)

    def places():
        found = []
        for size in SMALL_SCREENS:
            tab.page.set_viewport_size(size)
            tab.assert_fits()
            found.append(tab.boxes(CONTROLS))
        return found

    at_start = places()
    for clicks in moves:
        tab.click("Hint")
        expect(tab.page.get_by_role("progressbar", name="Preparing")).to_be_visible()
        assert places() == at_start
        tab.page.evaluate("resume()")
        tab.says("And so on")
        assert places() == at_start
        for name in clicks:
            tab.button(name).first.click()
        expect(tab.status).not_to_contain_text("And so on")
    expect(tab.result).to_be_visible()


@pytest.mark.server_only
@pytest.mark.parametrize(
    "path",
    ["/letters?size=5x5", "/letters?players=2", "/wampus", "/oneleft", "/practice?game=wampus"],
)
def test_other_small_screens_and_a_large_font(open_tab, path):
    tab = open_tab(path, viewport={"width": 640, "height": 360})
    tab.assert_fits()
    tab.page.set_viewport_size({"width": 360, "height": 560})
    tab.assert_fits()
    tab.page.set_viewport_size({"width": 412, "height": 800})
    tab.page.evaluate("document.documentElement.style.fontSize = '32px'")
    for size in (tab.page.viewport_size, *SMALL_SCREENS):
        tab.page.set_viewport_size(size)
        tab.assert_fits()
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= size["width"]


@pytest.mark.server_only
def test_a_large_font_makes_no_list_scroll_sideways(open_tab):
    tab = open_tab("/", viewport={"width": 412, "height": 800})
    for path in ("/", "/problems", "/learn", "/progress"):
        tab.go(path)
        tab.page.evaluate("document.documentElement.style.fontSize = '32px'")
        tab.settle()
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= 412, path


@pytest.mark.server_only
def test_what_is_picked_below_the_board_brings_the_board_into_view(open_tab):
    tab = open_tab(f"/wampus?layout={LAYOUT}", viewport=SMALL_SCREENS[0])
    board = tab.page.locator(".cavern")
    tab.page.evaluate("scrollTo(0, 9999)")
    tab.click("Pencil: pit")
    expect(board).to_be_in_viewport(ratio=0.99)
    tab.click("Chamber 3", "Chamber 5", "Chamber 6", "Chamber 7")
    tab.follow("Review")
    tab.page.locator(".note").first.wait_for()
    tab.page.evaluate("scrollTo(0, 9999)")
    tab.page.locator(".note").first.click()
    expect(board).to_be_in_viewport(ratio=0.99)
    expect(tab.status).to_be_in_viewport()
    tab.page.set_viewport_size(SMALL_SCREENS[1])
    tab.page.get_by_role("link", name="Back to the game").scroll_into_view_if_needed()
    tab.page.locator(".note").last.click()
    expect(tab.status).to_be_in_viewport(ratio=0.99)


@pytest.mark.server_only
def test_a_slow_second_click_misses_what_has_scrolled_under_it(open_tab):
    tab = open_tab(f"/wampus?layout={LAYOUT}", viewport=SMALL_SCREENS[0])
    tab.click("Chamber 5")
    tab.page.evaluate("scrollTo(0, 9999)")
    tab.click("Pencil: safe")
    tab.says("Choose a chamber to mark")
    restart, bats = (tab.button(name).bounding_box() for name in ("Restart", "Pencil: bats"))
    tab.page.evaluate("by => scrollBy(0, by)", bats["y"] - restart["y"])
    spot = {"x": restart["x"] + restart["width"] / 2, "y": restart["y"] + 20}
    # The events say when they happened, so that a busy machine cannot stretch the gap.
    send, began = tab.page.context.new_cdp_session(tab.page).send, time.time()
    for when, kind in product((began, began + 0.5), ("mousePressed", "mouseReleased")):
        click = {"type": kind, "button": "left", "clickCount": 1, "timestamp": when}
        send("Input.dispatchMouseEvent", click | spot)
        tab.settle()
    assert tab.button("Restart").bounding_box() == restart
    tab.says('to mark "bats"')


@pytest.mark.server_only
@pytest.mark.parametrize("size", SMALL_SCREENS)
def test_a_field_that_gets_the_focus_is_not_behind_the_dialogs_foot(open_tab, size):
    tab = open_tab("/letters?players=2", viewport=size)
    tab.click("New game")
    tab.page.get_by_text("More", exact=True).click()
    tab.page.keyboard.press("Tab")
    passed = 0
    while not tab.page.locator(".dialog-foot :focus").count():
        box = tab.page.locator("dialog :focus").bounding_box()
        assert box["y"] + box["height"] <= tab.page.locator(".dialog-foot").bounding_box()["y"]
        tab.page.keyboard.press("Tab")
        passed += 1
    assert passed > 2


@pytest.mark.server_only
def test_a_figure_on_a_small_tile_leaves_its_letter_in_sight(open_tab):
    tab = open_tab("/letters?players=2&grid=ABCDE/FGH*I", viewport=SMALL_SCREENS[0])
    tab.click("Distances")
    gap = tab.page.locator("[data-value]").first.evaluate(
        """tile => {
            const letter = new Range(), badge = getComputedStyle(tile, "::after");
            letter.selectNodeContents(tile.firstChild);
            const {top, height} = letter.getBoundingClientRect();
            const badgeTop = tile.getBoundingClientRect().top + parseFloat(badge.top);
            return badgeTop - (top + 0.8 * height);  // A capital ends at its baseline.
        }"""
    )
    assert gap >= 0


@pytest.mark.server_only
@pytest.mark.parametrize(
    ("path", "one", "other"),
    [
        ("/oneleft", "c3", "d4"),
        (f"/letters?grid={GRID}", "D", "H"),
        (f"/wampus?layout={LAYOUT}", "Chamber 1", "Chamber 13"),
    ],
)
def test_pieces_show_in_forced_colours(open_tab, path, one, other):
    tab = open_tab(path, forced_colors="active")
    assert tab.contrast(tab.button(one)) > 100
    assert tab.contrast(tab.button(other)) > 40


def figure(tab, name):
    return tab.page.locator(f"dt:text-is('{name}') + dd")


def test_a_double_click_on_any_control_is_one_action(open_tab):
    tab = open_tab(f"/letters?grid={GRID}")
    dialog = tab.page.get_by_role("dialog")
    for name, moves in [
        ("F", 1),
        ("H", 2),
        ("D", 3),
        ("Undo", 2),
        ("Undo", 1),
        ("Redo", 2),
        ("Restart", 0),
        ("Undo", 2),
    ]:
        tab.button(name).dblclick(delay=40)
        tab.settle()
        expect(figure(tab, "Moves")).to_have_text(str(moves))
    tab.button("Hint").dblclick(delay=40)
    tab.settle()
    tab.says("Hint 1 of")
    tab.button("Distances").dblclick(delay=40)
    tab.says("Moves still needed")
    for name in ("New game", "Rules", "Share", "Resign"):
        tab.button(name).dblclick(delay=40)
        tab.settle()
        expect(dialog).to_have_count(1)
        tab.button("Close").dblclick(delay=40)
        expect(dialog).to_have_count(0)
    expect(figure(tab, "Moves")).to_have_text("2")
    tab.click("Resign")
    tab.button("Yes").dblclick(delay=40)
    expect(tab.result).to_be_focused()
    tab.click("Show the shortest way")
    expect(tab.result).to_contain_text("The shortest way takes")
    tab.page.get_by_role("link", name="Review").dblclick(delay=40)
    tab.click("To the start")
    tab.button("Next move").dblclick(delay=40)
    tab.settle()
    expect(figure(tab, "Before move")).to_have_text("2 of 2")


@pytest.mark.server_only
def test_what_comes_under_a_quick_second_click_is_left_alone(open_tab):
    tab = open_tab(f"/letters?grid={GRID}", viewport={"width": 1440, "height": 900})
    tab.button("Resign").evaluate("""resign => {
        resign.dispatchEvent(new MouseEvent("click", {detail: 1}));
        const tile = document.querySelector("[aria-label^='F,']");
        tile.dispatchEvent(new MouseEvent("click", {detail: 1}));
    }""")
    tab.click("Close", "New game")
    tab.page.get_by_role("radio", name="Race").dblclick(delay=40)
    expect(tab.page.get_by_role("radio", name="A friend")).to_be_checked()
    tab.click("Close")
    tab.settle()
    expect(figure(tab, "Moves")).to_have_text("0")
    tab.page.keyboard.type("fhdb")
    expect(figure(tab, "Moves")).to_have_text("4")
    tab.button("Undo").click(click_count=3, delay=20)
    expect(figure(tab, "Moves")).to_have_text("1")


def test_a_double_tap_is_one_action(open_tab):
    tab = open_tab(f"/letters?grid={GRID}", has_touch=True)
    tab.button("Hint").evaluate("""hint => {
        for (const _ of "ab") {
            hint.dispatchEvent(new PointerEvent("pointerdown", {pointerType: "touch"}));
            hint.dispatchEvent(new MouseEvent("click", {detail: 1}));
        }
    }""")
    tab.settle()
    tab.says("Hint 1 of")


def test_finish_asks_only_before_the_first_jump(open_tab):
    tab = open_tab("/oneleft")
    tab.button("Finish").dblclick(delay=40)
    expect(tab.page.get_by_role("dialog")).to_contain_text("32")
    tab.page.mouse.click(2, 2)
    tab.click("d2", "d4")
    tab.button("Finish").dblclick(delay=40)
    tab.settle()
    tab.says("Result: 31 left")


@pytest.mark.server_only
@pytest.mark.parametrize(
    ("path", "first", "number", "count"),
    [
        (f"/wampus?layout={LAYOUT}", "Chamber 5", "6", "Tunnels"),
        ("/letters?grid=123456078&tiles=numbers", "4", "1", "Moves"),
    ],
)
def test_enter_after_a_number_does_not_also_press_what_has_the_focus(
    open_tab, path, first, number, count
):
    tab = open_tab(path)
    tab.click(first)
    expect(figure(tab, count)).to_have_text("1")
    tab.click("Undo", "Redo")
    tab.settle()
    tab.button("Undo").focus()
    tab.page.keyboard.type(f"{number}\n")
    expect(figure(tab, count)).to_have_text("2")
    tab.settle()
    expect(figure(tab, count)).to_have_text("2")
    tab.page.keyboard.press("Enter")
    expect(figure(tab, count)).to_have_text("1")


def test_a_held_key_is_one_action_and_any_layout_works(open_tab):
    tab = open_tab(f"/letters?grid={GRID}")
    keyboard = tab.page.keyboard

    def hold(key):
        for _ in range(6):
            keyboard.down(key)
        keyboard.up(key)
        tab.settle()

    hold("f")
    expect(figure(tab, "Moves")).to_have_text("1")
    hold("?")
    tab.says("Hint 1 of")
    tab.button("Hint").focus()
    hold("Enter")
    tab.says("Hint 2 of")
    russian = "init => document.body.dispatchEvent(new KeyboardEvent('keydown', init))"
    tab.page.evaluate(russian, {"key": "\u0440", "code": "KeyH", "bubbles": True})
    tab.says("H moved")
    tab.page.evaluate(russian, {"key": "\u044f", "code": "KeyZ", "ctrlKey": True, "bubbles": True})
    tab.says("Undone")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_an_input_made_before_a_bolt_was_shown_is_not_played(open_tab, motion):
    cave = "start=1 mouth=16 pit=3 wampus=15 bats=2,13,20"
    tab = open_tab(f"/wampus?layout={cave}&seed=a", reduced_motion=motion)
    tab.button("Chamber 2").evaluate("chamber => { chamber.click(); chamber.click(); }")
    tab.says("You come to a stop")
    tab.settle()
    expect(figure(tab, "Tunnels")).to_have_text("1")
