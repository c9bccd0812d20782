"""The built site in Chromium. Python takes seconds to start, so each test is a long story."""

import json
import shutil
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from functools import partial

import psutil
import pytest
from checkout.site.__main__ import site_files
from driver import ROOT, run
from saved_games import report, seasons
from site_player import Host, SitePlayer, built_site
from web_player import PHONE, new_profile, profile_on_disk

from patience._formats.records import Record
from patience._games import GAMES
from patience._play import searches
from patience._search.searcher import ignore


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(built_site(), tmp_path / "site")


@pytest.fixture
def host(folder):
    with Host(folder) as host:
        yield host


async def new_tab(profile, host, address):
    player = SitePlayer(await profile.new_page(), host)
    await player.visit(address)
    return player


async def come_back_to(player):
    """Every tab of a headless browser has the focus, and never gains it."""
    await player.page.evaluate("dispatchEvent(new Event('focus'))")


async def exported(player):
    async with player.page.expect_download() as download:
        await player.press("Export")
    return await (await download.value).path()


async def test_a_first_visit_then_offline_then_a_new_release(host, folder):
    async with new_profile(PHONE) as profile:
        player = SitePlayer(page := await profile.new_page(), host)
        with host.holding_back(".wasm"):
            await page.goto(host.url)
            await player.see("Downloading the game", "#loading")
            await page.get_by_label("More of Four Seasons").click()
            assert not [name for name in host.sent if "engine" in name]
        await page.get_by_label("Deal number").fill("24")
        await player.press("Deal")
        await player.see("deal 24")
        await player.press("Deal")
        assert player.address == "/game/1"

        await page.evaluate("navigator.serviceWorker.ready")
        screen = await profile.new_cdp_session(page)
        assert (await screen.send("Page.getAppManifest"))["errors"] == []
        host.is_up = False
        await player.reload()
        await player.see("move 1")
        await player.press("Hint", "Yes")
        await player.see(seasons().start().after("d").hint().nudge)

        host.is_up = True
        (old,) = folder.glob("release-*")
        release = {str(path.relative_to(old)): path.read_bytes() for path in old.rglob("*.*")}
        release["page/base.css"] += b"h1 { order: 2 }"
        shutil.rmtree(old)
        for name, content in site_files(release).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        await page.evaluate(_UNTIL_A_RELEASE_WAITS)
        await player.press("Deal")
        await player.see("move 2")
        assert await page.evaluate(_RELEASES_IN_USE) == [old.name]
        host.is_up = False
        with host.holding_back("slow"):
            await page.evaluate("void fetch('slow').catch(() => {})")  # The old worker is busy.
            async with page.expect_event("load"):
                await page.get_by_label("Start screen").click()
            await player.wait_for_python()
        await player.press("Continue Four Seasons, move 2")
        await player.see("move 2")
        (new,) = folder.glob("release-*")
        assert await page.evaluate(_RELEASES_IN_USE) == [new.name]
        assert len(await page.evaluate("caches.keys()")) == 1
        assert player.faults == []


_UNTIL_A_RELEASE_WAITS = """async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
}"""
_RELEASES_IN_USE = """[...new Set(
    performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/release-\\w+/) ?? [])
)]"""


@pytest.fixture
def no_searches(host):
    """It saves starting a second Python in each tab."""
    with host.holding_back("search-worker.js"):
        yield


@pytest.mark.usefixtures("no_searches")
async def test_no_game_is_lost(host, tmp_path):
    start = partial(profile_on_disk, tmp_path / "profile", service_workers="block")
    async with start() as profile:
        first = await new_tab(profile, host, "/deal/four-seasons/24?rules=wrap")
        await first.press("Deal")
        second = await new_tab(profile, host, "/game/1")
        await second.press("Deal")
        await come_back_to(first)
        await first.see("move 2")
        await first.page.evaluate("document.getElementById('toast').replaceChildren()")

        # One tab cannot store its move, and the other stores one before it can try again.
        await first.visit("/deal/blackjack-square/7")
        (worker,) = (each for each in first.page.workers if "game-worker" in each.url)
        await worker.evaluate(_FILL_THE_DISK)
        await first.tap("1", "2")
        await first.see("storage is full", "#warning")
        await second.press("Deal")
        await come_back_to(first)
        await first.see("moved on", "#toast")
        await first.tap("3")
        await first.see("storage is full", "#warning")
        await worker.evaluate("void (IDBObjectStore.prototype.put = realPut)")
        await first.tap("4")
        assert await first.page.inner_text("#warning") == ""
        assert first.faults + second.faults == []
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if f"--user-data-dir={tmp_path / 'profile'}" in " ".join(process.cmdline()):
                    process.kill()

    async with start() as profile:
        file = await exported(player := await new_tab(profile, host, "/history"))
        games = [json.loads(line) for line in file.read_text().splitlines()]
        assert [game["moves"] for game in games] == [["d"] * 3, ["1", "2", "3", "4"]]
        assert run("import", file).returncode == 0
        assert run("export", "--all").stdout == file.read_text()
        assert len(report("history")) == 2

        await player.see("Clearing its data erases them")
        control = await profile.new_cdp_session(player.page)
        origin = {"origin": f"http://127.0.0.1:{host.server_port}"}
        await control.send("Storage.clearDataForOrigin", origin | {"storageTypes": "indexeddb"})
        await come_back_to(player)
        await player.see("No games yet")
        (tmp_path / "bad").write_bytes(b"\xff\0")
        for each, outcome in (tmp_path / "bad", "Imported 0 games"), (file, "Imported 2 games"):
            async with player.page.expect_file_chooser() as chooser:
                await player.press("Import")
            await (await chooser.value).set_files(each)
            await player.see(outcome)
            await player.press("Close")
        assert (await exported(player)).read_text() == file.read_text()
        assert player.faults == []


# Chromium's own way to lower the quota takes half a minute to be felt.
_FILL_THE_DISK = """() => {
    globalThis.realPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
}"""


async def test_searches_give_the_native_answers_and_can_be_cancelled(host):
    async with new_profile(service_workers="block") as profile:
        player = await new_tab(profile, host, "/deal/poker-squares/24")
        for game in GAMES.values():
            deal = Record.from_deal(game, 24)
            record = deal._replace(moves=(str(deal.start().legal_moves()[0]),))
            for search in (
                partial(searches.hint, record.end()),
                partial(searches.review, record, False),
            ):
                assert await player.search(search) == search(ignore), game.name

        workers = list(player.page.workers)
        await player.begin_and_cancel(partial(searches.solution, seasons(8).start(), 600))
        solve = partial(searches.solution, seasons(2).start(), 600)
        assert replace(await player.search(solve), seconds=0) == replace(solve(ignore), seconds=0)
        assert player.page.workers == workers  # None was ended, or started.

        for address, title in ("/statistics", "No games"), ("/rules/four-seasons", "Moving cards"):
            await player.visit(address)
            await player.see(title)
        assert player.faults == []

        await player.page.add_init_script("delete window.WebAssembly")
        await player.page.reload()
        await player.see("This browser cannot run the game", "#loading")


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    command = [sys.executable, "-m", "checkout.site", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.stderr == f"site: {tmp_path} is in use; name a new or empty folder\n"
    assert (done.returncode, (tmp_path / "index.html").read_text()) == (1, "mine")
