"""What made each result. A record lies beside its results, so that a copy of them has it too."""

import json
from pathlib import Path
from typing import Any, TypedDict

from climreg.io.atomic import replacing
from climreg.io.checksums import files_in, sha256
from climreg.sources import is_record

RESULTS = Path("results")
RECORDS = ".records"
RUN = RESULTS / RECORDS / "run"  # names the one run that may write results
PROBLEMS = RESULTS / RECORDS / "problems"  # the message of each job that has failed in that run
ALWAYS_READ = 1_000_000  # bytes


class Stamp(TypedDict):
    sha256: str
    status: list[int]


class Record(TypedDict):
    job: list[str]  # its rule, analysis and part
    recipe: str  # a digest of its code, packages, settings and seed
    inputs: dict[str, Stamp]
    outputs: dict[str, Stamp | None]  # None for a file that an earlier release made
    versions: dict[str, str]


def status(path: Path) -> list[int]:
    # The time of a file's last change of status cannot be set back, as that of its content can.
    found = [file.stat() for file in files_in(path)]
    return [
        sum(getattr(f, key) for f in found) for key in ("st_size", "st_mtime_ns", "st_ctime_ns")
    ]


def stamp(path: Path) -> Stamp:
    return {"status": status(path), "sha256": sha256(path)}


def unchanged(path: Path, earlier: Stamp | None) -> bool:
    """Tell if a file has the content that it had. A large one that is untouched is not read."""
    if earlier is None or not is_record(path) or (now := status(path))[0] != earlier["status"][0]:
        return False
    return (now[0] > ALWAYS_READ and now == earlier["status"]) or sha256(path) == earlier["sha256"]


def record_path(rule: str, analysis: str, part: str) -> Path:
    return RESULTS / analysis / RECORDS / ".".join(filter(None, [rule, part, "json"]))


def log_path(rule: str, analysis: str, part: str) -> Path:
    return RESULTS / analysis / "logs" / (f"{rule}/{part}.log" if part else f"{rule}.log")


def read_record(path: Path) -> Record | None:
    try:
        return json.loads(path.read_bytes())
    except (OSError, ValueError):
        return None


def records_of(analysis: str) -> dict[Path, Record]:
    """Return an analysis's records or, for no name, those of the index and the ledger."""
    found = {path: read_record(path) for path in (RESULTS / analysis / RECORDS).glob("[!.]*.json")}
    return {path: record for path, record in found.items() if record}


def write_text(path: Path, text: str) -> None:
    with replacing(path) as partial:
        partial.write_text(text, encoding="utf-8")


def write_record(record: Any) -> None:
    write_text(record_path(*record["job"]), json.dumps(record))


def is_present_run(run: str) -> bool:
    return RUN.is_file() and RUN.read_text(encoding="utf-8") == run
