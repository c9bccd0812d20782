"""The full-screen table in a terminal. It sends keys and clicks to the controller, and draws."""

import gc
import sys

from patience._play.library import Library


def run(library: Library) -> int:
    """Play the library's open game, or show the start screen."""
    # Textual's imports make a great many objects that live for ever. Collecting among them
    # would slow the first frame, and later stall a key now and then.
    gc.disable()
    from patience._tui.app import PatienceApp

    app = PatienceApp(library)
    if sys.platform != "win32":
        from patience._tui.driver import TerminalDriver

        app.driver_class = TerminalDriver
    gc.freeze()
    gc.enable()
    try:
        app.run()
    finally:
        app.table.controller.close()
    view, last = app.table.controller.view(), library.session
    for notice in filter(None, (*view.notices, view.warning)):
        print(notice, file=sys.stderr)
    if last and (game_id := last.game_id) and not last.is_over:
        print(f"Game {game_id} is saved. To go on with it, run: patience resume {game_id}")
    if view.game and view.game.to_share:
        print(view.game.to_share)
    return app.return_code or 0
