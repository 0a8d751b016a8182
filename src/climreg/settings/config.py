"""Read config files, and check every analysis in them before any job starts."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, Field, ValidationError

from climreg.errors import InputError, about, suggestion
from climreg.home import HOME
from climreg.settings.base import Analysis, Files, Settings
from climreg.settings.kinds import METHODS, kind_of

REPLICATION = "the replication"
SHIPPED = ["ice-core", "proxies", "signal-detection", "ensembles", "forecasts", "worked-examples"]
NAME = re.compile(r"[^\W_]([\w.-]{0,78}\w)?")
RESERVED = {"benchmarks", "logs", "index.html", "claims.csv", "ledger.json"}

Model = TypeVar("Model", bound=BaseModel)


class ConfigFile(Settings):
    """The top level of a config file."""

    analyses: dict[str, Any] = Field(min_length=1, description="The analyses, by name.")
    seed: int = Field(0, ge=0, description="Each job's random stream derives from this.")
    claims: Files | None = Field(None, description="Files of published claims about the analyses.")


@dataclass(frozen=True)
class Config:
    analyses: dict[str, Analysis]
    seeds: dict[str, int]
    owners: dict[str, str]  # which config file each analysis comes from
    claims: list[Path]


class _Loader(yaml.CSafeLoader):
    """Refuses a repeated key, which YAML would let replace the first without a word."""

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    line = key.start_mark.line + 1
                    raise InputError(f"line {line} repeats '{key.value}'. Rename or remove one.")
                seen.add(key.value)
        return super().construct_mapping(node, deep)


# A column may be called NO or on, and pydantic reads these words where a flag is meant.
_Loader.add_constructor("tag:yaml.org,2002:bool", lambda _, node: node.value)


def read_yaml(path: Path) -> Any:
    try:
        return yaml.load(path.read_bytes(), _Loader)
    except yaml.YAMLError as error:
        raise InputError(f"it is not valid YAML: {' '.join(str(error).split())}") from error


def validated(model: type[Model], given: Any, folder: Path | None = None) -> Model:
    """Build settings, and word the first problem as one message."""
    try:
        return model.model_validate(given, context={"folder": folder} if folder else None)
    except ValidationError as error:
        # Of a union's branches, the one that got furthest has the most to say.
        problem = max(error.errors(), key=lambda e: (e["type"] == "value_error", len(e["loc"])))
        keys = [key for key in problem["loc"] if re.fullmatch(r"\D[\w -]*", str(key))]
        place = ".".join(str(key) for key in keys if key not in ("str", "int", "float", "bool"))
        if problem["type"] == "missing":
            raise InputError(f"`{place}` is required. Add it.") from error
        message = problem["msg"].removeprefix("Value error, ")
        if problem["type"] != "value_error":
            message = f"{message[0].lower()}{message[1:]}, not {problem['input']!r}."
        raise InputError(f"`{place}`: {message}" if place else message) from error


def _check_name(name: str, taken: Mapping[str, object]) -> None:
    if not NAME.fullmatch(name) or name.casefold() in RESERVED:
        raise InputError(
            "this name cannot be a folder of results/. Use up to 80 letters, digits, - and _, "
            f"and none of {', '.join(sorted(RESERVED))}."
        )
    if name.casefold() in map(str.casefold, taken):
        raise InputError("another analysis has this name. Rename one of them.")


def _analysis(entry: Any, folder: Path) -> Analysis:
    if not isinstance(entry, dict):
        raise InputError("its settings are missing. Indent them under its name.")
    if "method" not in entry:
        raise InputError(f"`method` is required. Choose from: {', '.join(METHODS)}.")
    method = str(entry["method"]).strip().lower()
    if method not in METHODS:
        raise InputError(f"unknown method '{method}'. {suggestion(method, METHODS)}")
    return validated(kind_of(method, entry), entry, folder)


def load_config(paths: Sequence[Path], overrides: Mapping[str, Any] | None = None) -> Config:
    """Load the given config files or, if there are none, the replication's."""
    config = Config({}, {}, {}, [])
    for path in map(Path, paths or [HOME / "config" / f"{name}.yaml" for name in SHIPPED]):
        shipped = path.resolve().parent == (HOME / "config").resolve()
        shown = os.path.relpath(path.resolve())
        with about(shown):
            content = read_yaml(path)
            if not isinstance(content, dict):
                raise InputError("it must start with `analyses:`. `climreg init gls` shows how.")
            file = validated(ConfigFile, {**content, **(overrides or {})}, path.parent)
            for name, entry in file.analyses.items():
                with about(f"analysis '{name}'"):
                    _check_name(name, config.analyses)
                    config.analyses[name] = _analysis(entry, path.parent)
                config.seeds[name] = file.seed
                config.owners[name] = REPLICATION if shipped else shown
            config.claims.extend(found for source in file.claims or [] for found in source.files())
    return config
