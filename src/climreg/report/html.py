"""Render the index and each analysis's page. They load nothing from the network."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from climreg.catalogue import CACHE
from climreg.errors import listed
from climreg.io.results import NAME_COLUMNS
from climreg.report.layout import table_anchor
from climreg.report.ledger import VERDICTS
from climreg.report.tables import read_rows

ROWS_SHOWN = 40
STATISTICS_SHOWN = 150  # claims link to their rows


def short_number(text: str, column: str = "") -> str:
    """Round a number for reading, and leave names and whole numbers as they are."""
    if column in NAME_COLUMNS or not re.fullmatch(r"-?(\d+\.?\d*(e[+-]?\d+)?|inf)", text):
        return {"True": "yes", "False": "no"}.get(text, text)
    value = float(text)
    if 1000 <= abs(value) < 1e9:
        return f"{value:.1f}".removesuffix(".0").replace("-", "−")
    return re.sub("^-", "−", f"{value + 0:.4g}".replace("inf", "∞"))


def prose(text: str) -> Markup:
    """Escape a sentence, and set the settings that it names in backticks as code."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def _render(template: str, **context: Any) -> str:
    environment = Environment(
        loader=PackageLoader("climreg.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"short": short_number, "prose": prose, "anchor": table_anchor}
    return environment.get_template(template).render(context)


def _json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def _lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()


def _table(path: Path) -> dict[str, Any]:
    rows = read_rows(path, STATISTICS_SHOWN + 1)
    shown = rows[: STATISTICS_SHOWN if rows and "statistic" in rows[0] else ROWS_SHOWN]
    columns = [name for name in (shown or [{}])[0] if any(row[name] for row in shown)]
    return {"rows": shown, "columns": columns, "cut": len(rows) > len(shown)}


def analysis_page(
    folder: Path, items: Sequence[Mapping[str, Any]], command: Sequence[str], study: str
) -> str:
    """Show an analysis. `command` is what stands before and after a target to rebuild it."""
    findings: list[str] = []
    sections: dict[str, list[dict[str, Any]]] = {}
    for item in items:
        path = folder / item["path"]
        lines = _lines(path) if item["kind"] == "finding" else []
        table = _table(path) if item["kind"] == "table" else {}
        # The first section's findings open the page; later ones stand beside their evidence.
        if item["kind"] == "finding" and item["section"] == items[0]["section"]:
            findings += lines
        elif table.get("rows") or item["kind"] != "table":
            sections.setdefault(item["section"], []).append({**item, **table, "lines": lines})
    record = _json(folder / "provenance.json")
    # Findings use the names of columns and quantities, so say what those are.
    words, labels = " ".join(findings), record["settings"]["labels"]
    key = {
        name: labels[name]
        for name in labels
        if re.search(rf" {re.escape(name)}(,| changes)", words)
    }
    own = sorted(path for path in record["inputs"] if not Path(path).is_relative_to(CACHE))
    return _render(
        "analysis.html",
        own=listed(own),
        key=key,
        findings=findings,
        sections=sections,
        record=record,
        command=command,
        study=study,
    )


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
            analyses[name] = _json(found[name] / "provenance.json")
    ledger = _json(results / "ledger.json") if (results / "ledger.json").is_file() else []
    return _render(
        "index.html", ledger=ledger, analyses=analyses, lacking=lacking, verdicts=VERDICTS
    )
