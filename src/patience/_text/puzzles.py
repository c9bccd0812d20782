"""Exercises at the prompt."""

from collections.abc import Callable
from functools import partial

from patience._errors import PatienceError
from patience._play.exercise import Exercise
from patience._play.puzzles import Drill
from patience._text.screen import Screen
from patience._text.terminal import Keyboard
from patience._text.wording import wrap

_PROMPT = "Your move (answer, next, look, moves, u, q): "


def run_drill(drill: Drill, screen: Screen) -> None:
    keyboard = Keyboard()
    found: list[Exercise | None] = []
    try:
        while True:
            drill.serve(found.append)
            if (exercise := found.pop()) is None:
                print("That was the last one.")
                return
            _attempt(exercise, screen, keyboard)
    except EOFError:
        print()


def _attempt(exercise: Exercise, screen: Screen, keyboard: Keyboard) -> None:
    """Until the player goes on to the next. To quit is to end the input."""
    deal, shown = exercise.line.deal, exercise.snapshot()
    print(f"\n{deal.title}, move {shown.number + 1}\n\n{screen.board(deal, shown)}")
    for pile in shown.layout.piles:  # Nobody remembers what was buried in an old game.
        if pile.spread and len(pile.cards) > 1:
            print(screen.look(deal, shown.layout, pile.name))
    _tell(exercise, screen)
    commands: dict[str, Callable[[], object]] = {"answer": exercise.reveal, "u": exercise.undo}
    while True:
        line = keyboard.ask("Enter for the next (answer, q): " if exercise.is_settled else _PROMPT)
        word = "".join(line.split()).lower()
        try:
            if word in ("q", "quit"):
                raise EOFError
            if word in ("n", "next") or (exercise.is_settled and not word):
                return
            if word.startswith("look"):
                print(screen.look(deal, shown.layout, word.removeprefix("look")))
            elif word == "moves":
                print(screen.choices([exercise.state.step(move) for move in shown.legal]))
            elif word:
                commands.get(word, partial(exercise.obey, line))()
                before, shown = shown, exercise.snapshot()
                if shown.layout != before.layout and not exercise.is_settled:
                    print(f"\n{screen.change(deal, before, shown)}")
                _tell(exercise, screen)
        except PatienceError as error:
            print(f"Error: {error}")


def _tell(exercise: Exercise, screen: Screen) -> None:
    now = exercise.snapshot()
    if now.note:
        print("\n" + wrap(f"{now.note.title}. {now.note.text}"))
    if now.hint:
        print(screen.moves(now.hint.steps, "Better: "))
