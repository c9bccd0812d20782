"""Whole games in a real browser, by mouse, touch and keyboard."""

import asyncio

import pytest
from driver import lines, run
from saved_games import IN_ORDER, fixed_deck, play, report, square
from table_player import OPENING, keys_for
from web_player import DESKTOP, PHONE, SMALL_PHONE, Server, browser

from patience._store import Store


def results():
    return [(game.kind, game.moves, game.won) for game in reversed(Store().history())]


@pytest.fixture
def test_deck(library):
    """Saved as game 1, with its first move made."""
    play(library, fixed_deck(), OPENING[0])
    library.close()
    return "/game/1"


@pytest.mark.parametrize(
    ("size", "by"), [(DESKTOP, "pointing"), (PHONE, "pointing"), (DESKTOP, "keys")]
)
async def test_four_seasons_is_won(server, test_deck, size, by):
    async with browser(server, test_deck, size) as player:
        for number, move in enumerate(OPENING[1:]):
            source, target = ("h", "w") if move == "d" else move.split()[1:]
            if by == "keys":
                await player.type(*keys_for(move))
            elif number % 2:
                await player.drag(source, target)
            else:  # If the first tap is enough, the second does no harm.
                await player.tap(source, target)
        await player.see("You won!")
    (saved,) = Store().history()
    assert saved.won
    assert report("export")["moves"][: len(OPENING)] == list(OPENING)


@pytest.mark.parametrize(
    ("size", "by"), [(DESKTOP, "pointing"), (PHONE, "pointing"), (PHONE, "keys")]
)
async def test_blackjack_square_is_played_out(server, size, by):
    async with browser(server, "/deal/blackjack-square/24", size) as player:
        for spot in ["17", *IN_ORDER]:
            if by == "keys":
                await player.type(*spot, "Enter")
            else:
                await (player.tap(spot) if int(spot) % 3 else player.drag("deal", spot))
        await player.see(f"Final score: {square(24).start().after('17', *IN_ORDER).score}")
        await player.see("Best possible with every card known: 60")
    assert report("export")["moves"] == ["17", *IN_ORDER]


@pytest.mark.parametrize(
    ("name", "spots", "why"),
    [
        ("poker-squares", 25, "Row 3: two pairs"),
        ("cribbage-squares", 16, "Row 3: 15s 4, run 3"),
    ],
)
async def test_a_square_is_played_out_on_a_small_phone(server, name, spots, why):
    async with browser(server, f"/deal/{name}/24", SMALL_PHONE) as player:
        await player.tap("1", "2")
        assert "Row 1 would have " in await player.pile("3").get_attribute("aria-label")
        assert (await player.misfits(), await player.accessibility_faults()) == ([], [])
        await player.tap(*map(str, range(3, spots + 1)))
        await player.see(why)
        await player.press("Review")
        await player.see("Expected score")


async def test_targets_runs_and_bad_drops(server, test_deck):
    async with browser(server, test_deck, PHONE) as player:
        await player.drag("w2", "w5")
        await player.drag("4D", "w4", drop=False)  # From under the three.
        await player.see("Holding the four of diamonds and 1 more")
        lit = await player.page.eval_on_selector_all(
            ".pile.target", "piles => piles.map(p => p.dataset.pile)"
        )
        assert lit == ["w2", "w4"]
        await player.page.reload()
        await player.drag("4D", "w4")
        await player.see("w4: three of hearts.", "#speech")
        before = await player.point("9H")
        await player.drag("w1", "w3")
        await player.see("A 9 cannot go on a 6; w3 needs a 5.")
        assert await player.point("9H") == before
        await player.press("Undo")
        await player.see("move 2")
        assert await player.page.evaluate("[scrollX, scrollY, String(getSelection())]") == [
            0,
            0,
            "",
        ]


async def test_a_double_tap_plays_once_and_previews_follow_the_pointer(server):
    async with browser(server, "/deal/four-seasons/24") as player:
        await player.tap_again_and_again(player.page.get_by_role("button", name="Deal", exact=True))
        await player.press("Start screen", "Blackjack Square")
        await player.tap_again_and_again(
            player.page.get_by_role("button", name="New game")
        )  # Over a spot.
        await player.visit("/deal/blackjack-square/24")
        await player.see("To place:", "#speech")
        await player.tap_again_and_again(player.pile("1"))
        await player.pile("6").hover()
        await player.see("→9")
        assert "Not allowed" not in await player.page.inner_text(".note")
    assert [moves for _, moves, _ in results()] == [1, 1]


