"""Write the pages that follow from the code: uv run python docs/generate.py"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, get_args

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from climreg.catalogue import MIRROR, catalogue
from climreg.home import HOME
from climreg.settings.base import Analysis, TableFormat
from climreg.settings.config import ConfigFile, load_config
from climreg.settings.gls import Variant
from climreg.settings.kinds import METHODS

HEAD = "<!-- Written by docs/generate.py. -->\n"


def models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for part in get_args(annotation):
        yield from models_in(part)


def words_in(annotation: Any) -> list[str]:
    parts = get_args(annotation)
    return [
        word for part in parts for word in ([part] if isinstance(part, str) else words_in(part))
    ]


def default_of(field: FieldInfo) -> str:
    if field.is_required():
        return "required"
    if (
        field.default_factory
        or field.default in (None, [], {})
        or isinstance(field.default, re.Pattern)
    ):
        return ""
    shown = json.dumps(field.default).replace('"', "")
    return f"`{shown}`" if len(shown) < 50 else ""


def table(model: type[BaseModel], skip: Any = (), prefix: str = "") -> Iterator[str]:
    """Yield a row for each setting, required ones first, and rows for what is nested in it."""
    for name, field in sorted(
        model.model_fields.items(), key=lambda item: not item[1].is_required()
    ):
        if name in skip:
            continue
        words = ", ".join(f"`{word}`" for word in words_in(field.annotation))
        meaning = field.description.replace("*", r"\*") + (
            f" One of {words}." if "," in words else ""
        )
        yield f"| `{prefix}{name}` | {default_of(field)} | {meaning} |"
        for nested in dict.fromkeys(models_in(field.annotation)):
            if nested not in (TableFormat, Variant):
                yield from table(nested, prefix=f"{prefix}{name}.")


def section(title: str, text: str, model: type[BaseModel], skip: Any = ()) -> str:
    rows = ["| Setting | Default | Meaning |", "| --- | --- | --- |", *table(model, skip)]
    return "\n\n".join(filter(None, [title, text, "\n".join(rows)]))


def config_page() -> str:
    parts = [
        f"{HEAD}# Config reference",
        (
            "An unknown key is an error. `a.b` is the key `b` inside `a`, or inside each of its"
            " entries."
        ),
        section("## A config file", "", ConfigFile),
        section("## Every analysis", "", Analysis),
        section("## format", "See [input files](input.md).", TableFormat),
    ]
    for method, forms in METHODS.items():
        for key, form in forms.items():
            title = (
                f"### {method} with {key if ' ' in key else f'`{key}`'}" if key else f"## {method}"
            )
            parts.append(section(title, form.__doc__, form, Analysis.model_fields))
    return "\n\n".join(parts) + "\n"


def data_page() -> str:
    rows = [
        f"| `{d.name}` | {d.description} | {d.citation} | {d.licence} |"
        for d in catalogue().values()
    ]
    return (
        f"""{HEAD}# Data

climreg points to these data sets and redistributes none. Some are GPL or of unstated licence: check
before you pass them on. [data/catalogue.yaml](../data/catalogue.yaml) has each file's address,
pinned to a commit, and its SHA-256.

A file comes from `data/cache/`, else from the folder named by `{MIRROR}`, else from its address,
and is checked before use. A mirror has a folder for each data set, so another machine's
`data/cache/` is one. Without either, a run builds what it can and marks the other claims `not run`;
a later run picks them up.
`globwarm` and the simulated sets need no download.

| Name | Content | Credit | Licence |
| --- | --- | --- | --- |
"""
        + "\n".join(rows)
        + "\n"
    )


def rule_graph() -> str:
    """Ask Snakemake for the replication's rules, and keep those of the methods."""
    targets = [f"results/{name}/index.html" for name in load_config([]).analyses]
    command = [sys.executable, "-m", "snakemake", "-s", HOME / "Snakefile", *targets, "--rulegraph"]
    with TemporaryDirectory() as folder:
        dot = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout
    names = dict(re.findall(r'(\d+)\[label = "(\w+)"', dot))
    edges = sorted({(names[a], names[b]) for a, b in re.findall(r"(\d+) -> (\d+)", dot)})
    rules = [
        rule
        for file in ["series", *METHODS]
        for rule in re.findall(r"^rule (\w+):", (HOME / f"rules/{file}.smk").read_text(), re.M)
    ]
    lines = ["graph LR"]
    for rule in (rule for rule in rules if rule in names.values()):
        before = " & ".join(a for a, b in edges if b == rule and a in rules)
        lines.append(f"  {before} --> {rule}" if before else f"  {rule}")
    return "\n".join(lines)


def architecture_page() -> str:
    page = Path(__file__).with_name("architecture.md").read_text(encoding="utf-8")
    before, rest = page.split("```mermaid\n")
    return f"{before}```mermaid\n{rule_graph()}\n{rest[rest.index('```') :]}"


PAGES = {"config.md": config_page, "data.md": data_page, "architecture.md": architecture_page}

if __name__ == "__main__":
    for name, page in PAGES.items():
        Path(__file__).with_name(name).write_text(page(), encoding="utf-8")
