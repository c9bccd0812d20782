"""A player at the full-screen table, who can only press, point and look."""

import asyncio
from contextlib import asynccontextmanager

from driver import TIMEOUT

from patience._formats.records import Record
from patience._games import blackjack_square, four_seasons
from patience._play.room import Room
from patience._tui.app import PatienceApp

# After these moves the test deck needs only foundation moves.
OPENING = (
    *("m w4 f2", "m w2 w5", "m h w4", "m w1 w4", "d", "d"),
    *("m w w3", "m h w1", "m h f1", "m w1 f1", "m h f3", "m h f4"),
)


def begun(record, moves, save=True, **terms):
    session = Room(save=save).deal(record, **terms)
    session.line.extend([str(move) for move in moves])
    return session


def seasons(*moves, deal=None, rules=None):
    """Four Seasons, by default on the test deck."""
    game = four_seasons.GAME
    if deal:
        return begun(Record.from_deal(game, deal, rules), moves)
    return begun(Record.from_deck(game, game.test_deck, rules), moves)


def square(*spots, **terms):
    """Blackjack Square's deal 24, which begins 4C, 5H, QC, 5D, 2D."""
    return begun(Record.from_deal(blackjack_square.GAME, 24), spots, **terms)


def winning_line():
    return [*OPENING, *seasons(*OPENING).state.finishing_moves()]


def keys_for(move):
    if move == "d":
        return ["d"]
    return ["f" if pile[0] == "f" else pile[-1] for pile in move.split()[1:]]


@asynccontextmanager
async def table(session=None, size=(80, 24), **preferences):
    room = session.room if session else Room()
    for name, value in preferences.items():
        room.preferences[name] = value
    app = PatienceApp(room)
    try:
        async with app.run_test(size=size, notifications=True) as pilot:
            player = Player(pilot)
            await player.settle()
            yield player
    finally:
        room.close()


class Player:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    @property
    def session(self):
        return self.app.room.session

    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.strips())

    @property
    def note(self):
        """The words in the note's corner, unwrapped."""
        if not self.app.screen.query("Board"):
            return ""
        seating = self.app.screen.query_one("Board").seating
        region = seating.note.grow((seating.note.y, 0, 0, 0))
        lines = [line for line in self._read(self._on_screen(region)) if line[0] in "▌|"]
        if len(lines) > seating.note.height:
            lines = [line[: seating.shelf.width] for line in lines]
        return " ".join(" ".join(line[1:] for line in lines).split())

    def play(self, *moves):
        """A short cut to a later position."""
        self.app.screen.act(lambda: self.session.play(*moves))

    def at(self, place):
        return "\n".join(self._read(self.region(place)))

    def region(self, place):
        return self._on_screen(self.app.screen.query_one("Board").seating.places[place])

    def find(self, words):
        lines = self.text.splitlines()
        return next((line.index(words), y) for y, line in enumerate(lines) if words in line)

    async def settle(self):
        # A message takes one turn for each widget that it passes through.
        for _ in range(4):
            await self.pilot.pause(0)

    async def see(self, words):
        async with asyncio.timeout(TIMEOUT):
            while words not in self.text and words not in self.note:
                await asyncio.sleep(0.05)
        await self.settle()

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            await self.settle()

    async def click(self, *places, times=1):
        """A place is a pile, a spot or a point."""
        for place in places:
            await self.pilot.click(offset=self._point(place), times=times)
            await self.settle()

    async def carry(self, source, target):
        await self.pilot.mouse_down(offset=self._point(source))
        await self.hover(target)

    async def hover(self, place):
        await self.pilot.hover(offset=self._point(place))
        await self.settle()

    async def drag(self, source, target):
        await self.carry(source, target)
        await self.pilot.mouse_up(offset=self._point(target))
        await self.settle()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        async with asyncio.timeout(TIMEOUT):
            while self.app.screen.size != (width, height):
                await asyncio.sleep(0.02)
        await self.settle()

    def _point(self, place):
        return tuple(map(int, self.region(place).center)) if isinstance(place, str) else place

    def _on_screen(self, region):
        return region + self.app.screen.query_one("Board").region.offset

    def _read(self, region):
        lines = self.text.splitlines()[region.y : region.bottom]
        return [line[region.x : region.right] for line in lines]
