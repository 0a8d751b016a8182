"""One job as plain values: the main process plans it, and a worker carries it out."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from climreg.catalogue import catalogue
from climreg.workflow.digest import code_digest, digest, module_of, versions
from climreg.workflow.records import log_path, record_path


@dataclass(frozen=True)
class Job:
    rule: str
    analysis: str  # empty for the index, the ledger and data sets
    part: str
    task: str  # a function that takes the arguments, and returns the outputs by field
    arguments: dict[str, Any]
    outputs: dict[str, str]
    inputs: list[str] = field(default_factory=list)
    datasets: list[str] = field(default_factory=list)
    uses: list[str] = field(default_factory=list)  # functions and classes that the task loads
    packages: list[str] = field(default_factory=list)

    @property
    def record(self) -> Path:
        return record_path(self.rule, self.analysis, self.part)

    @property
    def log(self) -> Path:
        return log_path(self.rule, self.analysis, self.part)

    @cached_property
    def recipe(self) -> str:
        """Digest all that the outputs depend on, except the content of the inputs."""
        datasets = [catalogue()[name] for name in self.datasets]
        makers = ["climreg.examples.datasets.write_dataset"] * any(d.simulated for d in datasets)
        functions = [self.task, "climreg.io.results.write_result", *self.uses, *makers]
        return digest(
            json.dumps([self.arguments, self.outputs, self.inputs]),
            [dataset.digest for dataset in datasets],
            code_digest(*map(module_of, functions)),
            versions(self.packages),
        )
