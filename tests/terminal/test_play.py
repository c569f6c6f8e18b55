"""The games through a pipe, and on a real terminal."""

import json
import os

import pexpect
import pytest

from tests.playing import DEAD_END, GRID, LAYOUT, LOST_AT_FOUR, NEARLY, run
from tests.terminal.driving import results, spawn


def test_letters_from_refusal_to_review_and_retry():
    feed = "b g\nD, d\n?\ng h\nreview\nretry\ng h\nno\n"
    output = run("letters", "--grid", NEARLY, feed=feed).stdout
    assert "\nA B C\nD E F\n* G H\n" in output
    assert "B is not next to the asterisk; you can move D or G." in output
    assert results(output) == ["Result: solved (4 moves; par 2)", "Result: solved (2 moves; par 2)"]
    assert "Move 1 (D) cost 2 extra moves; G was better." in output


def test_hints_come_in_steps_and_never_move():
    output = run("letters", "--grid", NEARLY, feed="hint\nhint\nhint\nresign\n").stdout
    assert [line[:11] for line in output.splitlines() if line.startswith("Hint")] == [
        f"Hint {n} of 3" for n in "123"
    ]
    assert results(output) == ["Result: resigned (0 moves; par 2)"]
    assert "\nG H\n" in output


def test_a_race_reprints_only_after_both_entries():
    output = run("letters", "--players", "2", "--grid", NEARLY, feed="g h\ng\na\ng\nh\nh\n").stdout
    rows = [line.split() for line in output.splitlines() if len(line.split()) == 6 and "*" in line]
    assert rows == [list(row * 2) for row in ("*GH", "G*H", "GH*")]
    assert "one entry a line" in output
    assert results(output) == ["Result: tie (2 rounds; par 2)"]


def test_wampus_map_odds_and_reveal():
    output = run("wampus", "--layout", LAYOUT, feed="2 10 11\nmap\nodds\n12\n").stdout
    unfinished = output.partition("Daylight")[0]
    assert all(text in unfinished for text in ("YOU CAN FEEL A DRAFT", "[11]", "(10)", "50%"))
    assert "the mouth is chamber 12, the pit 7" in output.removeprefix(unfinished)
    assert results(output) == ["Result: escaped (4 tunnels)"]


def test_oneleft_dead_end_finish_and_play_again_on_an_ascii_console(home):
    feed = f"{' '.join(DEAD_END)}\né\nfinish\ny\nfinish\n"
    output = run("oneleft", feed=feed, PYTHONIOENCODING="ascii").stdout
    assert "Dead end" in output
    assert results(output) == ["Result: 26 left", "Result: 32 left"]
    assert output.isascii()
    assert "\x1b" not in output
    assert str(home / "gamestat.txt") in output
    assert (home / "gamestat.txt").read_text() == "26\n32\n"


def test_resume_and_review_the_latest_game():
    run("oneleft", feed=" ".join([*LOST_AT_FOUR, "undo", "quit"]))
    assert results(run("resume", feed="redo finish\n").stdout) == ["Result: 28 left"]
    assert json.loads(run("review", "--json").stdout)["mistakes"][0]["number"] == 4
    assert "29 pegs, jump" in run("retry").stdout
    assert run("resume").returncode == 2


def test_q_quits_unless_it_is_a_tile():
    assert not results(run("letters", feed="q\nresign\n").stdout)
    assert results(run("letters", "--size", "5x5", feed="q\nresign\n").stdout)


def test_an_overlong_line_is_refused_and_the_game_goes_on():
    output = run("letters", "--grid", NEARLY, feed="d " * 200_000 + "\ng h\n").stdout
    assert "limit of 64 KB" in output
    assert results(output) == ["Result: solved (2 moves; par 2)"]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["letters", "--grid", "ABCDEFHG*"], "parity"),
        (["letters", "--seed", "a", "--daily"], "not both"),
        (["letters", "--seed", "\udcff"], "not valid text"),
        (["wampus", "--colour"], "No such option"),
        (["serve", "--port", "99999"], "65535"),
        (["review", "nothing"], "No game's id"),
        (["solve", "letters", GRID, "--seconds", "nan"], "above 0"),
    ],
)
def test_a_bad_argument_is_one_plain_message(arguments, reason):
    done = run(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert reason in done.stderr


def test_solve_answers_the_good_lines_of_a_batch():
    done = run("solve", "letters", GRID, "-", "--json", feed=f"nonsense\n{NEARLY}\n")
    first, bad, last = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, first["best"], list(bad), last["line"]) == (
        2,
        17,
        ["error"],
        ["G", "H"],
    )


@pytest.mark.parametrize(("keys", "status"), [("\x03", 130), ("\x04", 0), ("quit\r", 0)])
@pytest.mark.parametrize(
    ("arguments", "entry", "prompt"),
    [
        (["letters", "--players", "2"], "", "hidden"),
        (["wampus"], "", "From"),
        (["oneleft"], "finish\r", "Play again"),
    ],
)
def test_a_polite_exit_at_every_prompt(arguments, entry, prompt, keys, status):
    with spawn(*arguments) as game:
        game.send(entry)
        game.expect(f"{prompt}.*> ")
        # Python notices a signal that comes just before its read only after the next key.
        for _ in range(20):
            game.send(keys)
            if game.expect(["Goodbye", pexpect.TIMEOUT], timeout=3) == 0:
                break
        game.expect(pexpect.EOF)
    assert game.exitstatus == status


def test_a_terminal_masks_player_1_and_edits_lines():
    with spawn("letters", "--players", "2", "--grid", NEARLY, NO_COLOR="1") as game:
        game.expect_exact("(hidden)> ")
        assert "\x1b" not in game.before
        game.sendline("g")
        game.expect("Round 1, Player 2> ")
        assert game.before.strip() == ""
        game.send("rsign\x01\x06e\r")
        game.expect("Player 2 resigns")


def test_the_hidden_prompt_takes_stray_bytes_and_lines_typed_ahead():
    with spawn("letters", "--players", "2", "--grid", NEARLY) as game:
        game.expect_exact("(hidden)> ")
        os.write(game.child_fd, b"\xff\n")
        game.expect("is not a move")
        game.send("g\ng\nh\nh\n")
        game.expect("Result: tie")


def test_a_race_resumed_in_mid_round_shows_the_old_grids():
    run("letters", "--players", "2", "--grid", NEARLY, feed="g\n")
    assert "* G H" in run("resume").stdout.partition("Round 1, Player 2")[0]


def test_retry_after_a_rival_race_is_about_your_own_mistakes():
    done = run(
        "letters",
        "--rival",
        "easy",
        "--seed",
        "4",
        "--grid",
        GRID,
        feed="f\ne\ng\nresign\nreview\nretry\n",
    )
    assert "Computer moved" in done.stdout
    assert "Computer: No mistakes" not in done.stdout
    assert "No mistake was found to retry" in done.stdout
