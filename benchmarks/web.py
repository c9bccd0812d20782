"""How soon the web server answers a saved move while a review runs, and the first load's size."""

import json
import os
import re
import sys
import tempfile
from http.client import HTTPConnection
from itertools import count
from statistics import median, quantiles
from subprocess import PIPE, Popen
from time import perf_counter
from urllib.parse import urlsplit

import patience

MOVES = 2000


class Tab:
    def __init__(self, url: str, name: str) -> None:
        self._connection = HTTPConnection(urlsplit(url).netloc)
        self._headers = {"Patience-Token": url.partition("token=")[2]}
        self._name, self._turn, self._serial = name, "", 0

    def fetch(self, path: str, body: str | None = None) -> str:
        self._connection.request("POST" if body else "GET", path, body, self._headers)
        return self._connection.getresponse().read().decode()

    def send(self, *command: str) -> dict[str, object]:
        self._serial += 1
        fields = {"tab": self._name, "serial": self._serial, "utc_offset": 0, "restore": []}
        request = json.dumps(fields | {"turn": self._turn, "command": command})
        view: dict[str, object] = json.loads(self.fetch("/command", request))["view"]
        assert (view["refused"], view["dropped"]) == (False, False), view["message"]
        self._turn = str(view["turn"])
        return view


def first_load(tab: Tab) -> int:
    """The bytes of the page, of all that it refers to, and of the first view."""
    paths, total = ["/"], len(json.dumps(tab.send("open", "/")))
    for path in paths:
        total += len((text := tab.fetch(path)).encode())
        names = re.findall(r'(?:"/page/|from "\./)([\w.]+)"', text)
        paths += sorted({f"/page/{name}" for name in names} - set(paths))
    return total


def lose_a_game(tab: Tab, deal: int) -> object:
    """Half of the coach's game, then the rest of the hand dealt: a loss that takes reviewing."""
    game = patience.new_game("four-seasons", deal=deal)
    game.play(*patience.coach(game).moves[:40])
    view = tab.send("open", f"/deal/four-seasons/{deal}")
    for move in *game.moves, *["d"] * game.unseen:
        view = tab.send("type", move)
    return view["game"]["saved_as"]


def time_moves(name: str, player: Tab, reviewer: Tab) -> list[float]:
    """Only moves that were made with a review running before and after count."""
    times: list[float] = []
    for deal in count(1 if name == "four-seasons" else 1001):
        moves = patience.coach(patience.new_game(name, deal=deal + 5000)).moves
        player.send("open", f"/deal/{name}/{deal + 5000}")
        if not reviewer.send("look")["searching"]:
            reviewer.send("open", f"/review/{lose_a_game(reviewer, deal)}")
        for move in moves:
            began = perf_counter()
            view = player.send("type", move)
            took = perf_counter() - began
            if reviewer.send("look")["searching"]:
                times.append(1000 * took)
            if view["board"]["finished"]:
                break
        if len(times) >= MOVES:
            break
    return times


def main() -> None:
    command = [sys.executable, "-m", "patience", "web", "--no-open", "--port", "0"]
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"PATIENCE_HOME": home}
        with Popen(command, stdout=PIPE, text=True, env=environment) as server:
            try:
                url = server.stdout.readline().split()[-1]
                print(f"first load: {first_load(Tab(url, 'first')) / 1000:.0f} KB, uncompressed")
                Tab(url, "options").send("option", "ask", "off")
                for name in "four-seasons", "blackjack-square":
                    times = time_moves(name, Tab(url, f"{name} player"), Tab(url, f"{name} review"))
                    slow, worst = quantiles(times, n=100)[-1], max(times)
                    print(
                        f"{name}, {len(times):,} moves: median {median(times):.1f} ms, "
                        f"99th percentile {slow:.1f} ms, worst {worst:.0f} ms"
                    )
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
