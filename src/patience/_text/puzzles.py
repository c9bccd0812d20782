"""Exercises at the prompt."""

from patience._errors import PatienceError
from patience._play.exercise import Exercise
from patience._play.puzzles import Drill
from patience._text.screen import Screen
from patience._text.terminal import Keyboard, is_interactive
from patience._text.wording import wrap

_PROMPT = "Your move (answer, next, h, q): "
_SETTLED_PROMPT = "Enter for the next (answer, q): "
_HELP = """\
 u             Take back a move that has decided nothing yet
 look [PILE]   List every card that is face up; unseen lists the others
 moves, board  List the legal moves; show the board again
 answer        Give up, and see the coach's move
 next, q       Go on to the next exercise; quit"""


def run_drill(drill: Drill, screen: Screen) -> None:
    keyboard = Keyboard()
    try:
        while exercise := _next_exercise(drill):
            if not _Attempt(exercise, screen).run(keyboard):
                return
        print("That was the last one.")
    except EOFError:
        print()
    except KeyboardInterrupt:
        print()  # The shell's prompt wants a line of its own.
        raise


def _next_exercise(drill: Drill) -> Exercise | None:
    found: list[Exercise | None] = []
    is_told = not is_interactive()

    def tell_of_search(_done: int, _total: int) -> None:
        nonlocal is_told
        if not is_told:
            is_told = True
            print("Looking for one...")

    drill.serve(found.append, tell_of_search)
    return found[0]


class _Attempt:
    def __init__(self, exercise: Exercise, screen: Screen) -> None:
        self._exercise = exercise
        self._screen = screen
        self._deal = exercise.line.deal
        self._shown = exercise.snapshot()

    def run(self, keyboard: Keyboard) -> bool:
        """Returns whether the player wants another."""
        print(f"\n{self._deal.title}, move {self._shown.number + 1}\n")
        self._show_board()
        self._tell()
        while True:
            is_settled = self._exercise.is_settled
            try:
                line = keyboard.ask(_SETTLED_PROMPT if is_settled else _PROMPT)
                word = "".join(line.split()).lower()
                if word in ("q", "quit"):
                    return False
                if word in ("n", "next") or (is_settled and not word):
                    return True
                if word:
                    self._obey(word, line)
            except PatienceError as error:
                print(f"Error: {error}")

    def _obey(self, word: str, line: str) -> None:
        exercise, screen, shown = self._exercise, self._screen, self._shown
        match word:
            case "h" | "help":
                print("\n".join(filter(None, (exercise.game.moves_help, _HELP))))
            case "board":
                self._show_board()
            case "moves":
                print(screen.choices([exercise.state.step(move) for move in shown.legal]))
            case "unseen":
                print(screen.cards(shown.layout.unseen(), "Unseen: "))
            case _ if word.startswith("look"):
                print(screen.look(self._deal, shown.layout, word.removeprefix("look")))
            case "answer":
                exercise.reveal()
                self._tell()
            case "u" | "undo":
                exercise.undo()
                self._tell()
            case _:
                exercise.obey(line)
                self._tell()

    def _show_board(self) -> None:
        layout = self._shown.layout
        print(self._screen.board(self._deal, self._shown))
        for pile in layout.piles:  # Nobody remembers what was buried in an old game.
            if pile.spread and len(pile.cards) > 1:
                print(self._screen.look(self._deal, layout, pile.name))

    def _tell(self) -> None:
        """What has changed, and what the coach makes of it."""
        before, now = self._shown, self._exercise.snapshot()
        self._shown = now
        if now.layout != before.layout and not self._exercise.is_settled:
            print(f"\n{self._screen.change(self._deal, before, now)}")
        if now.note:
            print("\n" + wrap(f"{now.note.title}. {now.note.text}"))
        if now.hint:
            print(self._screen.moves(now.hint.steps, "Better: "))
