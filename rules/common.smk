# Input functions. Those that can lack data wait for the attempt to download it.

from functools import partial

from climreg.workflow.datasets import missing


def attempt_first(names):
    if missing(plan, names):
        checkpoints.attempt_downloads.get()


def if_obtainable(name, files, _):
    attempt_first([name])
    return [] if plan.lacking(name) else files


def for_each_analysis(files_of):
    """Make a function for each, so that those with data do not wait for the downloads."""
    return [partial(if_obtainable, name, files_of(name)) for name in plan.analyses]


def claimed_tables(_):
    attempt_first(name for name, _ in plan.claimed)
    wanted = sorted(plan.claimed)
    return [f"results/{name}/{file}" for name, file in wanted if not plan.lacking(name)]


def lacking(_, input):
    """Take `input`, so that this is asked again once the downloads have been attempted."""
    return {name: plan.lacking(name) for name in plan.analyses if plan.lacking(name)}


def figure_inputs(wildcards):
    with plain_errors():
        return [f"results/{wildcards.analysis}/{file}" for file in pages.figure(wildcards).reads]


def run_of(wildcards):
    return plan.analyses[wildcards.analysis].run_jobs[wildcards.run]
