"""What only the static site has to get right. It is always served from a subfolder."""

import json
import os
import re
import shutil
import signal
from contextlib import closing, suppress

import pytest
from playwright.sync_api import Error, expect

from parlour.service import Service
from parlour.storage.history import History
from tests.page.tab import Tab
from tests.playing import GRID, LAYOUT, LOST_AT_FOUR, NEARLY, run
from tools.browser import CLASSROOM, launch_options
from tools.site.build import write
from tools.site.host import StaticHost

pytestmark = pytest.mark.site_only

CONTROLLED = "() => Boolean(navigator.serviceWorker.controller)"
CALL = """async ([name, request]) => {
    const main = document.querySelector("script[type=module]").src;
    return (await import(new URL("service.js", main))).call(name, request);
}"""


def call(tab, name, **request):
    return tab.page.evaluate(CALL, [name, request])


def test_home_shows_before_python_has_loaded_and_says_where_games_are_kept(browser, host):
    with closing(browser.new_context(service_workers="block")) as context:
        held = []
        context.route("**/*.wasm", lambda route: held.append(route))
        tab = Tab(context.new_page(), host)
        tab.go("/")
        expect(tab.page.get_by_role("link", name="One Left").last).to_be_visible()
        expect(tab.page.get_by_role("progressbar", name="Getting")).to_be_visible()
        expect(tab.page.get_by_role("contentinfo")).to_contain_text("in this browser only")
        tab.until(lambda: held)
        held[0].fulfill(status=503)
        expect(tab.page.get_by_text("Reload the page to try again").first).to_be_visible()


def test_a_move_does_not_wait_for_the_peg_table_and_a_review_does(open_tab):
    tab, held = open_tab(), []
    tab.page.context.route("**/table.bin", lambda route: held.append(route))
    tab.go("/oneleft")
    tab.click("Hint", "d2", "d4")
    tab.says("31 pegs left")
    tab.click("Finish")
    tab.says("Result: 31 left")
    tab.follow("Review")
    tab.until(lambda: held)
    held[0].continue_()
    expect(tab.page.get_by_role("img", name="No mistakes found")).to_be_visible()
    tab.go("/oneleft?problem=crss")
    tab.says("cross")


def test_a_search_holds_up_no_move_and_never_mentions_pip(open_tab):
    tab = open_tab("/letters?grid=*LIMOKJNCGEFDHBA")
    tab.click("Distances")
    expect(tab.page.get_by_role("progressbar")).to_be_visible()
    tab.click("L")
    tab.says("L moved")
    tab.click("Best move", "Hint")
    tab.says("not proved")
    assert "pip" not in tab.page.inner_text("main")


def test_the_same_seeds_give_the_same_deals_and_reviews(open_tab):
    tab = open_tab("/")
    with closing(History()) as history:
        service = Service(history)

        def both(name, **request):
            here = json.loads(json.dumps(service.handle(name, request)["reply"]))
            assert call(tab, name, **request) == here
            return here

        for game, options in (
            ("letters", {}),
            ("wampus", {"cave": "classic"}),
            ("oneleft", {"pegs": "14"}),
        ):
            ticket = {"game": game, "id": game, "seed": "Zoë", "options": options}
            state = both("open_game", ticket=ticket)
            while state["stop"]:
                moves = (
                    state["moves"][-1:] if state["moves"] and state["ply"] < 9 else [state["stop"]]
                )
                move = {"revision": state["revision"], "action": "play", "moves": moves}
                state = both("act", ticket=ticket, seconds=0, **move)["state"]
            assert both("review", ticket=ticket, thorough=True)["players"][0]["moves"]


def test_a_classroom_is_served_over_plain_http(browser, host):
    with closing(browser.new_context()) as context:
        tab = Tab(context.new_page(), host)
        tab.origins.append(address := host.url.replace("127.0.0.1", CLASSROOM))
        tab.page.goto(f"{address}/letters/?grid={NEARLY}")
        assert not tab.page.evaluate("isSecureContext")
        tab.click("G")
        tab.says("G moved")
        tab.page.reload()
        tab.click("H", "Share")
        expect(tab.page.get_by_role("dialog")).not_to_contain_text("only on this computer")
        tab.says("Result: solved")
        assert tab.faults == []


def test_two_tabs_playing_at_once_lose_nothing(open_tab):
    first = open_tab("/")
    second = open_tab("/", beside=first)
    play = f"""id => void (window.played = (async () => {{
        const ticket = {{game: "letters", id, options: {{grid: "{GRID}"}}}};
        for (let revision = 0; revision < 40; revision++)
            await ({CALL})(["act", {{ticket, revision, action: "play", moves: ["F"], seconds: 0}}]);
    }})())"""
    for tab in (first, second):
        call(tab, "pulse")
    for tab, name in ((first, "one"), (second, "two")):
        tab.page.evaluate(play, name)
    for tab in (first, second):
        tab.page.evaluate("played")
    first.page.reload()
    for name in ("one", "two"):
        assert call(first, "open_game", ticket={"game": "letters", "id": name})["score"] == 40


