"""Fingerprinting and the Monte Carlo study, against plain NumPy and CDO."""

import shutil
import subprocess
import sys
from pathlib import Path

import netCDF4
import numpy as np
import xarray as xr
from scipy.linalg import toeplitz

from benchmarks.timing import Timing, close, process, row, timed
from climreg.config import load_config
from climreg.examples.cmip import cmip_dataset
from climreg.methods.fingerprint.observations import reduce_observations
from climreg.methods.fingerprint.resampling import InternalVariability, bootstrap, consistency_p
from climreg.methods.fingerprint.runs import reduce_runs
from climreg.methods.fingerprint.settings import Fingerprint, RunReduction
from climreg.methods.simulation.run import tally_cells

SIZES, SEGMENTS = np.array([10.0, 6.0]), 90


def dense_statistic(signals, root, rng):
    """Draw one case, and follow Ribes et al. (2013) with full matrices."""
    n = len(signals)
    noise = rng.normal(size=(3 + 2 * SEGMENTS, n)) @ root.T
    data = np.column_stack([signals * np.sqrt(SIZES), signals.sum(axis=1)]) + noise[:3].T
    first, second = np.split(noise[3:], 2)
    sample = first.T @ first / SEGMENTS
    mean = np.trace(sample) / n
    distance = np.sum((sample - mean * np.eye(n)) ** 2)
    share = min(
        (np.sum(np.sum(first**2, axis=1) ** 2) - SEGMENTS * np.sum(sample**2))
        / SEGMENTS**2
        / distance,
        1,
    )
    values, vectors = np.linalg.eigh(share * mean * np.eye(n) + (1 - share) * sample)
    whitening = vectors / np.sqrt(values) @ vectors.T
    u, singular, _ = np.linalg.svd(whitening @ data, full_matrices=False)
    return singular[-1] ** 2 / np.mean((second @ (whitening @ u[:, -1])) ** 2)


def resampling(rng):
    for n, draws in [(54, 2000), (250, 500), (1000, 100)]:
        covariance, signals = toeplitz(0.6 ** np.arange(n)), rng.normal(size=(n, 2))
        root = np.linalg.cholesky(covariance)
        peer = timed(
            lambda: np.median([dense_statistic(signals, root, rng) for _ in range(draws)]),
            warm=False,
        )
        # Half of our draws should exceed the median of the peer's.
        ours = timed(
            lambda: consistency_p(
                peer.value,
                InternalVariability.of(covariance, rng),
                signals,
                SIZES,
                (SEGMENTS, SEGMENTS),
                draws,
            )
        )
        yield row(
            "consistency test",
            f"n = {n}, {draws} draws",
            ours,
            "dense NumPy loop",
            peer,
            10,
            lambda p, _: abs(p - 0.5) < 3 / draws**0.5,
        )

        data = np.column_stack([signals, signals.sum(axis=1)]) + rng.normal(size=(n, 3)) / np.sqrt(
            [*SIZES, 1]
        )
        scaled = data * np.sqrt([*SIZES, 1])

        def loop():
            v = np.array(
                [
                    np.linalg.svd(scaled[rng.integers(0, n, n)], full_matrices=False)[2][-1]
                    for _ in range(10_000)
                ]
            )
            return np.quantile(-np.sqrt(SIZES) * v[:, :2] / v[:, 2:], 0.95, axis=0)

        ours = timed(lambda: bootstrap(data, SIZES, np.eye(2), 0.9, 10_000, rng).upper)
        yield row(
            "TLS bootstrap",
            f"n = {n}, 10000 draws",
            ours,
            "NumPy loop with an SVD",
            timed(loop),
            10,
            close(0.03),
        )


def write_run(path, years, step, rng, first=1850):
    """Write a monthly run a year at a time, so that it may be larger than memory."""
    lat, lon = np.arange(step / 2 - 90, 90, step), np.arange(step / 2, 360, step)
    run = cmip_dataset(np.zeros((12 * years, 1, 1)), first, 12, lat[:1], lon[:1], "noleap", "K")
    axes = run.drop_vars(["tas", "lat", "lon"]).assign_coords(
        lat=("lat", lat, run.lat.attrs), lon=("lon", lon, run.lon.attrs)
    )
    axes.to_netcdf(path)
    with netCDF4.Dataset(path, "a") as file:
        tas = file.createVariable("tas", "f4", ("time", "lat", "lon"), fill_value=1e20)
        tas.units = "K"
        for year in range(years):
            tas[12 * year : 12 * year + 12] = (
                280 + year / 100 + 5 * rng.random((12, len(lat), len(lon)), np.float32)
            )


