"""The server's page in headless Chromium. bench/clicks.py says how a click is timed."""

from collections.abc import Iterator
from contextlib import closing

from bench.clicks import move_times, timed_click, win_pegs
from bench.measure import Row, ms, percentile
from parlour.core.paths import data_folder
from tools.browser import Server, chromium

_VIEWS = ("Letters", "Progress", "Wampus", "Learn", "One Left")


def run() -> Iterator[Row]:
    finishes, changes = [], []
    with closing(Server(data_folder())) as server, chromium() as browser:
        page = browser.new_page()
        moves = move_times(page, server.url)
        for _ in range(3):
            page.goto(f"{server.url}/oneleft")
            win_pegs(page)
            finishes.append(timed_click(page, ".finish", '[aria-label^="Histogram"]'))
        for name in _VIEWS * 4:
            link = f'nav a[href$="/{name.replace(" ", "").lower()}"]'
            changes.append(timed_click(page, link, f"{link}[aria-current]"))
    for game, times in moves.items():
        slow = percentile(times, 95)
        yield Row(f"Click to painted move, {game}", f"p95 {ms(slow)}", "35 ms", slow <= 0.035)
    for work, times in (("Finish to histogram", finishes), ("A change of view", changes)):
        yield Row(work, f"worst {ms(max(times))}", "100 ms", max(times) <= 0.1)
