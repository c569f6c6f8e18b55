import re
from itertools import combinations, product
from math import dist

import pytest
from playwright.sync_api import expect

from tests.page.tab import SMALL_SCREENS
from tests.playing import LAYOUT, WAY_OUT, match

CAVE = f"/wampus?layout={LAYOUT}&seed=a"
NEXT_TO_ONE = "/wampus?seed=wzdtkw57w"
ROOSTS = "start=1 mouth=16 pit=3 wampus=15 bats=2,13,20"


def walk(tab, *chambers):
    for chamber in chambers:
        tab.click(f"Chamber {chamber}")
        named(tab, chamber, "you are here")


def named(tab, chamber, words):
    expect(tab.button(f"Chamber {chamber}")).to_have_accessible_name(re.compile(words))


def tunnels_taken(tab):
    return int(tab.page.locator(".heading dd").first.inner_text())


def test_a_game_by_mouse_with_pencil_odds_and_firecracker(open_tab):
    tab = open_tab(CAVE)
    tab.click("Chamber 5", "Chamber 6", "Pencil: pit", "Chamber 7", "Odds")
    named(tab, 7, "pencilled pit.*pit 50%")
    tab.click("Chamber 15", "Light")
    tab.says("5 firecrackers left")
    tab.click("Restart", *(f"Chamber {chamber}" for chamber in WAY_OUT))
    tab.says("Result: escaped")
    named(tab, 18, "bats")


@pytest.mark.server_only
def test_a_game_by_keys_alone(open_tab):
    tab = open_tab(CAVE)
    tab.page.keyboard.type("5615r")
    tab.says("You run blindly")
    tab.click("Restart")
    tab.says("Back at the start")
    tab.page.keyboard.type("2101112")
    tab.says("Result: escaped")


@pytest.mark.server_only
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


@pytest.mark.server_only
def test_a_half_typed_number_is_dropped_by_any_other_input(open_tab):
    tab = open_tab(NEXT_TO_ONE)
    walk(tab, 8)
    for other in ("click", "Control+z", "Tab", "x"):
        if other != "x":
            walk(tab, 9)
        tab.page.keyboard.type("1")
        tab.says("type the next digit")
        if other == "click":
            walk(tab, 8)
        else:
            tab.page.keyboard.press(other)
        expect(tab.status).not_to_contain_text("next digit")
        tab.button("Hint").press("Enter")
        tab.says(re.compile("^Hint . of 3"))
        named(tab, 9 if other in ("Tab", "x") else 8, "you are here")


def test_nothing_aimed_before_a_bolt_is_played_after_it(open_tab):
    bolted = match("wampus", "2", layout=ROOSTS, seed="a").view.scene.chamber
    for gesture in (
        lambda tab: tab.button("Chamber 2").dblclick(),
        lambda tab: tab.page.keyboard.type("22"),
    ):
        tab = open_tab(f"/wampus?layout={ROOSTS}&seed=a")
        gesture(tab)
        tab.says(f"stop in chamber {bolted}")
        tab.page.wait_for_timeout(900)
        tab.settle()
        assert tunnels_taken(tab) == 1


@pytest.mark.server_only
def test_run_and_light_keep_their_places_and_a_double_click_lights_one(open_tab):
    tab = open_tab(CAVE, viewport=SMALL_SCREENS[0])
    places = tab.boxes(".main-controls .button")
    expect(tab.button("Light")).to_be_disabled()
    walk(tab, 5, 6, 15)
    assert tab.boxes(".main-controls .button") == places
    tab.button("Light a firecracker").dblclick()
    tab.says("5 firecrackers left")
    assert tab.boxes(".main-controls .button") == places
    expect(tab.button("Redo")).to_be_disabled()


@pytest.mark.server_only
def test_l_lights_on_a_russian_keyboard(open_tab):
    tab = open_tab(CAVE)
    walk(tab, 5, 6, 15)
    key = {"key": "\N{CYRILLIC SMALL LETTER DE}", "code": "KeyL", "bubbles": True}
    tab.page.dispatch_event("body", "keydown", key)
    tab.says("5 firecrackers left")


def test_pencil_marks_are_kept_with_the_game(open_tab):
    tab = open_tab(CAVE)
    walk(tab, 8)
    tab.click("Pencil: pit", "Chamber 7", "Pencil: bats", "Chamber 9", "Pencil: bats", "Chamber 9")
    tab.says("rubbed out")
    walk(tab, 1, 8, 1)
    tab.page.evaluate("localStorage.clear()")
    tab.page.reload()
    named(tab, 7, "pencilled pit$")
    named(tab, 9, "unvisited$")


@pytest.mark.server_only
def test_pencil_marks_that_version_0_1_left_in_the_browser_join_the_game(open_tab):
    tab = open_tab(CAVE)
    walk(tab, 8)
    game = tab.page.url.rpartition("=")[2]
    tab.page.evaluate("""id => localStorage.setItem(`pencil ${id}`, '{"7": ["pit"]}')""", game)
    tab.page.reload()
    named(tab, 7, "pencilled pit$")


@pytest.mark.server_only
def test_each_layer_of_odds_has_its_own_figures_and_words(open_tab):
    tab = open_tab(CAVE)
    walk(tab, 5, 6)
    tab.click("Odds")
    expect(tab.button("Chamber 7")).to_contain_text("100%")
    tab.click("Show odds of: mouth")
    tab.says("chance of holding the mouth")
    expect(tab.button("Chamber 7")).to_have_text("70%")


