"""The token that lets a page send commands. Any site or program could send them otherwise."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from patience._store.files import data_folder

_TOKEN_BYTES = 16


class Guard:
    def __init__(self) -> None:
        self.token = _lasting_token()
        self._tickets: set[str] = set()

    def is_token(self, offered: str) -> bool:
        return secrets.compare_digest(offered.encode(errors="replace"), self.token.encode())

    def new_ticket(self) -> str:
        """Stands for the token, for one visit."""
        self._tickets.add(ticket := secrets.token_hex(_TOKEN_BYTES))
        return ticket

    def admits(self, offered: str) -> bool:
        """Whether this is the token or a ticket, which is then used up."""
        is_ticket = offered in self._tickets
        self._tickets.discard(offered)
        return is_ticket or self.is_token(offered)


def _lasting_token() -> str:
    """Kept beside the saved games if it can be, so that a bookmark survives a restart."""
    token = secrets.token_hex(_TOKEN_BYTES)
    with suppress(OSError, RuntimeError):
        path = Path(data_folder(), "web-token")
        with suppress(FileNotFoundError, UnicodeError):
            if len(kept := path.read_text("ascii").strip()) == len(token) and kept.isalnum():
                return kept
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
            file.write(token)
    return token
