import re
from pathlib import Path

import pytest
import yaml
from support import climreg, shipped

from climreg.errors import InputError
from climreg.report.ledger import compare, judge
from climreg.report.tables import read_rows
from climreg.settings.claims import Claim, read_studies
from climreg.workflow.plan import Plan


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


CLAIM = {"id": "c", "place": "", "statement": "", "published": "0.3", "analysis": "a"}


def judged(computed="t | beta = 0 | bias", lacking=(), **more):
    Path("a").mkdir(exist_ok=True)
    Path("a/t.csv").write_text("beta,bias,seen\n0.0,0.31,True\n0.5,,False\n")
    row = judge(Claim(**CLAIM | more, computed=computed), Path(), lacking)
    return row["verdict"], row["reason"]


def test_each_verdict():
    assert judged() == ("reproduced", "Within tolerance.")
    assert judged(published="0.4", ruled_out="Tried.") == (
        "not reproduced",
        "Outside tolerance. Tried.",
    )
    assert judged("t.csv | beta=0.5 | bias") == ("not reproduced", "The result is undefined.")
    assert judged(unavailable="Private.")[0] == "not checkable"
    assert judged(lacking=["some-data"])[0] == "not run"


@pytest.mark.parametrize(
    ("computed", "message"),
    [
        ("t | beta=7 | bias", "picks 0 rows"),
        ("t | beta=0 | bais", "Did you mean 'bias'"),
        ("t | beta=0 | seen", "holds words"),
    ],
)
def test_an_address_that_gives_no_number_is_explained(computed, message):
    with pytest.raises(InputError, match=f"^claim 'c': .*{message}"):
        judged(computed)


def test_the_five_studies_ship_in_order():
    studies = read_studies(Plan([], {}).config.claims)
    names = ["ice-core", "proxies", "signal-detection", "ensembles", "forecasts"]
    assert [study.study for study in studies][:5] == names
    assert all(study.points for study in studies)


def with_claims(name="mine", **change):
    claim = CLAIM | {"analysis": name, "computed": "statistics | forward_p", "point": "slope"}
    study = {"study": "s", "document": "D", "thesis": "", "analysis": name, "points": {"slope": ""}}
    claims = [claim | {"id": "a"}, claim | {"id": "b"} | change]
    Path("c.yaml").write_text(yaml.safe_dump(study | {"claims": claims}))
    gaussian = shipped("ensembles").gaussian.model_dump(mode="json")
    analyses = {name: {"method": "ensemble", "gaussian": gaussian}}
    Path(f"{name}.yaml").write_text(yaml.safe_dump({"claims": "c.yaml", "analyses": analyses}))
    return Path(f"{name}.yaml")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"published": "about 3"}, "a number, a bound"),
        ({"published": [1, 2]}, "`published`"),
        ({"computed": "estimates"}, "TABLE | COLUMN=VALUE"),
        ({"computed": ""}, "say in `unavailable`"),
        ({"computed": "statistic | p"}, "Did you mean 'statistics.csv'"),
        ({"figure": "swep"}, "Did you mean 'sweep'"),
        ({"point": "slop"}, "Did you mean 'slope'"),
        ({"analysis": "min"}, "Did you mean 'mine'"),
        ({"id": "a"}, "another claim has this id"),
        ({"remarks": ""}, "Did you mean 'remark'"),
    ],
)
def test_a_mistake_in_a_claim_is_named_before_any_job(change, message):
    with pytest.raises(InputError, match=f"claim '[ab]'.*{re.escape(message)}"):
        Plan([with_claims(**change)], {})


def test_own_claims_are_judged_and_never_replace_another_ledger():
    climreg("run", with_claims(published=0.5))
    ledger = Path("results/claims.csv").read_text()
    assert [row["verdict"] for row in read_rows(Path("results/claims.csv"))] == [
        "not reproduced",
        "reproduced",
    ]
    output = climreg("run", with_claims("other"), fails=True)
    assert "holds the claims of mine.yaml" in output
    assert Path("results/claims.csv").read_text() == ledger


def test_a_stored_claim_may_name_a_row_by_its_sentence():
    Path("a").mkdir()
    Path("a/checks.csv").write_text("statistic,meaning,value\nslope,the slope of the line,0.31\n")
    assert judged("checks | the slope of the line") == judged("checks | slope")
    assert judged("checks | slope")[0] == "reproduced"
