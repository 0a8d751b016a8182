"""Show a run as a progress bar and its closing lines. Snakemake finds this package by its name."""

import logging
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from snakemake_interface_logger_plugins.base import LogHandlerBase
from snakemake_interface_logger_plugins.common import LogEvent
from snakemake_interface_logger_plugins.settings import LogHandlerSettingsBase
from tqdm import tqdm

BAR = "{percentage:3.0f}%|{bar:20}| {n}/{total} jobs, {elapsed} {desc}"
REPORT = Path("results/index.html")


@dataclass
class LogHandlerSettings(LogHandlerSettingsBase):
    full: bool = field(default=False, metadata={"help": "Print Snakemake's full log."})


class LogHandler(LogHandlerBase):
    """Snakemake's own file in .snakemake/log has the full log in any case."""

    writes_to_stream = True
    writes_to_file = has_filter = has_formatter = needs_rulegraph = False

    def __post_init__(self) -> None:
        common: Any = self.common_settings
        self.full = common.dryrun or common.verbose or getattr(self.settings, "full", False)
        self.stream = sys.stdout if common.stdout else sys.stderr
        self.running = self.concluded = self.explained = False
        self.preamble: list[str] = []  # worth reading only where no job is run, as in --report
        self.errors: list[str] = []
        self.jobs: dict[int, str] = {}
        self.bar: Any = None

    def _print(self, text: str) -> None:
        if text and text != "None":
            tqdm.write(text, self.stream)

    def _follow(self, event: LogEvent | None, record: Any) -> None:
        if event == LogEvent.RUN_INFO and not self.bar:
            options: Any = {
                "bar_format": BAR,
                "leave": False,
                "disable": None,
                "dynamic_ncols": True,
            }
            self.bar = tqdm(total=record.stats["total"], file=self.stream, **options)
        elif event == LogEvent.JOB_INFO:
            self.jobs[record.jobid] = dict(record.wildcards).get("analysis", record.rule_name)
        elif event == LogEvent.JOB_FINISHED:
            self.jobs.pop(record.job_id, None)
        if self.bar is not None:
            if event == LogEvent.PROGRESS:
                self.bar.n, self.bar.total = record.done, record.total
            doing = ", ".join(dict.fromkeys(self.jobs.values()))
            self.bar.set_description_str(f"{doing} {getattr(record, 'progress', '')}")

    def _close_bar(self) -> None:
        if self.bar is not None:
            self.bar.close()

    def emit(self, record: logging.LogRecord) -> None:
        event = getattr(record, "event", None)
        self.running |= event == LogEvent.WORKFLOW_STARTED
        if hasattr(record, "explained"):
            self._close_bar()
            self.concluded, self.explained = True, record.explained
            self._print(record.getMessage())
        elif not (self.full or self.running) and record.levelno < logging.WARNING:
            self.preamble.append(self.format(record))
        elif self.full or not self.running or record.levelno == logging.WARNING:
            self._print("" if hasattr(record, "progress") else self.format(record))
        elif record.levelno >= logging.ERROR:  # a plain message may yet take its place
            self.errors.append(self.format(record))
        else:
            self._follow(event, record)

    def close(self) -> None:
        self._close_bar()
        for text in [] if self.running or sys.exc_info()[0] else self.preamble:
            self._print(text)
        for text in [] if self.explained else self.errors:
            self._print(text)
        idle = self.bar is None and not (self.concluded or self.errors or sys.exc_info()[0])
        if self.running and idle and not self.full:
            where = f" The report is {REPORT}" if REPORT.is_file() else ""
            self._print(f"Nothing to be done: what you asked for is up to date.{where}")
        self.running, self.preamble, self.errors = False, [], []
        super().close()
