"""The progress view. Its games arrive by Import, so these tests need nothing but the page."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

import parlour
from parlour.storage import transfer
from parlour.storage.history import History
from tests.playing import GRID, LAYOUT, NEARLY, WAY_OUT, session
from tools.browser import Server


def exported(path):
    with closing(History()) as history:
        path.write_bytes(transfer.export(history))
    return path


def take_in(tab, path):
    with tab.page.expect_file_chooser() as asked:
        tab.click("Import")
    asked.value.set_files(path)


def download(tab, control):
    with tab.page.expect_download() as started:
        control.click()
    return started.value


def card(tab, title):
    return tab.page.locator("section", has=tab.page.get_by_role("heading", name=title, exact=True))


@pytest.fixture
def host(request, tmp_path):
    """These tests count every game, so each has a server to itself."""
    if request.param == "site":
        yield request.getfixturevalue("shared_site")
    else:
        with closing(Server(tmp_path / "served")) as server:
            yield server


@pytest.fixture
def games(home, tmp_path):
    """An export with a few games of each kind, and four results typed by hand."""
    for detours in (3, 2, 2, 1, 0):
        session("letters", "G", grid=NEARLY).play(*"GG" * detours, "H", seconds=10 + detours)
    session("letters", "F", grid=GRID)
    session("wampus", *WAY_OUT, layout=LAYOUT)
    (home / "gamestat.txt").write_text("10\n9\n7\n7\n")
    return exported(tmp_path / "games.parlour")


@pytest.fixture
def tab(open_tab, games):
    opened = open_tab("/progress", viewport={"width": 1280, "height": 800})
    take_in(opened, games)
    opened.says("Imported 7 games and 4 results")
    return opened


def test_a_game_has_one_chart_and_a_choice_of_figure(tab):
    letters = card(tab, "Letters")
    expect(letters.get_by_role("img")).to_have_accessible_name(re.compile("^Trend of moves over"))
    letters.get_by_label("Letters: figure").select_option(label="Time")
    expect(letters).to_contain_text(re.compile(r"Best\s*10\.00 s"))
    expect(letters).to_contain_text(re.compile(r"Average of 5\s*11\.67 s"))
    expect(letters.get_by_role("img")).to_have_accessible_name(re.compile("^Trend of time"))
    assert tab.page.evaluate("document.documentElement.scrollHeight") < 1500
    tab.assert_accessible()
    tab.page.set_viewport_size({"width": 360, "height": 640})
    tab.assert_accessible()


def test_figures_and_lists_can_be_read_by_pointer_and_by_keyboard(tab):
    section = card(tab, "Pegs left at Finish")
    picture = section.get_by_role("img", name=re.compile("^Histogram"))
    readout = section.locator(".readout")
    expect(section).to_contain_text("7 left: 2 games; 9 left: 1 game; 10 left: 1 game.")
    assert set(re.findall(r"[Aa]verage (\d\.\d)", section.inner_text())) == {"8.3"}
    picture.locator("rect").last.hover()
    expect(readout).to_have_text("10 left: 1 game")
    picture.press("Home")
    expect(readout).to_have_text("7 left: 2 games")
    picture.press("ArrowRight")
    expect(readout).to_have_text("9 left: 1 game")
    past = card(tab, "Past games")
    expect(past.get_by_role("link")).to_have_count(3)
    tab.button("Show more", past).press("Enter")
    expect(past.get_by_role("link").nth(3)).to_be_focused()


def test_files_go_out_and_come_back_without_doubling(tab, games, tmp_path):
    links = tab.page.get_by_role("link")
    table = download(tab, links.filter(has_text="Download CSV")).path().read_text("utf-8-sig")
    assert table.startswith("id,game,kind,")
    download(tab, tab.button("Export")).save_as(again := tmp_path / "again.parlour")
    take_in(tab, again)
    tab.says("Nothing new")
    with closing(History()) as history:
        assert transfer.merge(history, again.read_bytes()).results == 0
    games.write_bytes(games.read_bytes()[:-20])
    take_in(tab, games)
    tab.says("it is cut short")
    results = download(tab, links.filter(has_text="Download gamestat.txt"))
    assert results.suggested_filename == "gamestat.txt"
    assert results.path().read_text() == "10\n9\n7\n7\n"


def test_a_win_that_waits_for_finish_says_so_and_offers_it(open_tab, tmp_path):
    session("oneleft", *parlour.solve("oneleft", "")["line"])
    tab = open_tab("/progress")
    take_in(tab, exported(tmp_path / "won.parlour"))
    expect(card(tab, "Pegs left at Finish")).to_contain_text("for Finish, which adds")
    tab.follow(re.compile("^Finish (it|the latest)"))
    tab.click("Finish")
    name = re.compile("^Histogram of pegs left. 1 left: 1 game")
    expect(tab.result.get_by_role("img", name=name)).to_be_in_viewport()
