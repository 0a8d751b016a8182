# climreg: the replication, or with --configfile a user's own analyses.

import gc
import sys
import time
from pathlib import Path

from climreg.workflow.closing import failure_message, success_message, unless_explained
from climreg.workflow.environment import share_library
from climreg.workflow.guard import plain_errors, take_folder
from climreg.workflow.pages import Pages
from climreg.workflow.plan import Plan
from climreg.workflow.wiring import needs, outputs

STARTED = time.time()
ENVIRONMENT = "../envs/climreg.yaml"

gc.freeze()  # or collections during planning, and at exit, scan every loaded module
share_library()
logger.addFilter(unless_explained(since=STARTED))
with plain_errors():
    plan = Plan(workflow.overwrite_configfiles, workflow.config_settings.config)
pages = Pages(plan)
config["captions"] = pages.captions()  # for `snakemake --report`


wildcard_constraints:
    analysis=plan.of_kind(),


include: "rules/common.smk"
include: "rules/data.smk"
include: "rules/series.smk"
include: "rules/gls.smk"
include: "rules/reconstruction.smk"
include: "rules/fingerprint.smk"
include: "rules/simulation.smk"
include: "rules/ensemble.smk"
include: "rules/quantile.smk"
include: "rules/report.smk"


# Asking for each file here, and not only through the index, is what rebuilds a deleted one
# and retries missing data.
rule all:
    default_target: True
    input:
        for_each_analysis(pages.targets),
        ["results/claims.csv"] if plan.studies else [],
        "results/index.html",


onstart:
    with plain_errors():
        plan.lock = take_folder(plan.owners)


onsuccess:
    reported = any(job.rule.name == "write_index" for job in workflow.dag.jobs)
    print(success_message(plan, reported, Path(ATTEMPT).exists()), file=sys.stderr)
    Path(ATTEMPT).unlink(missing_ok=True)


onerror:
    print(failure_message(since=STARTED), file=sys.stderr)
    Path(ATTEMPT).unlink(missing_ok=True)
