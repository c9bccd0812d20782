"""Hard conditions for a child process, to be given as its `preexec_fn`."""

import ctypes
import os
import resource
import subprocess

import pytest
from driver import PATIENCE, TIMEOUT


def obey_permissions():
    """Root ignores file permissions unless it gives that power up."""
    drop_capability, override_permissions, override_owner = 24, 1, 3
    for power in (override_permissions, override_owner):
        if os.geteuid() == 0 and ctypes.CDLL(None).prctl(drop_capability, power, 0, 0, 0):
            raise PermissionError


def room_for(size):
    """A disk that is full once any file has this many bytes."""
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def start(*arguments, under=None, program=PATIENCE):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    try:
        return subprocess.Popen(
            [program, *map(str, arguments)], text=True, preexec_fn=under, **pipes
        )
    except subprocess.SubprocessError:
        pytest.skip("this root cannot be made to obey permissions")


def finish(process, stdin=""):
    """The output and the warnings of a process that ends well."""
    output, warnings = process.communicate(stdin, TIMEOUT)
    assert process.returncode == 0, warnings
    return output, warnings
