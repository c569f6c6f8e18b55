import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tools.browser import Server, chromium

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="package")
def shared_server(tmp_path_factory):
    with closing(Server(tmp_path_factory.mktemp("served"))) as started:
        yield started


class Tab:
    """A page as a player handles it: by the names of things."""

    def __init__(self, page, server):
        self.page, self.server = page, server
        self.status = page.get_by_role("status")
        self.faults = []
        page.on("pageerror", lambda error: self.faults.append(error))
        page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        page.on("request", lambda r: r.url.startswith(self.server.url) or self.faults.append(r.url))

    def go(self, path):
        self.page.goto(self.server.url + path)
        self.page.wait_for_selector("h1")

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=re.compile(rf"^{name}\b"))

    def click(self, *names):
        for name in names:
            self.button(name).click()

    def follow(self, name):
        with self.page.expect_navigation():
            self.page.get_by_role("link", name=name).first.click()
        self.page.wait_for_selector("h1")

    def says(self, text):
        expect(self.status).to_contain_text(text)


@pytest.fixture
def open_tab(browser, shared_server):
    """Opens tabs, and fails the test for a console error or a request that left the server."""
    tabs = []

    def opened(path, **options):
        tabs.append(Tab(browser.new_context(**options).new_page(), shared_server))
        tabs[-1].go(path)
        return tabs[-1]

    (shared_server.home / "gamestat.txt").unlink(missing_ok=True)
    yield opened
    faults = [fault for tab in tabs for fault in tab.faults]
    for tab in tabs:
        tab.page.context.close()
    assert faults == []
