"""Render the index and each analysis's page. They load nothing from the network."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from climreg.io.results import NAME_COLUMNS
from climreg.report.ledger import VERDICTS
from climreg.report.tables import read_rows

ROWS_SHOWN = 40


def short_number(text: str, column: str = "") -> str:
    """Round a number for reading, and leave names and whole numbers as they are."""
    if column in NAME_COLUMNS or not re.fullmatch(r"-?(\d+\.?\d*(e[+-]?\d+)?|inf)", text):
        return {"True": "yes", "False": "no"}.get(text, text)
    value = float(text)
    if 1000 <= abs(value) < 1e9:
        return f"{value:.1f}".removesuffix(".0").replace("-", "−")
    return re.sub("^-", "−", f"{value + 0:.4g}".replace("inf", "∞"))


def _render(template: str, **context: Any) -> str:
    environment = Environment(
        loader=PackageLoader("climreg.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["short"] = short_number
    return environment.get_template(template).render(context)


def _json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def analysis_page(folder: Path, items: Sequence[Mapping[str, Any]]) -> str:
    findings: list[str] = []
    sections: dict[str, list[dict[str, Any]]] = {}
    for item in items:
        path = folder / item["path"]
        if item["kind"] == "finding":
            findings += path.read_text(encoding="utf-8").splitlines()
            continue
        rows = read_rows(path, ROWS_SHOWN + 1) if item["kind"] == "table" else []
        if rows or item["kind"] != "table":
            shown = rows[:ROWS_SHOWN]
            columns = [name for name in (shown or [{}])[0] if any(row[name] for row in shown)]
            table = {"rows": shown, "columns": columns, "cut": len(rows) > ROWS_SHOWN}
            sections.setdefault(item["section"], []).append({**item, **table})
    record = _json(folder / "provenance.json")
    return _render("analysis.html", findings=findings, sections=sections, record=record)


def index_page(results: Path, lacking: Mapping[str, Sequence[str]], order: Sequence[str]) -> str:
    """Show the ledger, if there is one, and every analysis that has a page under results/."""
    found = {
        page.parent.name: page.parent
        for page in sorted(results.glob("*/index.html"))
        if (page.parent / "provenance.json").is_file()
    }
    analyses = {}
    for name in dict.fromkeys([*order, *found]):
        if name in found:
            finding = found[name] / "findings/main.txt"
            lead = (
                finding.read_text(encoding="utf-8").partition("\n")[0] if finding.exists() else ""
            )
            analyses[name] = _json(found[name] / "provenance.json") | {"lead": lead}
    ledger = _json(results / "ledger.json") if (results / "ledger.json").is_file() else []
    return _render(
        "index.html", ledger=ledger, analyses=analyses, lacking=lacking, verdicts=VERDICTS
    )
