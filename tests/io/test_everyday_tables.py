"""Tables as this field publishes them, each through every method that takes one."""

import os
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml
from support import climreg, following_advice, in_mirror, write_config

from climreg import api
from climreg.computation import Computation
from climreg.config import load_config, read_analysis
from climreg.io.codes import stray_code
from climreg.io.header import MONTHS
from climreg.io.scales import Scale, declared_scale

YEARS = np.arange(1971, 2001)
VALUES = (np.random.default_rng(1).normal(size=(30, 12)) + YEARS[:, None] / 10 - 198).round(2)
MEANS = VALUES.mean(axis=1)
LONG = [(y, m + 1, v) for y, row in zip(YEARS, VALUES) for m, v in enumerate(row)]
SEASONS = ["DJFMAMJJASONDJ"[i : i + 3] for i in range(12)]


def wide(separator, before="", after=""):
    rows = (separator.join(f"{v:7.2f}" for v in row) for row in VALUES)
    return "".join(f"{y}{separator}{before}{row}{after.format(y)}\n" for y, row in zip(YEARS, rows))


def long(row):
    return "".join(
        row.format(y=y, m=m, v=v, s=SEASONS[m - 1], d=y + (m - 0.5) / 12) + "\n" for y, m, v in LONG
    )


GISS_HEAD = f"Year {'   '.join(MONTHS)}   J-D  DJF  Year\n"
# Each layout's text, and the name of its time column.
LAYOUTS = {
    "twelve months": (f"Means\nYear,{','.join(MONTHS)},J-D\n" + wide(",", after=",***"), "year"),
    "twelve months between notes": (
        f"  GLOBAL index, base 1951-1980\n\n{GISS_HEAD}"
        + wide(" ", after="  12 **** {}").replace("1991 ", f"\n{GISS_HEAD}1991 ", 1)
        + f"{GISS_HEAD}\nDivide by 100 to get changes.\nExample  --  Table Value :  40\n",
        "year",
    ),
    "twelve months, year last": (
        pd.DataFrame(VALUES, columns=MONTHS).iloc[:, ::-1].assign(Year=YEARS).to_csv(index=False),
        "year",
    ),
    "range line and code": (
        f" 1971 2000\n{wide(' ')} -99.9\n An index\n 5N-5S, 1981 2010\n",
        "year",
    ),
    "twelve values under comments": (f"# an index [K]\n# of 2 things\n{wide(' ')}", "year"),
    "year and month": ("year,month,t\n" + long("{y},{m},{v}"), "year"),
    "month names, and a decimal date": (
        "YR,Mon,decimal date,t\n"
        + re.sub(r",(\d+),", lambda m: f",{MONTHS[int(m[1]) - 1]},", long("{y},{m},{d:.3f},{v}")),
        "yr",
    ),
    "header in a percent comment": (
        "% Made for a test, 1971 to 2000\n%\n% Year, Month, t, Unc., Anomaly, Unc.\n \n"
        + long("  {y}  {m:2} {v:7.3f}  0.1   NaN   NaN"),
        "year",
    ),
    "trend and notes at the foot": (
        " Year Mo t Land Land\n"
        + long(" {y} {m:2} {v:5.2f} 1.5 2.5")
        + " Year Mo t Land Land\n\n Trend  0.1 0.2 0.3\n\n NOTE: cycle 1991-2020, of 2 Feb\n",
        "year",
    ),
    "running seasons": (" SEAS YR t\n" + long(" {s} {y} {v}"), "yr"),
    "decimal years": ("time;t\n" + long("{d:.4f};{v}"), "time"),
    "year-month": ("Date,t\n" + long("{y}-{m:02},{v}"), "date"),
    "packed": ("YYYYMM,t\n" + long("{y}{m:02},{v}"), "yyyymm"),
    "date with a clock": ("date\tt\ta\tb\n" + long("{y}{m:02}15 1530\t{v}\t1\t2"), "date"),
    "gauge": (
        "# a gauge\nagency_cd\tdatetime\tt\n5s\t20d\t14n\n" + long("XX\t{y}-{m:02}-15\t{v}"),
        "datetime",
    ),
    # These need the setting that their message gives.
    "long table": ("source,date,t\n" + long("A,{y}-{m:02},{v}\nB,{y}-{m:02},0.5"), "date"),
    "two tables": (
        "year month t\n" + long("{y} {m} {v}") + "% again\n" + long("{y} {m} 0.5"),
        "year",
    ),
    "spreadsheet days": (
        "date,t\n"
        + "".join(
            f"{(pd.Timestamp(y, m, 15) - pd.Timestamp(1899, 12, 30)).days},{v}\n"
            for y, m, v in LONG
        ),
        "date",
    ),
    "code": ("year,month,t\n" + long("{y},{m},{v}") + "2001,1,99.99\n2001,2,-9999\n", "year"),
}
ASKING = ["long table", "two tables", "spreadsheet days", "code"]


