"""./play and pip, on a project with the real scripts and a tiny engine. Nothing is downloaded."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import Cython
import pytest
from driver import ROOT, TIMEOUT

CC = sysconfig.get_config_var("CC")
pytestmark = pytest.mark.skipif(
    not shutil.which(CC.split()[0]) or not Path(sysconfig.get_path("include"), "Python.h").exists(),
    reason="needs a C compiler",
)

PYPROJECT = """
build-system.requires = ["tool"]
project = { name = "patience-games", version = "1.0.0", dependencies = ["first"] }
"""
SOURCES = {
    "__init__.py": "",
    "_search/__init__.py": "",
    "pips.py": "def pips():\n    return 1\n",
    "pips.pxd": "cpdef int pips()\n",
    "hand.py": "from patience import pips\ndef total():\n    return 10 + pips.pips()\n",
    "hand.pxd": "from patience cimport pips\ncpdef int total()\n",
    # The game runs each argument as Python.
    "__main__.py": """
import os, subprocess, sys
from importlib import import_module
from patience._search.build import *

def kind(name):
    return "python" if import_module(f"patience.{name}").__file__.endswith(".py") else "c"

def report():
    print(kind("hand"), kind("pips"), import_module("patience.hand").total(), is_compiled())

for argument in sys.argv[1:]:
    exec(argument)
