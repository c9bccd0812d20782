"""Games in scrolling text: show the board, read a line, answer it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from patience._errors import PatienceError
from patience._formats.records import Record
from patience._play.assistance import UNDO_PEEKED
from patience._play.replay import Replay
from patience._play.session import Session
from patience._play.snapshot import Suggestion
from patience._search import build
from patience._text.advice import hint_text
from patience._text.help import help_text
from patience._text.screen import Screen
from patience._text.terminal import Keyboard, is_interactive
from patience._text.wording import wrap
from patience._wording import duration


class Dialogue:
    """A line that is not in `commands` is for the game to read."""

    def __init__(self, session: Session, screen: Screen) -> None:
        self.session = session
        self.room = session.room
        self.game = session.game
        self.screen = screen
        self.keyboard = Keyboard()
        self.playing = True
        # Here `a` finishes a game. And a script's moves must not depend on stored options.
        for option in ("finish",) if is_interactive() else ("finish", "safe", "clock"):
            self.room.preferences.assume(option, "off")
        self.shown = session.snapshot()
        self.commands: dict[str, Callable[[], None]] = {
            **dict.fromkeys(("h", "help"), lambda: print(f"\n{help_text(self.game)}\n")),
            **dict.fromkeys(("q", "quit"), self.quit),
            **dict.fromkeys(("u", "undo"), self.undo),
            **dict.fromkeys(("r", "redo"), self.redo),
            **dict.fromkeys(("?", "hint"), self.hint),
            **dict.fromkeys(("show", "showme"), self.show_win),
            **dict.fromkeys(("p", "play") if self.game.deals_again else (), self.deal_again),
            **dict.fromkeys(("z",) if self.game.test_deck else (), self.deal_test_deck),
            "check": self.check,
            "back": self.go_back,
            "restart": self.restart,
            "board": lambda: self.show(whole=True),
            "moves": self.list_legal_moves,
            "log": self.list_moves_made,
            "unseen": lambda: print(screen.cards(self.shown.layout.unseen(), "Unseen: ")),
            **dict.fromkeys(("safe",) if self.game.has_safe_moves else (), self.switch_safe),
            "clock": lambda: self.switch("clock", "The clock"),
        }

    def run(self, *, mention_unfinished: bool = False) -> int:
        """Play until the player leaves, and return the exit status."""
        status = 0
        try:
            self.greet(mention_unfinished)
            while self.playing:
                try:
                    self.obey(self.keyboard.ask(self.game.prompt))
                except PatienceError as error:
                    print(f"Error: {error}")
        except EOFError:
            print()
        except KeyboardInterrupt:
            print()
            status = 130
        self.room.close()
        self.say_where_saved(self.session)
        return status

    def greet(self, mention_unfinished: bool) -> None:
        print(self.game.welcome or self.game.title)
        if self.game.status(self.shown.layout) is None:  # Otherwise that names the deal.
            print(self.session.line.deal.title)
        self.show(whole=True)
        # These come after the board, which on 24 rows pushes the greeting out of sight.
        self.say_how_it_counts()
        saved = self.room.unfinished() if mention_unfinished else None
        if saved and saved.id != self.session.game_id:
            print(f"Game {saved.id} is unfinished. To go back, run: patience resume {saved.id}")
        if self.game.first_tip and is_interactive() and not self.shown.finished:
            print(self.game.first_tip)

    def obey(self, line: str) -> None:
        self.session.attend()
        word = "".join(line.split()).lower()
        if word in self.commands:
            self.commands[word]()
        elif word.startswith("look"):
            print(self.screen.look(self.session.line.deal, self.shown.layout, word[len("look") :]))
        elif word:
            moves = self.session.obey(line)
            if len(moves) > 1:
                print(self.screen.echo(moves, "Played "))
            self.show()

    def show(self, *, whole: bool = False) -> None:
        before, now, deal = self.shown, self.session.snapshot(), self.session.line.deal
        self.shown = now
        board = self.screen.board(deal, now) if whole else self.screen.change(deal, before, now)
        if now.finished:
            self.conclude(board)
        else:
            print(f"\n{board}\n")

    def conclude(self, board: str) -> None:
        self.playing = self.game.deals_again
        if not (self.playing or is_interactive()):
            self.say_afterwords()  # A script reads the score from the last line.
            print(f"\n{board}")
            return
        print(f"\n{board}")
        self.say_afterwords()
        if self.playing:
            after_loss = "" if self.shown.won else "restart, back or show to try again, "
            print(wrap(f"Type p for a new deal, {after_loss}u to undo or q to quit."))
        if is_interactive() and (number := self.session.game_id):
            print(f"To see where the game turned, run: patience review {number}")
            if not self.playing:
                print(f"To try these cards again, run: patience resume {number} --from 0")
        if self.playing:
            print()

    def say_afterwords(self) -> None:
        if is_interactive() or self.session.setup.daily:
            with self.searching():
                self.session.ending.look_back(lambda: None)
        now = self.session.snapshot()
        for words in filter(None, (*now.afterwords, now.to_share)):
            print(words)
        if self.shown.seconds is not None:
            print(f"Time played: {duration(self.shown.seconds)}")

    def say_how_it_counts(self) -> None:
        # A script that is run twice should get the same answers.
        if (caveat := self.session.caveat) and (self.session.assisted or is_interactive()):
            print(caveat)

    def say_where_saved(self, session: Session) -> None:
        if (number := session.game_id) and not session.is_over:
            print(f"Saved as game {number}. To go on, run: patience resume {number}")

    def undo(self) -> None:
        assisted = self.session.assisted
        print(self.screen.echo(self.session.undo(), "Undid "))
        if self.session.assisted and not assisted:
            print(UNDO_PEEKED)
        self.show()

    def redo(self) -> None:
        print(self.screen.echo(self.session.redo(), "Redid "))
        self.show()

    def quit(self) -> None:
        self.playing = False

    def list_legal_moves(self) -> None:
        steps = [self.session.state.step(move, self.shown.layout) for move in self.shown.legal]
        print(self.screen.choices(steps) if steps else "No move is legal.")

    def list_moves_made(self) -> None:
        steps = self.session.steps()
        print(self.screen.moves(steps, "Played: ") if steps else "No move has been made.")

    def switch_safe(self) -> None:
        self.switch("safe", "Safe cards go up by themselves")

    def switch(self, option: str, subject: str) -> None:
        self.room.preferences.cycle(option)
        print(f"{subject}: {self.room.preferences[option]}.")

    def hint(self) -> None:
        def answered(hint: Suggestion) -> None:
            print(hint_text(hint, self.screen, for_script=is_piped))

        is_piped = not is_interactive()
        with self.searching("Thinking" if build.is_building() else ""):
            self.session.advice.ask_hint(answered, at_once=is_piped)

    def check(self) -> None:
        with self.searching("Searching"):
            self.session.advice.check(lambda prospects: print(prospects.text))

    def deal_again(self) -> None:
        with self.searching("Looking for a deal" if self.session.setup.pick else ""):
            self.room.deal_again(self.session, self.take_up)

    def deal_test_deck(self) -> None:
        record = Record.from_deck(self.game, self.game.test_deck or (), self.shown.rules)
        self.take_up(self.room.deal(record, pick=self.session.setup.pick))

    def restart(self) -> None:
        self.take_up(self.room.restart(self.session))

    def go_back(self) -> None:
        def answered(session: Session) -> None:
            if session is self.session:
                print(f"No need: you can still {self.game.goal.success} from here.")
            else:
                where = f"move {session.line.cursor}" if session.line.cursor else "the deal"
                print(f"Back to {where}, in a new game.")
                self.take_up(session)

        with self.searching("Searching"):
            self.room.go_back(self.session, answered)

    def show_win(self) -> None:
        from patience._text.replay import Viewer

        found: list[Replay] = []
        with self.searching("Searching"):
            self.room.show_win(self.session, found.append)
        for replay in found:
            if branch := Viewer(replay, self.screen, self.keyboard).demonstrate():
                self.take_up(branch)
            else:
                print("\nYour game is as you left it; board shows it.")

    def take_up(self, session: Session) -> None:
        left, self.session = self.session, session
        if left is not session:
            self.say_where_saved(left)
        self.show(whole=True)
        self.say_how_it_counts()

    @contextmanager
    def searching(self, activity: str = "") -> Iterator[None]:
        """Within this, Ctrl-C gives up the search and not the game."""
        try:
            if activity and is_interactive():
                print(f"{activity}; Ctrl-C stops it.")
                if why_slow := build.why_slow():
                    print(wrap(why_slow))
            yield
        except KeyboardInterrupt:
            print("\nSearch stopped.")