def output(field, **entry):
    return Computation("a", read_analysis(entry, Path()), 0).output(field)


def regression(method):
    def read(time, **more):
        entry = {"data": "t.txt", "response": "t", "time": time, "predictors": [time]}
        return (
            output("series", method=method, **entry | more)
            .t.dropna()
            .to_numpy()
            .reshape(30, 12)
            .mean(axis=1)
        )

    return read


def ensemble(_, **more):
    quantities = {
        str(year): {"statistic": "mean", "period": [year, year], "variable": "t"}
        | {"observed": {"data": "t.txt", "variable": "t", "sd": 1, **more}}
        for year in YEARS.tolist()
    }
    found = Computation(
        "a",
        read_analysis(
            {"method": "ensemble", "members": "t.txt", "quantities": quantities, **more}, Path()
        ),
        0,
    )
    assert found.output("members").iloc[0, 1:].to_list() == pytest.approx(MEANS)
    return found.output("observations").value


def fingerprint(_, **more):
    entry = {
        "observations": "t.txt",
        "signals": {"ALL": "t.txt"},
        "period": [1971, 2000],
        "block_years": 1,
    }
    found = output(
        "observations", method="fingerprint", **entry, observed={"variable": "t", **more}
    )
    return found.means.values.ravel() + MEANS.mean()


PERIODS = {"method": "reconstruction", "calibration": [1981, 2000], "verification": [1971, 1980]}


def target(_, **more):
    given = {**PERIODS, "proxies": "t.txt", "temperature": "t.txt", "variable": "t", **more}
    found = output("temperature", **given, estimator="mbh").temperature.values.ravel()
    assert output("instruments", **given)["mean"].dropna("year").values == pytest.approx(found)
    return found


def proxy(_, **more):
    found = output(
        "proxies", **PERIODS, proxies={"data": "t.txt", "columns": "t", **more}, temperature="t.txt"
    )
    return found.iloc[:, 1].dropna()


READERS = {
    "gls": regression("gls"),
    "quantile": regression("quantile"),
    "ensemble": ensemble,
    "fingerprint": fingerprint,
    "target": target,
    "proxy": proxy,
}


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_method_reads_the_same_series(layout, reader):
    text, time = LAYOUTS[layout]
    Path("t.txt").write_text(text)
    if reader in ("gls", "quantile") and layout in ASKING[:2]:
        pytest.skip("a regression reads repeated times, and judges them when it fits")
    found, advice = following_advice(lambda **more: READERS[reader](time, **more))
    assert np.asarray(found) == pytest.approx(MEANS)
    assert bool(advice) == (layout in ASKING)


@pytest.mark.parametrize("layout", [name for name in LAYOUTS if name != "code"])
def test_a_monthly_trend_counts_in_years(layout):
    text, time = LAYOUTS[layout]
    Path("t.txt").write_text(text)
    settings = {"response": "t", "time": time, "predictors": time, "period": (1971, 2000)}
    chosen = {"long table": {"where": {"source": "a"}}, "two tables": {"lines": [1, 361]}}
    if layout in chosen:
        with pytest.raises(api.InputError, match=f"format: {{{next(iter(chosen[layout]))}:"):
            api.gls("t.txt", **settings)
    form = chosen.get(layout, {})
    fit, _ = following_advice(lambda **more: api.gls("t.txt", **settings, **more), format=form)
    assert fit.estimates.estimate[1] == pytest.approx(
        np.polyfit(np.arange(360) / 12, VALUES.ravel(), 1)[0], 1e-3
    )


