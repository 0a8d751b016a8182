"""Bring a data set's files into the cache, from a mirror or their address, and check them."""

import os
import shutil
import subprocess
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from importlib.resources import files as package_files
from operator import methodcaller
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from climreg.catalogue import MIRROR, Dataset
from climreg.errors import InputError, listed
from climreg.io.atomic import replacing
from climreg.io.checksums import sha256
from climreg.progress import progress
from climreg.sources import Held, Readable, Source

if TYPE_CHECKING:
    from climreg.io.download import Downloader

AT_ONCE = 4
MANY = 8  # files of one repository, from which git needs fewer requests than they do singly


class Unreachable(InputError):
    """A file is in neither the cache nor the mirror, and its address did not deliver it."""

    reason = ""


def address(dataset: Dataset, name: str) -> str:
    return dataset.addresses.get(name) or dataset.address + quote(name)


def _local_copy(dataset: Dataset, name: str) -> Path | None:
    if dataset.package:
        return Path(str(package_files(dataset.package) / name))
    mirror = os.environ.get(MIRROR)
    if mirror and not Path(mirror).is_dir():
        raise InputError(f"{MIRROR} is {mirror}, which is not a folder. Correct it or unset it.")
    copy = Path(mirror, dataset.name, name) if mirror else None
    return copy if copy and copy.is_file() else None


def _keep(dataset: Dataset, name: str, write: Callable[[Path], object]) -> bool:
    """Put a file in the cache, if it has the catalogue's checksum."""
    with suppress(ValueError), replacing(dataset.folder / name) as file:
        write(file)
        if sha256(file) != dataset.files[name]:
            raise ValueError(name)
        return True
    return False


def _absent(dataset: Dataset, names: Iterable[str]) -> Iterator[str]:
    """Check the cache, fill it from the mirror, and yield the files that are in neither."""
    for name in names:
        target = dataset.folder / name
        if target.is_file() and (dataset.simulated or sha256(target) == dataset.files[name]):
            continue
        if dataset.simulated:
            raise InputError(f"{target} is missing. Delete {dataset.folder} to have it made again.")
        if not (copy := _local_copy(dataset, name)):
            yield name
        elif not _keep(dataset, name, partial(shutil.copyfile, copy)):
            raise InputError(
                f"{copy} does not have the catalogue's SHA-256, so it was not kept. "
                f"Set {MIRROR} to a folder with an intact {dataset.name}/{name}."
            )


def _download(dataset: Dataset, downloader: "Downloader", name: str) -> None:
    from climreg.io.download import Failure, WrongContent

    url, target = address(dataset, name), dataset.folder / name
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        downloader.get(url, dataset.files[name], target)
    except Failure as failure:
        # Being offline passes by itself, but wrong content needs someone to look at it.
        error: Any = (InputError if isinstance(failure, WrongContent) else Unreachable)(
            f"data set '{dataset.name}' could not be downloaded from {url}: {failure} Files that"
            f" arrived are kept. Run again later, set {MIRROR} to a folder that holds"
            f" {dataset.name}/{name}, or put that file at {target}."
        )
        error.reason = str(failure)
        raise error from failure


def _from_repositories(dataset: Dataset, names: Sequence[str]) -> Iterator[str]:
    """Bring many files of one repository together, and yield those that arrived intact."""
    from climreg.io.repository import place_in_repository, read_files

    commits: dict[tuple[str, str], dict[str, str]] = {}
    for name in names:
        if place := place_in_repository(address(dataset, name)):
            commits.setdefault(place[:2], {})[place[2]] = name
    for (remote, commit), paths in commits.items():
        if len(paths) >= MANY and shutil.which("git"):
            with suppress(subprocess.SubprocessError):  # they can still come one by one
                for path, content in read_files(remote, commit, paths):
                    if _keep(dataset, paths[path], methodcaller("write_bytes", content)):
                        yield paths[path]


def _downloader() -> "Downloader":
    from climreg.io.download import Downloader  # slow to load, and most jobs never download

    return Downloader()


def fetch(
    dataset: Dataset, names: Iterable[str] | None = None, downloader: "Downloader | None" = None
) -> None:
    """Make sure that the named files, or all of them, are in the cache and intact."""
    if not (absent := list(_absent(dataset, dataset.files if names is None else names))):
        return
    download = partial(_download, dataset, downloader or _downloader())
    download(absent[0])  # alone, so that a dead address is found out at once
    arrived = set(_from_repositories(dataset, absent[1:]))
    rest = [name for name in absent[1:] if name not in arrived]
    pool = ThreadPoolExecutor(AT_ONCE)
    try:
        list(progress(pool.map(download, rest), dataset.name, len(rest)))
    finally:
        pool.shutdown(cancel_futures=True)


def fetch_reachable(datasets: Iterable[Dataset]) -> dict[str, str]:
    """Fetch what can be had, and return why each other set could not. Damage is still an error."""
    failures, downloader = {}, _downloader()
    for dataset in progress(list(datasets), "data sets"):
        try:
            fetch(dataset, downloader=downloader)
        except Unreachable as error:
            failures[dataset.name] = error.reason
    return failures


def locate(source: str) -> Sequence[Readable]:
    """Return a source's files, fetched and checked if they belong to the catalogue."""
    if isinstance(source, Held):
        return [source]
    source = Source(source)
    paths = source.files()
    if dataset := source.dataset:
        fetch(dataset, [path.relative_to(dataset.folder).as_posix() for path in paths])
    return paths


def locate_one(source: str) -> Readable:
    paths = locate(source)
    if len(paths) > 1:
        raise InputError(f"{source} names several files ({listed(paths, 4)}). Name one of them.")
    return paths[0]
