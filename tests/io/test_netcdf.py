from pathlib import Path

import numpy as np
import pytest
import xarray as xr
from support import in_mirror

from climreg.errors import InputError
from climreg.examples.cmip import cmip_dataset
from climreg.fields.grid import Grid
from climreg.fields.regrid import Overlap
from climreg.io.fields import read_yearly_field
from climreg.io.runs import Run
from climreg.settings.fields import FieldReading, Season

LAT, LON = np.arange(-75.0, 90, 30), np.arange(0.0, 360, 60)


@pytest.fixture
def run(rng):
    return cmip_dataset(280 + rng.normal(size=(48, 6, 6)), 2001, 12, LAT, LON, "standard", "K")


def yearly(*datasets, season=None, period=None, **reading):
    paths = [Path(f"part{i}.nc") for i in range(len(datasets))]
    for dataset, path in zip(datasets, paths):
        dataset.to_netcdf(path)
    field = read_yearly_field(paths, None, FieldReading(**reading), Season(season=season), period)
    return field.assign_coords(lon=field.lon % 360).sortby(["lat", "lon"])


@pytest.mark.parametrize("calendar", ["standard", "noleap", "360_day", "all_leap", "julian"])
def test_means_weight_months_by_their_length(rng, calendar):
    run = cmip_dataset(rng.normal(size=(48, 6, 6)), 2001, 12, LAT, LON, calendar, "K")
    days, values = np.diff(run.time_bnds).ravel(), run.tas.values.astype(float)
    assert yearly(run).values[3] == pytest.approx(np.average(values[36:], 0, days[36:]))
    winter = yearly(run, season=[12, 1, 2]).values
    assert winter[1] == pytest.approx(np.average(values[11:14], 0, days[11:14]))
    assert np.isnan(winter[0]).all()


def celsius(run):
    return run.assign(tas=(run.tas - 273.15).assign_attrs(units="degrees Celsius"))


def packed(run):
    run.tas.encoding = {
        "dtype": "i2",
        "scale_factor": 1e-3,
        "add_offset": 280,
        "_FillValue": -32767,
    }
    return [run]