def test_the_end_shows_the_start_and_where_the_wampus_went_and_the_review_the_clues(open_tab):
    den = match("wampus", "5", "6", "15", "light", "resign", layout=LAYOUT, seed="a")
    den = den.view.scene.revealed.wampus
    tab = open_tab(CAVE)
    walk(tab, 5, 6, 15)
    tab.click("Light", "Resign", "Yes")
    for chamber, words in {1: "start", 6: "old smell", 15: "den 1", den: "wampus, .*den 2"}.items():
        named(tab, chamber, words)
    expect(tab.page.locator(".tunnel.fled")).to_have_count(1)
    expect(
        tab.page.get_by_text(f"began in 15, and fled along the red tunnels to {den}")
    ).to_be_visible()
    tab.follow("Review")
    tab.says("the echo in 6 points to 7 or 15")
    marks = {4: "pointed out", 5: "best move", 6: "gave a clue", 7: "dangerous", 15: "move played"}
    for chamber, words in marks.items():
        named(tab, chamber, words)


@pytest.mark.server_only
def test_chambers_are_big_enough_and_overlap_neither_each_other_nor_the_key(open_tab):
    for path in (CAVE, "/learn?lesson=wampus-clues&task=1"):
        tab = open_tab(path)
        for size in SMALL_SCREENS:
            tab.page.set_viewport_size(size)
            tab.assert_fits()
            chambers = [(x + w / 2, y + h / 2, w) for x, y, w, h in tab.boxes(".chamber")]
            assert min(width for *_, width in chambers) >= 44
            assert all(dist(a[:2], b[:2]) >= a[2] - 1 for a, b in combinations(chambers, 2))
            for (x, y, across, down), (*centre, width) in product(
                tab.boxes(".cave-key li"), chambers
            ):
                nearest = min(max(centre[0], x), x + across), min(max(centre[1], y), y + down)
                assert dist(nearest, centre) >= width / 2


@pytest.mark.server_only
def test_forced_colours_still_tell_here_from_visited_from_unvisited(open_tab):
    tab = open_tab(CAVE, forced_colors="active")
    walk(tab, 5)
    fill = "e => getComputedStyle(e).backgroundColor"
    assert (
        len({tab.button(f"Chamber {c}").locator(".hollow").evaluate(fill) for c in (1, 5, 9)}) == 3
    )


@pytest.mark.server_only
def test_a_move_redraws_only_the_chambers_that_change_and_nothing_keeps_moving(open_tab):
    tab = open_tab(CAVE)
    tab.page.evaluate("window.before = [...document.querySelectorAll('.hollow')]")
    walk(tab, 5)
    assert tab.page.evaluate("before.filter((hollow) => !hollow.isConnected).length") == 6
    assert (
        tab.page.evaluate("document.querySelector('.stage').getAnimations({subtree: true})") == []
    )


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
@pytest.mark.server_only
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


@pytest.mark.server_only
def test_two_windows_keep_each_others_pencil_marks_on_one_chamber(open_tab):
    first = open_tab(CAVE)
    walk(first, 5)
    first.settle()
    second = open_tab(first.page.url.removeprefix(first.server.url), beside=first)
    for tab, kind in ((second, "pit"), (first, "bats")):
        tab.click(f"Pencil: {kind}", "Chamber 3")
        tab.says("pencilled in")
        tab.settle()
    first.page.reload()
    expect(first.button("Chamber 3")).to_have_accessible_name(re.compile("pit.*bats"))


@pytest.mark.server_only
def test_the_pencil_is_held_until_it_is_used_or_the_board_changes(open_tab):
    tab = open_tab(CAVE)
    walk(tab, 5)
    tab.click("Pencil: pit", "Hint", "Odds", "Show odds of: pit")
    expect(tab.page.locator(".stage")).to_have_css("outline-style", "dashed")
    tab.click("Chamber 6")
    named(tab, 6, "pencilled pit")
    tab.click("Pencil: pit", "Undo")
    expect(tab.button("Pencil: pit")).to_have_attribute("aria-pressed", "false")
    expect(tab.page.locator(".stage")).to_have_css("outline-style", "none")


@pytest.mark.server_only
def test_a_mistyped_number_for_the_pencil_never_walks(open_tab):
    tab = open_tab(CAVE)
    tab.click("Pencil: pit")
    for slip in ("25", "35", "55"):
        tab.page.keyboard.type(slip)
        tab.says(slip)
    tab.page.keyboard.type("15")
    named(tab, 15, "pencilled pit")
    assert tunnels_taken(tab) == 0


@pytest.mark.server_only
def test_a_window_follows_the_odds_that_another_has_switched(open_tab):
    first = open_tab(CAVE)
    walk(first, 5, 6)
    first.settle()
    second = open_tab(first.page.url.removeprefix(first.server.url), beside=first)
    for figure in ("7100%", "7"):
        second.click("Odds")
        second.settle()
        first.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(first.button("Chamber 7")).to_have_text(figure)
    first.says("Tunnels lead to")


@pytest.mark.server_only
@pytest.mark.parametrize("path", ["/learn?lesson=wampus-escape&task=1", "/practice?game=wampus"])
def test_pencil_marks_in_a_lesson_or_a_puzzle_survive_a_reload(open_tab, path):
    tab = open_tab(path)
    tab.click("Pencil: pit", "Chamber 3")
    tab.says("pencilled in")
    name = tab.button("Chamber 3").get_attribute("aria-label")
    for _ in range(2):
        tab.page.reload()
        expect(tab.button("Chamber 3")).to_have_accessible_name(name)
    assert "pit" in name