def test_one_month_or_summary_of_a_wide_table_is_still_a_column():
    Path("t.csv").write_text(f"Year,{','.join(MONTHS)},J-D\n" + wide(",", after=",{}"))
    assert (
        output("series", method="gls", data="t.csv", response="Jul", predictors="year").Jul.tolist()
        == VALUES[:, 6].tolist()
    )
    with pytest.raises(api.InputError, match="no column 'co2'"):
        api.gls("t.csv", response="t", predictors=["co2"])


@pytest.mark.parametrize(
    "above", ["", "# a note\n", "A title\n\n", "% Year and value\n", " 1971 2000\n"]
)
@pytest.mark.parametrize("separator", [" ", ",", ";"])
def test_a_file_without_a_header_is_told_so_and_loses_no_row(above, separator):
    Path("t.txt").write_text(
        above + "".join(f"{y}{separator}{v}\n" for y, v in zip(YEARS, VALUES[:, 0]))
    )
    for names in (["year", "value"], ["1971", str(VALUES[0, 0])]):
        with pytest.raises(api.InputError, match=r"no header.*format: \{columns"):
            api.gls("t.txt", predictors=names[0], response=names[1])
    form = {"columns": ["year", "value"]}
    fit = api.gls("t.txt", predictors="year", response="value", format=form)
    assert fit.series.value.tolist() == VALUES[:, 0].tolist()


def test_columns_of_one_name():
    Path("t.txt").write_text(LAYOUTS["trend and notes at the foot"][0])
    with pytest.raises(api.InputError, match="'Land 2' for the second"):
        api.gls("t.txt", response="Land", predictors="t")
    assert set(
        output("series", method="gls", data="t.txt", response="Land 2", predictors="t")["Land 2"]
    ) == {2.5}


def test_a_sheet_may_have_columns_without_names_and_its_own_faults_are_named():
    with pd.ExcelWriter("t.xlsx") as book:
        pd.DataFrame({"year": YEARS, "t": MEANS}).to_excel(book, sheet_name="Data", index=False)
        pd.DataFrame(MEANS).to_excel(
            book, sheet_name="Data", index=False, header=False, startrow=1, startcol=3
        )
        pd.DataFrame(VALUES[:, :2]).to_excel(book, sheet_name="Bare", index=False, header=False)
    settings = {"response": "t", "predictors": "year"}
    assert api.gls(
        "t.xlsx", **settings, format={"sheet": "Data"}
    ).series.t.to_numpy() == pytest.approx(MEANS)
    with pytest.raises(api.InputError, match="sheet 'Bare': it has no header"):
        api.gls("t.xlsx", **settings, format={"sheet": "Bare"})


def test_independent_errors_need_no_distinct_times():
    table = pd.DataFrame({"year": np.repeat(YEARS, 12), "t": VALUES.ravel()})
    fit = api.gls(table, response="t", predictors="year", time="year", errors="independent")
    assert fit.estimates.estimate.iloc[-1] == pytest.approx(np.polyfit(table.year, table.t, 1)[0])


@pytest.mark.parametrize(
    "code", [999, 99.99, 9999.9, -999999, -9.99, -99, -8888, -32767, 1e15, -9.99e8, 9.96921e36]
)
def test_a_code_is_never_fitted_even_beside_a_declared_one(rng, code):
    table = pd.DataFrame({"x": rng.normal(size=100), "y": rng.normal(size=100)})
    table.loc[[5, 6], "y"] = code, -777.5
    with pytest.raises(api.InputError, match="looks like a code"):
        api.gls(table, response="y", predictors="x", format={"missing": -777.5})
    for choice, rows in [(0, 98), (1, 99)]:
        fit, _ = following_advice(
            lambda **more: api.gls(table, response="y", predictors="x", **more),
            choice,
            format={"missing": -777.5},
        )
        assert fit.series.y.count() == rows


@pytest.mark.parametrize(
    "values",
    [
        [1e22, 1.3e22, 0, 2.1e22],
        [998, 999, 1003],
        [-1020, -999, 0, 2000],
        [0, 0, 0, 9.99],
        [20, 35, 99, 41],
    ],
)
def test_measurements_are_not_taken_for_codes(values):
    assert stray_code(np.array(values, float), np.empty(0)) is None


