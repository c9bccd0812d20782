"""Every screen fits, can be touched and read, and passes axe-core."""

import pytest
from saved_games import IN_ORDER, play, seasons, square
from web_player import DESKTOP, HALF_WINDOW, PHONE_ON_ITS_SIDE, SMALL_PHONE

from patience._formats.records import Record
from patience._games import GAMES

pytestmark = pytest.mark.asyncio(loop_scope="session")

SCREENS = {
    "/": "Klondike",
    "/game/1": "assisted",
    "/game/2": "Best possible",
    "/review/2": "You scored",
    "/deal/klondike/1": "Your move",
    "/lesson/poker-squares": "Try this",
    "/example/klondike/keep-down": "Cards",
    "/rules/four-seasons": "Cross",
    "/history": "below par",
    "/statistics": "Accuracy",
    "/options": "Theme",
}
# Cards whose index, at the top left, lies under another card or off the board.
HIDDEN = """[...document.querySelectorAll(".board .card:is(.under, .across)")].filter((card) => {
    const box = card.getBoundingClientRect();
    const least = card.closest(".full") ? 0.23 : 0.33;
    const [x, y] = [box.left + least * box.width, box.top + least * box.width];
    const isOver = (other) => {
        const { left, top, right, bottom } = other.getBoundingClientRect();
        const isHigher = +getComputedStyle(other).zIndex > +getComputedStyle(card).zIndex;
        return isHigher && left < x && x < right && top < y && y < bottom;
    };
    return box.bottom > innerHeight || [...card.parentNode.querySelectorAll(".card")].some(isOver);
}).map((card) => card.querySelector("use").href.baseVal)"""


@pytest.mark.parametrize(
    ("scheme", "sizes"),
    [("dark", [SMALL_PHONE, HALF_WINDOW]), ("light", [PHONE_ON_ITS_SIDE, DESKTOP])],
)
async def test_every_screen(visit, library, scheme, sizes):
    play(library, seasons(100), *seasons(100).start().coach().moves[:60]).note_advice()
    play(library, square(3), *IN_ORDER)
    async with visit(color_scheme=scheme) as player:
        for address, words in SCREENS.items():
            await player.visit(address)
            await player.see(words)
            if address == "/game/1":
                await player.press("Hint")
                await player.see("Show")
                await player.press("Show")
            for size in sizes:
                await player.resize(*size)
                assert await player.misfits() == [], (address, size)
                assert await player.page.evaluate(HIDDEN) == [], (address, size)
            assert await player.accessibility_faults() == [], address


async def test_options_apply_at_once_and_long_columns_stay_readable(visit, library):
    deal = Record.from_deal(GAMES["freecell"], 1)
    moves = deal.start().solve().moves
    lengths = [
        max(len(pile.cards) for pile in deal.start().after(*moves[:n]).piles() if pile.fan)
        for n in range(len(moves))
    ]
    play(library, deal, *moves[: lengths.index(max(lengths))])
    async with visit("/options", SMALL_PHONE) as player:
        choices = {"Layout": "right-handed", "Stock": "near the thumb", "Score": "off"}
        for label, choice in (choices | {"Faces": "full"}).items():
            await player.page.get_by_label(label).select_option(choice)
            await player.settle()
        await player.visit("/deal/klondike/1")
        stock, last_column = await player.point("s"), await player.point("t7")
        assert (stock[0], stock[1] > last_column[1]) == (pytest.approx(last_column[0], abs=1), True)
        assert "0 of 52" not in await player.page.inner_text(".score")
        assert await player.page.locator(".as-full").first.is_visible()
        await player.visit("/game/1")
        await player.resize(*PHONE_ON_ITS_SIDE)
        assert (await player.page.evaluate(HIDDEN), await player.misfits()) == ([], [])
    assert library.store.preferences()["table.stock"] == "near the thumb"
