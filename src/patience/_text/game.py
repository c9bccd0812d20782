"""A game at the prompt."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from patience._play.controller import Controller
from patience._play.view import Command, GameInfo
from patience._text.dialogue import Commands, Dialogue
from patience._text.printer import Printer, help_text, wrap
from patience._text.replay import ReplayDialogue
from patience._text.terminal import Keyboard, is_interactive
from patience._wording import duration

_Visit = Callable[[Controller, Printer, Keyboard], bool]
"""Runs another screen's dialogue, and returns whether the player has begun a game there."""


class GameDialogue(Dialogue):
    _by_day = False
    """Whether a day was asked for. A script that gives its number hears nothing of the day."""

    def __init__(
        self, controller: Controller, printer: Printer, keyboard: Keyboard | None = None
    ) -> None:
        # Here `a` finishes a game. And a script's moves must not depend on stored options.
        for option in ("finish",) if is_interactive() else ("finish", "safe", "clock"):
            controller.library.options.assume(option, "off")
        super().__init__(controller, printer, keyboard)

    @property
    def info(self) -> GameInfo:
        assert self.view.game
        return self.view.game

    def run(self, *, mention_unfinished: bool = False, by_day: bool = False) -> int:
        """Play until the player leaves, and return the exit status."""
        self._by_day = by_day
        game, status = self.game, 0
        commands: Commands = {
            **self.looking(),
            "h help": lambda: print(f"\n{help_text(game)}\n"),
            "u undo": partial(self.step, "undo", "Undid "),
            "r redo": partial(self.step, "redo", "Redid "),
            "? hint": self.hint,
            "check": partial(self.search, "check", "Searching"),
            "back": partial(self.search, "back", "Searching"),
            "show showme watch": self.show_win,
            "review": self.review,
            "solver": partial(self.search, "switch_hints"),
            "restart": partial(self.search, "restart"),
            "p play" * game.deals_again: self.deal_again,
            "z" * bool(game.test_deck): partial(self.search, "test_deck"),
            "board": self.show_again,
            "log": self.list_moves_made,
            "safe" * game.has_safe_moves: partial(
                self.switch, "safe", "Safe cards go up by themselves"
            ),
            "clock": partial(self.switch, "clock", "The clock"),
        }
        try:
            self.greet(mention_unfinished)
            while self.is_open:
                self.ask(game.prompt, commands, self.move)
        except (EOFError, KeyboardInterrupt) as end:
            print()
            status = 130 if isinstance(end, KeyboardInterrupt) else 0
        self.controller.close()
        self.say_where_saved(self.controller.view().game)
        return status

    def greet(self, mention_unfinished: bool) -> None:
        print(self.game.welcome or self.game.title)
        if self.game.status(self.board.layout) is None:  # Otherwise that names the deal.
            print(f"{self.game.title}, {self.board.origin}")
        self.show(whole=True)
        # These come after the board, which on 24 rows pushes the greeting out of sight.
        self.say_how_it_counts()
        saved = self.controller.library.unfinished() if mention_unfinished else None
        if saved and saved.id != self.info.saved_as:
            print(f"Game {saved.id} is unfinished. To go back, run: patience resume {saved.id}")
        if self.game.first_tip and is_interactive() and not self.board.finished:
            print(self.game.first_tip)

    def move(self, line: str, word: str) -> None:
        if word.startswith("look"):
            print(
                self.printer.look(
                    self.send("return").board or self.board, word.removeprefix("look")
                )
            )
        elif word:
            if len(moves := self.send("type", line).moves) > 1:
                print(self.printer.echo(moves, "Played "))
            self.show()

    def step(self, command: str, lead: str) -> None:
        print(self.printer.echo(self.send(command).moves, lead))
        if self.view.message:
            print(self.view.message.text)
        self.show()

    def show_again(self) -> None:
        self.send("return")
        self.show(whole=True)

    def show(self, *, whole: bool = False) -> None:
        picture = self.picture(whole=whole, seconds=self.info.seconds)
        if not self.board.finished:
            print(f"\n{picture}\n")
            return
        self.is_open = self.game.deals_again
        if not (self.is_open or is_interactive()):
            self.say_summary()  # A script reads the score from the last line.
            print(f"\n{picture}")
            return
        print(f"\n{picture}")
        self.say_summary()
        if self.is_open:
            after_loss = "" if self.board.won else "restart, back or show to try again, "
            print(wrap(f"Type p for a new deal, {after_loss}u to undo or q to quit."))
            print("Type review to see where the game turned.\n" * is_interactive())
        elif number := self.info.saved_as:
            print(f"To see where the game turned, run: patience review {number} --step")
            print(f"To try these cards again, run: patience resume {number} --from 0")

    def say_summary(self) -> None:
        if is_interactive() or self.info.is_daily or self._by_day:
            with self.searching():
                self.send("look")
        for line in self.info.summary:
            print(line)
        if self.info.seconds is not None:
            print(f"Time played: {duration(self.info.seconds)}")

    def say_how_it_counts(self) -> None:
        if self.info.about_day and (self._by_day or is_interactive()):
            print(wrap(self.info.about_day))
        # A script that is run twice should get the same answers.
        if self.info.caveat and (self.info.assisted or is_interactive()):
            print(self.info.caveat)

    def say_where_saved(self, info: GameInfo | None) -> None:
        if info and (number := info.saved_as) and not info.is_over:
            print(f"Saved as game {number}. To go on, run: patience resume {number}")

    def list_moves_made(self) -> None:
        steps = self.send("list", "made").steps
        print(self.printer.moves(steps, "Played: ") if steps else "No move has been made.")

    def switch(self, option: str, subject: str) -> None:
        print(f"{subject}: {self.send('option', option).options[option]}.")

    def hint(self) -> None:
        is_piped = not is_interactive()
        with self.searching("Thinking" if self.controller.searcher.why_slow else ""):
            self.send("hint", "whole" * is_piped)
            if hint := self.board.hint:
                print(self.printer.hint(hint, for_script=is_piped))

    def deal_again(self) -> None:
        self.search("again", "Looking for a deal" if self.info.pick else "")

    def search(self, command: str, activity: str = "") -> None:
        """Send a command that may take a while, and may open another game."""
        left = self.info
        with self.searching(activity):
            if message := self.send(command).message:
                print(wrap(message.text))
            if self.view.opened:
                self.begin_another(left)

    def show_win(self) -> None:
        self.look_back(("show",), "Searching", lambda *parts: ReplayDialogue(*parts).demonstrate())

    def review(self) -> None:
        from patience._text.review import ReviewDialogue

        self.look_back(("replay", "review"), "Reviewing", lambda *p: ReviewDialogue(*p).browse())

    def look_back(self, command: Command, activity: str, run: _Visit) -> None:
        """Open a screen with a timeline, and come back to this game or to one begun there."""
        left, is_ready = self.info, False
        try:
            with self.searching(activity):
                self.send(*command)
                is_ready = True
            has_begun = is_ready and run(self.controller, self.printer, self.keyboard)
        finally:
            while self.send("return").screen != "game":
                self.send("close")
        if has_begun:
            self.begin_another(left)
        elif is_ready:
            print("\nYour game is as you left it; board shows it.")

    def begin_another(self, left: GameInfo | None) -> None:
        if left and left.saved_as != self.info.saved_as:
            self.say_where_saved(left)
        self.show(whole=True)
        self.say_how_it_counts()

    @contextmanager
    def searching(self, activity: str = "") -> Iterator[None]:
        """Within this, Ctrl-C gives up the search and not the game."""
        try:
            if activity and is_interactive():
                print(f"{activity}; Ctrl-C stops it.")
                if why_slow := self.controller.searcher.why_slow:
                    print(wrap(why_slow))
            yield
        except KeyboardInterrupt:
            print("\nSearch stopped.")
