# climreg: the replication, or with --configfile a user's own analyses.

import gc
import sys
import time
from pathlib import Path

from climreg.workflow.closing import failure_message, success_message, unless_explained
from climreg.workflow.guard import plain_errors, take_folder
from climreg.workflow.plan import Plan, needs, outputs, share_library

STARTED = time.time()
ENVIRONMENT = "../envs/climreg.yaml"

gc.freeze()  # or collections during planning, and at exit, scan every loaded module
share_library()
logger.addFilter(unless_explained(since=STARTED))
with plain_errors():
    plan = Plan(workflow.overwrite_configfiles, config)
config["captions"] = plan.captions()  # for `snakemake --report`


wildcard_constraints:
    analysis=plan.of_kind(),


include: "rules/common.smk"
include: "rules/data.smk"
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
        for_each_analysis(plan.targets),
        ["results/claims.csv"] if plan.studies else [],
        "results/index.html",


onstart:
    with plain_errors():
        plan.lock = take_folder(plan.config.owners)


onsuccess:
    print(success_message(plan, Path(ATTEMPT).exists(), STARTED), file=sys.stderr)
    Path(ATTEMPT).unlink(missing_ok=True)


onerror:
    print(failure_message(since=STARTED), file=sys.stderr)
    Path(ATTEMPT).unlink(missing_ok=True)
