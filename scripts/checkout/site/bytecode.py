"""bytecode.py STDLIB SOURCE OUTPUT: compile the core, and as much of the library as it needs.

It is run by a Python of Pyodide's version. Compiling on each visit would slow the start.
"""

import py_compile
import sys
from modulefinder import ModuleFinder
from pathlib import Path

_NOT_IN_A_BROWSER = (
    *("__main__", "gym", "_api", "_cli", "_survey", "_text", "_tui"),
    *("_web.app", "_web.guard", "_web.server"),
)
# What Pyodide and Python's C code import, which no import statement shows.
_ALSO_NEEDED = (
    *("_pyodide/*.py", "pyodide/*.py", "pyodide/ffi/*.py", "_sysconfigdata*.py"),
    *("_pylong.py", "_strptime.py", "copyreg.py", "importlib/readers.py"),
    *("encodings/ascii.py", "encodings/cp437.py", "encodings/cp1252.py", "encodings/latin_1.py"),
    *("encodings/utf_*.py", "encodings/*_escape.py"),
)
# Large, and imported only by functions that the site never calls.
_NOT_NEEDED = (
    *("_pydatetime", "_pydecimal", "_pyrepl", "argparse", "ctypes", "doctest", "email", "ftplib"),
    *("http", "multiprocessing", "optparse", "pdb", "pydoc", "tarfile", "unittest", "xml"),
    *("importlib.metadata", "plistlib", "ssl", "tracemalloc", "urllib.request"),
    *("asyncio.windows_events", "concurrent.futures.process", "concurrent.futures.interpreter"),
)


def main(stdlib: Path, source: Path, output: Path) -> None:
    left_out = [*_NOT_NEEDED, *(f"patience.{name}" for name in _NOT_IN_A_BROWSER)]
    finder = ModuleFinder([str(stdlib), str(source)], excludes=left_out)
    roots = [path.relative_to(source) for path in source.rglob("*.py")]
    roots += [path.relative_to(stdlib) for name in _ALSO_NEEDED for path in stdlib.glob(name)]
    for root in roots:
        name = ".".join(root.with_suffix("").parts).removesuffix(".__init__")
        if not f"{name}.".startswith(tuple(f"{each}." for each in left_out)):
            finder.import_hook(name)
    files = (getattr(module, "__file__", None) for module in finder.modules.values())
    for path in map(Path, filter(None, files)):
        is_ours = path.is_relative_to(source)
        relative = path.relative_to(source if is_ours else stdlib)
        py_compile.compile(
            str(path),
            str(output / relative.with_suffix(".pyc")),
            relative.as_posix(),
            doraise=True,
            optimize=0 if is_ours else 2,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )


if __name__ == "__main__":
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
