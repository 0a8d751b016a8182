"""Compile a kernel once, and keep the machine code in the user's cache folder."""

import os
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import numba
from platformdirs import user_cache_dir

Function = TypeVar("Function", bound=Callable[..., Any])

# numba would write beside the installed source, and misses edits to a callee in another file.
_SOURCE = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
_FOLDER = os.environ.get("NUMBA_CACHE_DIR") or user_cache_dir("climreg")


def compiled(function: Function) -> Function:
    config: Any = numba.config
    before, config.CACHE_DIR = config.CACHE_DIR, f"{_FOLDER}/kernels-{zlib.crc32(_SOURCE):08x}"
    try:
        # Sums may be reordered, which lets them use vector instructions; NaN keeps its meaning.
        options: Any = {"cache": True, "error_model": "numpy", "fastmath": {"reassoc", "contract"}}
        kernel: Any = numba.njit(**options)(function)
        return kernel
    finally:
        config.CACHE_DIR = before
