# Quantile regression and forecast post-processing.

from climreg.settings.quantile import (
    Application,
    Exercise,
    ModelInput,
    PairColumns,
    PairInput,
    QuantileModel,
    Testing,
    Thresholds,
    Training,
)
from climreg.settings.series import Predict


rule fit_quantiles:
    """Fit the quantiles, with their standard errors."""
    input:
        series="results/{analysis}/series.csv",
    output:
        **outputs("estimates.csv", "levels.csv", "curves.csv", finding="main"),
    log:
        "results/{analysis}/logs/fit_quantiles.log",
    wildcard_constraints:
        analysis=plan.of_kind("quantile"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(minutes=120),
    params:
        **plan.params("fit_quantiles", QuantileModel, "data", random=True),
    script:
        "../scripts/fit_quantiles.py"


rule predict_quantiles:
    """Give quantiles for new rows."""
    input:
        plan.inputs(Predict),
        series="results/{analysis}/series.csv",
    output:
        **outputs("predictions.csv"),
    log:
        "results/{analysis}/logs/predict_quantiles.log",
    wildcard_constraints:
        analysis=plan.of_kind("quantile"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("predict_quantiles", QuantileModel, Predict, Thresholds),
    script:
        "../scripts/predict_quantiles.py"


rule run_exercise:
    """Go through the least-squares exercise."""
    input:
        series="results/{analysis}/series.csv",
    output:
        **outputs("exercise.csv", "risks.csv", "points.csv", "bands.csv", finding="exercise"),
    log:
        "results/{analysis}/logs/run_exercise.log",
    wildcard_constraints:
        analysis=plan.of_kind("quantile"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("run_exercise", Exercise),
    script:
        "../scripts/run_exercise.py"


rule read_pairs:
    """Read the archive of forecasts and observations."""
    input:
        plan.inputs(PairInput),
    output:
        **outputs("pairs.csv", "set-aside.json", "unit.txt"),
    log:
        "results/{analysis}/logs/read_pairs.log",
    wildcard_constraints:
        analysis=plan.of_kind("postprocessing"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("read_pairs", PairInput),
    script:
        "../scripts/read_pairs.py"


rule train_postprocessor:
    """Fit every site and lead time, and save the model."""
    input:
        pairs="results/{analysis}/pairs.csv",
        set_aside="results/{analysis}/set-aside.json",
    output:
        **outputs("model.json", "estimates.csv", "skipped.csv", finding="training"),
    log:
        "results/{analysis}/logs/train_postprocessor.log",
    wildcard_constraints:
        analysis=plan.of_kind("postprocessing"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("train_postprocessor", PairColumns, Training, "data", "format"),
    script:
        "../scripts/train_postprocessor.py"


rule verify_postprocessor:
    """Train on the earlier pairs, and score on the later ones."""
    input:
        pairs="results/{analysis}/pairs.csv",
    output:
        **outputs("scores.csv", "reliability.csv", "brier.csv", "example.csv", finding="main"),
    log:
        "results/{analysis}/logs/verify_postprocessor.log",
    wildcard_constraints:
        analysis=plan.of_kind("postprocessing"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("verify_postprocessor", Training, Testing, "data"),
    script:
        "../scripts/verify_postprocessor.py"


rule apply_postprocessor:
    """Apply an analysis's own model to new forecasts."""
    input:
        plan.inputs(Application),
        model="results/{analysis}/model.json",
    output:
        **outputs("forecasts.csv", finding="applied"),
    log:
        "results/{analysis}/logs/apply_postprocessor.log",
    wildcard_constraints:
        analysis=plan.of_kind("postprocessing"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("apply_postprocessor", Application),
    script:
        "../scripts/apply_postprocessor.py"


rule apply_saved_model:
    """Apply a saved model to new forecasts."""
    input:
        plan.inputs(ModelInput),
    output:
        **outputs("forecasts.csv", "estimates.csv", "unit.txt", finding="main"),
    log:
        "results/{analysis}/logs/apply_saved_model.log",
    wildcard_constraints:
        analysis=plan.of_kind("apply"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("apply_saved_model", ModelInput),
    script:
        "../scripts/apply_saved_model.py"
