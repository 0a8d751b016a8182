import json
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from support import in_mirror

from climreg.errors import InputError
from climreg.io import tucson
from climreg.io.chronology import chronology
from climreg.methods.reconstruction.proxies import read_proxies
from climreg.methods.reconstruction.settings import ProxyInput, TargetInput
from climreg.methods.reconstruction.temperature import read_temperature
from climreg.settings.proxies import ProxyFile


def read(data, season=None, interpolate=0, **entry):
    found = read_proxies(
        ProxyInput(proxies={"data": str(data), **entry}, season=season, interpolate=interpolate)
    )
    return found.proxies.set_index("year"), found.sites


def test_real_archives(mirror):
    def sample(suffix, **entry):
        table, sites = read(in_mirror(mirror, f"proxy-format-samples/*.{suffix}")[0], **entry)
        return table.iloc[:, 0].dropna(), sites.iloc[0]

    chronology, _ = sample("crn")
    assert (chronology.index[0], chronology.index[-1], chronology[888], chronology[894]) == (
        888,
        1991,
        1.088,
        1.546,
    )
    rings, _ = sample("rwl")
    assert (rings.index[0], rings.index[-1], rings.mean()) == (
        626,
        1983,
        pytest.approx(1, abs=0.05),
    )
    cores = tucson.read_ring_widths(in_mirror(mirror, "proxy-format-samples/*.rwl")[0].read_text())
    assert (len(cores), cores[0][1530]) == (34, 1.04)
    density, site = sample("lpd")
    assert (len(density), density.index[0], density.max(), site.lat, site.lon) == (
        2144,
        -138,
        2.588,
        68,
        25,
    )
    with pytest.raises(InputError, match="which column is time"):
        sample("txt")
    isotopes, site = sample("txt", time="age_ADtop", columns="d18O*")
    assert (len(isotopes), site.lon) == (16, 119.078)


def test_a_width_of_999_inside_a_series_is_a_width():
    text = "CORE1   1998   100   999\nCORE1   2000     0    50   999\nCORE2   1999  1500 -9999\n"
    first, second = tucson.read_ring_widths(text)
    assert first.tolist() == pytest.approx([1, 9.99, 0, 0.5])
    assert second.to_dict() == {1999: 1.5}


def test_a_growth_curve_is_divided_out():
    years = np.arange(1800, 2000)
    climate = 1 + 0.2 * np.sin(years)
    core = pd.Series((2 * np.exp(-(years - 1800) / 40) + 0.5) * climate, years)
    assert chronology([core], ProxyFile(data=""))["index"].to_numpy() == pytest.approx(
        climate, abs=0.06
    )


def test_ages_seasons_and_gaps():
    Path("bp.csv").write_text("age_BP,a\n0,1\n1,2\n4,5\n")
    assert read("bp.csv")[0].a.dropna().to_dict() == {1946: 5, 1949: 2, 1950: 1}
    table, sites = read("bp.csv", interpolate=2)
    assert (table.a.tolist(), sites.years_filled[0]) == ([5, 4, 3, 2, 1], 2)
    Path("age.csv").write_text("age,a\n0,1\n1,2\n")
    with pytest.raises(InputError, match="before_present"):
        read("age.csv")
    months = np.arange(36)
    pd.DataFrame({"year": 2000 + months / 12, "coral": months}).to_csv("coral.csv", index=False)
    assert read("coral.csv", season=[12, 1, 2])[0].coral.dropna().to_dict() == {2001: 12, 2002: 24}


def test_the_mbh98_grid_layout():
    values = np.full((13 * 12, 36, 72), -9999)
    values[:, 1, 2] = -1000 - np.arange(13 * 12)
    with Path("anomalies-new").open("w") as file:
        for i, month in enumerate(values):
            file.write(f"{i % 12 + 1:5d}{1854 + i // 12:5d}\n")
            np.savetxt(file, month.reshape(144, 18), "%5d", "")
    settings = TargetInput(
        temperature="anomalies-new",
        calibration=(1857, 1866),
        verification=(1854, 1856),
        monthly_pcs=True,
    )
    field = read_temperature(settings)
    assert field.sel(year=1855, lat=82.5, lon=12.5)[1] == -10.13
    assert field.count() == 13 * 12


MONTHS = pd.DataFrame(
    {
        "year": np.repeat([2000, 2001, 2002], 12),
        "month": np.tile(np.arange(1, 13), 3),
        "t": np.arange(36.0),
    }
)
DATES = pd.to_datetime(MONTHS[["year", "month"]].assign(day=1))


@pytest.mark.parametrize(
    "table",
    [
        MONTHS,
        MONTHS.assign(month=DATES.dt.month_name()),
        MONTHS[MONTHS.month.isin([11, 12, 1, 2])],
        pd.DataFrame({"year": (MONTHS.year + (MONTHS.month - 1) / 12).round(2), "t": MONTHS.t}),
        pd.DataFrame({"date": DATES, "t": MONTHS.t})[MONTHS.month % 3 == 1],
    ],
    ids=["month column", "month names", "winters only", "two decimals", "quarterly"],
)
def test_every_sub_annual_table_keeps_to_the_season(table):
    table.to_csv("t.csv", index=False)
    assert read("t.csv", season=[12, 1, 2])[0].t[[2001, 2002]].tolist() == pytest.approx([12, 24])


