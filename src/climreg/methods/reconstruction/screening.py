"""Which years of each proxy can be used."""

import numpy as np
import pandas as pd

from climreg.methods.reconstruction.scaling import centre_and_scale, within
from climreg.methods.reconstruction.settings import Assembly


def screen(proxies: pd.DataFrame, sites: pd.DataFrame, settings: Assembly) -> pd.DataFrame:
    """Find each proxy's unbroken run up to the last year needed, and say what limits its use."""
    first, last = settings.span
    table = proxies.set_index("year")
    table = table.reindex(np.arange(min(table.index[0], first), last + 1))
    years, known = table.index.to_numpy(), table.notna().to_numpy()
    starts = last + 1 - np.cumprod(known[::-1], axis=0).sum(axis=0)
    values = np.nan_to_num(table.to_numpy(float))
    calibration = within(years, settings.calibration)
    spread = centre_and_scale(values, calibration, settings.proxy_scaling)[1][0]
    flat = spread <= 1e-7 * np.abs(values[calibration]).max(axis=0)
    remarks = []
    for i, start in enumerate(starts):
        if start > first:
            remarks.append(f"not used: no value for {start - 1}, and {first}-{last} is needed")
        elif flat[i]:
            remarks.append("not used: no variance in calibration")
        elif settings.steps and start > max(step.first for step in settings.steps):
            remarks.append(f"not used: unbroken only from {start}, after the last step starts")
        else:
            remarks.append(
                f"used from {start}, after a gap" if known[years < start, i].any() else ""
            )
    return sites.assign(
        first_year=np.where((starts > first) | flat, np.nan, starts), remark=remarks
    )
