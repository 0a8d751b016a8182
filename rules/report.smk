# Figures, provenance, pages, the claims ledger and the index.

from climreg.workflow.pages import page_digest
from climreg.workflow.wiring import source_inputs


rule draw_figure:
    input:
        figure_inputs,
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
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        drawing=pages.drawing,
    script:
        "../scripts/draw_figure.py"


rule record_provenance:
    input:
        sources=lambda w: source_inputs(plan.sources(w.analysis)),
        finding=lambda w: pages.paths(w.analysis, "finding")[0],
        results=lambda w: pages.paths(w.analysis, "table", "file"),
    output:
        provenance="results/{analysis}/provenance.json",
    log:
        "results/{analysis}/logs/record_provenance.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(per_input_mb=0),
    params:
        **plan.params("record_provenance", random=True),
        settings=lambda w: plan.settings(w.analysis),
        sources=lambda w: [str(source) for source in plan.sources(w.analysis)],
        mark=lambda w: pages.mark(w.analysis),
    script:
        "../scripts/record_provenance.py"


rule write_page:
    input:
        "results/{analysis}/provenance.json",
        lambda w: pages.paths(w.analysis),
    output:
        page="results/{analysis}/index.html",
    log:
        "results/{analysis}/logs/write_page.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(per_input_mb=0),
    params:
        code=lambda _: page_digest("write_page"),
        shown=lambda w: pages.shown(w.analysis),
        command=lambda w: pages.command(w.analysis),
        study=lambda w: plan.study_of.get(w.analysis, ""),
    script:
        "../scripts/write_page.py"


rule judge_claims:
    input:
        claimed_tables,
    output:
        claims="results/claims.csv",
        ledger="results/ledger.json",
    log:
        "results/logs/judge_claims.log",
    localrule: True
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("judge_claims"),
        studies=lambda _: plan.studies,
        commands=lambda _: {name: pages.command(name) for name in plan.analyses},
        lacking=lacking,
    script:
        "../scripts/judge_claims.py"


rule write_index:
    input:
        for_each_analysis(lambda name: f"results/{name}/index.html"),
        ["results/ledger.json"] if plan.studies else [],
    output:
        page="results/index.html",
    log:
        "results/logs/write_index.log",
    localrule: True
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        code=lambda _: page_digest("write_index"),
        order=list(plan.analyses),
        foreign=lambda _: pages.foreign(),
        lacking=lacking,
    script:
        "../scripts/write_index.py"
