"""Each game played to its end in real Chromium."""

import re

import pytest
from playwright.sync_api import expect

import parlour
from tests.playing import DEAD_END, GRID, LAYOUT, NEARLY, WAY_OUT, match

HISTOGRAM = re.compile("^Histogram")


def holes(jumps):
    return [hole for jump in jumps for hole in jump.split("-")]


def test_letters_by_mouse(open_tab):
    tab = open_tab(f"/letters?grid={GRID}")
    tab.click("B")
    tab.says("B is not next to the asterisk")
    tab.click(*parlour.solve("letters", GRID)["line"])
    expect(tab.page.get_by_label("Result")).to_contain_text("17 moves; par 17")


def test_letters_by_quick_keys_and_arrows(open_tab):
    tab = open_tab(f"/letters?grid={GRID}")
    for key in ("ArrowRight", "ArrowDown", "Control+z", "Control+y", "ArrowUp", "ArrowLeft"):
        tab.page.keyboard.press(key)
    tab.page.keyboard.type("".join(parlour.solve("letters", GRID)["line"]).lower())
    expect(tab.page.get_by_label("Result")).to_contain_text("21 moves; par 17")


def test_a_race_that_ties_and_its_rematch(open_tab):
    tab = open_tab(f"/letters?players=2&grid={NEARLY}&name1=<b>Me</b>")
    first, second = (tab.page.get_by_role("group", name=f"Player {n}") for n in "12")
    tab.button("G", first).click()
    tab.says("Player 2's entry")
    expect(tab.button("G, row 3, column 2", first)).to_be_visible()
    tab.button("G", second).click()
    expect(tab.button("G, row 3, column 1")).to_have_count(2)
    tab.page.keyboard.type("hh")
    tab.says("Result: tie")
    tab.follow("Rematch")
    tab.says("<b>Me</b>'s entry")


def test_a_new_game_against_the_rival_and_resigning(open_tab):
    tab = open_tab("/letters")
    tab.click("New game")
    tab.page.get_by_role("radio", name="Perfect").check()
    tab.page.get_by_role("textbox", name="Size").fill("9x9")
    tab.click("Start")
    expect(tab.page.get_by_role("dialog")).to_contain_text("from 2 to 5, such as")
    tab.page.get_by_role("textbox", name="Size").fill("3x2")
    tab.click("Start")
    expect(tab.page.get_by_role("group", name="Player 2")).to_contain_text("Computer")
    tab.click("Resign", "Yes")
    expect(tab.page.get_by_label("Result")).to_contain_text("Computer wins")


def test_wampus_by_mouse_with_pencil_odds_and_firecracker(open_tab):
    tab = open_tab(f"/wampus?layout={LAYOUT}")
    tab.click("Chamber 5", "Chamber 6", "Pencil: pit", "Chamber 7", "Odds")
    expect(tab.button("Chamber 7")).to_have_accessible_name(re.compile("pencilled pit.*pit 50%"))
    tab.click("Chamber 15", "Light")
    tab.says("5 firecrackers left")
    tab.click("Restart", *(f"Chamber {chamber}" for chamber in WAY_OUT))
    tab.says("Result: escaped")
    expect(tab.button("Chamber 18")).to_have_accessible_name(re.compile("bats"))


def test_wampus_by_keys_queued_behind_a_bolt(open_tab):
    tab = open_tab(f"/wampus?layout={LAYOUT}&seed=a")
    tab.page.keyboard.type("23")
    tab.page.keyboard.press("Control+z")
    tab.page.keyboard.type("101112")
    tab.says("Result: escaped")
    expect(tab.page.get_by_label("Result")).to_contain_text("4 tunnels")


def test_oneleft_clicked_down_to_one_peg_then_finished(open_tab):
    tab = open_tab("/oneleft")
    tab.click(*holes(parlour.solve("oneleft", "")["line"]))
    tab.says("You win")
    tab.button("Finish").dblclick()
    picture = tab.page.get_by_role("img", name=HISTOGRAM)
    expect(picture).to_have_js_property("complete", True)
    assert picture.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
    file = tab.server.home / "gamestat.txt"
    expect(tab.page.get_by_label("Result")).to_contain_text(str(file))
    assert file.read_text() == "1\n"


