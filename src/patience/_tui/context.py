"""What all the screens share, and the messages with which they ask the app to move on."""

from dataclasses import dataclass

from textual.message import Message

from patience._session import Session
from patience._store import Store
from patience._tui.consultant import Consultant
from patience._tui.preferences import Preferences


class Context:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.preferences = Preferences(store)
        self.session: Session | None = None
        """The game that was on the table last."""
        self.consultant = Consultant()
        self.lookout = Consultant()
        """The live light has its own process, so that a hint never queues behind it."""

    def dismiss_advisors(self) -> None:
        self.consultant.dismiss()
        self.lookout.dismiss()


@dataclass
class Play(Message):
    session: Session
    winnable: bool = False
    """Whether the deal was picked for being winnable."""


class ShowStart(Message):
    pass


class PreferencesChanged(Message):
    pass
