"""Every test that opens a tab runs twice: against the local server, and against the built site."""

import os
from contextlib import closing

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from tests.page.tab import Tab
from tools.browser import Server, chromium
from tools.site.build import build
from tools.site.host import StaticHost

expect.set_options(timeout=30_000)


def pytest_generate_tests(metafunc):
    if "host" in metafunc.fixturenames:
        only = [
            h for h in ("server", "site") if metafunc.definition.get_closest_marker(f"{h}_only")
        ]
        metafunc.parametrize("host", only or ["server", "site"], indirect=True)


@pytest.fixture(scope="package")
def browser():
    # Optimising Python's WebAssembly would take each short visit to the site longer than it saves.
    with chromium("--js-flags=--liftoff-only") as launched:
        yield launched


@pytest.fixture(scope="package")
def shared_server(tmp_path_factory):
    with closing(Server(tmp_path_factory.mktemp("served"))) as started:
        yield started


@pytest.fixture(scope="package")
def built_site(tmp_path_factory):
    """Built once for all the processes of a test run."""
    base = tmp_path_factory.getbasetemp()
    base = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with FileLock(base / "site.lock"):
        if not (site := base / "hosted" / "parlour").exists():
            build(site)
    return site


@pytest.fixture(scope="package")
def shared_site(built_site):
    with closing(StaticHost(built_site)) as started:
        yield started


@pytest.fixture
def host(request):
    started = request.getfixturevalue(f"shared_{request.param}")
    if request.param == "server":
        (started.home / "gamestat.txt").unlink(missing_ok=True)
    return started


@pytest.fixture
def open_tab(browser, host):
    """Opens tabs, and fails the test for a console error or a request that left the host."""
    tabs = []

    def opened(path=None, beside=None, **options):
        # Keeping the site for offline use takes a while, and has tests of its own.
        options.setdefault("service_workers", "block")
        context = beside.page.context if beside else browser.new_context(**options)
        tabs.append(Tab(context.new_page(), beside.server if beside else host))
        if path:
            tabs[-1].go(path)
        return tabs[-1]

    yield opened
    faults = [fault for tab in tabs for fault in tab.faults]
    for tab in tabs:
        tab.page.context.close()
    assert faults == []
