"""The full-screen table."""

import gc
import sys

from patience._session import Session


def run(session: Session | None, *, save: bool = True, winnable: bool = False) -> int:
    """Play the session, or open the start screen. `winnable` applies to the deals that follow."""
    # Textual's imports make a great many objects that live for ever. Collecting among them
    # would slow the first frame, and later stall a key now and then.
    gc.disable()
    from patience._tui.app import PatienceApp  # Not at the top: the worker has no use for it.
    from patience._tui.terminal import tolerate_undecodable_keys

    tolerate_undecodable_keys()
    app = PatienceApp(session, save=save, winnable=winnable)
    gc.freeze()
    gc.enable()
    try:
        app.run()
    finally:
        app.context.dismiss_advisors()
    for warning in app.warnings:
        print(warning, file=sys.stderr)
    last = app.context.session
    game_id = last and not last.position.finished and app.context.store.id_of(last)
    if game_id and save and not app.warnings:
        print(f"Game {game_id} is saved. To go on with it, run: patience resume {game_id}")
    return app.return_code or 0
