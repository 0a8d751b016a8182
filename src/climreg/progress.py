"""Progress bars for loops that take more than a few seconds."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")


def progress(items: Iterable[T], label: str, total: int | None = None) -> Iterable[T]:
    # A job's sys.stderr is its log, and the bar belongs on the terminal.
    return tqdm(
        items, desc=label, total=total, delay=3, leave=False, disable=None, file=sys.__stderr__
    )


def chunks(total: int, size: int, label: str) -> Iterator[int]:
    """Yield batch sizes that add up to the total, so that memory does not grow with it."""
    size = max(size, 1)
    for start in progress(range(0, total, size), label):
        yield min(size, total - start)
