import re
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from climreg.errors import InputError
from climreg.report.claims import Claim, read_studies
from climreg.report.layout import page_items
from climreg.report.ledger import compare, judge
from climreg.settings.config import load_config


@pytest.mark.parametrize(
    ("published", "value", "error", "agrees"),
    [
        ("0.20", 0.2049, 0, True),
        ("0.20", 0.2051, 0, False),
        ("0.2", 0.24, 0, True),
        ("0.20", 0.24, 0.01, True),
        ("0.20", 0.25, 0.01, False),
        ("3.27e-66", 3.274e-66, 0, True),
        ("3.27e-66", 3.28e-66, 0, False),
        ("4", 5, 0, False),
        ("> 0", 0, 0, False),
        ("< 0.1", 0.09, 0, True),
        ("exact", 1e-14, 0, True),
        ("exact", 1e-6, 0, False),
        ("1", float("nan"), 0, False),
    ],
)
def test_tolerance_follows_from_digits_and_monte_carlo_error(published, value, error, agrees):
    assert compare(published, value, error)[0] == agrees


def test_each_verdict():
    Path("a").mkdir()
    Path("a/t.csv").write_text("beta,bias\n0.0,0.31\n0.5,0.9\n")
    claim = Claim("c", "", "", "0.3", "a", "t | beta=0 | bias", ruled_out="Tried.")
    assert judge(claim, Path(), [])["verdict"] == "reproduced"
    failed = judge(replace(claim, published="0.4"), Path(), [])
    assert (failed["verdict"], failed["reason"]) == ("not reproduced", "Outside tolerance. Tried.")
    assert judge(replace(claim, unavailable="Private."), Path(), [])["verdict"] == "not checkable"
    assert judge(claim, Path(), ["some-data"])["verdict"] == "not run"
    with pytest.raises(InputError, match="exactly one value"):
        judge(replace(claim, computed="t | beta=7 | bias"), Path(), [])


def test_shipped_claims_point_at_things_on_their_pages():
    config = load_config([])
    studies = read_studies(config.claims, config.analyses)
    assert {study.name for study in studies} == {
        "ice-core",
        "proxies",
        "signal-detection",
        "ensembles",
        "forecasts",
    }
    for study in studies:
        assert len({claim.id for claim in study.claims}) == len(study.claims)
        for claim in study.claims:
            shown = {item.path for item in page_items(config.analyses[claim.analysis])}
            assert claim.point in study.points
            assert claim.file in shown or (claim.unavailable and not claim.file), claim.id
            assert not claim.figure or f"figures/{claim.figure}.png" in shown, claim.id


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"published": "about 3"}, "a number, a bound"),
        ({"computed": "estimates"}, "TABLE | COLUMN=VALUE"),
        ({"point": "slop"}, "Did you mean 'slope'"),
        ({"analysis": "min"}, "Did you mean 'mine'"),
        ({"id": "a"}, "another claim has this id"),
        ({"figur": "fit"}, "not a valid claims file"),
    ],
)
def test_a_mistake_in_a_claim_is_named_before_any_job(change, message):
    claim = {"place": "", "statement": "", "published": "1", "computed": "t | x", "point": "slope"}
    study = {
        "study": "s",
        "document": "",
        "thesis": "",
        "analysis": "mine",
        "points": {"slope": ""},
    }
    claims = [claim | {"id": "a"}, claim | {"id": "b"} | change]
    Path("c.yaml").write_text(yaml.safe_dump(study | {"claims": claims}))
    with pytest.raises(InputError, match=f"^c.yaml.*{re.escape(message)}"):
        read_studies([Path("c.yaml")], ["mine"])
