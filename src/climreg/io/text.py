"""Bytes to text, with the limits on size that guard every reader."""

import bz2
import gzip
import zipfile
import zlib
from pathlib import Path

from charset_normalizer import from_bytes

from climreg import limits
from climreg.errors import InputError

ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def decode(raw: bytes) -> str:
    match = from_bytes(raw, cp_isolation=ENCODINGS, threshold=1.0).best()
    if match is None:
        raise InputError("it is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return str(match)


def require_table_size(path: Path) -> None:
    limits.require_within(path.stat().st_size, limits.TABLE_BYTES, "its size in bytes", "Split it.")


def read_text(path: Path) -> str:
    """Read a text file, which may be compressed with gzip or bzip2."""
    require_table_size(path)
    if path.suffix.lower() not in (".gz", ".bz2"):
        return decode(path.read_bytes())
    try:
        with (gzip.open if path.suffix.lower() == ".gz" else bz2.open)(path) as stream:
            raw = stream.read(limits.UNPACKED_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"it cannot be unpacked ({error}). Get an intact copy.") from error
    limits.require_within(len(raw), limits.UNPACKED_BYTES, "its unpacked size", "Split it.")
    return decode(raw)


def open_archive(path: Path) -> zipfile.ZipFile:
    try:
        archive = zipfile.ZipFile(path)
    except zipfile.BadZipFile as error:
        raise InputError("it is not an intact zip archive. Get an intact copy.") from error
    size = sum(member.file_size for member in archive.infolist())
    limits.require_within(size, limits.UNPACKED_BYTES, "its unpacked size in bytes", "Split it.")
    return archive
