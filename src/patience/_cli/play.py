"""Each game's command, and playing in scrolling text or on the full screen."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from patience._cli.deals import add_deal_options, add_rules_option, chosen_day, chosen_record
from patience._cli.output import progress_bar, wait_for_engine, warn
from patience._contract.game import GameType
from patience._errors import InputError
from patience._play.controller import Controller
from patience._play.game import deal_at_random
from patience._play.library import Library
from patience._play.searches import DIFFICULTIES, WINNABLE
from patience._search.searcher import ignore
from patience._text.game import GameDialogue
from patience._text.printer import printer_for
from patience._text.terminal import can_fill_screen, is_interactive


class GameCommand:
    def __init__(self, game: GameType) -> None:
        self._game = game

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = add_deal_options(parser).add_argument
        proved = f"only deals on which it is proved that you can {self._game.goal.success}"
        add("--winnable", dest="pick", action="store_const", const=WINNABLE, help=proved)
        add(
            "--difficulty",
            dest="pick",
            type=str.lower,
            choices=DIFFICULTIES,
            metavar="GRADE",
            help="such deals that are easy, medium or hard",
        )
        if self._game.rule_sets:
            add_rules_option(parser, [self._game])
        if not self._game.allows_undo:
            parser.add_argument("--practice", action="store_true", help="allow undo; counted apart")
        parser.set_defaults(rules=None, practice=False)
        add_interface_options(parser)

    def run(self, args: Namespace) -> int:
        game, library = self._game, Library(warn, save=not args.no_save)
        rules, day = game.choose_rules(args.rules), chosen_day(args)
        if day and is_interactive():  # Piped moves are written for the top of the game.
            library.deal_daily(game, rules, day, practice=args.practice)
        elif args.pick:
            with waiting(library, "Looking for a deal", plain=args.describe) as controller:
                deal_at_random(controller, game, rules, args.practice, args.pick)
        else:
            library.deal(chosen_record(game, args, rules), practice=args.practice, day=day)
        return play(library, args, new=True)


def add_interface_options(parser: ArgumentParser) -> None:
    interface = parser.add_mutually_exclusive_group()
    interface.add_argument("--tui", action="store_true", help="play on the full-screen table")
    interface.add_argument(
        "--describe", action="store_true", help="give the board in sentences, for screen readers"
    )
    parser.add_argument("--no-save", action="store_true", help="do not save the game")


def play(library: Library, args: Namespace, *, new: bool = False) -> int:
    """Play the library's open game."""
    if args.tui:
        return open_table(library, "leave out --tui")
    dialogue = GameDialogue(Controller(library, "text"), printer_for(describe=args.describe))
    return dialogue.run(mention_unfinished=new and not args.no_save, by_day=new and bool(args.day))


def open_table(library: Library, way_to_text: str) -> int:
    if not can_fill_screen():
        raise InputError(f"the full-screen table needs a terminal; {way_to_text} to play in text")

    from patience import _tui

    return _tui.run(library)


@contextmanager
def waiting(library: Library, label: str, *, plain: bool) -> Iterator[Controller]:
    """A controller whose searches show a progress bar while this lasts."""
    wait_for_engine(plain=plain)
    controller = Controller(library, "text")
    with progress_bar(label, plain=plain) as progress:
        controller.on_change = lambda: controller.progress and progress(*controller.progress)
        yield controller
    controller.on_change = ignore
