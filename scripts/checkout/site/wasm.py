"""The engine, compiled to WebAssembly from the C files that Cython wrote for the native build."""

import fcntl
import os
import re
import runpy
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path

from checkout import builder, engine
from checkout.site import tools

_HEADERS = tools.PYODIDE / "include"
_CACHE = tools.HOME / "modules"
_SHARED = "patience/_cython"  # Cython's support code: see setup.py.
# It does only what is out of date.
_NATIVE_BUILD = "from checkout.builder import *; install_tools(); compile_modules()"
_COMPILE = [
    *("-c", "-O2", "-fPIC", "-msimd128", "-DNDEBUG", "-fvisibility=hidden", "-w"),
    # As in setup.py: optimising Cython's glue takes long, and gains nothing.
    "-DCYTHON_SMALL_CODE=__attribute__((optnone))",
    "-DCYTHON_INLINE=",
    "-DCYTHON_UNPACK_METHODS=0",
    "-DCYTHON_USE_UNICODE_INTERNALS=0",
]
# Not through emcc, whose last step needs a newer wasm-opt than conda-forge gives it.
_LINK = [
    *("--experimental-pic", "-shared", "--unresolved-symbols=import-dynamic", "--import-memory"),
    *("--strip-all", "--export=__wasm_call_ctors", "--export-if-defined=__wasm_apply_data_relocs"),
]


def compiled_modules() -> dict[str, Path]:
    """Each module's file, by the path that it has in the package."""
    (settings_file,) = tools.STDLIB.glob("_sysconfigdata*.py")
    settings = runpy.run_path(str(settings_file))["build_time_vars"]
    _write_headers(settings)
    _CACHE.mkdir(exist_ok=True)
    sources = _c_files()
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        modules = list(threads.map(_compile, sources.values()))
    for old in set(_CACHE.iterdir()) - set(modules):
        old.unlink()
    return {
        name + settings["EXT_SUFFIX"]: module for name, module in zip(sources, modules, strict=True)
    }


def _c_files() -> dict[str, Path]:
    if lack := engine.missing_tool():
        sys.exit(f"site: this machine has {lack}, which building the engine needs")
    os.makedirs(engine.EDITIONS, exist_ok=True)
    with open(engine.LOCK, "a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        tools.run_quietly("the native build", [sys.executable, "-P", "-c", _NATIVE_BUILD])
    names = [os.path.relpath(module, engine.SOURCE) for module in engine.modules()]
    files = {name: builder.WORK / "src" / f"{name}.c" for name in names}
    return {_SHARED: builder.WORK / f"{_SHARED}.c"} | files


def _write_headers(settings: dict[str, object]) -> None:
    """Python's own, with a pyconfig.h that has Pyodide's value for each name."""
    native = tools.CONDA / f"include/python{tools.PYTHON_VERSION}"
    shutil.copytree(native, _HEADERS, dirs_exist_ok=True)
    names = re.findall(r"# *(?:define|undef) +(\w+)", (native / "pyconfig.h").read_text())
    lines = (f"#define {name} {settings[name]}\n" for name in names if settings.get(name))
    (_HEADERS / "pyconfig.h").write_text("".join(lines))


def _compile(source: Path) -> Path:
    inputs = source.read_bytes(), _COMPILE, _LINK, tools.CONDA.name, tools.PYODIDE.name
    module = _CACHE / sha256(repr(inputs).encode()).hexdigest()
    if not module.exists():
        compiled, linked = module.with_suffix(".o"), module.with_suffix(".so")
        tools.run("emcc", *_COMPILE, f"-I{_HEADERS}", source, "-o", compiled)
        tools.run("wasm-ld", *_LINK, f"--export=PyInit_{source.stem}", compiled, "-o", linked)
        linked.rename(module)
    return module
