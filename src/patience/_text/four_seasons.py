"""What Four Seasons adds to the dialogue: new deals, the test deck and autoplay."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from patience._errors import IllegalMoveError, UnreadableMoveError, quote
from patience._games.four_seasons import GAME
from patience._games.four_seasons.autoplay import automatic_moves
from patience._games.four_seasons.position import Position
from patience._record import Record
from patience._session import Session
from patience._text.advice import move_list
from patience._text.dialogue import Dialogue
from patience._text.terminal import is_interactive

if TYPE_CHECKING:
    from patience._store import Store


def winnable_record(rules: str | None) -> Record:
    """A random deal that the solver has won."""
    from patience._games.four_seasons.advisor import winnable_deal

    if is_interactive():
        print("Looking for a deal that the solver can win...")
    return Record.from_deal(GAME, winnable_deal(rules or GAME.rule_sets[0]), rules)


class FourSeasonsDialogue(Dialogue):
    """Goes on from game to game until the player quits."""

    def __init__(
        self, session: Session, store: Store, *, describe: bool = False, winnable: bool = False
    ) -> None:
        super().__init__(session, store, describe=describe)
        self.winnable = winnable
        self.commands |= {
            **dict.fromkeys(("p", "play"), self.new_deal),
            **dict.fromkeys(("a", "auto", "autoplay"), self.autoplay),
            "deal": lambda: self.move("d"),
            "z": self.test_deck,
        }

    def greet(self) -> None:
        print(self.view.WELCOME)

    def offer_help(self) -> None:
        if is_interactive() and not self.session.position.finished:
            print("Type a move such as m h w3, d to deal, h for help or q to quit.")

    def conclude(self) -> None:
        print("Type p for a new deal, u to undo or q to quit.")
        if is_interactive():
            self.mention_review()

    def move(self, text: str) -> None:
        word = text.strip().lower()
        if word != "d" and not word.startswith("m"):
            raise UnreadableMoveError(f"{quote(text.strip())} is not a command; h lists them")
        super().move(text)

    def new_deal(self) -> None:
        rules = self.session.record.rules
        if self.winnable:
            with self.searching():
                self._start(winnable_record(rules))
        else:
            self._start(Record.from_deal(GAME, rules=rules))

    def test_deck(self) -> None:
        from patience._games.four_seasons.fixed_deck import TEST_DECK

        self._start(Record.from_deck(GAME, TEST_DECK, self.session.record.rules))

    def autoplay(self) -> None:
        position = cast("Position", self.session.position)
        moves = [str(move) for move in automatic_moves(position)]
        if not moves and (risky := position.foundation_moves()):
            raise IllegalMoveError(
                f"each card that can go up may be needed in the cross; {risky[0]} plays one anyway"
            )
        if not moves:
            raise IllegalMoveError("no card can go to a foundation")
        self.session.play(*moves, as_one=True)
        print(move_list(moves, "Played "))
        self.show()

    def _start(self, record: Record) -> None:
        self.say_where_saved()
        self.session = Session(record)
        self.store.track(self.session, winnable=self.winnable)
        self.show()
