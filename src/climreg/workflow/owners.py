"""Which config each folder of results/ belongs to, so that one never overwrites another's."""

from collections.abc import Mapping
from pathlib import Path

from climreg.config import files_of
from climreg.errors import InputError
from climreg.settings.reading import read_yaml
from climreg.workflow.plan import LEDGER, Plan
from climreg.workflow.records import RESULTS, write_text

OWNERS = RESULTS / ".owners"


def wanted(plan: Plan) -> dict[str, list[str]]:
    """Return the configs behind each analysis of a run, and behind its ledger."""
    claimants = sorted(set(plan.config.claims.values()))
    ledger = {LEDGER: claimants} if claimants else {}
    return {name: [owner] for name, owner in plan.config.owners.items()} | ledger


def recorded() -> dict[str, list[str]]:
    """Return the configs behind each analysis that is under results/, and behind the ledger."""
    found = {path.name: OWNERS / path.name.casefold() for path in sorted(RESULTS.glob("*"))}
    return {
        name: record.read_text(encoding="utf-8").splitlines()
        for name, record in found.items()
        if record.is_file()
    }


def still_declares(owner: str, name: str) -> bool:
    """Tell if a config is still there, and still has this analysis or any claims."""
    for path in filter(Path.is_file, files_of(owner)):
        try:
            content = read_yaml(path)
            if content.get("claims") if name == LEDGER else name in map(str, content["analyses"]):
                return True
        except (InputError, AttributeError, KeyError, TypeError):
            return True  # it is being edited, and may mean to keep them
    return False


def refuse_clashes(owners: Mapping[str, list[str]]) -> None:
    """Refuse to write over another config's results. Those of one that is gone are free."""
    if RESULTS.exists() and not RESULTS.is_dir():
        raise InputError(f"{RESULTS} is a file, where a folder is needed. Rename it.")
    folded = {name.casefold(): configs for name, configs in owners.items()}
    for name, earlier in recorded().items():
        present = folded.get(name.casefold(), earlier)
        if others := [o for o in earlier if o not in present and still_declares(o, name)]:
            raise InputError(
                f"{RESULTS / name} holds the claims of {others[0]}, and {present[0]} has claims "
                "too. Run it from another folder, or delete that file."
                if name == LEDGER
                else f"{RESULTS / name} holds results of {others[0]}, and {present[0]} has an "
                "analysis of the same name. Rename the analysis, or move or delete that folder."
            )


def record_owners(owners: Mapping[str, list[str]]) -> None:
    for name, configs in owners.items():
        write_text(OWNERS / name.casefold(), "\n".join(configs))
