"""Where games are kept."""

import os
import sys

import pytest

from patience._store.database import Database, StoreError
from patience._store.files import data_folder

LIBRARY, XDG = "Library/Application Support/patience", "xdg/patience"


@pytest.fixture(autouse=True)
def user(monkeypatch, tmp_path):
    monkeypatch.delenv("PATIENCE_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))


@pytest.mark.skipif(sys.platform != "linux", reason="Linux's folders")
def test_linux_heeds_xdg(monkeypatch, tmp_path):
    assert data_folder() == str(tmp_path / XDG)
    monkeypatch.delenv("XDG_DATA_HOME")
    assert data_folder() == str(tmp_path / ".local/share/patience")


@pytest.mark.parametrize("used", [[], [LIBRARY], [XDG], [LIBRARY, XDG], [XDG, LIBRARY]])
def test_macos_keeps_to_the_folder_that_was_used_last(monkeypatch, tmp_path, used):
    for time, folder in enumerate(used, 1):
        (tmp_path / folder).mkdir(parents=True)
        (file := tmp_path / folder / "games.sqlite3").touch()
        os.utime(file, (time, time))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert data_folder() == str(tmp_path / (used[-1] if used else LIBRARY))


def test_a_user_with_no_home_is_told_what_to_set(monkeypatch):
    def refuse(*_, **__):
        raise RuntimeError("could not determine the home directory")

    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr("platformdirs.user_data_dir", refuse)
    with pytest.raises(StoreError, match="set PATIENCE_HOME"):
        list(Database().read("SELECT 1"))
