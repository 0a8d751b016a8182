"""Published claims as data: where each stands, what it says, and which result answers it."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from climreg.errors import InputError, about, suggestion

PUBLISHED = re.compile(r"exact|([<>]=? )?[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?")


@dataclass(frozen=True)
class Claim:
    id: str
    place: str
    statement: str
    published: str  # a number as printed, a bound such as "< 0.1", or "exact" for an identity
    analysis: str
    computed: str = ""  # TABLE | COLUMN=VALUE, ... | COLUMN, or TABLE | STATISTIC
    figure: str = ""
    point: str = ""  # which of the study's main points it bears on
    unavailable: str = ""  # why the document's own data or settings cannot be had
    ruled_out: str = ""  # what was tried, shown if the claim fails
    remark: str = ""

    @property
    def file(self) -> str:
        return f"{self.computed.partition('|')[0].strip()}.csv" if self.computed else ""

    @property
    def cell(self) -> tuple[dict[str, str], str]:
        """The values that pick the row of `file` which answers the claim, and the column."""
        _, row, *column = (part.strip() for part in self.computed.split("|"))
        if not column:
            return {"statistic": row}, "value"
        pairs = (condition.strip().partition("=") for condition in row.split(","))
        return {key: value for key, _, value in pairs}, column[0]


@dataclass(frozen=True)
class Study:
    name: str
    document: str
    thesis: str
    claims: list[Claim]
    points: dict[str, str] = field(default_factory=dict)
    notation: str = ""  # what a reader needs to know to follow the statements


def _check(study: Study, analyses: Collection[str]) -> None:
    for claim in study.claims:
        with about(f"claim '{claim.id}'"):
            if analyses and claim.analysis not in analyses:
                hint = suggestion(claim.analysis, analyses)
                raise InputError(f"there is no analysis '{claim.analysis}'. {hint}")
            if (study.points or claim.point) and claim.point not in study.points:
                raise InputError(
                    f"its `point` is not in `points`. {suggestion(claim.point, study.points)}"
                )
            if claim.computed and "|" not in claim.computed:
                raise InputError("write `computed` as TABLE | COLUMN=VALUE | COLUMN.")
            if (
                claim.computed
                and not claim.unavailable
                and not PUBLISHED.fullmatch(claim.published)
            ):
                raise InputError("write `published` as a number, a bound such as '> 1', or exact.")
            if [other.id for other in study.claims].count(claim.id) > 1:
                raise InputError("another claim has this id. Rename one.")


def read_studies(paths: Sequence[Path], analyses: Collection[str] = ()) -> list[Study]:
    """Read claim files. Values stay text, because their digits set the tolerance."""
    studies = []
    for path in paths:
        try:
            content = yaml.load(path.read_bytes(), yaml.CBaseLoader)
            shared = {"analysis": content.pop("analysis")}
            claims = [Claim(**(shared | entry)) for entry in content.pop("claims")]
            studies.append(Study(content.pop("study"), claims=claims, **content))
        except (yaml.YAMLError, KeyError, TypeError, AttributeError) as error:
            raise InputError(f"{path} is not a valid claims file: {error}") from error
        with about(path):
            _check(studies[-1], analyses)
    return studies
