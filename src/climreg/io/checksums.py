"""Checksums of files."""

import hashlib
from pathlib import Path


def files_in(path: Path) -> list[Path]:
    return sorted(p for p in path.rglob("*") if p.is_file()) if path.is_dir() else [path]


def sha256(path: Path) -> str:
    if path.is_dir():
        parts = [(file.relative_to(path).as_posix(), sha256(file)) for file in files_in(path)]
        return hashlib.sha256(repr(parts).encode()).hexdigest()
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