@pytest.mark.parametrize(
    ("name", "unit", "scale"),
    [
        ("Age (ka BP)", "", Scale(1950, -1000)),
        ("age_calkaBP", "", Scale(1950, -1000)),
        ("age_calBP", "", Scale(1950, -1)),
        ("age_ice", "", Scale(1950, -1)),
        ("Year (B.P.)", "", Scale(1950, -1)),
        ("year", "years before present", Scale(1950, -1)),
        ("age", "cal yr B.P.", Scale(1950, -1)),
        ("age", "yr b2k", Scale(2000, -1)),
        ("age", "kyr", Scale(1950, -1000)),
        ("age", "years A.D.", Scale()),
        ("age_ADtop", "", Scale()),
        ("yearCE", "", Scale()),
        ("Year BCE", "", Scale(1, -1)),
        ("age", "", None),
        ("year", "", None),
    ],
)
def test_names_and_units_give_the_time_scale(name, unit, scale):
    assert declared_scale(name, unit) == scale


@pytest.mark.parametrize(
    "other",
    [
        {"Age (ka BP)": (1950 - YEARS) / 1000},
        {"age b2k": 2000 - YEARS},
    ],
)
def test_a_join_converts_between_time_scales(other):
    join = {
        "data": pd.DataFrame(other | {"x": VALUES[:, 0]}),
        "time": next(iter(other)),
        "columns": {"x": "x"},
    }
    fit = api.gls(
        pd.DataFrame({"year": YEARS, "t": MEANS}),
        response="t",
        predictors="x",
        time="year",
        join=[join],
    )
    assert fit.series.x.tolist() == VALUES[:, 0].tolist()


def test_a_long_header_and_odd_configs_get_quick_messages():
    Path("wide.txt").write_text((" ".join(["1.5"] * 30_000) + "\n") * 3)
    with pytest.raises(api.InputError, match="above the limit"):
        api.gls("wide.txt", response="t", predictors="x")
    table = pd.DataFrame({"year": YEARS, "t": MEANS, "month": pd.Categorical(YEARS % 3)})
    with pytest.raises(api.InputError, match="'yaer'.*Did you mean 'year'"):
        api.gls(table, response="t", predictors="year", labels={"yaer": "Year"})
    terms = api.gls(table, response="t", predictors="month").estimates.term
    assert list(terms[:3]) == ["intercept", "month: 1", "month: 2"]
    Path("empty.yaml").touch()
    assert "must start with `analyses:`" in climreg("run", "empty.yaml", fails=True)


def test_a_file_name_may_have_braces_and_analyses_may_share_labels():
    pd.DataFrame({"year": YEARS, "t": MEANS}).to_csv("d{1}.csv")
    os.utime("d{1}.csv", (4e9, 4e9))
    entry = {"method": "gls", "data": "d{1}.csv", "response": "t", "labels": {"year": "Year"}}
    config = write_config(a=entry | {"predictors": "year"}, b=entry | {"predictors": []})
    assert len(load_config([config]).analyses) == 2
    climreg("run", config, "results/a/series.csv")
    assert pd.read_csv("results/a/series.csv").t.to_numpy() == pytest.approx(MEANS)


def test_published_indices_read_and_join_as_they_are(mirror):
    folder = in_mirror(mirror, "monthly-indices")[0]
    joins = yaml.safe_load(f"""
        - {{data: {folder}/mei.data, time: year, columns: {{mei: mei}}}}
        - {{data: {folder}/oni.ascii.txt, time: YR, columns: {{oni: ANOM}}}}
        - {{data: {folder}/SN_m_tot_V2.0.csv, time: Year, columns: {{sun: SN}}}}
        - {{data: "{folder}/volcanic*", time: year, columns: {{aod: stratospheric_AOD}}}}
    """)
    entry = {"data": f"{folder}/monthly.csv", "time": "Year", "response": "Mean", "join": joins}
    entry |= {
        "predictors": ["mei", "oni", "sun", "aod"],
        "format": {"where": {"Source": "GISTEMP"}},
    }
    series = output("series", method="gls", **entry).set_index("Year")
    assert series.loc["1950-01-01", ["mei", "oni"]].tolist() == [-1.027, -1.53]
    assert series.loc["2022-10-01", ["sun", "aod"]].tolist() == pytest.approx(
        [95.4, 0.0290011], 1e-5
    )
    assert (series.mei.count(), len(series)) == (65 * 12 + 2, 144 * 12)
