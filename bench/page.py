"""The page in headless Chromium, on loopback.

A move is timed inside the page: from the click's time stamp, past the change to the board, to the
end of the frame that paints it. Finish is timed likewise, until the histogram has loaded.
"""

import time
from collections.abc import Iterator
from contextlib import closing

from playwright.sync_api import Page

import parlour
from bench.measure import Row, ms, percentile
from parlour.core.paths import data_folder
from parlour.server.app import STATIC
from tools.browser import Server, chromium

_WATCH = """selector => {
    window.timing = new Promise(resolve => addEventListener("click", click => {
        const painted = () => requestAnimationFrame(() =>
            setTimeout(() => resolve((performance.now() - click.timeStamp) / 1000)));
        if (selector === "img") return document.addEventListener("load", painted, true);
        new MutationObserver(painted).observe(document.querySelector(selector),
            {subtree: true, attributeFilter: ["aria-label"]});
    }, {once: true, capture: true}));
}"""


def _timed_click(page: Page, selector: str, watched: str = ".stage") -> float:
    page.evaluate(_WATCH, watched)
    page.click(selector)
    return float(page.evaluate("timing"))


def _piece(name: str) -> str:
    return f'button[aria-label^="{name},"]'


def run() -> Iterator[Row]:
    moves: dict[str, list[float]] = {"One Left": [], "Letters": [], "Wampus": []}
    finishes = []
    with closing(Server(data_folder())) as server, chromium() as browser:
        page = browser.new_page()
        # No one clicks in the first seconds, while the server loads Matplotlib.
        time.sleep(3)
        for _ in range(3):
            page.goto(f"{server.url}/oneleft")
            for jump in parlour.solve("oneleft", "")["line"]:
                page.click(_piece(jump[:2]))
                moves["One Left"].append(_timed_click(page, _piece(jump[3:])))
            finishes.append(_timed_click(page, ".finish", "img"))
        page.goto(f"{server.url}/letters?grid=DHCBF*AEG")
        moves["Letters"] = [_timed_click(page, _piece("F")) for _ in range(60)]
        page.goto(f"{server.url}/wampus?layout=start=1 mouth=12 pit=7 wampus=15 bats=3,9,18")
        moves["Wampus"] = [_timed_click(page, _piece(f"Chamber {n}")) for n in "21" * 30]
    for game, times in moves.items():
        slow = percentile(times, 95)
        yield Row(f"Click to painted move, {game}", f"p95 {ms(slow)}", "50 ms", slow <= 0.05)
    yield Row("Finish to histogram", f"worst {ms(max(finishes))}", "500 ms", max(finishes) <= 0.5)
    size = sum(path.stat().st_size for path in STATIC.rglob("*") if path.suffix in (".js", ".css"))
    yield Row("The page's scripts and styles", f"{size / 1000:.0f} KB", "150 KB", size < 150_000)
