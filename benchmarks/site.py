"""The site in Chromium: its start, its download, its searches, a saved move, and its memory."""

import asyncio
import gzip
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

import psutil
from checkout.site import tools

import patience
from patience._contract.game import GameType, State
from patience._formats.records import Record
from patience._games import GAMES
from patience._play import searches
from patience._play.links import replay_token
from patience._search.searcher import ignore

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from site_player import Host, SitePlayer, built_site
from web_player import new_profile, profile_on_disk

REVIEWING = "progress[aria-label=Progress]"
STARTS = 3
ROUNDS = 3  # Of searches. The quickest counts.
MOVES = 300
SEASONS = GAMES["four-seasons"]
SOLVED_DEALS = 40, 43, 45, 63, 73, 87  # Each takes 0.1 to 0.5 s natively.
HARD_DEAL = 8  # Its review spends all the work that it is allowed.

_WHEN_SHOWN = """new MutationObserver(() => {
    for (const part of ["h1", ".board .card"])
        if (document.querySelector(part)) globalThis[part] ??= performance.now();
}).observe(document, { childList: true, subtree: true })"""
_BARE_START = """async () => {
    await (await import("./pyodide.mjs")).loadPyodide();
    return performance.now();
}"""
_TIME_MOVE = """async (move) => {
    const main = document.querySelector("script[src$='main.js']").src;
    const { send } = await import(new URL("connection.js", main));
    const began = performance.now();
    await send("type", move);
    return performance.now() - began;
}"""


async def first_visit(host: Host, address: str, part: str) -> float:
    """Seconds until that part of the page is there, in a browser that has cached nothing."""
    async with new_profile() as profile:
        await profile.add_init_script(_WHEN_SHOWN)
        page = await profile.new_page()
        await page.goto(host.origin + address)
        await page.wait_for_selector(part)
        return await page.evaluate("(part) => globalThis[part]", part) / 1000


async def bare_start(host: Host) -> float:
    async with new_profile() as profile:
        page = await profile.new_page()
        await page.goto(f"{host.url}package.json")
        return await page.evaluate(_BARE_START) / 1000


async def starting(host: Host, folder: Path) -> None:
    cards, bare = [], []
    with Host(tools.PYODIDE) as pyodide:
        for _ in range(STARTS):
            host.sent.clear()
            cards.append(await first_visit(host, "/deal/four-seasons/24", ".board .card"))
            bare.append(await bare_start(pyodide))
    print(
        f"first cards: {median(cards):.2f} s, against {median(bare):.2f} s for bare Pyodide: "
        f"{median(cards) / median(bare):.2f} times"
    )

    def megabytes(paths: set[Path]) -> float:
        return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths) / 1e6

    later = [
        n
        for n, name in enumerate(host.sent)
        if name.endswith(("search-worker.js", "service-worker.js"))
    ]
    first = {folder / (name[1:] or "index.html") for name in host.sent[: min(later, default=None)]}
    everything = {path for path in folder.rglob("*") if path.is_file()}
    print(f"gzipped, before the first move: {megabytes(first):.2f} MB")
    print(f"gzipped, in all: {megabytes(everything):.2f} MB")

    with host.holding_back(".wasm"):
        print(f"start screen, with Python held back: {await first_visit(host, '/', 'h1'):.2f} s")


class Timed:
    """A search that makes several others, and answers with the seconds that they took."""

    _SOURCE = "lambda progress: -clock() + ([task(progress) for task in tasks] and clock())"

    def __init__(self, tasks: list[partial[object]]) -> None:
        self._names = {"tasks": tasks, "clock": perf_counter}

    def __call__(self, progress: object) -> float:
        return eval(self._SOURCE, dict(self._names))(progress)

    def __reduce__(self) -> tuple[object, ...]:
        return eval, (self._SOURCE, self._names)  # The site does not have this class.


