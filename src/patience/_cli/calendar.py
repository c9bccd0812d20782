"""`patience calendar`."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from typing import Any

from patience._cli.output import warn
from patience._games import find_game
from patience._play.calendar import CalendarScreen
from patience._play.controller import Controller
from patience._play.library import Library
from patience._wording import columns

_ASCII = str.maketrans("★✓…", "*+.")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", metavar="GAME", help="default: the one on the start screen")
    add("--month", metavar="YYYY-MM", help="default: this one")
    add("--describe", action="store_true", help="list the days in sentences, for screen readers")


def run(args: Namespace) -> int:
    library = Library(warn)
    game = library.options.game if args.game is None else find_game(args.game)
    with closing(Controller(library, "text")) as controller:
        controller.show(CalendarScreen(controller, game, args.month))
        content: Any = controller.view().content
        while not content["is_settled"]:
            content = controller.handle("look").content
    print(content["month"])
    if args.describe:
        for day in (day for week in content["weeks"] for day in week if day and day.sign):
            print(f"{day.detail}.")
    else:
        weeks = [[f"{d.number}{d.sign:1}" if d else "" for d in week] for week in content["weeks"]]
        weeks[-1] += [""] * (7 - len(weeks[-1]))
        legend = "   ".join(f"{sign} {meaning}" for sign, meaning in content["keys"])
        grid = columns([content["weekdays"], *weeks], ">" * 7)
        print(f"\n{grid}\n\n{legend}".translate(_ASCII))
    print(*content["paragraphs"], sep="\n")
    print(f"To play a day, run: patience {game.name} --day YYYY-MM-DD")
    return 0
