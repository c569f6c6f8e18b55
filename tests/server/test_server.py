import json
import socket
from contextlib import closing

import httpx
import pexpect
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from parlour.server import lobby
from parlour.storage.history import History
from tests.playing import GRID, LAYOUT, PARLOUR, run
from tools.browser import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with closing(Server(tmp_path_factory.mktemp("served"))) as started:
        yield started


@pytest.fixture(scope="module")
def client(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as connected:
        yield connected


def act(client, ticket, revision, move):
    action = {"ticket": ticket, "revision": revision, "action": "play", "move": move}
    return client.post("/api/act", json=action).json()


@pytest.mark.parametrize(
    ("headers", "body", "status"),
    [
        ({}, '{"game": "letters"}', 200),
        ({"Host": "parlour.example"}, "{}", 403),
        ({"Host": "127.0.0.1.example"}, "{}", 403),
        ({"Origin": "http://parlour.example"}, "{}", 403),
        ({"Origin": "http://127.0.0.1:1"}, "{}", 403),
        ({"Origin": "null"}, "{}", 403),
        ({"Content-Type": "text/plain"}, "{}", 415),
        ({}, " " * 70_000, 413),
        ({}, [b" " * 10_000] * 7, 413),
        ({}, "{", 422),
        ({}, "[" * 30_000, 400),
    ],
    ids=lambda value: str(value)[:30],
)
def test_the_guard(client, headers, body, status):
    reply = client.post(
        "/api/open", content=body, headers={"Content-Type": "application/json"} | headers
    )
    assert reply.status_code == status
    assert "default-src 'none'" in reply.headers["Content-Security-Policy"]


@pytest.mark.parametrize("path", ["/docs", "/openapi.json", "/static/%2e%2e/app.py", "/static/%00"])
def test_nothing_else_is_served(client, path):
    assert client.get(path).status_code == 404


def test_replies_are_alike_for_caves_that_differ_in_the_unseen(client):
    def replies(name, layout):
        ticket = {"game": "wampus", "id": name, "options": {"layout": layout}}
        said = [client.post("/api/open", json=ticket).json(), act(client, ticket, 0, "2")]
        said.append(client.post("/api/frame", json={"ticket": ticket, "ply": 9}).json())
        for ask in ("hint", "analysis", "review"):
            lines = client.post("/api/coach", json={"ticket": ticket, "ask": ask}).text.splitlines()
            said.append(json.loads(lines[-1])["answer"])
        said[1]["state"].pop("lastMove")
        return json.dumps(said).replace(name, "")

    assert replies("cave1", LAYOUT) == replies(
        "cave2", "start=1 mouth=19 pit=16 wampus=6 bats=3,9,14"
    )
    for path in ("/api/games?resumable=true&count=9", "/api/history.csv"):
        assert "mouth" not in client.get(path).text


def test_a_repeated_finish_writes_one_line(client, server):
    ticket = {"game": "oneleft", "id": "twice"}
    first, second, third = (act(client, ticket, revision, "finish") for revision in (0, 0, 1))
    assert ("refused" in first, second["stale"], third["refused"]) == (
        False,
        True,
        "This game has ended.",
    )
    assert (server.home / "gamestat.txt").read_text() == "32\n"


def test_abandoned_games_are_forgotten_and_can_still_be_played():
    hall = lobby.Lobby(History())
    first = lobby.Ticket(game="letters", id="first", options={"grid": GRID})
    hall.session(first).play("F")
    for _ in range(2 * lobby.MOST_OPEN):
        hall.session(lobby.Ticket(game="oneleft"))
    assert len(hall._open) == lobby.MOST_OPEN
    assert len(hall.history.read("SELECT id FROM games")) == 1
    assert hall.session(first).match.view.score == 1


TEXT = st.text(st.characters(codec=None, exclude_categories=()), max_size=8) | st.just("\ud800")
JUNK = st.none() | st.integers() | st.floats() | TEXT | st.lists(TEXT, max_size=3)
TICKETS = st.fixed_dictionaries(
    {"game": st.sampled_from(["letters", "wampus", "oneleft", "x"])},
    optional={
        "seed": TEXT,
        "names": st.lists(TEXT, max_size=3),
        "options": st.dictionaries(
            st.sampled_from(["grid", "layout", "pegs", "cave"]) | TEXT, TEXT, max_size=1
        ),
        "retry": st.fixed_dictionaries({"of": st.just("twice"), "move": st.integers()}),
    },
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(ticket=TICKETS | JUNK, number=st.integers() | JUNK, move=TEXT)
def test_no_input_yields_a_server_error(client, ticket, number, move):
    fields = {"ticket": ticket, "revision": 0, "ply": number, "action": "play", "move": move}
    for path, body in (("open", ticket), ("act", fields), ("frame", fields)):
        headers = {"Content-Type": "application/json"}
        assert (
            client.post(f"/api/{path}", content=json.dumps(body), headers=headers).status_code < 500
        )


def test_a_busy_port_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("serve", "--no-browser", "--port", str(taken.getsockname()[1]))
    assert (done.returncode, "--port 0" in done.stderr) == (1, True)


def test_ctrl_c_stops_the_server_quietly_in_mid_search():
    ticket = {
        "game": "oneleft",
        "options": {"position": "ooo/oo.oo/ooo.ooo/oo.o.oo/ooooooo/oo.oo/ooo"},
    }
    arguments = [*PARLOUR[1:], "serve", "--no-browser", "--port", "0"]
    with pexpect.spawn(PARLOUR[0], arguments, encoding="utf-8", timeout=60) as served:
        served.expect(r"(http://\S+/)\s")
        question = {"ticket": ticket, "ask": "analysis"}
        url = f"{served.match[1]}api/coach"
        with httpx.stream("POST", url, json=question, trust_env=False, timeout=60):
            served.sendintr()
            served.expect(pexpect.EOF)
    assert (served.exitstatus, "Traceback" in served.before) == (130, False)
