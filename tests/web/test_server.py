"""The server's guards and promises, over loopback."""

import json
import re
import socket
import time
from contextlib import closing
from http.client import HTTPConnection

import psutil
import pytest
from driver import TIMEOUT, refusal, run
from saved_games import report, seasons
from web_player import Server


def request(server, method, path, body=None, **headers):
    usual = {"Cookie": f"patience-token={server.token}", "Origin": server.origin}
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=TIMEOUT)) as connection:
        connection.request(method, path, body, {k: v for k, v in (usual | headers).items() if v})
        response = connection.getresponse()
        response.text = response.read().decode()
        return response


class Tab:
    def __init__(self, server, name, address):
        self.server, self.name, self.view = server, name, {"turn": "", "address": address}
        self.send("open")

    def send(self, *words, turn=None):
        order = [self.name, turn or self.view["turn"], self.view["address"], *words]
        self.view = json.loads(request(self.server, "POST", "/command", json.dumps(order)).text)
        return self.view


def test_it_wants_its_token_its_name_and_its_origin(server):
    assert request(server, "GET", "/", Cookie="").status == 403
    assert (
        request(server, "GET", "/page/main.js?token=wrong", Cookie="patience-token=é").status == 403
    )
    assert request(server, "GET", "/", Host=f"rebound.example:{server.port}").status == 400
    for origin in "", "null", "http://elsewhere.example", "http://127.0.0.1:1":
        assert (
            request(server, "POST", "/command", '["a", "", "/", "open"]', Origin=origin).status
            == 403
        )
    assert request(server, "GET", "/page/../guard.py").status == 404

    welcome = request(
        server, "GET", f"//elsewhere.example/game/1?move=2&token={server.token}", Cookie=""
    )
    assert (welcome.status, welcome.headers["location"]) == (
        303,
        "/elsewhere.example/game/1?move=2",
    )
    assert re.search("HttpOnly.*SameSite=lax", welcome.headers["set-cookie"])
    assert "default-src 'none'" in request(server, "GET", "/").headers["content-security-policy"]


def test_the_token_outlives_the_server_and_is_private(server, home):
    with Server() as second:
        assert second.token == server.token
    assert (home / "web-token").stat().st_mode & 0o077 == 0


def test_bad_commands_are_refused_and_change_nothing(server, tmp_path):
    for body, status in ("x" * 3000, 413), ("[" * 1500, 400), ("[1, 2, 3, 4]", 400), (b"\xff", 400):
        assert request(server, "POST", "/command", body).status == status
    tab = Tab(server, "a", "/deal/four-seasons/24")
    for words in (
        ["carry", "w9", "f", ""],
        ["hold", "w1", "x"],
        ["prefer", "theme", "<b>"],
        ["go", "1"],
        ["obey", "m h h"],
    ):
        assert tab.send(*words)["refusal"]
    (tmp_path / "game.json").write_text(json.dumps(seasons().as_json()))
    for address in "/game/game.json", "/review/-", f"/game/{'9' * 30}", "/deal/poker/1", "//[":
        assert Tab(server, address, address).view["refusal"]
    assert report("history") == []


def test_a_command_plays_once_and_two_tabs_keep_one_game(server):
    first = Tab(server, "a", "/deal/four-seasons/24")
    turn = first.view["turn"]
    assert [first.send("obey", "d", turn=turn)["stale"] for _ in range(2)] == [False, True]
    second = Tab(server, "b", "/game/1")
    second.send("obey", "d")
    assert [first.send("obey", "d")["stale"] for _ in range(2)] == [True, False]
    assert [(game["id"], game["moves"]) for game in report("history")] == [(1, 3)]


def test_a_refusal_outlasts_polling_and_an_option_needs_no_turn(server):
    tab = Tab(server, "a", "/deal/four-seasons/24")
    assert tab.send("undo")["refusal"] == tab.send("look")["refusal"] is not None
    view = tab.send("prefer", "deck", "four-colour", turn="old")
    assert (view["preferences"]["deck"], view["refusal"]) == ("four-colour", None)


def test_an_old_address_does_not_change_how_a_game_counts(server):
    tab = Tab(server, "a", "/")
    tab.send("new", "winnable")
    while tab.send("look")["searching"]:
        time.sleep(0.05)
    Tab(server, "b", tab.view["address"]).send("obey", "d")
    for address in "/deal/four-seasons/24", "/", "/solution/table":
        tab.view["address"] = address
        tab.send("open")
    assert "was not saved" in tab.view["refusal"]
    assert [game["kind"] for game in report("history")] == ["winnable-deal"]


def test_no_face_down_card_is_sent(server):
    tab = Tab(server, "a", "/deal/four-seasons/24")
    tab.send("hint")
    while tab.send("look")["searching"]:
        time.sleep(0.05)
    tab.send("hint")
    view = tab.send("hold", "h", "")
    assert view["now"]["hint"]["steps"]
    assert view.pop("unseen") == sorted(
        (c.code for c in seasons().deck[7:]), key=lambda c: (c[1], "A23456789TJQK".index(c[0]))
    )
    text = re.sub(r'"wants": "\w+"|"emblem": \[.*?\]', "", json.dumps(view))
    assert not [
        card for card in seasons().deck[7:] if f'"{card.code}"' in text or card.name in text
    ]


def test_searches_are_bounded_and_end_with_the_server():
    with Server() as server:
        tabs = [Tab(server, str(n), "/deal/four-seasons/1") for n in range(5)]
        refusals = [tab.send("back")["refusal"] for tab in tabs]
        assert refusals == [None] * 4 + ["too many searches are running; try again in a moment"]
        assert tabs[0].send("obey", "d")["now"]["number"] == 1
        workers = psutil.Process(server.process.pid).children()
    assert workers
    assert psutil.wait_procs(workers, TIMEOUT)[1] == []


def test_it_listens_on_loopback_unless_told_and_then_says_so(server):
    def addresses(each):
        return [
            c.laddr.ip
            for c in psutil.Process(each.process.pid).net_connections()
            if c.status == "LISTEN"
        ]

    assert addresses(server) == ["127.0.0.1"]
    with Server("--lan", "--port", 0) as shared:
        assert addresses(shared) == ["0.0.0.0"]
        assert "open to your whole network" in shared.greeting
        assert "█" in shared.greeting or "no network address" in shared.greeting
        assert (
            request(shared, "GET", "/", Host=f"{socket.gethostname()}:{shared.port}").status == 200
        )


def test_a_busy_default_port_is_passed_over_and_a_busy_chosen_one_refused():
    with Server("--no-open") as first, Server("--no-open") as second:
        assert first.port != second.port
        assert "address already in use" in refusal(run("web", "--port", first.port, "--no-open"))


@pytest.mark.parametrize("command", ["four-seasons", "history"])
def test_other_commands_do_not_import_the_server(command):
    assert "starlette" not in run(command, env={"PYTHONVERBOSE": "1"}).stderr


def test_an_address_cannot_call_a_deal_winnable(server):
    Tab(server, "a", "/deal/four-seasons/76?pick=easy").send("obey", "d")
    assert [(game["kind"], game["verdict"]) for game in report("history")] == [
        ("winnable-deal", None)
    ]
