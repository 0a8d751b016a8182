"""How a rule declares its files, its code and its resources."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from climreg.catalogue import Source
from climreg.home import HOME
from climreg.workflow.digest import code_digest, file_digest
from climreg.workflow.guard import RESULTS


def outputs(*files: str, finding: str = "") -> dict[str, str]:
    """Name an analysis's files as outputs, each by the result's field that it holds."""
    named = {Path(file).stem.replace("-", "_"): file for file in files}
    named |= {"finding": f"findings/{finding}.txt"} if finding else {}
    return {name: f"{RESULTS}/{{analysis}}/{file}" for name, file in named.items()}


def needs(mem_mb: int = 1000, per_input_mb: float = 20, minutes: int = 15) -> dict[str, Any]:
    """Ask for memory in step with the input's size, and for more of both on each retry."""
    return {
        "mem_mb": lambda _, input, attempt: int(mem_mb + per_input_mb * input.size_mb) * attempt,
        "runtime": lambda _, attempt: minutes * attempt,
    }


@cache
def script_digest(script: str, *modules: Path) -> str:
    return code_digest(HOME / "scripts" / f"{script}.py", *modules)


def source_inputs(sources: Sequence[Source]) -> list[str]:
    """List the user's files among these sources, and the stamp of each data set."""
    stamps = {str(source.dataset.folder / "checked.json") for source in sources if source.dataset}
    own = {str(path) for source in sources if not source.dataset for path in source.files()}
    return sorted(stamps | own)


def source_digests(sources: Sequence[Source]) -> list[str]:
    return [file_digest(path) for s in sources if not s.dataset for path in s.files()]
