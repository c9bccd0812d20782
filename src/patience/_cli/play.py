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
    store = Store(warn, save=not args.no_save)
    store.track(session, winnable=winnable)
    return play(session, store, args, new=True, winnable=winnable)


def play(
    session: Session, store: Store, args: Namespace, *, new: bool = False, winnable: bool = False
) -> int:
    """Play a session that the store tracks. `winnable` applies to the deals that follow it."""
    if args.tui:
        return open_table(session, save=not args.no_save, winnable=winnable)
    dialogue: Dialogue
    if session.game is four_seasons.GAME:
        from patience._text.four_seasons import FourSeasonsDialogue

        dialogue = FourSeasonsDialogue(session, store, describe=args.describe, winnable=winnable)
    else:
        dialogue = Dialogue(session, store, describe=args.describe)
    return dialogue.run(mention_unfinished=new and not args.no_save)


def open_table(session: Session | None, *, save: bool, winnable: bool = False) -> int:
    if not can_fill_screen():
        advice = "leave out --tui" if session else "run patience four-seasons or blackjack-square"
        raise InputError(f"the full-screen table needs a terminal; {advice} to play in text")

    from patience import _tui

    return _tui.run(session, save=save, winnable=winnable)