ENTRY = {
    "method": "fingerprint",
    "observations": "obs.nc",
    "signals": {"A": "run.nc"},
    "period": (1850, 2009),
    "boxes": (30, 60),
}


def ingest(signal="A"):
    job = vars(Fingerprint(**ENTRY)) | {"runs": [["run.nc"]], "models": [""], "signal": signal}
    settings = RunReduction.model_construct(**job)
    return reduce_runs(xr.load_dataset("operator.nc"), settings).means.values[0]


def ingestion(rng):
    write_run("obs.nc", 160, 5, rng)
    write_run("run.nc", 160, 1, rng)
    reduce_observations(Fingerprint(**ENTRY)).to_netcdf("operator.nc")

    def cdo():
        # Means in time come first, CDO's fastest order; with no gaps the result is the same.
        Path("boxes.txt").write_text(
            "gridtype=lonlat\nxsize=6\nysize=6\nxfirst=-150\nxinc=60\nyfirst=-75\nyinc=30\n"
        )
        chain = (
            "cdo -s -b F64 --double remapcon,boxes.txt -remapcon,obs.nc -timselmean,10 -yearmonmean"
            " run.nc cdo.nc"
        )
        subprocess.run(chain.split(), check=True, capture_output=True)
        means = xr.load_dataset("cdo.nc", decode_times=False).tas.values.reshape(16, -1)
        return means - means.mean(axis=0)

    peer = timed(cdo) if shutil.which("cdo") else Timing(status="missing")
    yield row(
        "ingestion", "1 degree, monthly, 160 years", timed(ingest), "CDO", peer, 2, close(1e-5)
    )
    home = Path(__file__).parents[1]
    code = (
        f"import sys; sys.path.append({str(home)!r}); from benchmarks.attribution import ingest;"
        " ingest(None)"
    )
    for years in (320, 3200):
        write_run("run.nc", years, 1, rng, first=1)
        yield row(
            "ingestion of a control run, whole process",
            f"{Path('run.nc').stat().st_size / 1e9:.0f} GB",
            process(sys.executable, "-c", code),
        )


def simulation(rng):
    design = (
        load_config([])
        .analyses["signal-detection"]
        .model_copy(update={"estimators": ["ols", "tls"]})
    )
    cells = list(design.cells())

    def ours(replicates):
        tallies = tally_cells(
            cells,
            design.model_copy(update={"replicates": replicates}),
            int(rng.integers(2**32)),
            intervals=False,
        )
        return [[tally.summary(0)["median_bias"] for tally in cell.values()] for cell in tallies]

    def replicate(cell, pattern):
        (v1, v2, q), (u1, u2, uy) = (
            rng.uniform(-(3**0.5), 3**0.5, (3, 200)),
            rng.normal(size=(3, 200)),
        )
        x1 = pattern + v1
        x2, s = v2 + cell["coupling"] * x1, cell["signal_to_noise"]
        omitted = (
            0
            if cell["omitted"] == "none"
            else q
            if cell["omitted"] == "independent"
            else q + x1 / 4
        )
        data = np.column_stack(
            [x1 + u1 / s, x2 + u2 / s, cell["beta"] * x1 + 0.5 * x2 + omitted + cell["noise"] * uy]
        )
        data -= data.mean(axis=0)
        h = np.linalg.svd(data, full_matrices=False)[2][-1]
        return np.linalg.lstsq(data[:, :2], data[:, 2])[0][0], -h[0] / h[2]

    pattern = np.abs(np.cos(np.pi * np.arange(1, 201) / 200))
    peer = timed(
        lambda: [
            np.median([replicate(cell, pattern) for _ in range(20_000)], axis=0) for cell in cells
        ],
        warm=False,
    )
    usual, tenfold = timed(lambda: ours(20_000)), timed(lambda: ours(200_000), warm=False)
    yield row(
        "Monte Carlo of OLS and TLS",
        "72 cells x 20000",
        usual,
        "NumPy loop with lstsq and an SVD",
        peer,
        100,
        close(0.06),
    )
    yield row(
        "Monte Carlo of OLS and TLS",
        "72 cells x 200000",
        tenfold,
        "climreg at 20000",
        usual,
        1 / 11,
    )


TASKS = {"resampling": resampling, "ingestion": ingestion, "simulation": simulation}
