"""The page under careless fingers, other keyboards, large text and a server that stops."""

import asyncio
import re
from datetime import UTC, datetime, timedelta

import pytest
from driver import lines, run
from saved_games import IN_ORDER, best_line, fixed_deck, play, report, seasons
from web_player import PHONE, SMALL_PHONE, Server, browser

from patience._formats.records import Record
from patience._games import GAMES

pytestmark = pytest.mark.asyncio(loop_scope="session")

SHOWN = "(list) => list.selectedOptions[0].textContent"
OVERFLOW = """Math.max(
    ...[...document.querySelectorAll("main *")].map((it) => it.getBoundingClientRect().right)
)"""


async def test_lists_show_their_true_values_and_a_blank_number_is_asked_for(visit):
    async with visit() as player:
        page = player.page
        await player.press("More of Klondike", "House rules")
        for value in "3", "1", "3":
            await page.get_by_label("Cards drawn").select_option(value)
            await player.settle()
        await player.press("Close", "Deal")
        await player.see("Type a deal number.", "#toast")
        assert (await page.get_by_label("Rule set").evaluate(SHOWN)).startswith("draw-3:")
        await player.press("Close", "More of Poker Squares")
        assert (await page.get_by_label("Rule set").evaluate(SHOWN)).startswith("american:")
        await player.press("Close", "Options")
        for value in "off", "on":
            await page.get_by_label("Clock").select_option(value)
            await player.settle()
            assert await page.get_by_label("Clock").evaluate(SHOWN) == value


async def test_quick_sliding_and_spoken_taps_and_other_keyboards(visit, library):
    play(library, fixed_deck(), *"dddddd").note_advice()
    async with visit("/game/1", PHONE) as player:
        page = player.page
        undo, redo = (page.get_by_role("button", name=name) for name in ("Undo", "Redo"))
        await player.tap_again_and_again(undo, 6, ms=250)
        await player.see("move 0")
        await player.tap_again_and_again(redo, 7, ms=250)
        await player.see("move 6")
        for number, (key, code) in enumerate([("Z", "KeyZ"), ("я", "KeyZ")]):
            await player.type_as(key, code, ctrlKey=True)
            await player.see(f"move {5 - number}")
        await player.type_as("'", "Digit4")  # AZERTY.
        await player.see("Holding the queen of diamonds")
        await player.type("Escape")
        await player.pile("w4").dispatch_event("click", {"detail": 1})
        await player.see("Holding the queen of diamonds")
        await player.type("Escape")
        x, y = await player.point("w3")
        await player.slide([(x, y), (x + 6, y), (x + 12, y)])
        await player.see("Holding the six of diamonds")


async def test_a_doubtful_number_is_not_played(visit):
    async with visit("/deal/blackjack-square/24") as player:
        await player.type("2", "5", "Enter")
        await player.see("There is no spot 25.")
        await player.type("1", "2", "Enter", "d")
    assert report("export")["moves"] == ["12", "17"]


async def test_everything_fits_at_high_zoom_and_scores_add_up(visit, library):
    for deal, moves in (8, range(1, 26)), (1, None):
        record = Record.from_deal(GAMES["poker-squares"], deal)
        play(library, record, *map(str, moves or record.start().coach().moves))
    play(library, Record.from_deal(GAMES["cribbage-squares"], 8), *IN_ORDER)
    async with visit("/statistics", (390, 844)) as player:
        assert await player.page.evaluate(OVERFLOW) <= 390
        await player.visit("/game/3")
        points = await player.page.locator(".note .legend b").all_inner_texts()
        assert sum(map(int, points)) == report("history")[0]["score"] == 24
        await player.page.set_viewport_size({"width": 320, "height": 256})
        await player.visit("/deal/poker-squares/2")
        await player.pile("12").click()
        await player.see("move 1")
        screen = await player.page.context.new_cdp_session(player.page)
        await screen.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
        assert await player.page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    assert report("export")["moves"] == ["12"]


async def test_the_daily_deal_is_of_the_browsers_date(visit):
    for zone, hours in ("Pacific/Kiritimati", 14), ("Pacific/Pago_Pago", -11):
        began = datetime.now(UTC)
        async with visit("/#/daily/four-seasons", timezone_id=zone) as player:
            times = began, datetime.now(UTC)  # It may be midnight there.
            days = "|".join(f"{time + timedelta(hours=hours):%Y%m%d}" for time in times)
            await player.see(re.compile(rf"deal\s({days})"))


async def test_a_day_is_played_from_the_calendar_and_marked_there(visit):
    run("blackjack-square", "--day", "2027-03-01", stdin=lines(*best_line(20270301)))
    async with visit("/#/calendar/golf?month=2027-02", SMALL_PHONE) as player:
        page = player.page
        await page.get_by_label("Game").select_option("Blackjack Square")
        await page.get_by_label("Next month").click()
        assert await page.get_by_label("1 March 2027: won", exact=True).text_content() == "1★"
        await page.get_by_label("31 March 2027: not played").click()
        await player.see("deal 20270331")
        await page.keyboard.type("1\n")
        await player.see("move 1")
        await page.go_back()
        assert await page.get_by_label("31 March 2027: begun").text_content() == "31…"


async def test_history_keeps_its_place_and_games_go_out_and_in(visit, library, tmp_path):
    for deal in range(1, 31):
        play(library, seasons(deal), "d")
    async with visit("/history", PHONE) as player:
        page, scrolled = player.page, "document.querySelector('main .content').scrollTop"
        await page.get_by_label("Resume game 3", exact=True).scroll_into_view_if_needed()
        place = await page.evaluate(scrolled)
        await player.press("Resume game 3")
        await page.go_back()
        await player.see("History")
        assert await page.evaluate(scrolled) == place > 0
        async with page.expect_download() as download:
            await player.press("Export")
        exported = (await (await download.value).path()).read_text()
        assert exported == run("export", "--all").stdout
        file = tmp_path / "games.jsonl"
        file.write_text(
            f'{exported}<b>\n{{"game": "four-seasons", "deal": 99, "moves": ["d"]}}', "utf-16"
        )
        async with page.expect_file_chooser() as chooser:
            await player.press("Import")
        await (await chooser.value).set_files(file)
        await player.see("Imported 1 game; 30 already here; 1 skipped.", "dialog")
        await player.see("games.jsonl, line 31: a game record starts with {, not with '<b>'")


async def test_a_move_waits_for_a_server_that_has_stopped(library, chromium):
    play(library, fixed_deck(), "d")
    with Server() as first:
        async with browser(first, "/game/1", chromium=chromium) as player:
            await player.tap("w2")  # It has only one place to go.
            await player.press("Menu")
            first.kill()
            await player.see("not answering", "dialog #toast")
            with await asyncio.to_thread(Server, "--port", first.port) as second:
                await player.see("Back in touch", "#toast")
                second.kill()
            await player.drag("w4", "f2", wait=False)
            await player.see("not answering", "#toast")
            with await asyncio.to_thread(Server, "--port", first.port):
                await player.see("move 3")
    assert report("export")["moves"] == ["d", "m w2 w5", "m w4 f2"]
