"""Digests of the code and files that a job uses, since Snakemake sees changes to neither."""

import hashlib
import re
from functools import cache
from pathlib import Path

from climreg.home import PACKAGE

# Parsing every module properly would double the time of a run with nothing to do.
IMPORT = re.compile(r"^ *from climreg([\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)
SMALL_FILE = 1_000_000


def _short(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


@cache
def _source(path: Path) -> tuple[str, frozenset[Path]]:
    """Return a file's digest, and the library modules that it imports."""
    content = path.read_bytes()
    modules = set()
    for module, names in IMPORT.findall(content.decode()):
        base = PACKAGE.joinpath(*module.split("."))
        if base.is_dir():
            modules |= {base / f"{name}.py" for name in re.findall(r"\w+", names)}
        else:
            modules.add(base.with_suffix(".py"))
    return _short(content), frozenset(module for module in modules if module.is_file())


def imported_by(*roots: Path) -> set[Path]:
    """Return these files and every library module that they reach through imports."""
    found, waiting = set(roots), list(roots)
    while waiting:
        new = _source(waiting.pop())[1] - found
        found |= new
        waiting += new
    return found


@cache
def code_digest(*roots: Path) -> str:
    return _short("".join(sorted(_source(path)[0] for path in imported_by(*roots))).encode())


@cache
def file_digest(path: Path) -> str:
    """Notice a change even when the new file is dated earlier than the results."""
    status = path.stat()
    if status.st_size <= SMALL_FILE:
        return _short(path.read_bytes())
    return f"{status.st_size} bytes at {status.st_mtime_ns}"