def test_a_part_year_is_missing_and_repeated_years_are_refused():
    MONTHS[:27].to_csv("t.csv", index=False)
    assert read("t.csv")[0].t.dropna().index.tolist() == [2000, 2001]
    MONTHS.drop(columns="month").to_csv("t.csv", index=False)
    with pytest.raises(InputError, match="t.csv: line 3 repeats the time 2000"):
        read("t.csv")


def test_a_column_of_remarks_is_no_proxy():
    Path("t.csv").write_text("year,a,Remarks\n2000,1,checked\n2001,2,\n")
    assert list(read("t.csv")[0]) == ["a"]


def lipd(*tables, name="core.lpd", inner="t"):
    """Write a LiPD file of tables, each a list of columns' descriptions with their `values`."""
    with zipfile.ZipFile(name, "w") as archive:
        layouts = []
        for i, columns in enumerate(tables):
            rows = zip(*(column["values"] for column in columns))
            archive.writestr(
                f"bag/data/{inner}{i}.csv", "".join(f"{','.join(map(str, row))}\n" for row in rows)
            )
            described = [{**c, "number": j + 1, "values": None} for j, c in enumerate(columns)]
            layouts.append({"filename": f"{inner.replace('‐', '-')}{i}.csv", "columns": described})
        archive.writestr(
            "bag/data/m.jsonld", json.dumps({"paleoData": [{"measurementTable": layouts}]})
        )
    return name


def column(name, values=(1.5, 2.5, 3.5), **more):
    return {"variableName": name, "values": values, **more}


YEAR = column("year", (2000, 1999, 1998), units="AD")


@pytest.mark.parametrize(
    "name",
    [
        "ageMedian",
        "age_min",
        "depth_top",
        "sampleCount",
        "sampleDensity count",
        "EPS",
        "RBar",
        "uncertainty",
        "d18O_err",
        "d18O 2sigma",
        "SD",
        "d18O_max",
        "n",
        "upper95",
    ],
)
def test_only_measurements_become_proxies_and_the_rest_is_named(name):
    found = read_proxies(ProxyInput(proxies=lipd([YEAR, column("d18O"), column(name)])))
    assert list(found.proxies) == ["year", "core d18O"]
    assert found.left_out.column.tolist() == [name] and name in found.finding
    assert list(read("core.lpd", columns=name)[0]) == [f"core {name}"]


def test_names_of_sites_are_not_taken_for_statistics():
    Path("t.csv").write_text(
        "year,SE,Top,Agerola,N,Lake Depthford 2\n2000,1,2,3,4,5\n2001,2,3,4,5,6\n"
    )
    assert list(read("t.csv")[0]) == ["SE", "Top", "Agerola", "N", "Lake Depthford 2"]


def test_every_table_of_a_lipd_file_with_its_flags_and_signs():
    used = {"useInGlobalTemperatureAnalysis": "TRUE"}
    first = [
        YEAR,
        column("t"),
        column("t", (4, -999, 6), **used, interpretation=[{"direction": "negative"}]),
    ]
    second = [column("age", (0, 0.001, 0.002), units="ka BP"), column("Mg/Ca", **used)]
    found = read_proxies(
        ProxyInput(proxies=lipd(first, second, [column("depth"), column("x", **used)], inner="a‐b"))
    )
    table = found.proxies.set_index("year")
    assert table["core t 2"].dropna().to_dict() == {1998: 6, 2000: 4}
    assert table["core table 2 Mg/Ca"].dropna().to_dict() == {1948: 3.5, 1949: 2.5, 1950: 1.5}
    assert found.sites.sign.fillna(0).tolist() == [-1, 0]
    assert found.left_out.column.tolist() == ["t", "depth", "x"]


def test_shifted_lipd_columns_are_refused():
    with pytest.raises(InputError, match="core.lpd: t0.csv: line 1 has 4 values for 3 columns"):
        read(lipd([YEAR, column("notes", ["pale, soft"] * 3), column("d18O")]))


def test_noaa_units_and_several_codes():
    head = "## age\tage,,,cal yr b2k,,\n# Data lines follow\n# Missing_Values: -999, -9999\n"
    Path("t.txt").write_text(head + "age\td18O\n0\t1.5\n1\t-999\n2\t-9999\n3\t2.5\n")
    assert read("t.txt")[0]["t d18O"].dropna().to_dict() == {1997: 2.5, 2000: 1.5}


def test_the_year_minus_999_is_a_year():
    years = np.arange(-1002, -995)
    assert read(lipd([column("year", years), column("x", np.arange(7))]))[0].index.tolist() == list(
        years
    )
    rings = "AB01   -1001   100\nAB01   -1000   200   300   999\n"
    assert tucson.read_ring_widths(rings)[0].to_dict() == {-1001: 1, -1000: 2, -999: 3}
    indices = "".join(f"ABSTD{year:5}" + "1100  5" * 10 + "\n" for year in (-1010, -1000, -990))
    assert tucson.read_chronology(indices).index.tolist() == list(range(-1010, -980))


def test_a_core_out_of_place_is_read_or_named():
    core = "B       1998   100   200   999\n"
    for shifted in (core.replace("B", "B "), core.replace("B ", "B")):
        assert tucson.read_ring_widths(core.replace("B", "A") + shifted)[1].to_dict() == {
            1998: 1,
            1999: 2,
        }
    with pytest.raises(InputError, match="line 2 has numbers outside"):
        tucson.read_ring_widths(core + "C       1998 100 200 999\n")