def test_oneleft_by_keyboard_alone(open_tab):
    tab = open_tab("/oneleft")
    press, at = tab.page.keyboard.press, "c1"
    press("ArrowDown")
    for hole in holes(DEAD_END):
        # By way of the centre, which keeps clear of the corners.
        for stop in (f"d{at[1]}", f"d{hole[1]}", hole):
            right, down = ord(stop[0]) - ord(at[0]), int(stop[1]) - int(at[1])
            for _ in range(abs(right + down)):
                press(
                    ("ArrowRight" if right > 0 else "ArrowLeft")
                    if right
                    else "ArrowDown"
                    if down > 0
                    else "ArrowUp"
                )
            at = stop
        press("Enter")
    tab.says("Dead end")
    for _ in range(6):
        press("Tab")
    expect(tab.button("Finish")).to_be_focused()
    press("Enter")
    expect(tab.page.get_by_role("img", name=HISTOGRAM)).to_be_visible()
    assert (tab.server.home / "gamestat.txt").read_text() == "26\n"


def test_picking_dragging_and_touching_pegs(open_tab):
    tab = open_tab("/oneleft", has_touch=True)
    rings = tab.page.locator("[data-landing]")
    tab.click("c3", "d4")
    tab.says("diagonally")
    tab.click("d2")
    expect(rings).to_have_accessible_name("d4, empty")
    tab.button("f4").drag_to(tab.button("d4"))
    expect(tab.button("e4")).to_have_accessible_name("e4, empty")
    for hole in ("e2", "e4", "g3"):
        tab.button(hole).tap()
    tab.says("g3 picked")
    tab.click("Undo")
    expect(tab.button("e2")).to_have_accessible_name("e2, peg")
    expect(rings).to_have_count(0)


def test_a_typed_number_is_one_chamber_and_obeys_the_pencil(open_tab):
    tab = open_tab("/wampus?layout=start=1 mouth=12 pit=5 wampus=14 bats=3,9,18")
    tab.page.keyboard.type("15")
    tab.says("No tunnel leads from 1 to 15")
    tab.click("Pencil: pit")
    tab.page.keyboard.type("5")
    tab.says('Chamber 5: "pit" pencilled in')
    tab.page.keyboard.type("2")
    tab.says("chamber 2")
    assert "layout" not in tab.page.url


def test_the_focus_does_not_give_away_player_1s_entry(open_tab):
    tab = open_tab(f"/letters?players=2&grid={GRID}")
    tab.button("F", tab.page.get_by_role("group", name="Player 1")).press("Enter")
    expect(tab.page.get_by_role("group", name="Player 2")).to_be_focused()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_bolt_is_shown_chamber_by_chamber_unless_motion_is_reduced(open_tab, motion):
    cave = "start=1 mouth=20 pit=17 wampus=15 bats=2,3,10"
    paths = {n: match("wampus", "2", layout=cave, seed=n).view.scene.path for n in "abcdefgh"}
    seed = max(paths, key=lambda n: len(paths[n]))
    tab = open_tab(f"/wampus?layout={cave}&seed={seed}", reduced_motion=motion)
    tab.page.evaluate("""() => {
        window.bolted = [];
        const note = (node) => node.matches?.(".flurry") && bolted.push(Number(node.textContent));
        new MutationObserver((changes) => changes.forEach((c) => c.addedNodes.forEach(note)))
            .observe(document.body, {subtree: true, childList: true});
    }""")
    tab.click("Chamber 2")
    tab.says(f"stop in chamber {paths[seed][-1]}")
    assert len(paths[seed]) > 2
    assert tab.page.evaluate("bolted") == ([] if motion == "reduce" else list(paths[seed][:-1]))
