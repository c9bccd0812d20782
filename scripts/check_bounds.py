"""Run every game's solver and coach on an engine that is compiled with bounds checks.

The usual build has none, so a wrong index there would read or write other memory in silence.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / ".venv" / f"bounds.{sys.implementation.cache_tag}"
BUILT, PACKAGES = HOME / "out", HOME / "packages"
HARD_DEAL = 2032  # It takes Four Seasons through every one of its searches.
HOUSE_RULES = {"klondike": ["draw=5,passes=2,build=any"], "four-seasons": ["strict,passes=2"]}


def build() -> bool:
    """Compile what has changed, and lay it over a copy of the sources. False without a compiler."""
    from checkout import builder, engine

    if lack := engine.missing_tool():
        print(f"This machine has {lack}, so there are no bounds to check.")
        return False
    builder.install_tools()
    command = "setup.py", "build_ext", "--build-temp", HOME / "work", "--build-lib", BUILT
    done = subprocess.run(
        [sys.executable, "-P", *command],
        env=os.environ | {"PATIENCE_CHECK_BOUNDS": "1", "PYTHONPATH": str(builder.TOOLS)},
        capture_output=True,
        text=True,
    )
    if done.returncode or not any(BUILT.rglob("*.so")):
        sys.exit(done.stdout + done.stderr)
    shutil.rmtree(PACKAGES, ignore_errors=True)
    shutil.copytree(ROOT / "src/patience", PACKAGES / "patience")
    shutil.copytree(BUILT, PACKAGES, dirs_exist_ok=True)
    return True


def play() -> None:
    import patience
    from patience._engine import bits
    from patience._games import GAMES

    assert Path(bits.__file__).is_relative_to(PACKAGES), bits.__file__
    assert bits.__file__.endswith(".so"), bits.__file__
    for name, game in GAMES.items():
        for rules in (*(game.rule_sets or [None]), *HOUSE_RULES.get(name, ())):
            start = patience.new_game(name, deal=1, rules=rules)
            patience.solve(start, time_limit=0.3)
            patience.coach(start)
    patience.solve(patience.new_game("four-seasons", deal=HARD_DEAL), time_limit=1.5)


def stop(error: "sys.UnraisableHookArgs") -> None:
    """Most compiled functions cannot raise. They report an IndexError here, and would go on."""
    print(f"{error.exc_value!r} in {error.object}", file=sys.stderr, flush=True)
    os._exit(1)


def main() -> None:
    os.chdir(ROOT)
    if sys.argv[1:] == ["--play"]:
        sys.unraisablehook = stop
        play()
    elif build():
        # The C compiler's check ends the process, and the fault handler then shows where.
        command = [sys.executable, "-X", "faulthandler", __file__, "--play"]
        if subprocess.run(command, env=os.environ | {"PYTHONPATH": str(PACKAGES)}).returncode:
            sys.exit("The engine failed with bounds checks on.")
        print("No index of the engine was out of bounds.")


if __name__ == "__main__":
    main()