def positions(game: GameType) -> Iterator[State]:
    """Some thirty, from the coach's games on deals 1 to 3."""
    for number in range(1, 4):
        deal = Record.from_deal(game, number)
        record = deal._replace(moves=deal.start().coach().moves)
        numbers = range(0, len(record.moves), len(record.moves) // 10 or 1)
        yield from (record.until(moves).end() for moves in numbers)


async def searching(player: SitePlayer) -> None:
    async def compare(name: str, tasks: list[partial[object]]) -> None:
        first, rest = Timed(tasks[:1]), Timed(tasks[1:])
        first(ignore)  # It loads the engine.
        loading = await player.search(first)
        rounds = [(rest(ignore), await player.search(rest)) for _ in range(ROUNDS)]
        native, site = (1000 * min(each) / len(tasks[1:]) for each in zip(*rounds, strict=True))
        print(
            f"{name}: {site:.1f} ms, against {native:.1f}: {site / native:.1f} times "
            f"(the first takes {1000 * loading:.0f} ms)"
        )

    for game in GAMES.values():
        await compare(
            f"{game.name} hint", [partial(searches.hint, each) for each in positions(game)]
        )
    deals = [Record.from_deal(SEASONS, number).start() for number in SOLVED_DEALS]
    await compare("four-seasons solving", [partial(searches.solution, deal, 60) for deal in deals])

    await player.begin_and_cancel(partial(searches.solution, lost_game().start(), 60))
    began = perf_counter()
    await player.search(partial(searches.solution, Record.from_deal(SEASONS, 2).start(), 60))
    print(
        f"a small search, straight after cancelling one: {1000 * (perf_counter() - began):.0f} ms"
    )


def lost_game() -> Record:
    deal = Record.from_deal(SEASONS, HARD_DEAL)
    return deal._replace(moves=("d",) * deal.start().unseen)


async def review_memory(player: SitePlayer) -> None:
    def tab_megabytes() -> float:
        processes = psutil.Process().children(recursive=True)
        tabs = (each for each in processes if "--type=renderer" in " ".join(each.cmdline()))
        return max(tab.memory_full_info().pss for tab in tabs) / 1e6

    async def until_reviewed(name: str) -> None:
        began, most = perf_counter(), 0.0
        await player.page.wait_for_selector(REVIEWING)
        while await player.page.locator(REVIEWING).count() and perf_counter() < began + 30:
            most = max(most, tab_megabytes())
            await asyncio.sleep(0.1)
        print(f"{name}, {perf_counter() - began:.0f} s: the tab's peak memory is {most:.0f} MB")

    await player.visit(f"/review/{replay_token(lost_game())}")
    await until_reviewed("review")
    await player.type("d")
    await until_reviewed("deep review")


async def saved_moves(player: SitePlayer, reviewer: SitePlayer) -> None:
    times: list[float] = []
    for deal in range(5001, 5100):
        moves = patience.coach(patience.new_game("four-seasons", deal=deal)).moves
        await player.visit(f"/deal/four-seasons/{deal}")
        for move in moves[:40]:
            times.append(await player.page.evaluate(_TIME_MOVE, move))
        await player.see(f"move {len(moves[:40])}")
        assert await reviewer.page.locator(REVIEWING).count(), "the review has ended"
        if len(times) >= MOVES:
            break
    print(
        f"{len(times)} saved moves, until drawn, during a review: median {median(times):.0f} ms, "
        f"95th percentile {quantiles(times, n=20)[-1]:.0f} ms"
    )


async def main() -> None:
    with Host(folder := built_site()) as host, tempfile.TemporaryDirectory() as on_disk:
        await starting(host, folder)
        async with new_profile() as profile:
            player = SitePlayer(await profile.new_page(), host)
            await player.visit("/")
            await searching(player)
        async with profile_on_disk(on_disk) as profile:
            await review_memory(reviewer := SitePlayer(await profile.new_page(), host))
            await saved_moves(SitePlayer(await profile.new_page(), host), reviewer)


if __name__ == "__main__":
    asyncio.run(main())
