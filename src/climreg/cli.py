"""The climreg command: a thin layer over the workflow, for use outside a clone."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from climreg.catalogue import CACHE, catalogue, dataset_named
from climreg.errors import InputError, about, suggestion
from climreg.home import HOME
from climreg.io.fetch import fetch_reachable
from climreg.settings.base import as_list
from climreg.settings.reading import read_yaml
from climreg.workflow.closing import not_downloaded
from climreg.workflow.execution import plain_errors

STARTERS = HOME / "config/starters"


@click.group()
@click.version_option(package_name="climreg")
def main() -> None:
    """Check published regression results in climate science, or run the methods on your data."""


@main.command()
@click.argument("method")
def init(method: str) -> None:
    """Write METHOD.yaml, a starter config that runs as it is.

    METHOD is gls, quantile, reconstruction, fingerprint, simulation or ensemble.
    """
    methods = sorted(path.stem for path in STARTERS.glob("*.yaml"))
    target = Path(f"{method.lower()}.yaml")
    with plain_errors():
        if method.lower() not in methods:
            raise InputError(f"unknown method '{method}'. {suggestion(method, methods)}")
        if target.exists():
            raise InputError(f"{target} exists, and is left as it is. Rename it first.")
        target.write_bytes((STARTERS / target).read_bytes())
    click.echo(f"Wrote {target}. Run it with: climreg run {target}")


def _defaults() -> list[str]:
    """Spell out the default profile. Snakemake would announce it, or take one of the user's."""
    options = ["--workflow-profile", "none"]
    for key, value in read_yaml(HOME / "profiles/default/config.yaml").items():
        options += [f"--{key}", *([] if value == "true" else as_list(value))]
    return options


def config_files(given: Sequence[str]) -> list[str]:
    return [
        word
        for before, word in zip(["", *given], given)
        if word.lower().endswith((".yaml", ".yml")) and not before.endswith(("file", "profile"))
    ]


def snakemake_arguments(given: Sequence[str]) -> list[str]:
    """Pick out the config files, and pass everything else on."""
    configs = config_files(given)
    for path in map(Path, configs):
        if not path.is_file():
            raise InputError(f"there is no config file {path}. `climreg init METHOD` writes one.")
        with about(path):  # Snakemake's own messages give no line, or a traceback
            if not isinstance(read_yaml(path), dict):
                raise InputError("it must start with `analyses:`. `climreg init gls` shows how.")
    own = {"--full-log": "--logger-climreg-full"}
    own |= (
        {} if Path("profiles/slurm").exists() else {"profiles/slurm": str(HOME / "profiles/slurm")}
    )
    rest = [own.get(word, word) for word in given if word not in configs]
    sized = any(word.startswith(("-c", "--cores", "-j", "--jobs", "--profile")) for word in rest)
    rest += [] if sized else ["--cores", "all"]
    # Last, because --configfile would take a target after it for another file.
    last = ["--configfile", *configs] if configs else []
    return [*_defaults(), "--snakefile", str(HOME / "Snakefile"), *rest, *last]


@main.command(context_settings={"ignore_unknown_options": True})
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED, metavar="[CONFIG] [OPTIONS]")
def run(arguments: tuple[str, ...]) -> None:
    """Run the analyses in CONFIG or, without one, the replication. Results go to ./results.

    Targets and options, such as --cores 2 or --dry-run, go to Snakemake. Its full log is in
    .snakemake/log, and --full-log prints it.
    """
    dry = {"-n", "--dry-run", "--dryrun"} & {*arguments}
    with plain_errors(failed=None if dry else [*map(Path, config_files(arguments))]):
        command = [sys.executable, "-m", "snakemake", *snakemake_arguments(arguments)]
    os.execv(sys.executable, command)


@main.command()
@click.argument("names", nargs=-1)
@click.option("--fetch", "everything", is_flag=True, help="Fetch every data set.")
def data(names: tuple[str, ...], everything: bool) -> None:
    """List the catalogue, or fetch the data sets NAMES into ./data/cache ahead of time."""
    with plain_errors():
        chosen = [dataset_named(name) for name in names] or list(catalogue().values())
        real = [dataset for dataset in chosen if not dataset.simulated]
        failures = fetch_reachable(real) if names or everything else {}
    for dataset in chosen:
        state = "at hand" if dataset.at_hand() else "to fetch"
        click.echo(f"{dataset.name:<24}{state:<10}{dataset.description}")
    if failures:
        sys.exit("\n".join(not_downloaded(failures)))
    if not (names or everything):
        click.echo(f"\n`climreg data --fetch` brings them all into {CACHE}.")
