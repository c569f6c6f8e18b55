"""What differs between systems, as far as it can be shown on any. `tools.compat` tries the rest."""

import errno
import os
import subprocess
import sys

import pytest

from parlour.core import paths
from parlour.terminal import cli
from tests.playing import NEARLY, PARLOUR, run
from tests.terminal.driving import results


def on_windows_encoding(*arguments, feed=b""):
    command = [*PARLOUR, *arguments]
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    return subprocess.run(command, input=feed, capture_output=True, env=env, check=True).stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-8", "cp1252"])
def test_piped_input_is_read_in_its_own_encoding(encoding):
    feed = "g\r\né\r\nh\r\n".encode(encoding)
    output = on_windows_encoding("letters", "--grid", NEARLY, feed=feed).decode("cp1252")
    assert results(output) == ["Result: solved (2 moves; par 2)"]
    assert "é" in output.lower()


def test_csv_is_utf_8_whatever_the_system_writes():
    run("oneleft", "--seed", "é上", feed="d2-d4\n")
    assert "é上" in on_windows_encoding("history", "--csv").decode()


@pytest.mark.parametrize("arguments", [["letters"], ["letters", "--daily"], ["history"]])
def test_a_closed_pipe_ends_quietly(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as closed:
        command = [*PARLOUR, *arguments]
        done = subprocess.run(command, input=b"", stdout=closed, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"")


def test_windows_reports_a_closed_pipe_as_an_invalid_argument(monkeypatch):
    invalid = OSError(errno.EINVAL, "Invalid argument")
    assert not cli._is_closed_pipe(invalid)
    monkeypatch.setattr(sys, "platform", "win32")
    assert cli._is_closed_pipe(invalid)
    assert not cli._is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", "a?b"))


@pytest.mark.parametrize(
    ("games_in", "chosen"),
    [([], "xdg"), (["usual"], "usual"), (["xdg"], "xdg"), (["usual", "xdg"], "xdg")],
)
def test_xdg_data_home_hides_no_history_on_macos(tmp_path, monkeypatch, games_in, chosen):
    folders = {"xdg": tmp_path / "xdg", "usual": tmp_path / "Library/Application Support/parlour"}
    for name in games_in:
        folders[name].mkdir(parents=True)
        (folders[name] / "history.sqlite3").touch()
    monkeypatch.delenv("PARLOUR_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: folders["xdg"])
    monkeypatch.setattr(sys, "platform", "darwin")
    assert paths.data_folder() == folders[chosen]
