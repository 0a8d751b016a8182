"""A process that carries out one job after another, and so pays for its imports once.

It reads jobs from its standard input and answers on its standard output, a line of JSON each.
"""

import errno
import gc
import json
import os
import signal
import sys
import threading
import time
import traceback
from contextlib import ExitStack, suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TextIO

from climreg import progress
from climreg.errors import InputError
from climreg.io.atomic import replacing
from climreg.io.results import write_result
from climreg.stages import load
from climreg.workflow.digest import versions
from climreg.workflow.job import Job
from climreg.workflow.records import is_present_run, stamp, status, write_record


def explain(error: Exception, log: Path) -> str:
    if isinstance(error, InputError):
        return str(error)
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "the disk is full. Free some space and run again; finished results are kept."
    if isinstance(error, OSError) and error.errno in (errno.EACCES, errno.EROFS):
        return f"{error.filename} cannot be used ({error.strerror}). Check its permissions."
    if isinstance(error, MemoryError):
        return "the job ran out of memory. Run with fewer --cores, or on a larger machine."
    return f"unexpected {type(error).__name__}: {error}. The traceback is in {log}."


def carry_out(job: Job, recipe: str, run: str) -> None:
    """Make a job's outputs. They appear whole, and only after the record of what made them."""
    inputs = {path: stamp(Path(path)) for path in job.inputs}
    contents = load(job.task)(**job.arguments)
    outputs = {}
    record = {"job": [job.rule, job.analysis, job.part], "recipe": recipe, "inputs": inputs}
    with ExitStack() as renaming:
        for name, path in job.outputs.items():
            partial = renaming.enter_context(replacing(Path(path)))
            write_result(contents[name], partial)
            outputs[path] = stamp(partial)
        if run and not is_present_run(run):
            raise InputError("a later run has taken over this folder, so nothing was written.")
        write_record(record := record | {"outputs": outputs, "versions": versions(job.packages)})
    for path, made in outputs.items():  # renaming a file changes its status
        made["status"] = status(Path(path))
    write_record(record)


class Replies:
    """The pipe to the main process. A progress bar can write to it as to a terminal."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def send(self, **reply: str) -> None:
        print(json.dumps(reply), file=self.stream, flush=True)

    def write(self, text: str) -> None:
        if text.strip():
            self.send(progress=text.strip())


def _listen(requests: "SimpleQueue[Any]") -> None:
    for line in sys.stdin:
        requests.put(json.loads(line))
    os._exit(0)  # the pipe closes however the run ends, and no job may outlive it


def _answer(request: dict[str, Any]) -> str:
    """Carry out a request with all output in its job's log, and return any problem."""
    job, start = Job(**request["job"]), time.monotonic()
    try:
        with job.log.open("w") as log:
            os.dup2(log.fileno(), 1)
            os.dup2(log.fileno(), 2)
        print(f"{job.rule}: making {', '.join(job.outputs.values())} with {sys.executable}")
        carry_out(job, request["recipe"], request["run"])
        print(f"done in {time.monotonic() - start:.2f} s")
    except Exception as error:
        with suppress(OSError):
            traceback.print_exc()
        return " ".join(explain(error, job.log).splitlines())
    return ""


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    gc.set_threshold(50_000)  # drawing makes objects by the million, and few of them are garbage
    replies = Replies(os.fdopen(os.dup(1), "w"))
    bar = "{desc} {percentage:.0f}%"
    progress.OPTIONS.update(file=replies, disable=False, mininterval=1, bar_format=bar)
    requests: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=[requests], daemon=True).start()
    while True:
        request, modules = requests.get(), len(sys.modules)
        replies.send(problem=_answer(request))
        if len(sys.modules) > modules + 50:  # or every collection would scan what they hold
            gc.collect()
            gc.freeze()
