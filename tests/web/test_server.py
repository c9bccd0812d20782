"""The server's promises, over loopback."""

import json
import time

import psutil
import pytest
from driver import TIMEOUT, run
from saved_games import report, seasons
from web_player import Server, Tab


def test_bad_commands_are_refused_and_change_nothing(server, tmp_path):
    for body in "[" * 1500, "[1, 2, 3, 4]", '{"tab": "a"}', b"\xff":
        assert server.command(body).status == 400
    tab = Tab(server, "a", "/deal/four-seasons/24")
    for words in (
        ["drop", "w9", "", "f"],
        ["tap", "w1", "", "x"],
        ["option", "theme", "<b>"],
        ["option", "\ud800"],
        ["go", "1"],
        ["undo", "1"],
        ["key"],
        ["type", "m h h"],
    ):
        assert tab.send(*words)["refused"]
    (tmp_path / "game.json").write_text(json.dumps(seasons().as_json()))
    for address in "/game/game.json", "/review/-", f"/game/{'9' * 30}", "/deal/poker/1", "//[":
        assert Tab(server, address, address).view["refused"]
    assert report("history") == []


def test_a_request_sent_twice_plays_once_and_two_tabs_keep_one_game(server):
    first = Tab(server, "a", "/deal/four-seasons/24")
    assert first.send("type", "d") == first.send("type", "d", again=True)
    Tab(server, "b", "/game/1").send("type", "d")
    assert [first.send("type", "d")["dropped"] for _ in range(2)] == [True, False]
    assert [(game["id"], game["moves"]) for game in report("history")] == [(1, 3)]


def test_an_old_address_does_not_change_how_a_game_counts(server):
    tab = Tab(server, "a", "/")
    tab.send("new", "winnable")
    while tab.view["searching"]:
        time.sleep(0.05)
        tab.send("look")
    Tab(server, "b", tab.view["address"]).send("type", "d")
    for address in "/deal/four-seasons/24", "/", "/solution/table":
        tab.send("open", address)
    assert "was not saved" in tab.view["notices"][0]
    assert [game["kind"] for game in report("history")] == ["winnable-deal"]


def test_searches_are_bounded_and_end_with_the_server():
    with Server() as server:
        tabs = [Tab(server, str(n), "/deal/four-seasons/1") for n in range(5)]
        tabs[0].send("option", "ask", "off")
        dialogs = [tab.send("back")["dialog"] for tab in tabs]
        assert [dialog["name"] for dialog in dialogs] == ["waiting"] * 4 + ["failure"]
        assert "Too many searches are running" in dialogs[-1]["text"][0]
        assert tabs[0].send("type", "d")["board"]["number"] == 1
        while not (workers := psutil.Process(server.process.pid).children()):
            time.sleep(0.05)
    assert psutil.wait_procs(workers, TIMEOUT)[1] == []


@pytest.mark.parametrize("command", ["four-seasons", "history"])
def test_other_commands_do_not_import_the_server(command):
    assert "starlette" not in run(command, env={"PYTHONVERBOSE": "1"}).stderr


def test_an_address_cannot_call_a_deal_winnable(server):
    Tab(server, "a", "/deal/four-seasons/76?pick=easy").send("type", "d")
    assert [(game["kind"], game["verdict"]) for game in report("history")] == [
        ("winnable-deal", None)
    ]
