"""`python -m tools.compat [PART ...]`: plays each game to its end on other platforms.

With no part named it runs them all but `windows`, which needs Wine. A part whose programs cannot
be had fails, and says how to get them.
"""

import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

from selenium.common.exceptions import WebDriverException
from selenium.webdriver.remote.webdriver import WebDriver

from tools.compat import browsers, commands, page, programs, windows
from tools.compat.commands import Parlour
from tools.site.build import build
from tools.site.host import StaticHost
from tools.site.pyodide import BuildError

T = TypeVar("T")
Browser = Callable[[], AbstractContextManager[WebDriver]]
_SETBACKS = (
    programs.Missing,
    commands.Failed,
    subprocess.CalledProcessError,
    WebDriverException,
    BuildError,
)


def _python(version: str, folder: Path) -> Iterator[bool]:
    yield from _try(commands.CHECKS, Parlour(programs.installed_on(version), folder))


def _served(start: Browser, folder: Path) -> Iterator[bool]:
    parlour = Parlour(programs.installed_on("3.11"), folder)
    with parlour.serving() as address, start() as browser:
        yield from _try_page(browser, address, start.__name__)


def _static(start: Browser, _: Path) -> Iterator[bool]:
    with closing(StaticHost(_built_site())) as host, start() as browser:
        yield from _try_page(browser, f"{host.url}/", f"{start.__name__}-site")


@cache
def _built_site() -> Path:
    build(site := programs.FOLDER / "static" / "site")
    return site


def _try_page(browser: WebDriver, address: str, name: str) -> Iterator[bool]:
    print(f"  {browser.name} {browser.capabilities['browserVersion']}", flush=True)
    yield from _try(page.CHECKS, page.Tab(browser, address, name))
    print(f"  Screenshots are in {programs.SCREENSHOTS}", flush=True)


def _windows(folder: Path) -> Iterator[bool]:
    with windows.installed(folder) as parlour:
        yield from _try((*commands.CHECKS, *windows.CHECKS), parlour)


PARTS: dict[str, Callable[[Path], Iterator[bool]]] = {
    "3.11": partial(_python, "3.11"),
    "3.15": partial(_python, "3.15"),
    "firefox": partial(_served, browsers.firefox),
    "webkit": partial(_served, browsers.webkit),
    "firefox-site": partial(_static, browsers.firefox),
    "webkit-site": partial(_static, browsers.webkit),
    "windows": _windows,
}


def _try(checks: Sequence[Callable[[T], None]], subject: T) -> Iterator[bool]:
    for check in checks:
        name = check.__name__.replace("_", " ")
        try:
            check(subject)
        except Exception as error:
            print(f"  FAILED  {name}: {type(error).__name__}: {str(error)[-1500:]}", flush=True)
            yield False
        else:
            print(f"  ok      {name}", flush=True)
            yield True


def main(named: Sequence[str]) -> str | None:
    """Returns what went wrong, if anything did."""
    if unknown := [name for name in named if name not in PARTS]:
        return f"There is no part {unknown[0]}; choose from {', '.join(PARTS)}."
    programs.FOLDER.mkdir(parents=True, exist_ok=True)
    failed = []
    for name in named or [name for name in PARTS if name != "windows"]:
        print(name, flush=True)
        with tempfile.TemporaryDirectory() as folder:
            try:
                results = list(PARTS[name](Path(folder)))
            except _SETBACKS as error:
                print(f"  FAILED  to start: {error}", flush=True)
                results = [False]
        if not all(results):
            failed.append(name)
    return f"Failed: {', '.join(failed)}." if failed else None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
