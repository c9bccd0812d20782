"""Compile the engine: every module that has a .pxd file beside it, or else none of them."""

import gc
import os
import re
from copy import copy
from hashlib import sha256
from importlib.util import resolve_name
from pathlib import Path
from threading import Lock

import Cython
from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

SHARED = "patience._cython"  # Cython's support code, which each module would otherwise repeat.
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # The annotations are for mypy; C types come from the .pxd.
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
    # Nothing pickles or inspects what is compiled, and the code for that is slow to build.
    "auto_pickle": False,
    "binding": False,
}
# With -O3, GCC fuses the loops that add up a network's rows and then fails to vectorise them.
ENGINE_FLAGS = ["-O2", "-ftree-vectorize", "-funroll-loops", "-fno-wrapv", "-g0"]
ENGINE_FLAGS += [
    # Optimising Cython's glue takes longer than optimising the searches, and gains nothing.
    '-DCYTHON_SMALL_CODE=__attribute__((optimize("O0")))',  # What runs once, on import.
    "-DCYTHON_INLINE=",
    "-DCYTHON_UNPACK_METHODS=0",
    "-DCYTHON_USE_UNICODE_INTERNALS=0",
    "-Wno-unused-function",
]
SHARED_FLAGS = ["-Og", "-g0"]  # It is large, and no search spends time in it.
if os.environ.get("PATIENCE_CHECK_BOUNDS"):  # For scripts/check_bounds.py.
    DIRECTIVES |= {"boundscheck": True, "initializedcheck": True}
    # Cython checks lists and memoryviews, but leaves C arrays to the compiler.
    ENGINE_FLAGS = ["-O0", "-g0", "-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"]
    SHARED_FLAGS = ["-O0", "-g0"]
CIMPORT = re.compile(r"^(?:from +(\S+) +)?cimport +(\([^)]*\)|.*)", re.MULTILINE)


def module_name(path: Path) -> str:
    return ".".join(path.with_suffix("").parts[1:])


def declarations(pxd: Path, found: set[Path]) -> set[Path]:
    """This .pxd and all that it cimports. Cython's own list lacks `from package cimport module`."""
    if pxd.exists() and pxd not in found:
        found.add(pxd)
        for origin, names in CIMPORT.findall(pxd.read_text("utf-8")):
            origin = resolve_name(origin, module_name(pxd.parent))
            for module in (origin, *(f"{origin}.{name}" for name in re.findall(r"[\w.]+", names))):
                declarations(Path("src", *module.split(".")).with_suffix(".pxd"), found)
    return found


def digest(sources: list[str]) -> str:
    """A hash of everything that goes into a module."""
    files = {Path(__file__), *map(Path, sources)}
    for source in sources:
        declarations(Path(source).with_suffix(".pxd"), files)
    contents = sorted(file.read_bytes() for file in files)
    return sha256(repr((Cython.__version__, DIRECTIVES, contents)).encode()).hexdigest()


def extension(name: str, sources: list[str], flags: list[str]) -> Extension:
    return Extension(name, sources, extra_compile_args=[] if os.name == "nt" else flags)


class BuildEngine(build_ext):
    def run(self) -> None:
        self.force = True  # What is up to date is told by content, not by the clock.
        self.parallel = self.parallel or os.cpu_count()
        self.cython_lock = Lock()
        self.built: list[str] = []
        self.has_failed = False
        gc.set_threshold(200_000)  # Cython makes many objects, and little garbage.
        copies = self.get_output_mapping().values()  # Beside the sources, for --inplace.
        try:
            super().run()
        except (CCompilerError, ExecError, PlatformError) as error:
            # Compiled modules call each other in C, so some of them are worse than none.
            self.warn(f"{error}\nThe solvers and coaches will run as Python, which is slower.")
            for path in [*self.get_outputs(), *copies]:
                Path(path).unlink(missing_ok=True)
            self.extensions = []

    def build_extensions(self) -> None:
        wanted = {Path(self.get_ext_fullpath(module.name)) for module in self.extensions}
        for path in set(Path(self.build_lib).rglob(self.get_ext_filename("*"))) - wanted:
            path.unlink()  # Left by an earlier build, of a module that has since gone.
        super().build_extensions()

    def build_extension(self, module: Extension) -> None:
        if self.has_failed:
            return
        try:
            self.update(module)
        except BaseException:
            self.has_failed = True
            raise
        self.built.append(module.name)
        print(f"Built {len(self.built)} of {len(self.extensions)}\n", end="", flush=True)

    def update(self, module: Extension) -> None:
        """Compile a module, unless a receipt shows that these very sources were, to the end."""
        receipt = Path(self.build_temp, f"{module.name}.receipt")
        before = digest(module.sources)
        exists = receipt.exists() and Path(self.get_ext_fullpath(module.name)).exists()
        if exists and receipt.read_text() == before:
            return
        receipt.unlink(missing_ok=True)
        with self.cython_lock:
            (translated,) = cythonize(
                Extension(module.name, module.sources),
                force=True,
                build_dir=self.build_temp,
                include_path=["src"],
                compiler_directives=DIRECTIVES,
                shared_utility_qualified_name=SHARED,
            )
        in_c = copy(module)
        in_c.sources = translated.sources
        super().build_extension(in_c)
        if digest(module.sources) == before:
            receipt.write_text(before)


ENGINE = [
    extension(module_name(source), [source.as_posix()], ENGINE_FLAGS)
    for source in sorted(Path("src").rglob("*.py"))
    if source.with_suffix(".pxd").exists()
]
setup(
    ext_modules=[extension(SHARED, [], SHARED_FLAGS), *ENGINE],
    cmdclass={"build_ext": BuildEngine},
)