async def test_what_is_done_ahead_of_the_server_goes_where_it_was_meant(server):
    async with browser(server, "/deal/four-seasons/24") as player:
        async with player.lagging():
            await player.page.keyboard.press("d")
            await player.drag("h", "w", wait=False)  # That card has gone, and the next is unseen.
            await player.page.keyboard.press("d")
            await player.page.get_by_role("link", name="Start screen").click()
            await player.page.keyboard.press("d")
        assert (player.address, results()) == ("/", [("fair", 2, False)])
        await player.page.get_by_role("link", name="Continue Four Seasons").click()
        await player.press("Undo", "Yes")
        await player.see("now face down, so this game counts as assisted", "#speech")
        await player.press("Menu", "Deal, and go on until the new card has a place")
        assert await player.page.evaluate("document.activeElement.textContent") == "Menu"
    assert results()[0][1] > 1


async def test_hints_the_light_and_trying_again(server):
    async with browser(server, "/deal/four-seasons/2") as player:
        await player.press("Deal", "Hint", "Not now")
        assert results() == [("fair", 1, False)]
        await player.press("Hint", "Yes", "Show")
        assert await player.page.locator(".pile.advised").count() == 1
        await player.press("Play it", "Menu", "Turn on the live light")
        await player.see("still winnable")
        await player.press("Menu", "Show me how to win")
        await player.see("Solution of")
        await player.page.go_back()
        await player.press("Menu", "Restart this deal", "Restart")
        await player.see("You have played these cards before")
        await player.press("Deal")
    assert [kind for kind, _, _ in results()] == ["assisted", "repeated"]


async def test_a_review_is_scrubbed_and_its_mistakes_retried(server, library):
    play(library, square(3), *IN_ORDER)
    review = square(3).start().review(IN_ORDER)
    first = next(remark for remark in review.remarks if remark.grade)
    async with browser(server, "/history", PHONE) as player:
        await player.press("Review game 1")
        await player.see(review.summary[0], "dialog")
        await player.press(f"Retry move {first.number}")
        await player.see("Find a better move")
        await player.tap(first.better[0])
        await player.see("Solved")
        await player.page.go_back()
        await player.see("Review of")
        await player.page.get_by_role("slider").fill(str(first.number))
        await player.see(first.text)
        assert player.address == f"/review/1?move={first.number}"
        await player.press("Play on from here")
        await player.see("assisted")
    assert results() == [("fair", 16, False), ("assisted", first.number - 1, False)]


async def test_addresses_back_and_reload(server):
    async with browser(server) as player:
        await player.page.get_by_label("Deal number").fill("<b>11,982")
        await player.page.get_by_label("Rule set").select_option("wrap")
        await player.settle()  # What was typed must outlast the answer.
        await player.press("Deal")
        await player.see("'<b>11,982' is not a deal number", "#toast")
        await player.page.get_by_label("Deal number").fill("11,982")
        await player.press("Deal")
        assert player.address == "/deal/four-seasons/11982?rules=wrap"
        await player.type("d")
        assert player.address == "/game/1"
        await player.page.reload()
        await player.press("Menu", "New deal", "New deal")
        await player.page.go_back()
        await player.see("wrap · deal 11982 · move 1")
        await player.page.go_back()
        await player.press("Easy")
        await player.see("move 0")
        await player.press("Menu", "Options", "Back")  # It must stay an easy deal.
        await player.see("move 0")
        await player.type("d")
    assert results() == [("fair", 1, False), ("winnable-deal", 1, False)]


async def test_a_game_is_shared_with_a_terminal_and_outlives_the_server():
    run("four-seasons", "--deal", 24, stdin="d")
    with Server() as first:
        async with browser(first, "/game/1") as player:
            run("resume", stdin=lines("d", "d"))
            await player.type("d")  # Meant for a position that has gone, so it is not played.
            await player.see("moved on in another tab or a terminal", "#toast")
            await player.see("move 3")
            first.kill()
            await player.page.keyboard.press("d")
            await player.see("not answering", "#toast")
            with await asyncio.to_thread(Server, "--port", first.port):
                await player.see("Back in touch", "#toast")
                await player.see("move 4")
    assert results() == [("fair", 4, False)]


async def test_a_tap_deals_a_face_down_card_and_the_next_tap_plays_it(server):
    async with browser(server, "/deal/four-seasons/2?rules=classic", PHONE) as player:
        assert await player.pile("h").get_attribute("aria-label") == "hand: 46 face down"
        await player.tap("h", "w")
        await player.see("move 2")
        await player.drag("h", "w")
        await player.see("move 3")
    assert report("export")["moves"] == ["d", "m w f1", "d"]
