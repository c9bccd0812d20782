"""A seat for each browser tab, and the rule by which a command plays exactly once."""

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple

from patience._errors import PatienceError
from patience._play.searcher import Loop
from patience._web import addresses, commands, views
from patience._web.seat import Seat

_MOST_SEATS = 12
_MOST_SEARCHES = 4


class Order(NamedTuple):
    seat: str
    """Chosen by the tab."""
    turn: str
    """From the view that the player was looking at."""
    address: str
    command: str
    arguments: Sequence[str]


class Seats:
    def __init__(self) -> None:
        self._seats: dict[str, Seat] = {}  # The one used last comes last.

    def obey(self, order: Order) -> views.View:
        """A command for any view but the present one is not played, and the answer says so.

        That covers a request sent twice, a restarted server, and a game that has moved on in
        another tab or a terminal.
        """
        seat, is_stale = self._seat(order.seat), False
        try:
            addresses.catch_up(seat, order.address, reopen=order.command == "open")
            if order.command not in ("open", *commands.READS):
                is_stale = order.turn != seat.turn and order.command not in commands.TIMELESS
                seat.take_turn()
            if order.command != "open" and not is_stale:
                commands.obey(seat, order.command, order.arguments)
        except PatienceError as error:
            seat.fail(error)
        return views.view(seat) | {"stale": is_stale}

    def close(self) -> None:
        while self._seats:
            self._seats.popitem()[1].close()

    def _seat(self, name: str) -> Seat:
        if (seat := self._seats.pop(name, None)) is None:
            if len(self._seats) == _MOST_SEATS:  # Its tab can open its address again.
                self._seats.pop(next(iter(self._seats))).close()
            seat = Seat()
            seat.room.serve(seat.notices.append, self._loop_for(seat))
        self._seats[name] = seat
        return seat

    def _loop_for(self, seat: Seat) -> Loop:
        def attempt(call: Callable[[], None]) -> None:
            try:
                call()
            except PatienceError as error:
                seat.fail(error)

        call_soon = asyncio.get_running_loop().call_soon_threadsafe
        return Loop(lambda call: call_soon(attempt, call), seat.fail, self._has_room)

    def _has_room(self) -> bool:
        rooms = (seat.room for seat in self._seats.values())
        return sum(room.searcher.busy + room.watcher.busy for room in rooms) < _MOST_SEARCHES
