"""Digests of the code that a job runs, and the versions of the packages under it."""

import hashlib
import platform
import re
from collections.abc import Iterable
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from climreg.home import PACKAGE

# Parsing every module properly would double the time of a run with nothing to do. Tests hold
# both patterns against Python's own parser.
IMPORT = re.compile(r"^ *from climreg([\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)
TEXT = re.compile(
    r'(?P<string>"""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\')|(?P<comment> *#.*)'
)
DOCSTRING = re.compile(r'(?:\A|(?<=:\n)) *"""(?s:.*?)"""$\n?', re.MULTILINE)

COMPUTING = ["numpy", "scipy", "pandas", "xarray", "numba", "pydantic"]
READING = [
    "netCDF4",
    "cftime",
    "cf-units",
    "zarr",
    "pyarrow",
    "python-calamine",
    "rdata",
    "beautifulsoup4",
]
DRAWING = ["matplotlib", "basemap-data"]
WRITING = ["jinja2"]


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]


def bare_code(source: str) -> str:
    """Drop comments, docstrings and empty lines, since they change no result."""
    lines = TEXT.sub(lambda found: found["string"] or "", source).splitlines()
    return DOCSTRING.sub("", "".join(f"{line}\n" for line in lines if line.strip()))


@cache
def _source(path: Path) -> tuple[str, frozenset[Path]]:
    """Return a file's digest, and the library modules that it imports."""
    text = path.read_text(encoding="utf-8")
    code = bare_code(text) if path.suffix == ".py" else text
    modules = set()
    for module, names in IMPORT.findall(code):
        base = PACKAGE.joinpath(*module.split("."))
        if base.is_dir():
            modules |= {base / f"{name}.py" for name in re.findall(r"\w+", names)}
        else:
            modules.add(base.with_suffix(".py"))
    return digest(code), frozenset(module for module in modules if module.is_file())


def imported_by(*roots: Path) -> set[Path]:
    """Return these files and every library module that they reach through imports."""
    found, waiting = set(roots), list(roots)
    while waiting:
        new = _source(waiting.pop())[1] - found
        found |= new
        waiting += new
    return found


def module_of(name: str) -> Path:
    """Find the file that defines a function or a class, from its full name."""
    return PACKAGE.joinpath(*name.split(".")[1:-1]).with_suffix(".py")


@cache
def code_digest(*roots: Path) -> str:
    return digest(sorted(_source(path)[0] for path in imported_by(*roots)))


@cache
def _version(package: str) -> str:
    try:
        return version(package)
    except PackageNotFoundError:  # a clone's library, run in a conda environment
        return "not installed"


def versions(packages: Iterable[str]) -> dict[str, str]:
    return {"python": platform.python_version()} | {name: _version(name) for name in packages}
