"""Read YAML into settings, and word the first mistake as one message."""

import re
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from climreg.errors import InputError

Model = TypeVar("Model", bound=BaseModel)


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


class _TextLoader(_Loader):
    """Keeps numbers as they are written."""


for _tag in ("int", "float", "timestamp"):
    _TextLoader.add_constructor(f"tag:yaml.org,2002:{_tag}", lambda _, node: node.value)


def read_yaml(path: Path, *, as_text: bool = False) -> Any:
    try:
        return yaml.load(path.read_bytes(), _TextLoader if as_text else _Loader)
    except (FileNotFoundError, IsADirectoryError) as error:
        raise InputError("there is no such file. Check its path.") from error
    except yaml.YAMLError as error:
        problem = " ".join(str(error).replace('in "<byte string>",', "at").split())
        raise InputError(
            f"it is not valid YAML: {problem}. Check the indentation there, and put quotes around"
            " any name that contains [ ] { } , : or #."
        ) from error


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
