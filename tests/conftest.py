import pytest
from hypothesis import settings

from patience._play.room import Room

pytest.register_assert_rewrite("driver", "saved_games", "table_player", "web_player")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the real saved games."""
    folder = tmp_path / "home"
    monkeypatch.setenv("PATIENCE_HOME", str(folder))
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)  # It would hide a missing flush.
    return folder


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def room(home, warnings):
    room = Room(warnings.append)
    room.preferences.assume("finish", "off")
    yield room
    room.close()
    room.store.close()


@pytest.fixture
def database(home):
    return home / "games.sqlite3"
