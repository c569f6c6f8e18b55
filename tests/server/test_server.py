import socket
from contextlib import closing

import httpx
import pexpect
import pytest

from parlour.server.searches import MOST_AT_ONCE
from tests.playing import GRID, PARLOUR, run
from tools.browser import Server

HARD = {
    "game": "oneleft",
    "options": {"position": "ooo/oo.oo/ooo.ooo/oo.o.oo/ooooooo/oo.oo/ooo"},
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with closing(Server(tmp_path_factory.mktemp("served"))) as started:
        yield started


@pytest.fixture(scope="module")
def client(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as connected:
        yield connected


def act(client, ticket, revision, move):
    action = {"ticket": ticket, "revision": revision, "action": "play", "moves": [move]}
    return client.post("/api/act", json=action | {"seconds": 0}).json()["reply"]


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
        ({}, "{", 400),
        ({}, "[" * 30_000, 400),
    ],
    ids=lambda value: str(value)[:30],
)
def test_the_guard(client, headers, body, status):
    reply = client.post(
        "/api/open_game", content=body, headers={"Content-Type": "application/json"} | headers
    )
    assert reply.status_code == status
    assert "default-src 'none'" in reply.headers["Content-Security-Policy"]


@pytest.mark.parametrize("path", ["/docs", "/openapi.json", "/static/%2e%2e/app.py", "/static/%00"])
def test_nothing_else_is_served(client, path):
    assert client.get(path).status_code == 404


def test_a_final_slash_leads_to_the_route(client):
    assert client.get("/letters/?seed=1").headers["location"] == "/letters?seed=1"


def test_moves_and_exact_hints_are_answered_while_every_search_thread_is_busy(client):
    slow = [
        client.post("/api/analyse", json={"ticket": HARD}).json() for _ in range(MOST_AT_ONCE + 2)
    ]
    ticket = {"game": "letters", "id": "meanwhile", "options": {"grid": GRID}}
    assert act(client, ticket, 0, "F")["state"]["score"] == 1
    assert client.post("/api/hint", json={"ticket": ticket, "style": "best"}).json()["reply"]
    path = f"/api/searches/{slow[-1]['search']}"
    assert "progress" in client.post(path, json={}).json()
    for one in slow:
        client.post(f"/api/searches/{one['search']}/cancel", json={})
    assert client.post(path, json={}).json() == {"forgotten": True}


def test_an_empty_setting_of_uvicorns_does_no_harm(home, monkeypatch):
    monkeypatch.setenv("WEB_CONCURRENCY", "")
    with closing(Server(home)) as started:
        assert httpx.get(started.url, trust_env=False, timeout=60).status_code == 200


def test_a_busy_port_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("serve", "--no-browser", "--port", str(taken.getsockname()[1]))
    assert (done.returncode, "--port 0" in done.stderr) == (1, True)


def test_ctrl_c_stops_the_server_quietly_in_mid_search():
    arguments = [*PARLOUR[1:], "serve", "--no-browser", "--port", "0"]
    with pexpect.spawn(PARLOUR[0], arguments, encoding="utf-8", timeout=60) as served:
        served.expect(r"(http://\S+/)\s")
        url = f"{served.match[1]}api/analyse"
        assert (
            "search" in httpx.post(url, json={"ticket": HARD}, trust_env=False, timeout=60).json()
        )
        served.sendintr()
        served.expect(pexpect.EOF)
    assert (served.exitstatus, "Traceback" in served.before) == (130, False)