LAYOUTS = {
    "overlapping, out of order": lambda r: [r.isel(time=slice(20, None)), r.isel(time=slice(25))],
    "mixed units": lambda r: [r.isel(time=slice(20)), celsius(r.isel(time=slice(20, None)))],
    "north first, west first": lambda r: [
        r.isel(lat=slice(None, None, -1))
        .assign_coords(lon=("lon", (LON + 180) % 360 - 180, r.lon.attrs))
        .sortby("lon")
    ],
    "other names and order": lambda r: [
        r.rename(lat="a", lon="b", time="c", tas="d").transpose("b", "c", "a", ...)
    ],
    "a single level": lambda r: [r.assign(tas=r.tas.expand_dims("height", axis=1))],
    "no bounds": lambda r: [r.drop_vars("time_bnds")],
    "stamps at the end": lambda r: [
        r.assign_coords(time=("time", r.time_bnds.values[:, 1], r.time.attrs))
    ],
    "months since": lambda r: [
        r.drop_vars("time_bnds").assign_coords(
            time=("time", np.arange(48) + 0.5, {"units": "months since 2001-01-01"})
        )
    ],
    "packed": packed,
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts_give_the_same_means(run, layout):
    assert yearly(*LAYOUTS[layout](run.copy(deep=True))).values == pytest.approx(
        yearly(run).values, abs=1e-3
    )


def test_a_missing_january_does_not_warm_its_year(run):
    run.tas[:] = 280 - 20 * np.cos(np.arange(48) * np.pi / 6)[:, None, None]
    whole = yearly(run).values
    run.tas[12] = 9.96921e36
    assert yearly(run).values == pytest.approx(whole, abs=1e-4)


FAULTS = {
    "gap in time": lambda r: [r.drop_isel(time=[17])],
    "with different values": lambda r: [r, r.assign(tas=r.tas.copy(data=r.tas + 1))],
    "variable is ambiguous": lambda r: [r.assign(pr=r.tas)],
    "cannot be converted": lambda r: [
        r.isel(time=slice(9)),
        r.isel(time=slice(9, None)).assign(tas=r.tas[9:].assign_attrs(units="mm")),
    ],
    "covers 2001-01 to 2002-12, not the period": lambda r: [r.isel(time=slice(24))],
    "dimension 'level'": lambda r: [r.assign(tas=r.tas.expand_dims(level=2))],
    "covers 2001-01 to 2001-01": lambda r: [
        r.drop_vars("time_bnds").assign_coords(time=("time", np.arange(48), r.time.attrs))
    ],
}


@pytest.mark.parametrize("message", FAULTS)
def test_faults_name_the_file_and_the_cause(run, message):
    with pytest.raises(InputError, match=rf"part\d.nc.*{message}"):
        yearly(*FAULTS[message](run), period=(2001, 2004))


@pytest.mark.parametrize("form", ["NETCDF3_CLASSIC", "NETCDF3_64BIT", "NETCDF4"])
@pytest.mark.parametrize("records", [[], ["time"]])
def test_a_truncated_file_is_refused(run, form, records):
    run.to_netcdf("cut.nc", format=form, unlimited_dims=records)
    Path("cut.nc").write_bytes(Path("cut.nc").read_bytes()[:-40])
    with pytest.raises(InputError, match="cut.nc: it is truncated"):
        read_yearly_field([Path("cut.nc")], None, FieldReading(), Season())


def test_regridding_conserves_the_mean_and_leaves_gaps_missing(rng):
    source, target = (
        Grid.rectilinear(np.arange(90, -91, -7.5), np.arange(0, 360, 7.5)),
        Grid.regular(20),
    )
    values, weights = rng.normal(size=(2, source.size)), Overlap.of(source, target)
    assert weights.means(values) @ target.areas() == pytest.approx(values @ source.areas())
    values[0, : 48 * 5] = np.nan
    assert np.isnan(weights.means(values)[0]).sum() == 18


def test_a_curvilinear_grid_agrees_with_the_same_cells_as_rows_and_columns():
    plain, target = Grid.regular(3), Grid.regular(20)
    lat, lon = np.meshgrid(plain.lat, plain.lon, indexing="ij")
    curved = Grid(
        lat, lon, lat[..., None] + [-1.5, -1.5, 1.5, 1.5], lon[..., None] + [-1.5, 1.5, 1.5, -1.5]
    )
    values = (np.sin(np.radians(lat)) + np.cos(np.radians(lat)) * np.cos(np.radians(lon))).reshape(
        1, -1
    )
    assert Overlap.of(curved, target).areas.sum() == pytest.approx(1, abs=1e-4)
    assert Overlap.of(curved, target).means(values) == pytest.approx(
        Overlap.of(plain, target).means(values), abs=5e-3
    )


@pytest.mark.parametrize(
    ("pattern", "settings", "outcome"),
    [
        ("Tave*", {}, "variable is ambiguous"),
        ("Tave*", {"variable": "TAveGl"}, (1856, 2003)),
        ("Tave*", {"variable": "TAveGlAn"}, (1856, 2003)),
        ("absolute*", {}, "time cannot be decoded"),
        ("absolute*", {"time_units": "months since 1960-12-01"}, (1961, 1961)),
        ("b003*", {}, "time cannot be decoded"),
        ("b003*", {"time_units": "days since 0000-01-01", "stamps_at_end": True}, (17, 24)),
        ("iberkeley*", {}, (1828, 2022)),
        ("split-360day/*", {}, "both hold 2099-12, with different values"),
        ("split-360day/*_20[58]*", {}, (2056, 2099)),
        ("*CanESM2*", {}, "no whole calendar year"),
        ("tas_hadcrut.nc", {}, (1850, 2018)),
        ("tas_hadcrut_*", {}, "gap in time"),
        ("tos*", {}, (2000, 2014)),
    ],
)
def test_awkward_real_files(mirror, pattern, settings, outcome):
    paths, settings = in_mirror(mirror, f"awkward-netcdf/{pattern}"), dict(settings)
    arguments = (paths, settings.pop("variable", None), FieldReading(**settings), Season())
    if isinstance(outcome, str):
        with pytest.raises(InputError, match=outcome):
            read_yearly_field(*arguments)
        return
    field = read_yearly_field(*arguments)
    assert (field.year[0], field.year[-1]) == outcome
    assert set(field.attrs) == {"units"}
    with xr.open_dataset(paths[0], decode_times=False) as raw:
        values = raw[Run.open(*arguments[:3]).stored.headers[0].variable]
        assert values.min() < field.mean() < values.max()
        assert abs(field.mean() - values.mean()) < 0.3 * values.std()


def test_a_region_across_the_seam_has_equal_cells():
    grid = Grid.rectilinear(np.array([40, 45]), np.array([0, 5, 10, 350, 355]))
    assert grid.lon_bounds == pytest.approx(grid.lon[:, None] + [-2.5, 2.5])


def test_a_regional_curvilinear_grid_keeps_its_resolution():
    lat, lon = np.meshgrid(40.25 + np.arange(20) / 2, 0.25 + np.arange(20) / 2, indexing="ij")
    curved = Grid(
        lat,
        lon,
        lat[..., None] + [-0.25, -0.25, 0.25, 0.25],
        lon[..., None] + [-0.25, 0.25, 0.25, -0.25],
    )
    assert curved.straightened().size == 400


def test_an_undeclared_fill_value_is_refused(run):
    run.tas[7, 2, 2] = -999
    with pytest.raises(InputError, match="part0.nc: it has values of -999"):
        yearly(run)
