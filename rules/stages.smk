# A rule for each stage of each method. The stages.yaml of a package in src/climreg/methods or
# src/climreg/studies declares them, and docs/architecture.md draws the chain that they form.

from climreg.pipelines import all_stages


# Records beside the results say what made them. A job whose record no longer holds takes this
# file as an input, and it is new in every run.
rule notice_changes:
    output:
        touch(execution.changes),
    localrule: True


for stage in all_stages().values():

    rule:
        name:
            stage.name
        input:
            execution.inputs(stage.name),
        output:
            [f"results/{{analysis}}/{file.path}" for file in stage.files],
        log:
            f"results/{{analysis}}/logs/{stage.name}" + ("/{part}.log" if stage.each else ".log"),
        wildcard_constraints:
            analysis=execution.analyses_with(stage),
        priority: stage.priority
        group:
            execution.group(stage.group)
        conda:
            ENVIRONMENT
        resources:
            **needs(**stage.needs),
        run:
            execution.carry_out(rule, wildcards, conda_env)

    workflow.get_rule(stage.name).docstring = stage.about
