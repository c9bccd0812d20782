"""`patience review`."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from patience._cli.deals import add_past_game_options
from patience._cli.output import print_json, warn
from patience._cli.parser import shell_word
from patience._cli.play import waiting
from patience._contract.advice import Review
from patience._formats.records import Record
from patience._play.library import Library
from patience._play.replay import open_replay
from patience._text.chart import can_draw_blocks, chart, describe_course
from patience._text.exercise import ExerciseDialogue
from patience._text.game import GameDialogue
from patience._text.printer import printer_for
from patience._text.review import ReviewDialogue, review_text
from patience._text.terminal import is_interactive
from patience._wording import printable


def add_arguments(parser: ArgumentParser) -> None:
    add_past_game_options(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument(
        "--describe", action="store_true", help="give the chart as a sentence, for screen readers"
    )
    form.add_argument(
        "--retry", action="store_true", help="try the graded moves again, with the answers hidden"
    )
    form.add_argument(
        "--step", action="store_true", help="go through the remarks one by one, on the board"
    )
    parser.add_argument("--deep", action="store_true", help="think longer, on every core")


def run(args: Namespace) -> int:
    library, printer = Library(warn), printer_for(describe=args.describe)
    game = library.find(args.game, args.deal)
    with waiting(library, "Reviewing", plain=args.describe) as controller:
        open_replay(controller, game, "review", "", deep=args.deep)
    timeline = controller.view().timeline
    review = timeline and timeline.review
    assert timeline
    assert review

    if args.json:
        print_json(_as_json(game.record, review))
        return 0
    if args.retry:
        controller.handle("retry", "0")
        ExerciseDialogue(controller, printer).run()
        return 0
    if args.step:
        dialogue = ReviewDialogue(controller, printer)
        has_begun = dialogue.browse()
        return GameDialogue(controller, printer, dialogue.keyboard).run() if has_begun else 0
    if args.describe:
        course = describe_course(review.measure, review.course)
    else:
        course = chart(review.measure, review.course, timeline.marks, blocks=can_draw_blocks())
    findings = review_text(review, game.record, printer)
    print(game.record.title, course, findings, sep="\n\n")
    if review.remarks and is_interactive():
        which = f" {printable(shell_word(args.game))}" if args.game else ""
        which += f" --deal {game.record.deal}" if args.deal else ""
        number = review.remarks[0].number - 1
        print(f"\nTo play on from move {number}, run: patience resume{which} --from {number}")
        print(f"To see each on the board, run: patience review{which} --step")
        print(f"To try those moves again, run: patience review{which} --retry")
    return 0


def _as_json(record: Record, review: Review) -> dict[str, object]:
    return {
        "game": record.game.name,
        **review.facts,
        "summary": review.summary,
        "remarks": [asdict(remark) for remark in review.remarks],
        "praise": [asdict(remark) for remark in review.praise],
        "moves": [
            {"number": number, "played": played, "cost": cost, "grade": grade}
            for number, (played, cost, grade) in enumerate(
                zip(record.moves, review.costs, review.grades, strict=False), 1
            )
        ],
        "accuracy": review.accuracy,
        "cut_short": review.cut_short,
        "measure": review.measure,
        "course": [round(value, 2) for value in review.course],
    }
