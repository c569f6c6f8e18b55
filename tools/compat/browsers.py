"""Starts Firefox, and WebKitGTK as a stand-in for Safari, under Selenium."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from tools.compat import programs


@contextmanager
def firefox() -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = programs.from_debian("firefox-esr", "firefox-esr", other="firefox")
    options.add_argument("--headless")
    driver = programs.from_conda_forge("bin/geckodriver", "geckodriver")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield browser


@contextmanager
def webkit() -> Iterator[WebDriver]:
    driver = programs.from_debian("WebKitWebDriver", "webkit2gtk-driver")
    with _virtual_screen() as display:
        settings = {"DISPLAY": display, "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(driver, env=os.environ | settings)
        with webdriver.WebKitGTK(service=service) as browser:
            yield browser


@contextmanager
def _virtual_screen() -> Iterator[str]:
    """WebKitGTK has no headless mode."""
    xvfb = programs.from_debian("Xvfb", "xvfb")
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        assert screen.stdout
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()
