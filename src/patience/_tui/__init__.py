"""The full-screen table."""

import gc
import sys

from patience._play.room import Room


def run(room: Room) -> int:
    """Play the room's game, or open the start screen."""
    # Textual's imports make a great many objects that live for ever. Collecting among them
    # would slow the first frame, and later stall a key now and then.
    gc.disable()
    from patience._tui.app import PatienceApp

    app = PatienceApp(room)
    if sys.platform != "win32":
        from patience._tui.driver import TerminalDriver

        app.driver_class = TerminalDriver
    gc.freeze()
    gc.enable()
    try:
        app.run()
    finally:
        room.close()
    for warning in app.warnings:
        print(warning, file=sys.stderr)
    if last := room.session:
        if (game_id := last.game_id) and not last.is_over:
            print(f"Game {game_id} is saved. To go on with it, run: patience resume {game_id}")
        if line := last.snapshot().to_share:
            print(line)
    return app.return_code or 0
