# A rule for each stage of each method. The stages.yaml of a package in src/climreg/methods or
# src/climreg/studies declares them, and docs/architecture.md draws the chain that they form.

from climreg.pipelines import all_stages
from climreg.workflow.records import log_path

for stage in all_stages().values():

    rule:
        name:
            stage.name
        input:
            execution.inputs(stage.name),
        output:
            [f"results/{{analysis}}/{file.path}" for file in stage.files],
        log:
            log_path(stage.name, "{analysis}", "{part}" if stage.each else "").as_posix(),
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
