"""Play or test Arbitre with nothing installed but Python. It makes its own environment, in .venv.

python run.py                  the table, in your browser
python run.py test [ARGS]      the tests, on all cores; ARGS go to pytest
python run.py benchmark        the figures of docs/figures.md, measured again
python run.py ARGS             the `arbitre` command, such as `python run.py rules`
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
TOOLS = {"test": ["pytest", "--numprocesses=auto", "--dist=loadfile"], "benchmark": ["benchmarks"]}
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
# Holds the fingerprint of what is installed, then "dev" if the test tools are too.
STAMP = VENV / "installed.txt"


def compiled_sources():
    return [types.with_suffix(".py") for types in sorted((ROOT / "src").rglob("*.pxd"))]


def fingerprint():
    """Changes when the install must be redone. Other sources are read where they stand."""
    digest = hashlib.sha256(os.fsencode(ROOT))
    for file in (ROOT / "pyproject.toml", ROOT / "setup.py"):
        digest.update(file.read_bytes())
    for source in compiled_sources():
        digest.update(source.read_bytes() + source.with_suffix(".pxd").read_bytes())
    return digest.hexdigest()


def prepare(command, advice):
    """Run a step of the install, keeping standard output for Arbitre itself."""
    if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(advice)


def make_environment():
    """Make .venv, or make it again if it was left unfinished or its Python is gone."""
    if STAMP.exists() and PYTHON.exists():
        return
    prepare(
        [sys.executable, "-m", "venv", *([] if PYTHON.exists() else ["--clear"]), str(VENV)],
        f"Could not make {VENV}. On Debian or Ubuntu, install python3-venv first.",
    )


def install(dev):
    make_environment()
    installed = STAMP.read_text().split() if STAMP.exists() else []
    current = fingerprint()
    if current in installed and ("dev" in installed or not dev):
        return
    print("Installing Arbitre in .venv, which takes a minute or two…", file=sys.stderr)
    STAMP.write_text("")
    # If compiling fails this time, old binaries must not hide the new sources.
    for source in compiled_sources():
        for suffix in ("so", "pyd"):
            for binary in source.parent.glob(f"{source.stem}.*.{suffix}"):
                binary.unlink()
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    prepare(
        [*pip, "--editable", f"{ROOT}[dev]" if dev else str(ROOT)],
        "Arbitre could not be installed: see pip's message above. It needs the network the first time.",
    )
    STAMP.write_text(f"{current} dev" if dev else current)


def run(command, folder=None):
    """Hand the terminal over to a command, Ctrl-C included, and return its exit code."""
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command, cwd=folder)


def main(arguments):
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Arbitre needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    tool = TOOLS.get(arguments[0]) if arguments else None
    try:
        install(dev=bool(tool))
    except OSError as error:
        sys.exit(f"Arbitre could not be installed: {error}")
    except KeyboardInterrupt:
        sys.exit("Interrupted. Run the same command to finish installing.")
    if tool:
        return run([str(PYTHON), "-m", *tool, *arguments[1:]], ROOT)
    return run([str(PROGRAMS / "arbitre"), *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
