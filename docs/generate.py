"""Write the pages that follow from the code: uv run python docs/generate.py"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from climreg import api
from climreg.api.documentation import IDENTITY, keywords_of, type_text
from climreg.catalogue import MIRROR, catalogue
from climreg.config import ConfigFile
from climreg.methods.gls.settings import Variant
from climreg.pipelines import METHODS, forms
from climreg.settings.base import Analysis, TableFormat

HEAD = "<!-- Written by docs/generate.py. -->\n"
KEYWORDS_HEAD = '''"""The keywords of each function, for editors. Written by docs/generate.py."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, Literal, TypedDict

from climreg.sources import Record'''
COMMON = {k: field for k, field in Analysis.model_fields.items() if k != "method"} | IDENTITY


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
    for method in METHODS:
        for key, form in ((form.key, form.settings) for form in forms(method)):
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

A download that is refused for the moment, or that breaks, is tried again after growing waits or
after the wait that the server asks for, for up to five minutes in all. Files that arrived are kept.
Where `git` is installed, many files of one repository come in one transfer.

| Name | Content | Credit | Licence |
| --- | --- | --- | --- |
"""
        + "\n".join(rows)
        + "\n"
    )


def rule_graph() -> str:
    """Draw each stage under those whose results it reads."""
    before: dict[str, dict[str, None]] = {}
    for form in (form for method in METHODS for form in forms(method)):
        for stage in form.stages:
            makers = (form.makers[field][0].name for field in stage.reads)
            before.setdefault(stage.name, {}).update(dict.fromkeys(makers))
    lines = [f"{' & '.join(own)} --> {name}" if own else name for name, own in before.items()]
    return "\n  ".join(["graph LR", *lines])


def typed_dict(name: str, base: str, fields: dict[str, FieldInfo]) -> str:
    lines = [f"    {key}: {type_text(field.rebuild_annotation())}" for key, field in fields.items()]
    return "\n".join([f"class {name}({base}, total=False):", *lines])


def keywords_module() -> str:
    """List each function's keywords with their types, for editors and type checkers."""
    parts = {"Common": typed_dict("Common", "TypedDict", COMMON)}
    for function in (getattr(api, name) for name in api.__all__):
        if shown := getattr(function, "forms", None):
            fields = {k: f for k, f in keywords_of(function, shown).items() if k not in COMMON}
            fields |= TableFormat.model_fields if function is api.postprocess else {}
            name = shown[0].settings.__name__
            parts[name] = typed_dict(name, "Common", fields)
    source = "\n\n\n".join([KEYWORDS_HEAD, *parts.values()])
    command = [sys.executable, "-m", "ruff", "format", "--line-length=100", "-"]
    return subprocess.run(command, input=source, capture_output=True, text=True, check=True).stdout


def architecture_page() -> str:
    page = Path(__file__).with_name("architecture.md").read_text(encoding="utf-8")
    before, rest = page.split("```mermaid\n")
    return f"{before}```mermaid\n{rule_graph()}\n{rest[rest.index('```') :]}"


PAGES = {
    "config.md": config_page,
    "data.md": data_page,
    "architecture.md": architecture_page,
    "../src/climreg/api/keywords.py": keywords_module,
}

if __name__ == "__main__":
    for name, page in PAGES.items():
        (Path(__file__).parent / name).write_text(page(), encoding="utf-8")
