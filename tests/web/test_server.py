"""The server's promises, over loopback."""

import json
import re
import time
from contextlib import closing
from http.client import HTTPConnection

import psutil
import pytest
from driver import TIMEOUT, run
from saved_games import report, seasons
from web_player import Server


def request(server, method, path, body=None, **headers):
    usual = {"Patience-Token": server.token}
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


def test_bad_commands_are_refused_and_change_nothing(server, tmp_path):
    for body in "[" * 1500, "[1, 2, 3, 4]", b"\xff":
        assert request(server, "POST", "/command", body).status == 400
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


@pytest.mark.parametrize("command", ["four-seasons", "history"])
def test_other_commands_do_not_import_the_server(command):
    assert "starlette" not in run(command, env={"PYTHONVERBOSE": "1"}).stderr


def test_an_address_cannot_call_a_deal_winnable(server):
    Tab(server, "a", "/deal/four-seasons/76?pick=easy").send("obey", "d")
    assert [(game["kind"], game["verdict"]) for game in report("history")] == [
        ("winnable-deal", None)
    ]
