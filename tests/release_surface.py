"""All that a release offers to programs."""

import dataclasses
import inspect
import json
import re

from driver import run

import patience
import patience.cards
import patience.gym


def signature(function):
    return [
        [name, p.kind.name, None if p.default is p.empty else repr(p.default)]
        for name, p in inspect.signature(function).parameters.items()
    ]


def api():
    """Each public name, with a function's parameters or a class's bases."""
    names = {}
    for module in patience, patience.cards, patience.gym:
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            if not inspect.isclass(value):
                names[path] = signature(value)
                continue
            names[path] = [base.__name__ for base in value.__mro__]
            if dataclasses.is_dataclass(value):
                names |= {f"{path}.{field.name}": [] for field in dataclasses.fields(value)}
            for member, item in vars(value).items():
                if not member.startswith("_"):
                    names[f"{path}.{member}"] = signature(item) if inspect.isfunction(item) else []
    return names


def flags(command):
    return sorted(set(re.findall(r"--[a-z-]+", run(*command.split(), "--help").stdout)))


def answer(command, stdin=""):
    done = run(*command.split(), "--json", stdin=stdin)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
