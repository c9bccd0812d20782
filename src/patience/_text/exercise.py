"""Exercises at the prompt, one after another."""

from __future__ import annotations

from functools import partial

from patience._games import GAMES
from patience._search.searcher import ignore
from patience._text.dialogue import Commands, Dialogue
from patience._text.printer import wrap
from patience._text.replay import ReplayDialogue
from patience._text.terminal import is_interactive

_EXERCISE_PROMPT = "Your move (theme, answer, next, h, q): "
_SETTLED_PROMPT = "Enter for the next (answer, watch, q): "
_EXERCISE_HELP = """\
 u             Take back a move that has decided nothing yet
 look [PILE]   List every card that you have seen; unseen lists the others
 moves, board  List the legal moves; show the board again
 theme         Read the principle that it is about; strategy has them all
 answer        Give up, and see the coach's move
 watch         Afterwards, watch the solver play on
 next, q       Go on to the next exercise; quit"""


class ExerciseDialogue(Dialogue):
    def run(self) -> None:
        commands: Commands = {
            **self.looking(),
            "h help": self.help,
            "n next": self.next,
            "theme": self.show_why,
            "board": self.show_board,
            "answer": partial(self.tell, "answer"),
            "watch": self.watch,
            "u undo": partial(self.tell, "undo"),
        }
        try:
            self.begin()
            while self.is_open:
                prompt = _EXERCISE_PROMPT if self.board.movable else _SETTLED_PROMPT
                self.ask(prompt, commands, self.move)
        except EOFError:
            print()
        except KeyboardInterrupt:
            print()  # The shell's prompt wants a line of its own.
            raise

    def begin(self) -> None:
        self.game = GAMES[self.board.game]
        print(f"\n{self.game.title}, {self.board.origin}, move {self.board.number + 1}\n")
        self.show_board()
        self.tell("look")

    def next(self) -> None:
        def tell_of_search() -> None:
            if self.controller.progress and is_interactive():
                self.controller.on_change = ignore
                print("Looking for one...")

        self.controller.on_change = tell_of_search
        for notice in self.send("next").notices:
            print(notice)
        if self.view.screen == "exercise":
            self.begin()
        else:
            self.quit()

    def watch(self) -> None:
        for notice in self.send("watch").notices:
            print(notice)
        ReplayDialogue(self.controller, self.printer, self.keyboard, can_play=False).demonstrate()
        self.send("close")
        print()

    def show_why(self) -> None:
        if theme := self.view.content.get("theme"):
            self.show_strategy(str(theme))
        else:
            print("No principle covers this position; strategy lists them all.")

    def help(self) -> None:
        print("\n".join(filter(None, (self.game.moves_help, _EXERCISE_HELP))))

    def move(self, line: str, word: str) -> None:
        if word.startswith("look"):
            print(self.printer.look(self.board, word.removeprefix("look")))
        elif word:
            self.tell("type", line)
        elif not self.board.movable:
            self.next()

    def show_board(self) -> None:
        print(self.picture(whole=True))
        for pile in self.board.layout.piles:  # Nobody remembers what was buried in an old game.
            if pile.is_worth_listing:
                print(self.printer.look(self.board, pile.name))

    def tell(self, *command: str) -> None:
        """Send a command, and print what has changed and what the coach makes of it."""
        message = self.send(*command).message
        if self.board.layout != self.shown.layout and self.board.movable:
            print(f"\n{self.picture(whole=False)}")
        if message:
            print("", *map(wrap, f"{message.title}. {message.text}".splitlines()), sep="\n")
        if self.board.hint:
            print(self.printer.moves(self.board.hint.steps, "Better: "))
