"""The one way to play: a command goes in, and a view comes out."""

import time
from collections.abc import Callable, Sequence

from patience._contract.layout import Note
from patience._errors import InputError, PatienceError, quote
from patience._play.game import GameScreen
from patience._play.library import Library
from patience._play.options import OPTIONS
from patience._play.session import Session
from patience._play.view import Button, Command, Dialog, Interface, View
from patience._play.window import Action, Window
from patience._search.searcher import Searcher, ignore

PASSIVE = "look", "away", "return"
"""Commands that only ask for the view, or say that the player has left the window or is back."""
TIMELESS = "open", "option"
"""Commands that mean the same whatever position they were meant for."""
_LONGEST_ENTRY = 60
_KEY_REPEAT_SECONDS = 1.0  # A key that is held down first repeats within this time.


class Controller(Window):
    """It passes each command to the open dialog or the top screen, and looks after the clock."""

    def __init__(
        self,
        library: Library,
        interface: Interface,
        new_searcher: Callable[[], Searcher] = Searcher,
        on_change: Action = ignore,
    ) -> None:
        super().__init__(library, interface, new_searcher, on_change)
        self._is_away = False
        self._last_key = "", 0.0
        if interface != "text":
            library.tell = self.notify
            self.open("/")
        if library.session:
            self.play(library.session)

    def handle(self, name: str, *arguments: str, turn: str | None = None) -> View:
        """Carry out a command. A table is told of a refusal in the view; the text game catches it.

        A table drops a command that was meant for another position: because `turn` is not that of
        the present view, or because the game has been played on elsewhere.
        """
        if name not in PASSIVE:
            self.message = None
        if name != "look":
            self._is_away = name == "away"
        try:
            is_stale = self._catch_up() or turn not in (None, self.screen.turn)
            if is_stale and name not in (*TIMELESS, *PASSIVE):
                self.news["dropped"] = True
                if not self.news.get("notices"):
                    self.notify("The page was out of date, so that was not done.")
            elif name not in PASSIVE:
                self._dispatch((name, *arguments))
        except PatienceError as error:
            self.refuse(error)
        self._keep_time(is_sign_of_life=name != "look")
        if self.interface != "text" or name == "look":  # There a search would hold up the board.
            self.screen.refresh()
        return self.view()

    def view(self) -> View:
        view, news, self.news = self.screen.view(), self.news, {}
        warning = self.library.session.save_problem if self.library.session else None
        news["notices"] = [notice for notice in news.get("notices", ()) if notice != warning]
        done, total = self.progress if self.progress and self.searcher.busy else (0, 0)
        is_table = self.interface != "text"
        return view._replace(
            address=self.screen.address,
            turn=self.screen.turn,
            buttons=self.screen.buttons() if is_table else (),
            message=self.message or view.message,
            dialog=self.dialog,
            warning=warning,
            options={name: self.library.options[name] for name in OPTIONS},
            progress=done / total if total else None,
            searching=self.searcher.busy or self.background.busy,
            **news,
        )

    def close(self) -> None:
        self.searcher.close()
        self.background.close()
        self.library.close()

    def open(self, address: str) -> None:
        from patience._play.addresses import open_address  # Not on the way to the first prompt.

        open_address(self, address)

    def play(self, session: Session, opening: Note | None = None) -> None:
        if self.interface != "text":
            session = self.library.catch_up(session) or session
        self.library.options.follow(session.deal, session.setup.practice)
        last = next((each for each in self.screens if isinstance(each, GameScreen)), None)
        self.show(GameScreen(self, session, opening), instead_of=last)
        if self.interface == "text":
            self.message = opening

    def do_open(self, address: str) -> None:
        self.open(address)

    def do_option(self, name: str, value: str | None = None) -> None:
        """Set an option or, with no value, take its next one."""
        options = self.library.options
        options[name] = (
            options.following(name) if value is None and name in OPTIONS else value or ""
        )

    def _dispatch(self, command: Command) -> None:
        if command[0] == "key" and len(command) == 2:
            command = self._command_for(command[1])
            if command[:1] in ((), ("key",)):
                return
        name, *arguments = command
        # Any command is an end to the dialog.
        dialog, self.dialog = self.dialog, None
        if dialog and dialog.name == "waiting":
            self.searcher.cancel()
        if name in ("yes", "dismiss"):
            if dialog:
                self._answers.get(name, ignore)()
            return
        method = getattr(self, f"do_{name}", None) or getattr(self.screen, f"do_{name}", None)
        most = method.__code__.co_argcount - 1 if method else -1
        if not method or not most - len(method.__defaults__ or ()) <= len(arguments) <= most:
            raise InputError(f"{quote(' '.join(command))} is not a command here")
        method(*arguments)

    def _command_for(self, key: str) -> Command:
        """The command of the key's button, unless the key is dealt with in another way."""
        (last_key, pressed_at), self._last_key = self._last_key, (key, time.monotonic())
        self.is_repeat = key == last_key and time.monotonic() - pressed_at < _KEY_REPEAT_SECONDS
        if self.dialog:
            return self._command_in(self.dialog, key)
        if self.screen.press(key):
            return ()
        button = button_for(self.screen.buttons(), key)
        # A move that is not on offer is still tried, so that the player is told why.
        return button.command if button and (button.enabled or self.screen.has_board) else ()

    def _command_in(self, dialog: Dialog, key: str) -> Command:
        button, entry = button_for(dialog.buttons, key), dialog.entry
        if button and button.enabled:
            return (*button.command, entry) if entry and key == "enter" else button.command
        if entry is not None:
            edits = {"backspace": entry[:-1], "ctrl+u": "", "space": f"{entry} "}
            entry = edits.get(key, entry + key if len(key) == 1 else entry)
            self.dialog = dialog._replace(entry=entry[:_LONGEST_ENTRY])
        return ()

    def _catch_up(self) -> bool:
        """Follow what other tabs and terminals have done. Returns whether the game has moved on."""
        self.library.options.reload()
        screen = self.screen
        if self.interface == "text" or not isinstance(screen, GameScreen):
            return False
        if session := self.library.catch_up(screen.session):
            self.play(session)
            self.news["opened"] = False  # It is the same game.
            self.notify("This game has moved on in another tab or a terminal.")
        return session is not None

    def _after_change(self) -> None:
        self._keep_time(is_sign_of_life=False)
        if self.interface != "text":
            self.screen.refresh()

    def _keep_time(self, *, is_sign_of_life: bool) -> None:
        """The clock runs only while the player can study the cards."""
        if not (session := self.library.session):
            return
        is_covered = self._is_away or (self.dialog and self.dialog.name != "cards")
        if isinstance(self.screen, GameScreen) and not is_covered:
            if is_sign_of_life or not session.clock.is_running:
                session.run_clock()
        elif session.clock.is_running:
            session.pause()


def button_for(buttons: Sequence[Button], key: str) -> Button | None:
    return next((each for each in buttons if key and key in each.keys.split(",")), None)
