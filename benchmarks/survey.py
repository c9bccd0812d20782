"""Time a survey on one core and on two, and weigh its memory against the size of its file."""

import argparse
import json
import os
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path

PATIENCE = str(Path(sysconfig.get_path("scripts"), "patience"))


def survey(out: Path, *options: str) -> tuple[float, float]:
    """The whole command's seconds, and the peak megabytes of its largest process."""
    command = [PATIENCE, "survey", "blackjack-square", "--out", str(out), *options]
    began = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("the survey failed")
    unit = 1 if sys.platform == "darwin" else 1024
    return time.perf_counter() - began, usage.ru_maxrss * unit / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=5000)
    deals = parser.parse_args().deals
    with tempfile.TemporaryDirectory() as folder:
        rates = []
        for jobs in (1, 2):
            out = Path(folder, f"{jobs}.jsonl")
            seconds, megabytes = survey(out, "--deals", f"1-{deals}", "--jobs", str(jobs))
            rates.append(deals / seconds)
            print(f"--jobs {jobs}: {rates[-1]:.1f} deals a second, {megabytes:.0f} MB")
        print(f"two cores give {rates[1] / rates[0]:.2f} times the rate of one")

        result = json.loads(out.read_text().splitlines()[0])
        for count in (10_000, 100_000, 1_000_000):
            with out.open("w") as file:  # Copies of one result: only their number matters here.
                for deal in range(1, count + 1):
                    print(json.dumps(result | {"deal": str(deal)}), file=file)
            seconds, megabytes = survey(out)
            print(f"reading {count:,} results: {seconds:.1f} s, {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
