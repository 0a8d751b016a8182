"""What each kind of analysis shows: its findings, tables and figures, read from pages/."""

import re
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

import yaml

KINDS = ("finding", "table", "figure", "file")


@dataclass(frozen=True)
class Item:
    section: str
    kind: str
    name: str
    caption: str = ""
    when: str = ""  # the setting that must be given for the item to be made
    draw: str = ""  # module.function in climreg.figures
    reads: list[str] = field(default_factory=list)
    settings: list[str] = field(default_factory=list)
    options: dict[str, Any] = field(default_factory=dict)
    simulated: bool = False

    @property
    def path(self) -> str:
        patterns = {"finding": "findings/{}.txt", "table": "{}.csv", "figure": "figures/{}.png"}
        return patterns.get(self.kind, "{}").format(self.name)


@cache
def all_items(kind: str) -> list[Item]:
    text = (Path(__file__).parent / "pages" / f"{kind}.yaml").read_text(encoding="utf-8")
    items = []
    for section, entries in yaml.load(text, yaml.CSafeLoader).items():
        for entry in entries:
            (key,) = set(entry) & set(KINDS)
            rest = {name: value for name, value in entry.items() if name != key}
            if other := rest.get("as_in"):
                (item,) = (i for i in all_items(other) if (i.kind, i.name) == (key, entry[key]))
                items.append(replace(item, section=section))
            else:
                items.append(Item(section, key, entry[key], **rest))
    return items


def page_items(analysis: Any) -> list[Item]:
    page = analysis.kind.removesuffix("-prepared")  # other inputs, the same results
    return [i for i in all_items(page) if not i.when or getattr(analysis, i.when)]


def table_anchor(table: str, statistic: str = "") -> str:
    """Name a table on a page, or one row of a table of statistics."""
    return re.sub(r"[^\w.]+", "-", f"table {table} {statistic}".strip())
