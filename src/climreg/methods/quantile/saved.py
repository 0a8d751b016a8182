"""Open a saved post-processor, and apply it."""

import json
from pathlib import Path

from pydantic import ValidationError

from climreg.errors import InputError, about
from climreg.io.fetch import locate_one
from climreg.methods.quantile.application import ForecastResult, apply_model
from climreg.methods.quantile.model import Postprocessor
from climreg.methods.quantile.settings import ModelInput
from climreg.sources import Held

FORMAT, VERSION = (Postprocessor.model_fields[key].default for key in ("format", "version"))


def load_model(path: Path | str) -> Postprocessor:
    with about(path):
        try:
            content = json.loads(Path(path).read_bytes())
            if content["format"] == FORMAT and content["version"] > VERSION:
                raise InputError(
                    f"it has version {content['version']}, and this climreg reads up to {VERSION}."
                    " Upgrade climreg."
                )
            return Postprocessor.model_validate(content)
        except (
            json.JSONDecodeError,
            UnicodeDecodeError,
            ValidationError,
            LookupError,
            TypeError,
        ) as error:
            raise InputError(
                "it is not an intact model.json of a post-processing analysis. Name one."
            ) from error


def apply_saved_model(settings: ModelInput) -> ForecastResult:
    path = locate_one(settings.model)
    model = path.content if isinstance(path, Held) else load_model(path)
    return apply_model(model, settings.data, settings)
