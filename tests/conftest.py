import pytest
from hypothesis import settings

from patience._play.library import Library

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
def library(home, warnings):
    library = Library(warnings.append)
    library.options.assume("finish", "off")
    yield library
    library.close()


@pytest.fixture
def database(home):
    return home / "games.sqlite3"
