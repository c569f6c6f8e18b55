import os

import pytest

from tests.playing import NEARLY


@pytest.fixture
def played(command):
    command("letters", "--grid", NEARLY, feed="g h\n")
    command("oneleft", feed="d2-d4 finish\n")


def test_games_go_to_another_folder_once(command, played, tmp_path, monkeypatch):
    file, games = tmp_path / "games.parlour", command("history", "--json").out
    assert command("export", file).status == 0
    monkeypatch.setenv("PARLOUR_HOME", str(elsewhere := tmp_path / "elsewhere"))
    assert "Imported 2 games" in command("import", file).out
    assert "Nothing new" in command("import", file).out
    assert command("history", "--json").out == games
    assert (elsewhere / "gamestat.txt").read_text() == "31\n"


def test_an_export_never_replaces_what_parlour_keeps(command, played, home, tmp_path):
    os.link(home / "gamestat.txt", tmp_path / "hard")
    (tmp_path / "soft").symlink_to(home / "history.sqlite3")
    own = [home / name for name in ("history.sqlite3", "gamestat.txt", "history.sqlite3-journal")]
    before = {path: path.read_bytes() for path in home.iterdir()}
    for path in (*own, tmp_path / "hard", tmp_path / "soft"):
        done = command("export", path)
        assert (done.status, "would overwrite" in done.err) == (2, True)
    assert {path: path.read_bytes() for path in home.iterdir()} == before


def test_a_failed_export_leaves_the_old_file_whole(command, played, tmp_path, monkeypatch):
    (folder := tmp_path / "out").mkdir()
    (file := folder / "games.parlour").write_text("old")

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    done = command("export", file)
    assert (done.status, "No space left" in done.err) == (1, True)
    assert {path.name: path.read_text() for path in folder.iterdir()} == {"games.parlour": "old"}


@pytest.mark.parametrize(
    ("verb", "name", "cause"),
    [
        ("export", ".", "not a file"),
        ("export", "no/such.parlour", "folder does not exist"),
        ("import", "missing.parlour", "No such file"),
        ("import", "other.txt", "not an export"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(command, tmp_path, verb, name, cause):
    (tmp_path / "other.txt").write_text("1\n2\n")
    done = command(verb, tmp_path / name)
    assert (done.status, done.out) == (2, "")
    assert cause in done.err
