"""Render the index and each analysis's page. They load nothing from the network."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from climreg.catalogue import CACHE
from climreg.errors import listed
from climreg.io.results import NAME_COLUMNS
from climreg.report.ledger import VERDICTS
from climreg.report.tables import read_rows, table_anchor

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


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("climreg.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"short": short_number, "prose": prose, "anchor": table_anchor}
    return environment


def _render(template: str, **context: Any) -> str:
    return _environment().get_template(template).render(context)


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
    folder: Path,
    findings: Sequence[str],
    items: Sequence[Mapping[str, str]],
    key: Mapping[str, str],
    command: Sequence[str],
    study: str,
) -> str:
    """Show an analysis.

    `findings` open the page, and `key` says what the names in them stand for. `command` is what
    stands before and after a target to rebuild it.
    """
    sections: dict[str, list[dict[str, Any]]] = {}
    for item in items:
        path = folder / item["path"]
        lines = _lines(path) if item["kind"] == "finding" else []
        table = _table(path) if item["kind"] == "table" else {}
        if table.get("rows") or item["kind"] != "table":
            sections.setdefault(item["section"], []).append({**item, **table, "lines": lines})
    record = _json(folder / "provenance.json")
    own = sorted(path for path in record["inputs"] if not Path(path).is_relative_to(CACHE))
    return _render(
        "analysis.html",
        own=listed(own),
        key=key,
        findings=[line for path in findings for line in _lines(folder / path)],
        sections=sections,
        record=record,
        command=command,
        study=study,
    )


def index_page(
    results: Path,
    names: Sequence[str],
    lacking: Mapping[str, Sequence[str]],
    outdated: Mapping[str, str],
    with_ledger: bool,
) -> str:
    """Show the ledger and these analyses. `outdated` says why any of them cannot be relied on."""
    return _render(
        "index.html",
        ledger=_json(results / "ledger.json") if with_ledger else [],
        analyses={name: _json(results / name / "provenance.json") for name in names},
        lacking=lacking,
        outdated=outdated,
        verdicts=VERDICTS,
    )
