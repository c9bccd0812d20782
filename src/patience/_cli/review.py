"""`patience review`."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from patience._cli.output import print_json, progress_bar, warn
from patience._kit.advice import Review
from patience._record import Record
from patience._store import Store
from patience._text import title
from patience._text.advice import review_text
from patience._text.chart import can_draw_blocks, chart, describe_course


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "game", nargs="?", metavar="ID|FILE", help="a saved game or a record (default: the latest)"
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON")
    form.add_argument(
        "--describe", action="store_true", help="give the chart as a sentence, for screen readers"
    )


def run(args: Namespace) -> int:
    store = Store(warn)
    record = store.find(args.game)
    advisor = record.game.advisor()
    if args.describe:
        review = advisor.review(record.start(), record.moves)
    else:
        with progress_bar("Reviewing") as progress:
            review = advisor.review(record.start(), record.moves, progress)
    store.note_review(record, review.facts.get("verdict"))

    if args.json:
        print_json(_as_json(record, review))
        return 0
    if args.describe:
        course = describe_course(review.measure, review.course)
    else:
        marks = [remark.number for remark in review.remarks]
        course = chart(review.measure, review.course, marks, blocks=can_draw_blocks())
    print(title(record), course, review_text(review), sep="\n\n")
    return 0


def _as_json(record: Record, review: Review) -> dict[str, object]:
    return {
        "game": record.game.name,
        **review.facts,
        "summary": review.summary,
        "remarks": [asdict(remark) for remark in review.remarks],
        "measure": review.measure,
        "course": [round(value, 2) for value in review.course],
    }
