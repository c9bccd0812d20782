import pytest

from patience._tui import terminal


@pytest.fixture(autouse=True)
def plain_terminal(monkeypatch):
    """Whatever terminal runs the tests, the table starts dark and in Unicode."""
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.delenv("COLORTERM", raising=False)
    monkeypatch.delenv("COLORFGBG", raising=False)
    monkeypatch.setattr(terminal, "shows_unicode", lambda: True)
