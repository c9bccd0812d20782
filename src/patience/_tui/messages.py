"""How a screen asks the app to move on."""

from dataclasses import dataclass

from textual.message import Message

from patience._play.session import Session


@dataclass
class Play(Message):
    session: Session
    remark: str = ""
    """How the game came about, if that needs saying."""


class ShowStart(Message):
    pass


@dataclass
class PreferenceChanged(Message):
    name: str
