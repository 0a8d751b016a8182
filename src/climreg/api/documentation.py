"""Give a function the keywords and the documentation that its settings and stages declare."""

import inspect
import json
import re
import textwrap
from collections.abc import Callable
from datetime import date
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from climreg.pipelines import forms
from climreg.settings.base import OneOrMore
from climreg.sources import Source
from climreg.stages import Pipeline

Function = TypeVar("Function", bound=Callable[..., Any])

IDENTITY = {
    "seed": FieldInfo(annotation=int, default=0, description="The config's `seed`."),
    "name": FieldInfo(
        annotation=str | None,
        default=None,
        description=(
            "The analysis's name, from which its random numbers derive together with `seed`."
            " By default it is the method's name."
        ),
    ),
}


def type_text(annotation: Any) -> str:
    """Write a setting's type as a Python caller may give it."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        single = OneOrMore in parts and get_args(parts[0])
        return type_text(parts[0]) + (f" | {type_text(single[0])}" if single else "")
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(map(type_text, parts)))
    if origin is Literal:
        return f"Literal[{', '.join(map(json.dumps, parts))}]"
    if origin in (list, tuple):
        return f"Sequence[{type_text(parts[0])}]"
    if origin is dict:
        return f"Mapping[str, {type_text(parts[1])}]"
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        short = {"ProxyFile": " | Record", "Step": " | int"}
        return "Mapping[str, Any]" + short.get(annotation.__name__, "")
    special = {Source: "Record", NoneType: "None", date: "date | str", re.Pattern: "str"}
    return special.get(origin or annotation) or annotation.__name__


def named_forms(method: str, *names: str) -> list[Pipeline]:
    known = {form.settings.__name__: form for form in forms(method)}
    return [known[name] for name in names]


def keywords_of(function: Callable[..., Any], shown: list[Pipeline]) -> dict[str, FieldInfo]:
    """List the settings that a function takes by keyword. The required ones come first."""
    taken = {"method", "data", *function.__code__.co_varnames[: function.__code__.co_argcount]}
    found: dict[str, FieldInfo] = {}
    for form in shown:
        fields = sorted(form.settings.model_fields.items(), key=lambda f: not f[1].is_required())
        found |= {name: field for name, field in fields if name not in {*taken, *found}}
    return found | IDENTITY


def _entries(title: str, texts: dict[str, str]) -> str:
    indent: Any = {"initial_indent": " " * 4, "subsequent_indent": " " * 8}
    lines = [textwrap.fill(f"{name}: {text}", 96, **indent) for name, text in texts.items()]
    return "\n".join([f"{title}:", *lines])


def documented(method: str, *names: str, fields: bool = True) -> Callable[[Function], Function]:
    """Spell out `**settings`, for `help` and for completion in a notebook."""

    def decorate(function: Any) -> Any:
        shown = named_forms(method, *names)
        keywords, signature = keywords_of(function, shown), inspect.signature(function)
        *parameters, _ = signature.parameters.values()
        for name, field in keywords.items():
            needed = field.is_required() and all(name in f.settings.model_fields for f in shown)
            default = None if field.is_required() or field.default_factory else field.default
            parameters.append(
                inspect.Parameter(
                    name,
                    inspect.Parameter.KEYWORD_ONLY,
                    default=signature.empty if needed else default,
                    annotation=type_text(field.rebuild_annotation()),
                )
            )
        function.__signature__ = signature.replace(parameters=parameters)
        function.forms = shown
        outputs = {
            field: file.caption + (f" It needs `{stage.when}`." if stage.when else "")
            for field, (stage, file) in shown[0].makers.items()
            if file.caption
        }
        parts = [
            inspect.cleandoc(function.__doc__ or ""),
            _entries("Keyword Args", {name: f.description or "" for name, f in keywords.items()}),
            _entries("Result fields", {"finding": "What was found, in words."} | outputs) * fields,
        ]
        function.__doc__ = "\n\n".join(filter(None, parts))
        return function

    return decorate
