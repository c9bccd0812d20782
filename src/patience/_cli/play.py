"""Playing a game, in scrolling text or on the full screen."""

from argparse import ArgumentParser, Namespace

from patience._cli.output import warn
from patience._errors import InputError
from patience._games import four_seasons
from patience._session import Session
from patience._store import Store
from patience._text.dialogue import Dialogue
from patience._text.terminal import can_fill_screen


def add_interface_options(parser: ArgumentParser) -> None:
    interface = parser.add_mutually_exclusive_group()
    interface.add_argument("--tui", action="store_true", help="play on the full-screen table")
    interface.add_argument(
        "--describe", action="store_true", help="give the board in sentences, for screen readers"
    )
    parser.add_argument("--no-save", action="store_true", help="do not save the game")


def play_new(session: Session, args: Namespace, *, winnable: bool = False) -> int:
    """Start a game, after a word about any that was left unfinished."""
    store = Store(warn, save=not args.no_save)
    if not (args.tui or args.no_save) and (saved := store.unfinished()):
        print(f"Game {saved.id} is unfinished. To go back to it, run: patience resume {saved.id}")
    store.track(session, winnable=winnable)
    return play(session, store, args, winnable=winnable)


def play(session: Session, store: Store, args: Namespace, *, winnable: bool = False) -> int:
    """Play a session that the store tracks. `winnable` applies to the deals that follow it."""
    if args.tui:
        return open_table(session, save=not args.no_save, winnable=winnable)
    if session.game is not four_seasons.GAME:
        return Dialogue(session, store, describe=args.describe).run()

    from patience._text.four_seasons import FourSeasonsDialogue

    return FourSeasonsDialogue(session, store, describe=args.describe, winnable=winnable).run()


def open_table(session: Session | None, *, save: bool, winnable: bool = False) -> int:
    if not can_fill_screen():
        advice = "leave out --tui" if session else "run patience four-seasons or blackjack-square"
        raise InputError(f"the full-screen table needs a terminal; {advice} to play in text")

    from patience import _tui

    return _tui.run(session, save=save, winnable=winnable)
