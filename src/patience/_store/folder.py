"""Where the saved games are kept."""

import os
import sys

FILE_NAME = "games.sqlite3"


def data_folder() -> str:
    if home := os.environ.get("PATIENCE_HOME"):
        return os.path.expanduser(home)
    if sys.platform == "darwin":
        return _mac_folder()
    import platformdirs

    return platformdirs.user_data_dir("patience", appauthor=False)


def _mac_folder() -> str:
    """Only newer versions of platformdirs heed XDG_DATA_HOME here, so games may be in either."""
    folders = [os.path.expanduser("~/Library/Application Support/patience")]
    if os.path.isabs(xdg := os.environ.get("XDG_DATA_HOME", "").strip()):
        folders.append(os.path.join(xdg, "patience"))
    return max(folders, key=_last_saved)


def _last_saved(folder: str) -> float:
    try:
        return os.path.getmtime(os.path.join(folder, FILE_NAME))
    except OSError:
        return 0
