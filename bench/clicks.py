"""Timing a click inside the page, for the parts that measure the server's page and the site.

The time runs from the click's own time stamp to the end of the frame that paints its effect.
"""

from playwright.sync_api import Page

import parlour

_WATCH = """effect => {
    window.timing = new Promise(resolve => addEventListener("click", click => {
        const watcher = new MutationObserver(() => {
            if (!document.querySelector(effect)) return;
            watcher.disconnect();
            requestAnimationFrame(() =>
                setTimeout(() => resolve((performance.now() - click.timeStamp) / 1000)));
        });
        watcher.observe(document, {subtree: true, childList: true, attributes: true});
    }, {once: true, capture: true}));
}"""


def timed_click(page: Page, selector: str, effect: str) -> float:
    """Seconds until something matches the selector `effect`, and has been painted."""
    page.wait_for_selector(effect, state="detached")
    page.evaluate(_WATCH, effect)
    page.click(selector)
    return float(page.evaluate("timing"))


def piece(name: str) -> str:
    return f'button[aria-label^="{name}"]'


def win_pegs(page: Page) -> list[float]:
    times = []
    for jump in parlour.solve("oneleft", "")["line"]:
        peg, hole = jump.split("-")
        page.click(piece(f"{peg},"))
        times.append(timed_click(page, piece(f"{hole},"), piece(f"{hole}, peg")))
    return times


def _open(page: Page, url: str) -> None:
    page.goto(url)
    page.wait_for_selector("h1")
    page.wait_for_timeout(1000)  # A player looks at the board before moving.


def move_times(page: Page, url: str) -> dict[str, list[float]]:
    """About 120 moves of each game."""
    times: dict[str, list[float]] = {"One Left": []}
    for _ in range(4):
        _open(page, f"{url}/oneleft")
        times["One Left"] += win_pegs(page)
    _open(page, f"{url}/letters?grid=DHCBF*AEG")
    places = (piece(f"F, row 2, column {column}") for column in "32" * 60)
    times["Letters"] = [timed_click(page, piece("F,"), place) for place in places]
    _open(page, f"{url}/wampus?layout=start=1 mouth=12 pit=7 wampus=15 bats=3,9,18")
    times["Wampus"] = [
        timed_click(page, piece(f"Chamber {n},"), piece(f"Chamber {n}, you are here"))
        for n in "21" * 60
    ]
    return times
