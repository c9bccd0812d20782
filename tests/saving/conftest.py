import pytest

from patience._play.room import Room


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
