"""The site's tools, installed on first use: Emscripten, Pyodide, and a Python of its version."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from checkout import engine

PYODIDE_VERSION = "314.0.8"
PYTHON_VERSION = "3.14"  # Pyodide's. It has the headers, and writes the same .pyc files.
EMSCRIPTEN_VERSION = "4.0.9"  # Pyodide's is 5.0.3, but plain C links across the two.

HOME = Path(engine.ROOT, ".venv/site")
CONDA = HOME / f"emscripten-{EMSCRIPTEN_VERSION}-python-{PYTHON_VERSION}"
PYODIDE = HOME / f"pyodide-{PYODIDE_VERSION}"
STDLIB = PYODIDE / "stdlib"


def install() -> None:
    _once(CONDA, _install_conda)
    _once(PYODIDE, _install_pyodide)


def run(tool: str, *arguments: object) -> None:
    """Run one of the installed tools."""
    path = f"{CONDA / 'bin'}{os.pathsep}{os.environ['PATH']}"
    run_quietly(tool, [tool, *map(str, arguments)], os.environ | {"PATH": path})


def run_quietly(name: str, command: list[str], env: dict[str, str] | None = None) -> None:
    """What it says is shown only if it fails."""
    done = subprocess.run(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        sys.stderr.buffer.write(done.stdout)
        sys.exit(f"site: {name} failed; its reason is above")


def _once(folder: Path, make: Callable[[], None]) -> None:
    if not (receipt := folder / "installed").exists():
        shutil.rmtree(folder, ignore_errors=True)
        make()
        receipt.touch()


def _install_conda() -> None:
    installer = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if not installer:
        sys.exit("site: install micromamba (or mamba or conda), which fetches Emscripten for it")
    print(f"Installing Emscripten, about 2 GB, in {CONDA}.", flush=True)
    packages = f"emscripten={EMSCRIPTEN_VERSION}", f"python={PYTHON_VERSION}", "nodejs"
    channel = "--override-channels", "--channel", "conda-forge"
    run(installer, "create", "--yes", "--quiet", "--prefix", CONDA, *channel, *packages)
    run("embuilder", "build", "sysroot")  # Or the first compilers would all try to, at once.


def _install_pyodide() -> None:
    PYODIDE.mkdir()
    run("npm", "pack", f"pyodide@{PYODIDE_VERSION}", "--pack-destination", PYODIDE)
    run("tar", "-xf", *PYODIDE.glob("*.tgz"), "-C", PYODIDE, "--strip-components=1")
    shutil.unpack_archive(PYODIDE / "python_stdlib.zip", STDLIB)
