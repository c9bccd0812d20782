"""install.py VENV RECEIPT: make a virtual environment that runs this checkout where it stands.

`pip install --editable` would do it too, but only after fetching the build tools and compiling.
"""

import compileall
import fcntl
import shlex
import subprocess
import sys
import tomllib
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).parents[2]
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))

# A package that replaces itself with the real one. It loads the hook where checkout.pth has not:
# Python skips a .pth file that is flagged hidden, as macOS may do to any file inside .venv.
STAND_IN = """\
import sys
import checkout.hook
del sys.modules[__name__]
import patience
"""


def main(venv: Path, receipt: str) -> None:
    python, record = venv / "bin/python", venv / "receipt"
    venv.parent.mkdir(exist_ok=True)
    with venv.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Two first runs take turns.
        is_sound = record.exists() and python.exists()
        if is_sound and record.read_text() == f"{receipt}\n":
            return
        print(f"Installing what patience needs in {venv}.", flush=True)
        if not is_sound or subprocess.run([python, "-m", "pip"], capture_output=True).returncode:
            run(
                [sys.executable, "-m", "venv", "--clear", venv],
                f"could not make {venv}; on Debian and Ubuntu, install python3-venv",
            )
        link(venv)
        pip = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        run([*pip, *requirements(venv.name)], "the installation failed; pip's reason is above")
        for folder in (ROOT / "src", Path(__file__).parent):
            compileall.compile_dir(folder, quiet=2)
        record.write_text(f"{receipt}\n")


def run(command: Sequence[object], failure: str) -> None:
    if subprocess.run(list(map(str, command))).returncode:
        sys.exit(failure)


def requirements(purpose: str) -> list[str]:
    """To play, the package's own. To check, everything that pyproject.toml names."""
    lists = [PYPROJECT["project"]["dependencies"]]
    if purpose == "check":
        lists += PYPROJECT["project"]["optional-dependencies"].values()
        lists += PYPROJECT["dependency-groups"].values()
        lists.append(PYPROJECT["build-system"]["requires"])
    return [entry for entries in lists for entry in entries if isinstance(entry, str)]


def link(venv: Path) -> None:
    """Give the environment the package, its import hook, its version and its command."""
    (packages,) = venv.glob("lib/*/site-packages")
    (packages / "checkout.pth").write_text("import checkout.hook\n")
    (packages / "checkout").unlink(missing_ok=True)
    (packages / "checkout").symlink_to(ROOT / "scripts/checkout")
    (packages / "patience").mkdir(exist_ok=True)
    (packages / "patience/__init__.py").write_text(STAND_IN)

    name, version = PYPROJECT["project"]["name"], PYPROJECT["project"]["version"]
    metadata = packages / f"{name.replace('-', '_')}.egg-info"
    metadata.write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")

    command = venv / "bin/patience"
    python = shlex.quote(str(venv / "bin/python"))
    command.write_text(f'#!/bin/sh\nexec {python} -P -m patience "$@"\n')
    command.chmod(0o755)


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]), sys.argv[2])
    except OSError as error:
        sys.exit(f"cannot install: {error}")
    except KeyboardInterrupt:
        sys.exit("the installation was interrupted; the next run begins it again")
