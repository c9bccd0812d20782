"""Playing in scrolling text: read a line, send it to the controller, and print the view."""

from __future__ import annotations

from collections.abc import Callable

from patience._errors import PatienceError
from patience._games import GAMES
from patience._play.controller import Controller
from patience._play.view import Board, View
from patience._text.printer import Printer
from patience._text.terminal import Keyboard

Commands = dict[str, Callable[[], object]]
"""By the words that stand for each, with blanks between them."""


class Dialogue:
    """What the prompts of a game, an exercise and a replay share."""

    def __init__(
        self, controller: Controller, printer: Printer, keyboard: Keyboard | None = None
    ) -> None:
        self.controller, self.printer = controller, printer
        self.keyboard = keyboard or Keyboard()
        self.view = controller.view()
        self.shown = self.board
        """The board that was printed last."""
        self.game = GAMES[self.board.game]
        self.is_open = True

    @property
    def board(self) -> Board:
        assert self.view.board
        return self.view.board

    def send(self, *command: str) -> View:
        self.view = self.controller.handle(*command)
        return self.view

    def ask(self, prompt: str, commands: Commands, otherwise: Callable[[str, str], None]) -> None:
        """Read a line and answer it. `otherwise` gets it, also without blanks and in lower case."""
        try:
            line = self.keyboard.ask(prompt)
            word = "".join(line.split()).lower()
            for words, command in (commands | {"q quit": self.quit}).items():
                if word in words.split():
                    command()
                    return
            otherwise(line, word)
        except PatienceError as error:
            print(f"Error: {error}")

    def quit(self) -> None:
        self.is_open = False

    def picture(self, *, whole: bool, seconds: float | None = None) -> str:
        """The board, or for a screen reader only what has changed, unless it must be `whole`."""
        before, self.shown = self.shown, self.board
        return self.printer.board(self.board, seconds, None if whole else before)

    def show_strategy(self, name: str = "") -> None:
        """The page for the rules in play, or one of its principles."""
        from patience._text.strategy import strategy_text

        print(f"\n{strategy_text(self.game, self.board.rules, name or None)}\n")

    def show_why(self) -> None:
        if (hint := self.board.hint) and hint.principle and not hint.is_nudge:
            self.show_strategy(hint.principle)
        else:
            print("No principle has been cited here; strategy lists them all.")

    def looking(self) -> Commands:
        def list_legal_moves() -> None:
            steps = self.send("list", "legal").steps
            print(self.printer.choices(steps) if steps else "No move is legal.")

        return {
            "strategy": self.show_strategy,
            "why": self.show_why,
            "moves": list_legal_moves,
            "unseen": lambda: print(self.printer.cards(self.board.layout.unseen(), "Unseen: ")),
        }
