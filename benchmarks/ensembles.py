"""The two-box model, against FaIR run as the same model under the same forcing."""

import numpy as np
from fair import FAIR
from fair.interface import fill, initialise

from benchmarks.timing import Timing, close, row, timed
from climreg.methods.ensemble.twobox import TwoBox, observables

FAIR_MEMBERS = 10_000


def fair_warming(sensitivity, uptake, forcing):
    model = FAIR(n_layers=2)
    model.define_time(1750, 1750 + len(forcing), 1)
    model.define_scenarios(["history"])
    model.define_configs(list(range(len(sensitivity))))
    kind = {"type": "unspecified", "input_mode": "forcing", "greenhouse_gas": False}
    kind |= {
        "aerosol_chemistry_from_emissions": False,
        "aerosol_chemistry_from_concentration": False,
    }
    model.define_species(["total"], {"total": kind})
    model.allocate()
    # FaIR steps to each year's end under the forcing given for that end.
    fill(model.forcing, np.append(0, forcing)[:, None, None], specie="total")
    fill(model.climate_configs["ocean_heat_capacity"], [8, 100])
    fill(model.climate_configs["ocean_heat_transfer"], np.column_stack([3.7 / sensitivity, uptake]))
    fill(model.climate_configs["deep_ocean_efficacy"], 1)
    fill(model.climate_configs["gamma_autocorrelation"], 1e6)
    for name in ("forcing_efficacy", "forcing_scale"):
        fill(model.species_configs[name], 1)
    for name in ("tropospheric_adjustment", "forcing_temperature_feedback"):
        fill(model.species_configs[name], 0)
    initialise(model.temperature, 0)
    model.run(progress=False)
    return model.temperature.values[-1, 0, :, 0]


def energy_balance(rng):
    forcing = np.linspace(0, 1.7, 270) ** 2 + rng.normal(0, 0.2, 270)
    sensitivity, uptake = rng.uniform(1, 6, 1_000_000), rng.uniform(0.3, 1.2, 1_000_000)
    peer = timed(
        lambda: fair_warming(sensitivity[:FAIR_MEMBERS], uptake[:FAIR_MEMBERS], forcing), warm=False
    )
    for n in (FAIR_MEMBERS, 1_000_000):
        ours = timed(
            lambda: observables(
                TwoBox(sensitivity[:n], uptake[:n]), forcing, np.eye(270)[[-1, -1]]
            )[:FAIR_MEMBERS, 0]
        )
        each = Timing(ours.seconds / n, ours.value), Timing(peer.seconds / FAIR_MEMBERS, peer.value)
        yield row(
            "two-box model, per member",
            f"{n} members",
            each[0],
            f"FaIR on {FAIR_MEMBERS} members",
            each[1],
            20,
            close(1e-3),
        )


TASKS = {"energy-balance": energy_balance}
