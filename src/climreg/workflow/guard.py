"""Keep runs in one folder from harming each other's results."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from climreg.errors import InputError

RESULTS = Path("results")
OWNERS = RESULTS / ".owners"
LEDGER = "claims.csv"


@contextmanager
def plain_errors() -> Iterator[None]:
    """End the program with one message, where Snakemake would print a traceback."""
    try:
        yield
    except InputError as error:
        sys.exit(f"climreg: {error}")
    except OSError as error:
        sys.exit(f"climreg: {error.filename or RESULTS} cannot be used: {error.strerror}.")


def refuse_clashes(owners: Mapping[str, str]) -> None:
    """Refuse to write over an analysis, or the ledger, of another config."""
    if RESULTS.exists() and not RESULTS.is_dir():
        raise InputError(f"{RESULTS} is a file, where a folder is needed. Rename it.")
    for name, owner in owners.items():
        record = OWNERS / name.casefold()
        if record.is_file() and (RESULTS / name).exists():
            earlier = record.read_text(encoding="utf-8")
            if earlier != owner and name == LEDGER:
                raise InputError(
                    f"{RESULTS / name} holds the claims of {earlier}, and {owner} has claims too. "
                    "Run it from another folder, or delete that file."
                )
            if earlier != owner:
                raise InputError(
                    f"{RESULTS / name} holds results of {earlier}, and {owner} has an analysis of "
                    "the same name. Rename the analysis, or move or delete that folder."
                )


def take_folder(owners: Mapping[str, str]) -> BaseFileLock:
    """Lock results/ and record whose analyses it holds. A killed run's lock ends with it."""
    OWNERS.mkdir(parents=True, exist_ok=True)
    lock = FileLock(RESULTS / ".lock", blocking=False)
    try:
        lock.acquire()
    except Timeout as error:
        raise InputError("another run is using this folder. Wait for it to end.") from error
    refuse_clashes(owners)
    for name, owner in owners.items():
        record = OWNERS / name.casefold()
        if not record.is_file() or not (RESULTS / name).exists():
            record.write_text(owner, encoding="utf-8")
    return lock
