"""Progress bars for loops that take more than a few seconds."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from tqdm import tqdm

T = TypeVar("T")

# A worker changes these, to pass its progress to the run's own bar.
OPTIONS: dict[str, Any] = {"delay": 3, "leave": False, "disable": None}


def progress(items: Iterable[T], label: str, total: int | None = None) -> Iterable[T]:
    return tqdm(items, **{"desc": label, "total": total, **OPTIONS})


def chunks(total: int, size: int, label: str) -> Iterator[int]:
    """Yield batch sizes that add up to the total, so that memory does not grow with it."""
    size = max(size, 1)
    for start in progress(range(0, total, size), label):
        yield min(size, total - start)
