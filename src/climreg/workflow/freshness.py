"""Tell whether a job's outputs are those of the present inputs, settings, code and packages."""

from functools import cache
from pathlib import Path

from climreg.errors import InputError
from climreg.workflow.job import Job
from climreg.workflow.plan import Plan
from climreg.workflow.records import RESULTS, Stamp, read_record, unchanged


class Freshness:
    """Verdicts are kept, so that Snakemake's plan and the tidying of results/ agree."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self._verdicts: dict[tuple[Path, str], bool] = {}
        self._files: dict[tuple[str, str], bool] = {}
        self._makers = cache(
            lambda name: {p: job for job in plan.jobs(name).values() for p in job.outputs.values()}
        )

    def maker(self, path: str) -> Job | None:
        """Return the job of this run that writes a file."""
        folder, name, *rest = [*path.split("/"), ""]
        if folder != RESULTS.name or not rest:
            return None
        if name in self.plan.analyses:
            return self._makers(name).get(path)
        ledger = self.plan.ledger_job() if self.plan.config.claims else None
        return ledger if ledger and path in ledger.outputs.values() else None

    def _unchanged(self, path: str, stamp: Stamp | None) -> bool:
        key = path, stamp["sha256"] if stamp else ""
        if key not in self._files:
            self._files[key] = unchanged(Path(path), stamp)
        return self._files[key]

    def is_fresh(self, job: Job) -> bool:
        if (record := read_record(job.record)) is None:
            return False
        key = job.record, job.recipe
        if key not in self._verdicts:
            self._verdicts[key] = False  # should two analyses read each other's results
            files = [*record["inputs"].items(), *record["outputs"].items()]
            self._verdicts[key] = (
                record["recipe"] == job.recipe
                and all(self.is_fresh(m) for m in map(self.maker, job.inputs) if m)
                and all(self._unchanged(path, stamp) for path, stamp in files)
            )
        return self._verdicts[key]


def is_planned_and_fresh(freshness: Freshness, rule: str, name: str, part: str) -> bool:
    """Judge a record, whose job the config may no longer have."""
    try:
        plan = freshness.plan
        job = plan.figure_job(name, part) if rule == "draw_figure" else plan.jobs(name)[rule, part]
    except (InputError, KeyError):
        return False
    return freshness.is_fresh(job)
