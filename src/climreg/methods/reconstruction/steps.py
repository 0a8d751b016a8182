"""Which proxies each step uses, and the standardised matrix that holds them all."""

from collections.abc import Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any, ClassVar

import numpy as np
import pandas as pd

from climreg.arrays import Array
from climreg.errors import InputError, listed
from climreg.methods.reconstruction.labelled import Labelled
from climreg.methods.reconstruction.network import principal_components, rule_n
from climreg.methods.reconstruction.scaling import standardised, within
from climreg.methods.reconstruction.screening import screen
from climreg.methods.reconstruction.settings import Assembly, Step


@dataclass(frozen=True)
class Reduction:
    """One network's PCs in one step."""

    network: str
    first: int
    members: Array
    centring: str
    count: int


@dataclass(frozen=True)
class Steps(Labelled):
    """Every series that some step uses: the plain proxies, then each step's network PCs."""

    DIMS: ClassVar = {
        "years": ["year"],
        "names": ["series"],
        "groups": ["series"],
        "weights": ["series"],
        "values": ["year", "series"],
        "firsts": ["step"],
        "used": ["step", "series"],
        "components": ["step", "component"],
    }

    years: Array
    names: Array
    groups: Array
    weights: Array
    values: Array  # (years, series), standardised; NaN before a series is first used
    firsts: Array
    used: Array  # (steps, series)
    components: Array  # (steps, temperature PCs): which ones each step reconstructs

    def owner(self) -> Array:
        """Return the step that each year's spliced value comes from."""
        return np.searchsorted(self.firsts, self.years, "right") - 1


@dataclass(frozen=True)
class ProxyNetwork:
    """How raw proxies become the steps' matrix. Noise networks go the same way."""

    years: Array
    raw: Array  # (years, proxies in use)
    plain: Array  # the columns of `raw` that enter as they are
    reductions: list[Reduction]
    settings: Assembly

    def matrix(self, raw: Array) -> Array:
        """Reduce and standardise (..., years, proxies), whose last row is the last year."""
        years = self.years[-raw.shape[-2] :]
        calibration = within(years, self.settings.calibration)
        if self.reductions:
            parts = [raw[..., self.plain]]
            for r in self.reductions:
                rows = years >= r.first
                members = raw[..., rows.argmax() :, r.members]
                (pcs,) = principal_components(members, calibration[rows], [r.centring], r.count)
                parts.append(np.full((*raw.shape[:-1], r.count), np.nan))
                parts[-1][..., rows, :] = pcs.scores
            raw = np.concatenate(parts, axis=-1)
        return standardised(raw, calibration, self.settings.proxy_scaling)


def _steps(starts: Array, settings: Assembly) -> list[Step]:
    if settings.steps:
        steps = sorted({step.first: step for step in settings.steps}.items())
        if steps[-1][0] > settings.span[0]:
            raise InputError(
                f"step {steps[-1][0]} starts after {settings.span[0]}, so it cannot be verified."
                " Remove it."
            )
        return [step for _, step in steps]
    rounded = np.minimum(
        np.ceil(starts / settings.step_years) * settings.step_years, settings.span[0]
    )
    firsts = np.unique(np.where(starts == starts.min(), starts, rounded))
    return [Step(first=int(first)) for first in firsts]


def _matches(names: pd.Series, patterns: list[str], setting: str) -> Array:
    found = [[fnmatchcase(n.casefold(), p.casefold()) or n == p for n in names] for p in patterns]
    for pattern, row in zip(patterns, found):
        if not any(row):
            raise InputError(
                f"`{setting}` names '{pattern}', which matches none of: {listed(names)}."
            )
    return np.any(found, axis=0)


def _weights(names: pd.Series, given: Mapping[str, float]) -> Array:
    weights = np.ones(len(names))
    for pattern, weight in given.items():
        weights[_matches(names, [pattern], "weights")] = weight
    return weights


