import pytest

from patience._store import Store


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def store(home, warnings):
    store = Store(warnings.append)
    yield store
    store.close()


@pytest.fixture
def database(home):
    return home / "games.sqlite3"
