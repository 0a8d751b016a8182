"""What every script does around its one call: log, read, seed and write."""

import errno
import gc
import hashlib
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from climreg.errors import InputError
from climreg.io.results import read_result, write_result

if TYPE_CHECKING:
    from climreg.settings.base import Settings

Model = TypeVar("Model", bound="Settings")

PROBLEM = "PROBLEM: "  # starts the log line that the end of a failed run repeats


class Job:
    def __init__(self, snakemake: Any) -> None:
        self.input = snakemake.input
        self.output = snakemake.output
        self.params = snakemake.params
        self.wildcards = snakemake.wildcards
        self.rule = snakemake.rule

    def settings(self, model: type[Model]) -> Model:
        return model.part_of(self.params.settings)

    def read(self, name: str) -> Any:
        paths = self.input[name]
        if isinstance(paths, str):
            return read_result(Path(paths))
        return [read_result(Path(path)) for path in paths]

    def seed_of(self, rule: str) -> int:
        """Derive a seed from the config's, the analysis and a rule, never from job order."""
        identity = f"{self.params.seed}/{self.wildcards.analysis}/{rule}"
        return int.from_bytes(hashlib.sha256(identity.encode()).digest()[:8])

    @property
    def seed(self) -> int:
        return self.seed_of(self.rule)

    def save(self, result: object = None, **parts: object) -> None:
        """Write each named output from the result's field, or the keyword, of the same name."""
        for name, path in self.output.items():
            write_result(parts[name] if name in parts else getattr(result, name), Path(path))


def _explain(error: Exception, log: str) -> str:
    if isinstance(error, InputError):
        return str(error)
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "the disk is full. Free some space and run again; finished results are kept."
    if isinstance(error, OSError) and error.errno in (errno.EACCES, errno.EROFS):
        return f"{error.filename} cannot be used ({error.strerror}). Check its permissions."
    if isinstance(error, MemoryError):
        return "the job ran out of memory. Run with fewer --cores, or on a larger machine."
    return f"unexpected {type(error).__name__}: {error}. The traceback is in {log}."


@contextmanager
def running(snakemake: Any) -> Iterator[Job]:
    """Send output and tracebacks to the job's log, and end a failure with one plain message."""
    path = snakemake.log[0]
    analysis = snakemake.wildcards.get("analysis")
    log = Path(path).open("w", encoding="utf-8", buffering=1)  # noqa: SIM115
    try:
        with redirect_stdout(log), redirect_stderr(log):
            print(f"{snakemake.rule}: making {', '.join(snakemake.output)}")
            yield Job(snakemake)
            print("done")
    except Exception as error:
        message = " ".join(_explain(error, path).splitlines())
        message = f"analysis '{analysis}': {message}" if analysis else message
        try:
            log.write(f"{traceback.format_exc()}\n{PROBLEM}{message}\n")
        except OSError:
            print(f"climreg: {message}", file=sys.stderr)
        sys.exit(1)
    finally:
        gc.freeze()  # spares a search for garbage at exit, a tenth of a small job's time
        with suppress(OSError):
            log.close()
