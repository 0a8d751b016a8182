"""Hand jobs to workers that last as long as the run, one for each job that is running."""

import json
import os
import signal
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from threading import Lock

from climreg.home import HOME, PACKAGE
from climreg.workflow.job import Job

THREADS = ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"]


def _start(conda: str) -> "subprocess.Popen[str]":
    environment = os.environ | dict.fromkeys(THREADS, "1") | {"PYTHONUTF8": "1"}
    python = sys.executable
    if conda:
        folder = Path(conda).resolve()
        python = str(folder / "bin/python")
        path = os.pathsep.join([str(folder / "bin"), *os.get_exec_path()])
        environment |= {"PATH": path, "CONDA_PREFIX": str(folder), "PYTHONPATH": ""}
    return subprocess.Popen(
        [python, "-u", HOME / "scripts/worker.py", PACKAGE.parent],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment,
        text=True,
    )


def _death(code: int, log: Path) -> str:
    if code == -signal.SIGINT:
        return "the run was interrupted. Run it again to go on; finished results are kept."
    if code == -signal.SIGKILL:
        return (
            "its process was killed, which usually means that memory ran out. Run again with fewer"
            " --cores, or on a larger machine; finished results are kept."
        )
    how = f"by the signal {signal.Signals(-code).name}" if code < 0 else f"with status {code}"
    return f"its process ended {how}. Run again; if that fails too, see {log}."


class Workers:
    def __init__(self) -> None:
        self._idle: dict[str, list[subprocess.Popen[str]]] = defaultdict(list)
        self._lock = Lock()

    def _take(self, conda: str) -> "subprocess.Popen[str]":
        with self._lock:
            while self._idle[conda]:
                if (worker := self._idle[conda].pop()).poll() is None:
                    return worker
        return _start(conda)

    def dismiss(self) -> None:
        for worker in (worker for idle in self._idle.values() for worker in idle):
            worker.communicate()
        self._idle.clear()

    def carry_out(self, job: Job, run: str, conda: str, report: Callable[[str], None]) -> str:
        """Wait for a job, in this conda environment if one is named, and return any problem."""
        worker = self._take(conda)
        assert worker.stdin and worker.stdout
        plain = {field.name: getattr(job, field.name) for field in fields(job)}
        with suppress(BrokenPipeError):
            request = {"job": plain, "recipe": job.recipe, "run": run}
            print(json.dumps(request), file=worker.stdin, flush=True)
        for reply in map(json.loads, worker.stdout):
            if "problem" in reply:
                with self._lock:
                    self._idle[conda].append(worker)
                return reply["problem"]
            report(reply["progress"])
        return f"the job {job.rule} did not finish: {_death(worker.wait(), job.log)}"
