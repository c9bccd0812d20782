"""Compile every module that has a .pxd file beside it. Without a C compiler they run as Python."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # The annotations are for mypy; C types come from the .pxd.
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
}
# With -O3, GCC fuses the loops that add up a network's rows and then fails to vectorise them.
FLAGS = (
    [] if os.name == "nt" else ["-O2", "-ftree-vectorize", "-funroll-loops", "-fno-wrapv", "-g0"]
)

extensions = cythonize(
    [
        Extension(
            ".".join(pxd.with_suffix("").parts[1:]),
            [pxd.with_suffix(".py").as_posix()],
            extra_compile_args=FLAGS,
        )
        for pxd in sorted(Path("src").rglob("*.pxd"))
    ],
    build_dir="build/cython",
    include_path=["src"],
    compiler_directives=DIRECTIVES,
)
for extension in extensions:
    extension.optional = True  # Set afterwards: cythonize does not carry it over.

setup(ext_modules=extensions, options={"build_ext": {"parallel": os.cpu_count()}})
