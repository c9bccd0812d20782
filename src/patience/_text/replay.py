"""A game shown again, move by move."""

from __future__ import annotations

import time
from contextlib import suppress

from patience._errors import InputError, quote
from patience._play.controller import Controller
from patience._play.view import Timeline
from patience._text.dialogue import Commands, Dialogue
from patience._text.printer import Printer
from patience._text.terminal import Keyboard, arrow_keys, is_interactive

_STEPPING = "Enter next, b back, s start, e end, a number"
_SECONDS_A_MOVE = 1.0


class ReplayDialogue(Dialogue):
    """`browse` and `demonstrate` return whether the player has begun a game from a position."""

    def __init__(
        self,
        controller: Controller,
        printer: Printer,
        keyboard: Keyboard | None = None,
        *,
        can_play: bool = True,
    ) -> None:
        super().__init__(controller, printer, keyboard)
        self._can_play = can_play

    @property
    def timeline(self) -> Timeline:
        assert self.view.timeline
        return self.view.timeline

    def browse(self) -> bool:
        print(f"{self.game.title}, {self.board.origin}")
        self.show(self.timeline.number, whole=True)
        return self.step_through() if is_interactive() else self.run_through(0)

    def demonstrate(self) -> bool:
        """Play on by itself, but not for a screen reader, whose pace is its own."""
        self.show(self.timeline.number, whole=True)
        with suppress(KeyboardInterrupt):
            if self.printer.is_visual or not is_interactive():
                return self.run_through(_SECONDS_A_MOVE * is_interactive())
        return self.step_through()

    def run_through(self, pause: float) -> bool:
        while self.timeline.number < self.timeline.length:
            if pause:
                print("Ctrl-C pauses.")
                time.sleep(pause)
            self.show(self.timeline.number + 1)
        return False

    def step_through(self) -> bool:
        try:
            with arrow_keys("n", "b"):
                while self.is_open and self.view.timeline:
                    self.ask(self.prompt(), self.commands(), self.go)
        except EOFError:
            print()
        return self.view.timeline is None

    def prompt(self) -> str:
        return f"\n{_STEPPING}, {'play from here, ' * self._can_play}q quit: "

    def commands(self) -> Commands:
        return {"play playfromhere" * self._can_play: lambda: self.send("branch")}

    def go(self, _line: str, word: str) -> None:
        here, last, *_ = self.timeline
        if word in ("", "n", "next", "f", "forward"):
            number, problem = here + 1, "there are no more moves; b goes back and q quits"
        elif word in ("b", "back", "p", "previous"):
            number, problem = here - 1, "this is the start of the game"
        else:
            number = {"s": 0, "start": 0, "e": last, "end": last}.get(word, -1)
            problem = f"{quote(word)} is neither a command nor a move from 0 to {last}"
            with suppress(ValueError):
                number = int(word)
        if not 0 <= number <= last:
            raise InputError(problem)
        self.show(number, whole=abs(number - here) != 1)

    def show(self, number: int, *, whole: bool = False) -> None:
        self.send("go", str(number))
        caption, last = "Start", self.board.last
        if last:
            move = last.move if self.printer.is_visual else last.in_words()
            caption = f"Move {number} of {self.timeline.length}: {move}"
        print(f"\n{caption}\n\n{self.picture(whole=whole)}")
