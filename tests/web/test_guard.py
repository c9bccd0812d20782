"""Who may connect, how the server says where it is, and how it stops."""

import io
import signal
import socket
import time
from contextlib import ExitStack
from types import SimpleNamespace

import psutil
import pytest
from driver import TIMEOUT, refusal, run
from saved_games import report
from web_player import Server, Tab, browser

from patience._web import server as listening
from patience._web.guard import Guard


def test_it_wants_its_token_and_its_name_on_any_port(server):
    cookie = f"patience-token={server.token}"
    for headers in {}, {"Patience-Token": "é"}, {"Cookie": cookie}:
        assert server.request("/command", "[]", **headers).status == 403
    body = b" " * 110_000_001
    assert server.command(body).status == 413
    assert server.request("/", Host="rebound.example").status == 400
    assert server.request("/", Host="localhost:9").status == 200
    assert server.request("/page/../guard.py").status == 404

    for stranger in server.request("/"), server.request("/?token=%C3%A9"):
        assert server.token not in stranger.text
        assert "default-src 'none'" in stranger.headers["content-security-policy"]
    welcome = server.request(f"/?token={server.token}")
    assert (server.token in welcome.text, welcome.headers["set-cookie"]) == (True, None)
    from_release_2 = server.request("/", Cookie=cookie)
    assert server.token in from_release_2.text
    assert "Max-Age=0" in from_release_2.headers["set-cookie"]

    script = server.request("/page/main.js", **{"If-Modified-Since": "Fri, 1 Jan 2100 0:0:0 GMT"})
    assert (script.status, script.headers.get_content_type()) == (200, "text/javascript")


def test_the_token_lasts_and_is_private_and_a_ticket_works_once(home):
    guard = Guard()
    assert Guard().token == guard.token
    assert (home / "web-token").stat().st_mode & 0o077 == 0
    ticket = guard.new_ticket()
    assert [guard.is_token(ticket), guard.admits(ticket), guard.admits(ticket)] == [0, 1, 0]


async def test_two_servers_keep_their_own_tokens_and_a_stranger_is_told(server, home):
    (home / "web-token").unlink()
    with Server() as other:
        async with browser(server) as player:
            assert "token" not in player.page.url
            await player.page.goto(other.origin)
            await player.see("Open the address that patience web printed")
            player.faults.clear()  # The browser logs the refusal.
            for url in other.url, f"{server.origin}/?token=wrong", other.origin:
                await player.page.goto(url)
                await player.see("Four Seasons")
            assert await player.page.context.cookies() == []


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_keeps_the_time_on_the_clock(server, stop):
    Tab(server, "a", "/deal/four-seasons/24").send("type", "d")
    (before,) = report("history")
    time.sleep(1.1)
    server.process.send_signal(stop)
    assert server.process.communicate(timeout=TIMEOUT)[1] == ""
    assert report("history")[0]["seconds"] >= before["seconds"] + 1


def test_idle_connections_block_nobody_and_are_closed(server):
    with ExitStack() as stack:
        address = "127.0.0.1", server.port
        idle = [stack.enter_context(socket.create_connection(address, TIMEOUT)) for _ in range(120)]
        idle[0].sendall(b"GET / HTTP/1.1\r\nHo")
        assert server.request("/").status == 200
        assert {connection.recv(1) for connection in idle} == {b""}


def test_it_listens_on_loopback_unless_told_and_then_says_so(server):
    def addresses(each):
        connections = psutil.Process(each.process.pid).net_connections()
        return [c.laddr.ip for c in connections if c.status == "LISTEN"]

    assert addresses(server) == ["127.0.0.1"]
    assert server.request("/", Host="annes-macbook.local").status == 400
    with Server("--lan", "--port", 0) as shared:
        assert addresses(shared) == ["0.0.0.0"]
        assert "open to your whole network" in shared.greeting
        for name in socket.gethostname(), "annes-macbook.local":
            assert shared.request("/", Host=name).status == 200


def test_a_busy_default_port_is_passed_over_and_a_busy_chosen_one_refused():
    with Server("--no-open") as first, Server("--no-open") as second:
        assert first.port != second.port
        assert "address already in use" in refusal(run("web", "--port", first.port, "--no-open"))


def test_the_default_route_comes_first(monkeypatch, tmp_path):
    ips = {"lo": "127.0.0.1", "virbr0": "192.168.122.1", "eth1": "192.168.0.7", "wlan": "10.0.0.5"}
    adapters = [SimpleNamespace(name=k, ips=[SimpleNamespace(ip=ip)]) for k, ip in ips.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    monkeypatch.setattr(listening, "_ROUTES", routes := tmp_path / "route")
    assert listening.lan_addresses() == ["192.168.0.7", "10.0.0.5", "192.168.122.1"]
    routes.write_text("Iface\tDestination\nvirbr0\t007AA8C0\nwlan\t00000000\n")
    assert listening.lan_addresses() == ["10.0.0.5", "192.168.0.7", "192.168.122.1"]


def test_the_qr_code_has_its_own_colours_or_is_left_out(monkeypatch):
    def invitation(encoding):
        screen = io.TextIOWrapper(io.BytesIO(), encoding, "backslashreplace", write_through=True)
        monkeypatch.setattr("sys.stdout", screen)
        listening.invite(["http://10.0.0.5:8052/"])
        return screen.buffer.getvalue().decode(encoding)

    for name, value in {"FORCE_COLOR": "1", "TERM": "xterm-256color", "NO_COLOR": ""}.items():
        monkeypatch.setenv(name, value)
    assert "\x1b[38;5;231;48;5;16m████" in invitation("utf-8")
    assert invitation("cp1252").endswith("trust.\n\nOn a phone, open http://10.0.0.5:8052/\n")
