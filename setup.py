"""Compile the modules that have a .pxd file beside them, where that is possible.

They are ordinary Python, so with no Cython or no compiler the install succeeds and only runs slower.
"""

import os
import sys
from pathlib import Path

from setuptools import Extension, setup

SOURCES = Path("src")
# Fusing a multiplication and an addition would round differently from Python.
FLAGS = ["/fp:strict"] if sys.platform == "win32" else ["-O2", "-g0", "-ffp-contract=off"]
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # Annotations are for mypy; the C types are in the .pxd files.
    "auto_pickle": False,
    "binding": False,
    "embedsignature": True,
}


def types_changed():
    """Cython misses that a module depends on a .pxd file when it is cimported relatively."""
    generated = [file.stat().st_mtime for file in Path("build", SOURCES).rglob("*.c")]
    return any(types.stat().st_mtime > min(generated, default=0) for types in SOURCES.rglob("*.pxd"))


def extensions():
    try:
        from Cython.Build import cythonize
    except ImportError:
        return []
    modules = [
        Extension(
            ".".join(types.relative_to(SOURCES).with_suffix("").parts),
            [types.with_suffix(".py").as_posix()],
            extra_compile_args=FLAGS,
        )
        for types in sorted(SOURCES.rglob("*.pxd"))
    ]
    modules = cythonize(
        modules,
        build_dir="build",
        include_path=[str(SOURCES)],
        compiler_directives=DIRECTIVES,
        force=types_changed(),
    )
    for module in modules:
        module.optional = True  # Set here because cythonize() drops it.
    return modules


setup(ext_modules=extensions(), options={"build_ext": {"parallel": os.cpu_count()}})
