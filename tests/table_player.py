"""A player at the full-screen table, who can only press, point and look."""

import asyncio
import time
from contextlib import asynccontextmanager

from driver import TIMEOUT
from textual import events

from patience._formats.records import Record
from patience._games import blackjack_square, four_seasons
from patience._play.library import Library
from patience._tui.app import PatienceApp

# After these moves the test deck needs only foundation moves.
OPENING = (
    *("m w4 f2", "m w2 w5", "m h w4", "m w1 w4", "d", "d"),
    *("m w w3", "m h w1", "m h f1", "m w1 f1", "m h f3", "m h f4"),
)


def begun(record, moves, save=True, **setup):
    """A library whose open game has had these moves, which are not saved yet."""
    library = Library(save=save)
    session = library.deal(record, **setup)
    session.history = session.history.play(map(str, moves))
    return library


def seasons(*moves, deal=None, rules=None):
    """Four Seasons, by default on the test deck."""
    game = four_seasons.GAME
    if deal:
        return begun(Record.from_deal(game, deal, rules), moves)
    return begun(Record.from_deck(game, game.test_deck, rules), moves)


def square(*spots, **setup):
    """Blackjack Square's deal 24, which begins 4C, 5H, QC, 5D, 2D."""
    return begun(Record.from_deal(blackjack_square.GAME, 24), spots, **setup)


def winning_line():
    return [*OPENING, *seasons(*OPENING).session.state.finishing_moves()]


def keys_for(move):
    if move == "d":
        return ["d"]
    return ["f" if pile[0] == "f" else pile[-1] for pile in move.split()[1:]]


@asynccontextmanager
async def table(library=None, size=(80, 24), **options):
    library = library or Library()
    for name, value in options.items():
        library.options[name] = value
    app = PatienceApp(library)
    try:
        async with app.run_test(size=size) as pilot:
            player = Player(pilot)
            await player.settle()
            yield player
    finally:
        app.table.controller.close()


class Player:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app
        self.table = pilot.app.table
        self._time = 0

    @property
    def session(self):
        return self.table.controller.library.session

    @property
    def moves(self):
        return self.session.history.line()[0]

    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.strips())

    @property
    def note(self):
        """The words in the note's corner, unwrapped."""
        if not self.table.frame.board:
            return ""
        geometry = self.table.frame.board.geometry
        region = geometry.note.grow((geometry.note.y, 0, 0, 0))
        lines = [line for line in self._read(self._on_screen(region)) if line[0] in "▌|"]
        if len(lines) > geometry.note.height:
            lines = [line[: geometry.shelf.width] for line in lines]
        return " ".join(" ".join(line[1:] for line in lines).split())

    def play(self, *moves):
        """A short cut to a later position."""
        for move in moves:
            self.table.send("type", move)

    def at(self, place):
        return "\n".join(self._read(self.region(place)))

    def region(self, place):
        return self.table.frame.region_of(place)

    def find(self, words):
        lines = self.text.splitlines()
        return next((line.index(words), y) for y, line in enumerate(lines) if words in line)

    async def settle(self):
        await self.pilot.pause(0)

    async def see(self, words):
        deadline = time.monotonic() + TIMEOUT
        while words not in self.text and words not in self.note:
            assert time.monotonic() < deadline, f"no {words!r} in\n{self.text}"
            await asyncio.sleep(0.05)
        await self.settle()

    async def press(self, *keys):
        for key in keys:
            await self.app.on_event(events.Key(key, key if len(key) == 1 else None))
        await self.settle()

    async def click(self, *places, times=1):
        """A place is a pile, a spot or a point."""
        for place in places:
            point = self._point(place)
            for pause in 2, *[0.1] * (times - 1):
                await self._mouse(events.MouseDown, point, pause)
                await self._mouse(events.MouseUp, point)

    async def carry(self, source, target):
        await self._mouse(events.MouseDown, self._point(source), 2)
        await self.hover(target)

    async def hover(self, place):
        await self._mouse(events.MouseMove, self._point(place))

    async def drag(self, source, target):
        await self.carry(source, target)
        await self._mouse(events.MouseUp, self._point(target))

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        async with asyncio.timeout(TIMEOUT):
            while self.app.screen.size != (width, height):
                await asyncio.sleep(0.02)
        await self.settle()

    async def _mouse(self, kind, point, pause=0):
        """A double click is told by its times. These are a person's, whatever the machine."""
        event = kind(None, *point, 0, 0, 1, False, False, False)
        event.time = self._time = self._time + pause
        self.table.post_message(event.stop())
        await self.settle()

    def _point(self, place):
        return tuple(map(int, self.region(place).center)) if isinstance(place, str) else place

    def _on_screen(self, region):
        return region.translate((0, 1))

    def _read(self, region):
        lines = self.text.splitlines()[region.y : region.bottom]
        return [line[region.x : region.right] for line in lines]
