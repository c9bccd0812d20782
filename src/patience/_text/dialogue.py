"""A game in scrolling text: show the board, read a line, answer it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from patience._errors import PatienceError
from patience._session import Session
from patience._text.advice import check_text, hint_text, move_list
from patience._text.screen import board, title
from patience._text.terminal import Keyboard, is_interactive

if TYPE_CHECKING:
    from patience._store import Store

CHECK_SECONDS = 10.0


class Dialogue:
    """Plays one game to its end. A line that is not in `commands` is taken as a move."""

    def __init__(self, session: Session, store: Store, *, describe: bool = False) -> None:
        self.session = session
        self.store = store
        self.describe = describe
        self.view = session.game.view()
        self.playing = True
        self.commands: dict[str, Callable[[], None]] = {
            **dict.fromkeys(("h", "help"), self.help),
            **dict.fromkeys(("q", "quit"), self.quit),
            **dict.fromkeys(("u", "undo"), self.undo),
            **dict.fromkeys(("r", "redo"), self.redo),
            **dict.fromkeys(("?", "hint"), self.hint),
            "check": self.check,
            "board": self.show,
        }

    def run(self, *, mention_unfinished: bool = False) -> int:
        """Play until the player leaves, and return the exit status."""
        keyboard = Keyboard()
        status = 0
        try:
            self.greet()
            self.show()
            # These come after the board, which on 24 rows pushes the greeting out of sight.
            if mention_unfinished:
                self.mention_unfinished()
            self.offer_help()
            while self.playing:
                try:
                    self.obey(keyboard.ask(self.view.PROMPT))
                except PatienceError as error:
                    print(f"Error: {error}")
        except EOFError:
            print()
        except KeyboardInterrupt:
            print()
            status = 130
        self.say_where_saved()
        return status

    def obey(self, line: str) -> None:
        word = "".join(line.split()).lower()
        if word in self.commands:
            self.commands[word]()
        elif word:
            self.move(line)

    def greet(self) -> None:
        print(f"{self.view.WELCOME}\n{title(self.session.record)}")

    def mention_unfinished(self) -> None:
        if saved := self.store.unfinished():
            print(f"Game {saved.id} is unfinished. To go back, run: patience resume {saved.id}")

    def offer_help(self) -> None:
        """For a game whose greeting is too long to stay on the screen."""

    def show(self) -> None:
        position = self.session.position
        print(f"\n{board(self.session.record, position, describe=self.describe)}")
        if position.finished:
            self.conclude()
        if self.playing:
            print()

    def conclude(self) -> None:
        self.playing = False
        if is_interactive():
            if self.session.game.played_for_score:
                with self.searching():
                    best = self.session.game.advisor().solve(self.session.record.start())
                    print(f"Best possible with every card known: {best.score}")
            self.mention_review()

    def mention_review(self) -> None:
        if number := self.store.id_of(self.session):
            print(f"To see where the game turned, run: patience review {number}")

    def say_where_saved(self) -> None:
        number = self.store.id_of(self.session)
        if number and not self.session.position.finished:
            print(f"Saved as game {number}. To go on, run: patience resume {number}")

    def move(self, text: str) -> None:
        self.session.play(text)
        self.show()

    def undo(self) -> None:
        assisted = self.session.assisted
        print(move_list(self.session.undo(), "Undid ") + ".")
        if self.session.assisted and not assisted:
            print("You have seen a card that is now face down, so this game counts as assisted.")
        self.show()

    def redo(self) -> None:
        print(move_list(self.session.redo(), "Redid ") + ".")
        self.show()

    def help(self) -> None:
        """With no board after it, which would push the help off a small screen."""
        print(f"\n{self.view.RULES_TEXT}\n\n{self.view.COMMANDS_TEXT}\n")

    def quit(self) -> None:
        self.playing = False

    def hint(self) -> None:
        with self.searching():
            print(hint_text(self.session.hint()))

    def check(self) -> None:
        session = self.session
        with self.searching():
            if is_interactive():
                print("Searching; Ctrl-C stops it.")
            solution = session.game.advisor().solve(session.position, CHECK_SECONDS)
            session.mark_assisted()
            # A win from here is a win for the deal, but a loss may be the player's doing.
            if solution.verdict == "winnable" or (
                solution.verdict == "lost" and not session.cursor
            ):
                self.store.note_verdict(session.record, solution.verdict)
            print(check_text(solution))

    @contextmanager
    def searching(self) -> Iterator[None]:
        """Within this, Ctrl-C gives up the search and not the game."""
        try:
            yield
        except KeyboardInterrupt:
            print("\nSearch stopped.")
