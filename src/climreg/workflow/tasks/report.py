"""Write the provenance, the pages and the ledger."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from climreg.report.html import analysis_page, index_page
from climreg.report.ledger import COLUMNS, build_ledger
from climreg.report.provenance import provenance
from climreg.report.tables import csv_text
from climreg.settings.claims import read_studies
from climreg.workflow.digest import DRAWING, versions
from climreg.workflow.records import RESULTS, read_record


def record_provenance(finding: str, records: Sequence[str], **given: Any) -> dict[str, Any]:
    """Take checksums and versions from the jobs that did the work, not from this one."""
    made = [record for path in records if (record := read_record(Path(path)))]
    checksums = {path: s["sha256"] for record in made for path, s in record["inputs"].items()}
    used = versions(["climreg", "snakemake", *DRAWING])
    for name in made[0]["versions"]:
        used[name] = ", ".join(sorted({record["versions"][name] for record in made}))
    text = Path(finding).read_text(encoding="utf-8")
    return {"provenance": provenance(finding=text, checksums=checksums, versions=used, **given)}


def write_page(name: str, templates: str, **given: Any) -> dict[str, str]:
    return {"page": analysis_page(RESULTS / name, **given)}


def judge_claims(
    studies: Sequence[str],
    lacking: Mapping[str, Sequence[str]],
    commands: Mapping[str, Sequence[str]],
) -> dict[str, Any]:
    ledger = build_ledger(read_studies(map(Path, studies)), RESULTS, lacking, commands)
    claims = [claim for study in ledger for claim in study["claims"]]
    return {"claims": csv_text(claims, COLUMNS), "ledger": ledger}


def write_index(templates: str, **given: Any) -> dict[str, str]:
    return {"page": index_page(RESULTS, **given)}