def _spans(sites: pd.DataFrame, firsts: Array) -> Array:
    """Tell which proxies each step can use, as (steps, proxies)."""
    spans = (sites.first_year.to_numpy() <= firsts[:, None]) & (
        sites.step.isna().to_numpy() | (sites.step.to_numpy() == firsts[:, None])
    )
    if not spans.any(axis=1).all():
        raise InputError(
            f"no proxy spans step {firsts[spans.any(axis=1).argmin()]}. Remove that step."
        )
    return spans


def _reductions(
    raw: Array, firsts: Array, members: Mapping[str, Array], settings: Assembly, seed: int
) -> list[Reduction]:
    """Choose each network's PCs in each step. `members` tells, by step, which proxies are in it."""
    years, rng = np.arange(firsts[0], settings.span[1] + 1), np.random.default_rng(seed)
    reductions = []
    for name, network in settings.networks.items():
        for first, row in zip(firsts, members[name]):
            if len(own := np.flatnonzero(row)):
                count = network.retain
                if count == "rule-n":
                    calibration = within(years[years >= first], settings.calibration)
                    count = rule_n(raw[years >= first][:, own], calibration, network.centring, rng)
                reductions.append(
                    Reduction(name, first, own, network.centring, min(count, len(own)))
                )
    return reductions


def _components(steps: list[Step], used: Array, settings: Assembly) -> Array:
    chosen = [
        step.components or settings.components or int(np.clip(count // 10, 1, 5))
        for step, count in zip(steps, used.sum(axis=1))
    ]
    numbers = [range(1, c + 1) if isinstance(c, int) else c for c in chosen]
    return np.array([np.isin(np.arange(1, max(map(max, numbers)) + 1), n) for n in numbers])


def assemble(
    proxies: pd.DataFrame, sites: pd.DataFrame, settings: Assembly, seed: int = 0
) -> tuple[Steps, ProxyNetwork]:
    """Build the steps from screened sites (Mann, Bradley and Hughes 1998)."""
    if sites.first_year.isna().all():
        reasons = listed(sites.proxy + " (" + sites.remark + ")", 3)
        raise InputError(
            f"no proxy can be used: {reasons}. Change the periods, or set `interpolate`."
        )
    # In order of their starts, each step's proxies are adjacent and need no copying.
    sites = sites.sort_values("first_year", kind="stable")
    steps = _steps(sites.first_year.dropna().to_numpy(), settings)
    firsts = np.array([step.first for step in steps])
    spans = _spans(sites, firsts)
    in_use = spans.any(axis=0)
    members = {
        name: (spans & _matches(sites.proxy, network.members, "members"))[:, in_use]
        for name, network in settings.networks.items()
    }
    sites, spans = sites[in_use], spans[:, in_use]
    years = np.arange(firsts[0], settings.span[1] + 1)
    rows = years - int(proxies["year"].iloc[0])  # the table has a row for every year
    raw = proxies.to_numpy(float)[rows][:, proxies.columns.get_indexer(sites.proxy)].copy()
    raw[years[:, None] < sites.first_year.to_numpy()] = np.nan
    plain = np.flatnonzero(~np.any([np.zeros_like(spans), *members.values()], axis=(0, 1)))
    reductions = _reductions(raw, firsts, members, settings, seed)
    names = list(sites.proxy.iloc[plain])
    groups = list(sites.group.astype(str).fillna("").iloc[plain])
    used = spans[:, plain]
    for r in reductions:
        step = f" ({r.first})" if len(firsts) > 1 else ""
        names += [f"{r.network} PC{i + 1}{step}" for i in range(r.count)]
        groups += [r.network] * r.count
        used = np.hstack([used, np.repeat((firsts == r.first)[:, None], r.count, axis=1)])
    network = ProxyNetwork(years, raw, plain, reductions, settings)
    labels = np.array(names), np.array(groups, str), _weights(pd.Series(names), settings.weights)
    components = _components(steps, used, settings)
    return Steps(years, *labels, network.matrix(raw), firsts, used, components), network


def assemble_networks(
    proxies: pd.DataFrame, sites: pd.DataFrame, settings: Assembly, seed: int
) -> dict[str, Any]:
    screening = screen(proxies, sites, settings)
    return {"networks": assemble(proxies, screening, settings, seed)[0], "screening": screening}
