"""The default post-processor, on real archives and where the truth is known."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from support import in_mirror

from benchmarks import rivers
from climreg import api
from climreg.io import fews
from climreg.methods.quantile.references import emos
from climreg.methods.quantile.settings import PERCENTILES
from climreg.methods.quantile.verification import skill_interval
from climreg.regression.serial import red_noise

DAILY = {"forecast": "forecast", "valid_time": "valid", "lead": 24}
LEADS = {"forecast": "forecast", "issue_time": "issue", "valid_time": "valid", "site": "site"}


def new(*forecasts):
    return pd.DataFrame(
        {"valid": pd.date_range("2020", periods=len(forecasts)), "forecast": forecasts}
    )


@pytest.mark.full
@pytest.mark.parametrize(
    ("latest", "median", "worst", "floods"), [(False, 0.125, -0.1, 11), (True, 0.29, 0, 14)]
)
def test_the_default_beats_its_peers_and_does_no_harm(mirror, latest, median, worst, floods):
    found = rivers.skills(latest)
    assert len(found) == 38 and 0.87 <= found.coverage.mean() <= 0.94
    assert found.default.median() >= max(median, found.emos.median(), found.forest.median())
    assert found.default.min() >= max(worst, found.emos.min(), found.forest.min())
    assert rivers.floods(latest) >= floods


def test_a_dry_river_has_its_true_probability_of_flow(rng):
    z, e = rng.normal(size=(2, 3000))
    forecast, observed = np.maximum(10 * (np.exp([z, 0.9 * z + 0.44 * e]) - 1.3), 0)
    fit = api.train_postprocessor(new(*forecast).assign(observed=observed), **DAILY)
    found = fit.predict(new(0, 2, 50.0), [0])
    truth = stats.norm.sf((np.log(1.3) - 0.9 * np.log([1.5, 6.3])) / 0.44)
    assert found.p_above_0.tolist() == pytest.approx(
        [np.mean(observed[forecast == 0] > 0), *truth], abs=0.07
    )
    assert found.loc[2, ["q0.05", "q0.5", "q0.95"]].tolist() == pytest.approx(
        [12, 39, 95], rel=0.25
    )
    assert found["q0.05"].min() == 0


@pytest.mark.parametrize("transform", [None, "none", "log", "box-cox", "nqt"])
def test_beyond_the_record_quantiles_follow_the_raw_forecast(rng, transform):
    table = rivers.simulated(rng, "a river")
    top = table.forecast.max()
    found = api.train_postprocessor(table, transform=transform, **DAILY).predict(new(top, 4 * top))
    assert found["q0.5"][1] == pytest.approx(4 * found["q0.5"][0], rel=0.1)
    assert found.status[1] == "extrapolated"


def test_a_seasonal_bias_goes_and_a_first_frost_is_forecast(rng):
    table = rivers.simulated(rng, "temperature")
    assert api.verify_postprocessor(table, latest_error=False, **DAILY).scores.skill_raw[0] > 0.4
    warm = table[(table[["forecast", "observed"]] > 0).all(axis=1)]
    assert api.train_postprocessor(warm, **DAILY).predict(new(-8.0))["q0.5"][0] < -4


def test_emos_recovers_a_logistic_truth(rng):
    x = np.column_stack([np.ones(20_000), rng.normal(size=(20_000, 2))])
    y = 2 * x[:, 1] + np.exp(0.4 * x[:, 2]) * rng.logistic(size=20_000)
    truth = stats.logistic.ppf(PERCENTILES, 2, np.exp(0.4))
    assert emos(x, y, np.ones((1, 3)))[0] == pytest.approx(truth, abs=0.25)


def test_the_interval_of_skill_allows_for_persistence(rng):
    ends = [
        skill_interval(*np.exp(0.5 * red_noise(rng.normal(size=(2, 400)), 0.7)), rng)
        for _ in range(200)
    ]
    assert 0.78 < np.mean([low < 0 < high for low, high in ends]) < 0.96


@pytest.fixture
def archive(rng):
    """Two lead times, whose forecasts share the error of their issue."""
    flow = pd.Series(
        np.exp(3 + red_noise(rng.normal(size=602), 0.8)), pd.date_range("2010", periods=602)
    )
    error = 0.3 * rng.normal(size=600)
    parts = [
        pd.DataFrame(
            {
                "site": "<A&B>",
                "issue": flow.index[:600],
                "valid": flow.index[k : 600 + k],
                "observed": flow.values[k : 600 + k],
            }
        ).assign(forecast=lambda t, k=k: t.observed * np.exp(k * error))
        for k in (1, 2)
    ]
    return pd.concat(parts, ignore_index=True)


def test_leads_are_interpolated_and_traces_keep_the_order_of_past_errors(archive):
    model = api.train_postprocessor(archive, **LEADS).model
    issue = pd.Timestamp("2020-01-01")
    today = pd.DataFrame(
        {
            "site": "<A&B>",
            "issue": issue,
            "valid": issue + pd.to_timedelta([24, 36, 48], "h"),
            "forecast": 20.0,
        }
    )
    found = api.postprocess(model, today, [25], pi_xml=True)
    assert found.forecasts.status.tolist() == ["ok", "interpolated between lead times", "ok"]
    assert found.forecasts["q0.9"][1] == pytest.approx(
        found.forecasts["q0.9"][[0, 2]].mean(), rel=1e-3
    )
    traces, each = found.traces.filter(like="trace"), found.forecasts.p_above_25
    assert traces.median(axis=1).tolist() == pytest.approx(found.forecasts["q0.5"], rel=1e-3)
    assert each.max() - 0.02 < found.horizon.p_above_25[0] < each.max() + 0.1
    Path("out.xml").write_text(found.fews)
    back = fews.read_series([Path("out.xml")], ["*"])
    assert (back.site == "<A&B>").all() and back.valid[:3].tolist() == today.valid.tolist()
    assert back.value.tolist() == pytest.approx(
        found.forecasts.filter(regex=r"^q\d").T.values.ravel()
    )


def test_pi_xml_and_rows_of_members_give_the_model_of_a_wide_table(archive):
    archive = archive[archive.issue < "2010-05"].assign(
        m1=lambda t: t.forecast.round(2),
        m2=lambda t: (1.2 * t.forecast).round(2),
        observed=lambda t: t.observed.round(2),
    )
    record = archive[["site", "valid", "observed"]].drop_duplicates()
    long = archive.melt(["site", "issue", "valid"], ["m1", "m2"], "member", "flow")
    xml = fews.written(archive.sort_values("valid"), ["m1", "m2"], "Q", "CMS")
    Path("f.xml").write_text(xml.replace("qualifierId", "ensembleMemberIndex"))
    # The gauge keeps a time that is 2 hours ahead of UTC.
    local = record.assign(issue=record.valid.min(), valid=record.valid + pd.Timedelta(hours=2))
    Path("o.xml").write_text(
        fews.written(local, ["observed"], "Q", "CMS").replace(">0.0<", ">2.0<")
    )
    wide, *others = (
        api.train_postprocessor(data, **settings).estimates.estimate.tolist()
        for data, settings in [
            (archive, LEADS | {"forecast": "m*"}),
            (long, LEADS | {"forecast": "flow", "member": "member", "observations": record}),
            ("f.xml", {"forecast": "Q", "observations": "o.xml"}),
        ]
    )
    assert all(other == pytest.approx(wide) for other in others)
    Path("feet.xml").write_text(Path("f.xml").read_text().replace("CMS", "CFS"))
    with pytest.raises(api.InputError, match="the model in CMS"):
        api.train_postprocessor("f.xml", forecast="Q", observations="o.xml").predict("feet.xml")
    Path("o.xml").write_text(Path("o.xml").read_text().replace("CMS", "CFS"))
    Path("cut.xml").write_text(xml[:900])
    for data, message in [("f.xml", "in one unit"), ("cut.xml", "cannot be read as PI-XML")]:
        with pytest.raises(api.InputError, match=message):
            api.train_postprocessor(data, forecast="Q", observations="o.xml")


@pytest.mark.parametrize("name", ["2551*", "DIRC2L*", "DKKC2*"])
def test_real_pi_xml_is_read(mirror, rng, name):
    model = api.train_postprocessor(
        pd.concat(rivers.simulated(rng, "a river", 200).assign(lead=lead) for lead in (3, 200)),
        **DAILY | {"lead": "lead"},
    ).model
    found = api.postprocess(model, in_mirror(mirror, f"forecast-formats/{name}")[0]).forecasts
    assert found.lead.min() > 0 and (found["q0.5"].notna() == found.lead.between(3, 200)).all()


def test_a_stray_forecast_is_named_and_useless_post_processing_is_flagged(archive):
    archive.loc[7, "forecast"] = 30_021
    fit = api.train_postprocessor(archive, **LEADS)
    assert "30,021 at site" in fit.finding and fit.model.groups[0].forecast_range[1] < 5000
    archive["forecast"] = archive.observed * np.where(archive.issue < "2011-02-15", 2, 1.001)
    found = api.train_postprocessor(archive, **LEADS).predict(archive.tail(50))
    assert found.status.mode()[0] == "no better than the raw forecast in verification"
