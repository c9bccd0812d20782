"""Every screen fits, can be touched, and passes axe-core."""

import pytest
from saved_games import IN_ORDER, play, seasons, square
from web_player import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE, TABLET, browser

from patience._games import GAMES

SCREENS = {
    "/": "New game",
    "/game/1": "Up in suit",
    "/game/2": "Best possible",
    "/review/2": "You scored",
    "/replay/1": "Play on",
    "/puzzles/blackjack-square": "Find a better move",
    "/lesson/four-seasons": "Try this",
    "/rules/blackjack-square": "Par is 30",
    "/history": "below par",
    "/statistics": "Accuracy",
    "/options": "Theme",
}


@pytest.mark.parametrize(
    ("scheme", "sizes"), [("dark", [SMALL_PHONE, TABLET]), ("light", [PHONE_ON_ITS_SIDE, DESKTOP])]
)
async def test_every_screen(server, library, scheme, sizes):
    play(library, seasons(100), *seasons(100).start().coach().moves[:70])
    play(library, square(3), *IN_ORDER)
    async with browser(server, color_scheme=scheme) as player:
        for address, words in SCREENS.items():
            await player.visit(address)
            await player.see(words)
            for width, height in sizes:
                await player.page.set_viewport_size({"width": width, "height": height})
                await player.page.evaluate(
                    "new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))"
                )
                assert await player.misfits() == [], (address, width)
            assert await player.accessibility_faults() == [], address


@pytest.mark.parametrize("game", GAMES)
async def test_the_lesson_guides_a_newcomer_and_saves_nothing(server, library, game):
    async with browser(server, f"/rules/{game}", PHONE) as player:
        await player.press("Play a guided first game")
        for step in 1, 2, 3:
            await player.see(f"Step {step} of")
            await player.press("Play it")
    assert library.store.history() == []


async def test_options_apply_at_once_and_are_the_terminals_too(server, library):
    async with browser(server, "/options", color_scheme="dark") as player:
        felt = "getComputedStyle(document.documentElement).backgroundColor"
        dark = await player.page.evaluate(felt)
        await player.page.get_by_label("Theme").select_option("light")
        await player.settle()
        assert await player.page.evaluate(felt) != dark
    assert library.store.preferences()["table.theme"] == "light"
