"""Run the installed `patience` command, through pipes or on a terminal."""

import os
import subprocess
import sysconfig
from pathlib import Path

import pexpect

ROOT = Path(__file__).parent.parent
PATIENCE = str(Path(sysconfig.get_path("scripts"), "patience"))
TIMEOUT = 120  # Only a hang should reach it, however busy the machine.


def run(*arguments, stdin="", env=None):
    """The finished process, with its output as text. `stdin` may be text or bytes."""
    done = subprocess.run(
        [PATIENCE, *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        env=os.environ | (env or {}),
        timeout=TIMEOUT,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def run_unread(*arguments, stdin=b""):
    """The finished process, whose output went to a pipe that was already closed."""
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as closed:
        return subprocess.run(
            [PATIENCE, *map(str, arguments)],
            input=stdin,
            stdout=closed,
            stderr=subprocess.PIPE,
            timeout=TIMEOUT,
        )


def lines(*typed):
    return "".join(f"{line}\n" for line in typed)


def answers(output, prompt="=> "):
    """What a piped game printed first, then its answer to each line."""
    opening, *rest = output.split(prompt)
    return [opening, *(part.partition("\n")[2] for part in rest)]


def refusal(done):
    """The one line with which a command was refused."""
    assert (done.returncode, done.stdout) == (2, "")
    (line,) = done.stderr.splitlines()
    return line


def spawn(*arguments, env=None):
    """The command on a terminal of its own."""
    return pexpect.spawn(
        PATIENCE,
        list(map(str, arguments)),
        env=os.environ | {"TERM": "xterm", "PYTHONIOENCODING": "utf-8"} | (env or {}),
        encoding="utf-8",
        codec_errors="replace",
        timeout=TIMEOUT,
    )


def exit_status(child):
    child.expect(pexpect.EOF)
    return child.wait()
