"""Figures, provenance, pages, the claims ledger and the index."""

from functools import partial

from climreg.workflow.plan import source_inputs


def page_if_obtainable(name, _):
    attempt_first([name])
    return [] if plan.lacking(name) else f"results/{name}/index.html"


# One function for each analysis, so that those with data do not wait for the downloads.
obtainable_pages = [partial(page_if_obtainable, name) for name in plan.analyses]


def claimed_tables(_):
    attempt_first(name for name, _ in plan.claimed)
    return [f"results/{name}/{file}" for name, file in sorted(plan.claimed) if not plan.lacking(name)]


def lacking(_, input):
    """Take `input`, so that this is asked again once the downloads have been attempted."""
    return {name: plan.lacking(name) for name in plan.analyses if plan.lacking(name)}


rule draw_figure:
    input:
        lambda w: [f"results/{w.analysis}/{file}" for file in plan.figure(w).reads],
    output:
        report(
            "results/{analysis}/figures/{figure}.{format}",
            caption="caption.rst",
            category="{analysis}",
            labels={"figure": "{figure}"},
        ),
    log:
        "results/{analysis}/logs/draw_figure/{figure}.{format}.log",
    wildcard_constraints:
        figure="[^/.]+",
        format="png|pdf|svg",
    params:
        drawing=plan.drawing,
    threads: 1
    resources:
        **needs(),
    conda:
        ENVIRONMENT
    script:
        "../scripts/draw_figure.py"


rule record_provenance:
    input:
        sources=lambda w: source_inputs(plan.sources(w.analysis)),
        results=lambda w: plan.paths(w.analysis, "table", "file"),
    output:
        provenance="results/{analysis}/provenance.json",
    log:
        "results/{analysis}/logs/record_provenance.log",
    params:
        **plan.params("record_provenance", random=True),
        settings=lambda w: plan.settings(w.analysis),
        sources=lambda w: [str(source) for source in plan.sources(w.analysis)],
        mark=lambda w: plan.mark(w.analysis),
    threads: 1
    resources:
        **needs(per_input_mb=0),
    conda:
        ENVIRONMENT
    script:
        "../scripts/record_provenance.py"


rule write_page:
    input:
        "results/{analysis}/provenance.json",
        lambda w: plan.paths(w.analysis, "finding", "table", "figure", "file"),
    output:
        page="results/{analysis}/index.html",
    log:
        "results/{analysis}/logs/write_page.log",
    params:
        code=lambda _: plan.page_digest("write_page"),
        shown=lambda w: plan.shown(w.analysis),
    threads: 1
    resources:
        **needs(per_input_mb=0),
    conda:
        ENVIRONMENT
    script:
        "../scripts/write_page.py"


rule judge_claims:
    localrule: True
    input:
        claimed_tables,
    output:
        claims="results/claims.csv",
        ledger="results/ledger.json",
    log:
        "results/logs/judge_claims.log",
    params:
        **plan.params("judge_claims"),
        studies=lambda _: plan.studies,
        lacking=lacking,
    threads: 1
    resources:
        **needs(),
    conda:
        ENVIRONMENT
    script:
        "../scripts/judge_claims.py"


rule write_index:
    localrule: True
    input:
        obtainable_pages,
        ["results/ledger.json"] if plan.studies else [],
    output:
        page="results/index.html",
    log:
        "results/logs/write_index.log",
    params:
        code=lambda _: plan.page_digest("write_index"),
        order=list(plan.analyses),
        foreign=lambda _: plan.foreign(),
        lacking=lacking,
    threads: 1
    resources:
        **needs(),
    conda:
        ENVIRONMENT
    script:
        "../scripts/write_index.py"
