"""A review in text: its remarks, and its prompt."""

import re
from functools import partial

from patience._contract.advice import Review
from patience._errors import InputError
from patience._formats.records import Record
from patience._play import messages
from patience._play.history import History, step_between
from patience._play.strategy import cited, strategy_command
from patience._text.dialogue import Commands
from patience._text.exercise import ExerciseDialogue
from patience._text.printer import Printer, wrap
from patience._text.replay import ReplayDialogue

_REVIEW_PROMPT = "\nEnter for the next remark (answer, retry, watch, h, q): "
_REVIEW_HELP = """\
 Enter         Go to the next remark, with the board that you faced
 answer, why   See the better move and its reason; read the principle cited
 retry         Try that move again, and then the later ones
 watch         Watch the solver from here, or from the last win
 n, b, s, e    Go to the next move, back, to the start or the end; or type a number
 look [PILE]   List every card that you have seen; unseen lists the others
 summary       See the findings again; deep thinks longer first
 play, q       Play on from here, in another game; leave the review"""


class ReviewDialogue(ReplayDialogue):
    """A review, a remark at a time. `browse` returns whether the player has begun a game."""

    _has_begun = False

    def browse(self) -> bool:
        self.say_summary()
        return self.step_through()

    def prompt(self) -> str:
        return _REVIEW_PROMPT

    def commands(self) -> Commands:
        return super().commands() | {
            "unseen": self.looking()["unseen"],
            "strategy": self.show_strategy,
            "why": self.show_why,
            "h help ?": lambda: print(_REVIEW_HELP),
            "n next f forward": partial(self.tell, "step", "1"),
            "b back": partial(self.tell, "step", "-1"),
            "e end": partial(self.tell, "go", str(self.timeline.length)),
            "a answer": self.answer,
            "r retry": self.retry,
            "w watch": self.watch,
            "summary": self.say_summary,
            "deep": self.deepen,
        }

    def go(self, line: str, word: str) -> None:
        if word.startswith("look"):
            print(self.printer.look(self.board, word.removeprefix("look")))
        elif word:
            super().go(line, word)
        elif not self.timeline.marks:
            raise InputError("there are no remarks; n and b step through the moves, and q leaves")
        else:
            if not self._has_begun:
                self.send("go", "0")
            self.tell("remark", "1")

    def show(self, number: int, *, whole: bool = False) -> None:
        self.tell("see", str(number))

    def tell(self, *command: str) -> None:
        self.send(*command)
        self._has_begun = True
        print(f"\n{self.picture(whole=True)}")
        self.say_message()

    def say_message(self) -> None:
        if message := self.view.message:
            print("", *map(wrap, f"{message.title}.\n{message.text}".splitlines()), sep="\n")

    def answer(self) -> None:
        self.send("answer")
        if self.board.layout != self.shown.layout:
            print(f"\n{self.picture(whole=True)}")
        self.say_message()
        if self.board.hint and self.timeline.marks[self.timeline.number] != "good":
            print(self.printer.moves(self.board.hint.steps, "Better: "))

    def say_summary(self) -> None:
        if summary := self.send("summary").dialog:
            rows = [", ".join(filter(None, (row.title, row.detail))) for row in summary.rows]
            print("", *map(wrap, summary.text), *[""][: len(rows)], *rows, sep="\n")

    def deepen(self) -> None:
        print("Thinking longer; Ctrl-C stops it.")
        try:
            self.send("deepen")
        except KeyboardInterrupt:
            print("\nSearch stopped.")
        else:
            self.say_summary()

    def retry(self) -> None:
        self.send("retry")
        ExerciseDialogue(self.controller, self.printer, self.keyboard).run()
        self.come_back()

    def watch(self) -> None:
        self.send("watch")
        if ReplayDialogue(self.controller, self.printer, self.keyboard).demonstrate():
            self.send("return")
        else:
            self.come_back()

    def come_back(self) -> None:
        if self.send("return").screen != "review":
            self.send("close")
        print("\nBack in the review.")


def review_text(review: Review, record: Record, printer: Printer) -> str:
    """The findings, then the remarks on single moves."""
    states = History.of(record).states()
    paragraphs = ["\n".join(map(wrap, review.summary))]
    for remark in sorted((*review.remarks, *review.praise), key=lambda remark: remark.number):
        number = remark.number
        before, after = states[number - 1 : number + 1]
        played = printer.move(step_between(before, record.moves[number - 1], after))
        if remark in review.praise:
            text = " ".join(messages.praise(before, remark, "text"))
            lines = [wrap(f"Move {number} ({played}): {text}", "  ")]
        else:
            grade = f", {remark.grade}" if remark.grade else ""
            lines = [wrap(f"Move {number} ({played}){grade}: {remark.text}", "  ")]
            better = before.steps(remark.better)
            named = rf"\b{', '.join(map(printer.move, better))}\b"
            if better and not re.search(named, remark.text):
                lines.append(printer.moves(better, "  Better: "))
        if principle := cited(record.game, record.rules, remark.principle):
            lines.append(f"  Why: {strategy_command(record.game, record.rules, principle.name)}")
        paragraphs.append("\n".join(lines))
    return "\n\n".join(paragraphs)