@pytest.mark.parametrize(
    "sabotage",
    [
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };",
        """const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (value, key) {
            if (value.generation > 2) throw new DOMException("", "QuotaExceededError");
            return put.call(this, value, key);
        };""",
    ],
    ids=["refused", "full"],
)
def test_play_goes_on_with_one_warning_when_storage_fails(open_tab, sabotage):
    def sabotaged(route):
        route.fulfill(response=(real := route.fetch()), body=real.text() + sabotage)

    tab = open_tab()
    tab.page.context.route("**/stored-folder.js", sabotaged)
    tab.go(f"/letters?grid={NEARLY}")
    tab.click("D", "D", "D")
    expect(tab.page.get_by_role("alert")).to_contain_text("not keeping your games")
    tab.click("Dismiss", "D", "G", "H")
    tab.says("Result: solved (6 moves")
    expect(tab.button("Dismiss")).to_have_count(0)


def test_a_move_that_was_shown_survives_the_browser_being_killed(browser, host, tmp_path):
    def launch():
        context = browser.browser_type.launch_persistent_context(
            tmp_path / "profile", service_workers="block", **launch_options()
        )
        return Tab(context.new_page(), host)

    tab = launch()
    tab.go(f"/wampus?layout={LAYOUT}")
    processes = tab.page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    tab.click("Chamber 2", "Chamber 10")
    tab.says("chamber 10")
    address = tab.page.url
    for process in processes["processInfo"]:
        with suppress(ProcessLookupError):
            os.kill(process["id"], signal.SIGKILL)
    with suppress(Error):
        tab.page.context.close()
    tab = launch()
    with closing(tab.page.context):
        tab.page.goto(address)
        expect(tab.button("Chamber 10")).to_have_accessible_name(re.compile("you are here"))


def test_it_plays_offline_after_one_visit_and_an_update_waits_its_turn(open_tab, host, tmp_path):
    site = shutil.copytree(host.site, tmp_path / "hosted" / "parlour")
    (old,) = site.glob("static-*")
    static = {p.relative_to(old).as_posix(): p.read_bytes() for p in old.rglob("*") if p.is_file()}
    static["shell/base.css"] += b":root { --edition: 2; }"
    edition = "getComputedStyle(document.documentElement).getPropertyValue('--edition')"
    tab = open_tab(service_workers="allow")
    with closing(StaticHost(site)) as tab.server:
        tab.go("/")
        tab.page.wait_for_function(CONTROLLED, timeout=120_000)
        session = tab.page.context.new_cdp_session(tab.page)
        assert session.send("Page.getAppManifest")["errors"] == []
        tab.follow("One Left")
        tab.click("d2", "d4")
        write(site, static)
        tab.page.evaluate("""async () => {
            const registration = await navigator.serviceWorker.getRegistration();
            await registration.update();
            while (!registration.waiting) await new Promise((resume) => setTimeout(resume, 50));
        }""")
    # The host has gone, and a new version is waiting: the game goes on in the old one.
    tab.click("d5", "d3", "Hint")
    tab.says("Hint 1 of")
    other = open_tab("/wampus", beside=tab)
    assert (tab.page.evaluate(edition), other.page.evaluate(edition)) == ("", "")
    address = tab.page.url
    other.page.close()
    tab.page.goto("about:blank")
    updated = tab.page.context.service_workers[-1]
    tab.until(lambda: updated.evaluate("registration.waiting === null"))
    tab.page.goto(address)
    expect(tab.page.locator("html")).to_have_css("--edition", "2")
    tab.click("Finish")
    expect(tab.page.get_by_role("img", name="Histogram")).to_be_visible()
    tab.says("Result: 30 left")


def test_games_go_both_ways_between_the_site_and_the_installed_version(open_tab, home, tmp_path):
    def exported():
        with tab.page.expect_download() as coming:
            tab.click("Export")
        coming.value.save_as(path := tmp_path / "from-site.parlour")
        return path

    run("oneleft", feed=" ".join([*LOST_AT_FOUR, "finish"]))
    file = tmp_path / "from-terminal.parlour"
    assert run("export", str(file)).returncode == 0
    tab = open_tab("/oneleft")
    tab.click("d2", "d4", "Finish")
    tab.says("Result: 31 left")
    tab.follow("Progress")
    for _ in range(2):
        tab.page.locator("input[type=file]").set_input_files(file)
        tab.settle()
        assert run("import", str(exported())).returncode == 0
    with tab.page.expect_download() as coming:
        tab.page.get_by_text("Download gamestat.txt").click()
    assert coming.value.path().read_text() == "31\n28\n"
    assert (home / "gamestat.txt").read_text() == "28\n31\n"
    assert len(json.loads(run("history", "--json").stdout)) == 2
