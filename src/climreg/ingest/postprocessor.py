"""Open a saved post-processor."""

import json
from pathlib import Path

from pydantic import ValidationError

from climreg.errors import InputError, about
from climreg.quantile.model import Postprocessor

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
