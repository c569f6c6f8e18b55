from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.page.tab import Tab
from tools.browser import Server, chromium

expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="package")
def shared_server(tmp_path_factory):
    with closing(Server(tmp_path_factory.mktemp("served"))) as started:
        yield started


@pytest.fixture
def open_tab(browser, shared_server):
    """Opens tabs, and fails the test for a console error or a request that left the server."""
    tabs = []

    def opened(path, beside=None, **options):
        context = beside.page.context if beside else browser.new_context(**options)
        tabs.append(Tab(context.new_page(), shared_server))
        tabs[-1].go(path)
        return tabs[-1]

    (shared_server.home / "gamestat.txt").unlink(missing_ok=True)
    yield opened
    faults = [fault for tab in tabs for fault in tab.faults]
    for tab in tabs:
        tab.page.context.close()
    assert faults == []
