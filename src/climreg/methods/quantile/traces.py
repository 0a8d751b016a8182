"""Join the quantiles of lead times into traces, by the Schaake shuffle (Clark et al. 2004).

The order is that of past errors, so traces stay high or low for as long as errors did.
"""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from climreg.arrays import Array
from climreg.methods.quantile.curves import Prediction
from climreg.methods.quantile.model import Blended, Group
from climreg.methods.quantile.settings import PERCENTILES, Training


def past_ranks(
    groups: Sequence[Group | Blended], pairs: pd.DataFrame, settings: Training
) -> dict[tuple[str, float], tuple[int, ...]]:
    """Rank where the observations fell in their forecasts, over 99 of a site's fullest issues."""
    found: dict[tuple[str, float], tuple[int, ...]] = {}
    for site, rows in pairs.groupby("site"):
        own, counts = [g for g in groups if g.site == site], rows.issue.value_counts().sort_index()
        issues = counts.index[counts >= counts.median()]
        issues = issues[np.linspace(0, len(issues) - 1, len(PERCENTILES)).astype(int)]
        places = pd.DataFrame(np.nan, issues.unique(), sorted(g.lead for g in own))
        for group in own:
            if len(past := rows[(rows.lead == group.lead) & rows.issue.isin(issues)]):
                gaps = past.observed.to_numpy()[:, None] - group.predict(past, settings).percentiles
                places.loc[past.issue, group.lead] = np.sign(gaps).mean(axis=1)
        ranks = places.ffill(axis=1).bfill(axis=1).fillna(0).loc[issues].rank(method="first")
        found |= {(site, lead): tuple(map(int, ranks[lead])) for lead in ranks}
    return found


def shuffled(prediction: Prediction, ranks: Array) -> pd.DataFrame:
    values = prediction.percentiles[:, ranks.argsort(kind="stable").argsort()]
    return pd.DataFrame(values, columns=[f"trace {i + 1}" for i in range(len(ranks))])


def horizon(traces: pd.DataFrame, thresholds: Sequence[float]) -> pd.DataFrame:
    """Give each issue's probability of passing a level at any of its lead times."""
    peaks = traces.drop(columns="valid").groupby(["site", "issue"]).max()
    table = peaks[["lead"]].rename(columns={"lead": "last_lead"})
    for threshold in thresholds:
        share, name = (
            (peaks.filter(like="trace") > threshold).mean(axis=1),
            f"p_above_{threshold:g}",
        )
        table[name] = share.clip(0.01, 0.99)
        table[f"{name}_is"] = np.select([share == 0, share == 1], ["at most", "at least"], "about")
    return table.reset_index()
