"""Play the cases in README.md through `patience`, and check each answer.

python play_cases.py [CASE ...]
"""

import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).parent
PROMPT = re.compile(r"^(?:=> |Choose location .*?: ).*\n?", re.MULTILINE)


def read_cases() -> dict[str, str]:
    """Each case's text, by its name: "A2"."""
    _, *cases = (HERE / "README.md").read_text("utf-8").split("\n### ")
    return {case.partition(".")[0]: case for case in cases}


def typed_lines(cell: str) -> Iterator[str]:
    """A cell may have "`d`", "`d` 3 times" and "`1` to `16`"."""
    for line, times, last in re.findall(r"`(.+?)`(?: (\d+) times| to `(\d+)`)?", cell):
        yield from map(str, range(int(line), int(last) + 1)) if last else [line] * int(times or 1)


def play(case: str) -> tuple[str, list[str]]:
    """What the game printed, and each way in which that is not as the case says."""
    _, *arguments = shlex.split(case.split("`")[1])
    _heading, *rows = re.findall(r"^\|( .*?)\|(.+?)\|", case, re.MULTILINE)
    lines = [line for typed, _ in rows for line in typed_lines(typed)]
    output = subprocess.run(
        [sys.executable, "-m", "patience", *arguments, "--no-save"],
        input="".join(f"{line}\n" for line in lines),
        stdout=subprocess.PIPE,
        text=True,
        cwd=HERE,
    ).stdout
    answers = [" ".join(answer.split()) for answer in PROMPT.split(output)]
    if len(answers) <= len(lines):
        return output, ["the game ended early"]
    faults, count, refusals = [], 0, set()
    for typed, shown in rows:
        count += len(list(typed_lines(typed)))
        refusals |= {count} if "`Error:" in shown else set()
        for is_absent, words in re.findall(r"(not )?`(.+?)`", shown):
            if (words in answers[count]) == bool(is_absent):
                faults.append(f"answer {count} {'has' if is_absent else 'lacks'} '{words}'")
    refused = {number for number, answer in enumerate(answers) if answer.startswith("Error:")}
    return output, faults + [f"line {number} was refused" for number in sorted(refused - refusals)]


def main(names: list[str]) -> int:
    cases, status = read_cases(), 0
    if unknown := [name for name in names if name.upper() not in cases]:
        sys.exit(f"there is no case {unknown[0]}; they are {', '.join(cases)}")
    for case in (cases[name.upper()] for name in names or cases):
        output, faults = play(case)
        if names:
            print(output)
        print(f"{case.splitlines()[0]}: {'; '.join(faults) or 'ok'}")
        status |= bool(faults)
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
