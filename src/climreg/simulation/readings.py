"""Other ways to read McKitrick's text, each tried on the cells whose TLS biases he quotes."""

import numpy as np
import pandas as pd

from climreg.arrays import Array
from climreg.regression.tls import tls
from climreg.settings.simulation import Design
from climreg.simulation.model import Cell, base_draws, cell_moments, centred_products, loadings

REPLICATES = 4000
EQUATIONS = {"none": 4, "independent": 5, "correlated": 6}


def _readings(products: dict[str, Array], cell: Cell, design: Design) -> dict[str, Array]:
    def moments(source: str = "centred", **changes: float) -> Array:
        return cell_moments(products[source], loadings({**cell, **changes}, design)[:3])

    stated = moments()
    sd = np.sqrt(np.diagonal(stated, 0, -2, -1))
    standardised = tls(stated / sd[:, :, None] / sd[:, None, :]).slopes[:, 0]
    last_row = tls(stated).vectors[:, -1, :]
    s = cell["signal_to_noise"]
    return {
        "as stated": tls(stated).slopes[:, 0],
        "columns standardised, slope scaled back": standardised * sd[:, 2] / sd[:, 0],
        "columns standardised, slope left so": standardised,
        "variables not centred": tls(moments("uncentred")).slopes[:, 0],
        "signals drawn once for all replicates": tls(moments("fixed")).slopes[:, 0],
        "signal noise of variance 1/s": tls(moments(signal_to_noise=np.sqrt(s))).slopes[:, 0],
        "signals scaled by the true noise ratio": tls(stated, s * cell["noise"]).slopes[:, 0],
        "response noise halved": tls(moments(noise=cell["noise"] / 2)).slopes[:, 0],
        "first signal fitted alone": tls(stated[:, ::2, ::2]).slopes[:, 0],
        "last row of H for its last column, in size": np.abs(last_row[:, 0] / last_row[:, -1]),
    }


def try_readings(design: Design, seed: int) -> pd.DataFrame:
    """Return TLS's median bias under each reading, at c = 0, s = 2 and unscaled response noise."""
    cells = [
        c for c in design.cells() if (c["coupling"], c["noise"], c["signal_to_noise"]) == (0, 1, 2)
    ]
    draws = base_draws(cells[0], REPLICATES, np.random.default_rng(seed), instruments=False)
    products = {"centred": centred_products(draws), "uncentred": draws @ draws.mT}
    draws[:, :2] = draws[0, :2]
    products["fixed"] = centred_products(draws)
    table: dict[str, dict[str, float]] = {}
    for cell in cells:
        found = _readings(products, cell, design)
        column = {name: np.median(values) - cell["beta"] for name, values in found.items()}
        trimmed = np.sort(found["as stated"])[REPLICATES // 100 : -REPLICATES // 100]
        column["as stated, mean without the outer 1%"] = trimmed.mean() - cell["beta"]
        table[f"β {cell['beta']:g}, Eq. {EQUATIONS[cell['omitted']]}"] = column
    return pd.DataFrame(table).rename_axis("reading").reset_index()