""",
}
WAIT, REPORT, WHY = "wait_for_build(None)", "report()", "print(why_slow())"


def script(path, lines):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{lines}\n")
    path.chmod(0o755)
    return str(path)


class Checkout:
    def __init__(self, root):
        self.root = root
        self.env = os.environ | {
            "PYTHON": sys.executable,
            "PATH": f"{root / 'bin'}:{os.environ['PATH']}",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": (root / "wheels").as_uri(),
            "PYTHONPATH": str(root / "tools"),
        }

    def start(self, *arguments, **env):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [self.root / "play", *arguments]
        return subprocess.Popen(
            command, cwd=self.root.parent, env=self.env | env, text=True, process_group=0, **pipes
        )

    def play(self, *arguments, **env):
        """What it wrote to standard output and to standard error."""
        return self.start(*arguments, **env).communicate("typed\n", TIMEOUT)

    def edit(self, name, old, new):
        path = self.root / (name if name == "pyproject.toml" else f"src/patience/{name}")
        path.write_text(path.read_text().replace(old, new))

    def compiler(self, prelude):
        """A value for CC that runs a line of shell first."""
        return shlex.quote(script(self.root / "cc", f'{prelude}\nexec {CC} "$@"'))

    def held_compiler(self):
        """One that waits until there is a file named go, or the checkout has gone."""
        return self.compiler('until [ -e go ] || [ ! -e "$0" ]; do sleep 0.05; done')

    @property
    def log(self):
        (path,) = self.root.glob(".venv/engine*/build.log")
        return path

    def rebuilt(self):
        return sorted(re.findall(r"building 'patience\.(\w+)'", self.log.read_text()))


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    root = tmp_path_factory.mktemp("play") / "my checkout"
    files = {f"src/patience/{name}": text for name, text in SOURCES.items()}
    for name, text in (files | {"pyproject.toml": PYPROJECT}).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    for name in ("play", "setup.py", "MANIFEST.in", "src/patience/_search/build.py"):
        shutil.copy(ROOT / name, root / name)
    shutil.copytree(ROOT / "scripts/checkout", root / "scripts/checkout")
    # On a busy machine, a build at low priority would outlast any timeout.
    script(root / "bin/nice", 'echo "Niceness $2"; shift 2; exec "$@"')
    (root / "tools").mkdir()
    for pattern in "[Cc]ython*", "setuptools*", "_distutils_hack":
        for tool in Path(Cython.__file__).parents[1].glob(pattern):
            (root / "tools" / tool.name).symlink_to(tool)
    # Optimising takes most of a compiler's time, and the last flag wins.
    script(root / "bin" / CC.split()[0], f'exec {shutil.which(CC.split()[0])} "$@" -O0')
    (root / "wheels").mkdir()
    for name in ("tool", "first", "second"):
        with zipfile.ZipFile(root / f"wheels/{name}-1-py3-none-any.whl", "w") as wheel:
            wheel.writestr(f"{name}.py", "")
            about = f"{name}-1.dist-info"
            wheel.writestr(f"{about}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1")
            wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
            wheel.writestr(f"{about}/RECORD", "")

    checkout = Checkout(root)
    games = [checkout.start("import first", WAIT, REPORT) for _ in range(2)]
    outputs, errors = zip(*(game.communicate(timeout=TIMEOUT) for game in games), strict=True)
    assert outputs == ("c c 11 True\n",) * 2, errors
    assert "".join(errors).count("Installing") == 1
    assert checkout.rebuilt() == ["_cython", "hand", "pips"]
    assert "Niceness 10" in checkout.log.read_text()
    (hidden,) = root.glob(".venv/play/lib/*/site-packages/checkout.pth")
    hidden.unlink()  # As good as flagged hidden on macOS: the tests below must do without it.
    for tool in list(hidden.parent.iterdir()):
        if tool.name in ("pip", "setuptools", "pkg_resources"):  # Too big to copy for each test.
            tool.symlink_to(tool.rename(root.with_name(tool.name)))
    return root.rename(root.with_name("original"))


@pytest.fixture
def checkout(original):
    """A checkout that has been played and compiled."""
    root = shutil.copytree(original, original.with_name("my checkout"), symlinks=True)
    yield Checkout(root)
    shutil.rmtree(root)


def test_a_game_gets_its_folder_arguments_and_input_and_the_declared_dependencies(checkout):
    folder = checkout.root.parent
    assert checkout.play("print(os.getcwd(), input())")[0] == f"{folder} typed\n"
    assert checkout.play(REPORT) == ("c c 11 True\n", "")

    checkout.edit("pyproject.toml", '"first"', '"first", "missing"')
    failed = checkout.start(REPORT)
    assert "the installation failed" in failed.communicate(timeout=TIMEOUT)[1]
    assert failed.returncode == 2
    checkout.edit("pyproject.toml", '"missing"', '"second"')
    assert checkout.play("import second", REPORT)[0] == "c c 11 True\n"


def test_an_edit_rebuilds_only_what_depends_on_it(checkout):
    checkout.edit("__main__.py", "import os", "import time, os")
    assert checkout.play("print(is_building())", REPORT)[0] == "False\nc c 11 True\n"

    older = checkout.start("print(kind('pips'), flush=True)", "input()", REPORT)
    assert older.stdout.readline() == "c\n"
    checkout.edit("pips.py", "1", "2")
    assert checkout.play(WAIT, REPORT)[0] == "c c 12 True\n"
    assert checkout.rebuilt() == ["pips"]

    checkout.edit("pips.pxd", "int", "long")
    assert checkout.play(WAIT, REPORT)[0] == "c c 12 True\n"
    assert checkout.rebuilt() == ["hand", "pips"]
    assert older.communicate("\n", TIMEOUT)[0] == "c c 11 True\n"
    assert len(list(checkout.log.parent.glob("editions/*"))) == 2  # The newest, and the older's.


def test_play_goes_on_during_a_build_and_never_mixes_engines(checkout):
    checkout.edit("pips.py", "1", "2")
    output, _ = checkout.play(REPORT, WHY, CC=checkout.held_compiler())
    assert output.startswith("python python 12 False\n")
    assert "still being compiled" in output

    child = "subprocess.run([sys.executable, '-P', '-m', 'patience', 'report()'])"
    early = checkout.start("print(kind('pips'), flush=True)", WAIT, child, REPORT)
    late = checkout.start("wait_for_build(lambda *told: print(told[1], flush=True))", REPORT)
    assert (early.stdout.readline(), late.stdout.readline()) == ("python\n", "3\n")
    checkout.edit("pips.py", "2", "3")
    (checkout.root / "go").touch()
    assert early.communicate(timeout=TIMEOUT)[0] == "c c 13 True\npython python 12 False\n"
    assert late.communicate(timeout=TIMEOUT)[0].endswith("c c 13 True\n")


def test_a_killed_build_is_reported_and_begun_again(checkout):
    checkout.edit("pips.py", "1", "2")
    cut_short = 'for last; do :; done; case $last in *.so) : >"$last"; kill -9 0; esac'
    output, _ = checkout.play(WAIT, REPORT, WHY, CC=checkout.compiler(cut_short))
    assert output.startswith("python python 12 False\n")
    assert f"was interrupted; see {checkout.log}" in output

    output, errors = checkout.play(WAIT, REPORT)
    assert output == "c c 12 True\n"
    assert "was interrupted, and has begun again" in errors


def test_a_failed_build_is_reported_and_tried_again_later(checkout):
    checkout.edit("pips.pxd", "int", "nonsense")
    output, _ = checkout.play(WAIT, REPORT, WHY)
    assert output.startswith("python python 11 False\n")
    assert f"failed; see {checkout.log}" in output
    assert "nonsense" in checkout.log.read_text()

    output, errors = checkout.play("print(is_building())")
    assert output == "False\n"
    assert str(checkout.log) in errors

    os.utime(checkout.log.with_name("failed"), (0, 0))
    assert "failed, and has begun again" in checkout.play(WAIT)[1]
    checkout.edit("pips.pxd", "nonsense", "int")
    assert checkout.play(REPORT) == ("c c 11 True\n", "")


def test_it_plays_without_a_working_compiler(checkout):
    checkout.edit("pips.py", "1", "2")
    output, _ = checkout.play(WAIT, REPORT, WHY, CC="false")
    assert output.startswith("python python 12 False\n")
    assert "failed" in output
    output, _ = checkout.play("print(is_building())", REPORT, WHY, CC="no-such-compiler")
    assert output.startswith("False\npython python 12 False\n")
    assert "no C compiler" in output


def test_a_checkout_that_has_moved_plays_its_own_sources(original, tmp_path):
    moved = Checkout(shutil.copytree(original, tmp_path / "moved", symlinks=True))
    assert moved.play("print(__file__)", REPORT)[0].splitlines() == [
        str(moved.root / "src/patience/__main__.py"),
        "c c 11 True",
    ]
    command = [moved.root / ".venv/play/bin/patience", REPORT]
    assert subprocess.check_output(command, text=True) == "c c 11 True\n"


def test_an_old_python_is_named(checkout):
    shutil.rmtree(checkout.root / ".venv")
    old = script(checkout.root / "python", '[ "$1" = --version ] && echo Python 3.9.2')
    _, errors = checkout.play(PYTHON=old)
    assert "needs Python 3.11 or later" in errors
    assert "Python 3.9.2" in errors


def test_pip_installs_every_module_compiled_or_none(checkout, tmp_path):
    def install(name, **env):
        pip = [checkout.root / ".venv/play/bin/python", "-m", "pip", "install", "--no-deps"]
        pip += ["--no-build-isolation", "--target", tmp_path / name, checkout.root]
        subprocess.run(pip, env=checkout.env | env, check=True, timeout=TIMEOUT)
        game = [sys.executable, "-S", "-m", "patience", REPORT]
        return subprocess.check_output(game, cwd=tmp_path / name, text=True)

    built = checkout.log.parent  # To spare compiling Cython's own module again.
    settings = f"[build]\nbuild_temp = {built / 'work'}\nbuild_lib = {built / 'out'}\n"
    (checkout.root / "setup.cfg").write_text(settings)
    checkout.edit("pips.py", "1", "2")
    assert install("whole") == "c c 12 True\n"
    checkout.edit("pips.py", "2", "3")
    assert install("broken", CC="false") == "python python 13 False\n"
    assert not list((tmp_path / "broken").rglob("*.so"))
