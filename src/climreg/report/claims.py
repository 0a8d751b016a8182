"""Published claims as data: where each stands, what it says, and which result answers it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from climreg.errors import InputError, suggestion


@dataclass(frozen=True)
class Claim:
    id: str
    place: str
    statement: str
    published: str  # a number as printed, a bound such as "< 0.1", or "exact" for an identity
    analysis: str
    computed: str = ""  # TABLE | COLUMN=VALUE, ... | COLUMN, or TABLE | STATISTIC
    figure: str = ""
    unavailable: str = ""  # why the document's own data or settings cannot be had
    ruled_out: str = ""  # what was tried, shown if the claim fails
    remark: str = ""

    @property
    def file(self) -> str:
        return f"{self.computed.partition('|')[0].strip()}.csv" if self.computed else ""


@dataclass(frozen=True)
class Study:
    name: str
    document: str
    thesis: str
    claims: list[Claim]


def read_studies(paths: Sequence[Path], analyses: Collection[str] = ()) -> list[Study]:
    """Read claim files. Values stay text, because their digits set the tolerance."""
    studies = []
    for path in paths:
        try:
            content = yaml.load(path.read_bytes(), yaml.CBaseLoader)
            shared = {"analysis": content["analysis"]}
            claims = [Claim(**(shared | entry)) for entry in content["claims"]]
            studies.append(Study(content["study"], content["document"], content["thesis"], claims))
        except (yaml.YAMLError, KeyError, TypeError) as error:
            raise InputError(f"{path} is not a valid claims file: {error}") from error
        for claim in claims:
            if analyses and claim.analysis not in analyses:
                hint = suggestion(claim.analysis, analyses)
                raise InputError(f"{path}: there is no analysis '{claim.analysis}'. {hint}")
    return studies
