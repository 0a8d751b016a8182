"""What other configs have left under results/. The index lists it, and says if it is stale."""

import json
from functools import cache

from climreg.config import files_of
from climreg.errors import InputError
from climreg.workflow import owners
from climreg.workflow.freshness import Freshness
from climreg.workflow.plan import LEDGER, Plan
from climreg.workflow.records import RESULTS


class Others:
    def __init__(self, plan: Plan) -> None:
        own = owners.wanted(plan)
        running = {owner for configs in own.values() for owner in configs}
        left = {name: configs for name, configs in owners.recorded().items() if name not in own}
        # What this run's configs once had, and have no more.
        self.dropped = [
            name
            for name, configs in left.items()
            if running >= set(configs) and not any(owners.still_declares(o, name) for o in configs)
        ]
        self.kept = {
            name: configs
            for name, configs in left.items()
            if name not in self.dropped
            and (name == LEDGER or (RESULTS / name / "index.html").is_file())
        }
        self._freshness = cache(self._freshness_of)

    @staticmethod
    def _freshness_of(configs: tuple[str, ...], seed: int | None) -> Freshness:
        files = [path for owner in configs for path in files_of(owner)]
        return Freshness(Plan(files, {} if seed is None else {"seed": seed}))

    def _is_fresh(self, name: str, configs: tuple[str, ...]) -> bool:
        freshness = self._freshness(configs, None)
        if name == LEDGER:
            return freshness.is_fresh(freshness.plan.ledger_job())
        seed = json.loads((RESULTS / name / "provenance.json").read_bytes())["seed"]
        if seed != freshness.plan.config.seeds[name]:  # it may have come from the command line
            freshness = self._freshness(configs, seed)
            return freshness.is_fresh(freshness.plan.jobs(name)["write_page", ""])
        return freshness.is_fresh(freshness.plan.jobs(name)["record_provenance", ""])

    def outdated(self) -> dict[str, str]:
        """Say why each of them that is out of date is so."""
        reasons = {}
        for name, configs in self.kept.items():
            made_by = f"This was made by {' and '.join(configs)}"
            try:
                if not self._is_fresh(name, tuple(configs)):
                    reasons[name] = (
                        f"{made_by}, and its inputs, settings or software have changed since. Run"
                        " that again."
                    )
            except (InputError, KeyError, OSError, ValueError):
                reasons[name] = f"{made_by}, which is gone, no longer has it, or no longer runs."
        return reasons
