import re
import tomllib
from pathlib import Path

import pytest
import yaml
from support import starter

from climreg.cli import snakemake_arguments
from climreg.config import load_config
from climreg.errors import InputError
from climreg.home import HOME
from climreg.pipelines import METHODS

GOOD = "analyses:\n  a:\n    method: gls\n    data: t.csv\n    response: y\n    predictors: [x]\n"


def load(text, folder="my données [1]"):
    Path(folder).mkdir(exist_ok=True)
    Path(folder, "t.csv").touch()
    Path(folder, "my.yaml").write_text(text)
    return load_config([Path(folder, "my.yaml")])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            GOOD + "    eror: ar1\n",
            "my.yaml: analysis 'a': unknown key 'eror'. Did you mean 'errors'",
        ),
        (
            GOOD + "    format: {decimals: ','}\n",
            "`format`: unknown key 'decimals'. Did you mean 'decimal'",
        ),
        (GOOD.replace("analyses", "analysis"), "Did you mean 'analyses'"),
        (GOOD.replace("gls", "gsl"), "Did you mean 'gls'"),
        (GOOD.replace("    response: y\n", ""), "`response` is required"),
        (GOOD.replace("t.csv", "u.csv"), "no file matches .*u.csv"),
        (GOOD.replace("t.csv", "results/b/series.csv"), "run that one first"),
        (GOOD.replace("t.csv", "dataset:globworm"), "Did you mean 'globwarm'"),
        (GOOD + "    errors: garch\n", "unknown error model"),
        (GOOD + "    confidence: 95\n", "`confidence`: input should be less than 1, not 95"),
        (GOOD + GOOD.partition("\n")[2], "line 7 repeats 'a'"),
        (GOOD + GOOD.partition("\n")[2].replace(" a:", " A:"), "another analysis has this name"),
        ("analyses:\n  a:\n", "settings are missing"),
        ("analyses: [", "not valid YAML"),
        ("", "must start with `analyses:`"),
        *[
            (GOOD.replace(" a:", f" '{name}':"), "cannot be a folder")
            for name in ["../up", "a/b", "..", "a;rm", "<b>", "{x}", "logs"]
        ],
    ],
)
def test_mistakes_get_one_message(text, message):
    with pytest.raises(InputError, match=message):
        load(text)


def test_paths_are_relative_to_the_config_and_words_stay_words():
    text = GOOD.replace("t.csv", "'t*.csv'").replace("[x]", "[NO, 2020]").replace("gls", "GLS")
    analysis = load(text + "    errors: ARMA(1, 1)\n    cross_check: yes\n").analyses["a"]
    assert analysis.data.files() == [Path("my données [1]/t.csv")]
    assert (analysis.predictors, analysis.errors, analysis.cross_check) == (
        ["NO", "2020"],
        "arma11",
        True,
    )


@pytest.mark.parametrize("method", METHODS)
def test_each_starter_is_valid_and_needs_no_download(method):
    assert {a.method for a in load_config([starter(method)]).analyses.values()} == {method}
    assert set(re.findall(r"dataset:([a-z]+)", starter(method).read_text())) <= {
        "globwarm",
        "simulated",
    }


def test_the_command_passes_targets_before_the_config():
    Path("my.yaml").write_text("analyses: {}")
    assert snakemake_arguments(["--cores", "2", "my.yaml", "x.png"])[-5:] == [
        "--cores",
        "2",
        "x.png",
        "--configfile",
        "my.yaml",
    ]
    with pytest.raises(InputError, match="no config file"):
        snakemake_arguments(["other.yaml"])


def test_the_conda_environment_is_in_step_with_pyproject():
    required = tomllib.loads((HOME / "pyproject.toml").read_text())["project"]["dependencies"]
    only_for_planning = ("snakemake", "click", "filelock")
    *conda, pip = yaml.safe_load((HOME / "envs/climreg.yaml").read_text())["dependencies"]
    listed = {entry.replace(" ", "").replace("-base", "") for entry in conda[2:] + pip["pip"]}
    assert listed == {entry for entry in required if not entry.startswith(only_for_planning)}


def test_the_lock_file_names_only_the_public_index():
    hosts = set(re.findall(r"https?://([^/\"]+)", (HOME / "uv.lock").read_text()))
    assert hosts == {"pypi.org", "files.pythonhosted.org"}


@pytest.mark.parametrize("method", ["gls", "quantile"])
def test_a_starter_has_no_period_to_cut_the_users_own_table(method):
    analyses = load_config([HOME / f"config/starters/{method}.yaml"]).analyses
    assert not any(getattr(analysis, "period", None) for analysis in analyses.values())


def test_an_unquoted_bracket_is_explained_with_its_line():
    Path("my.yaml").write_text("analyses:\n  a:\n    predictors: [TSI [W/m2]]\n")
    with pytest.raises(InputError, match="^my.yaml: .*line 3.*put quotes around"):
        snakemake_arguments(["my.yaml"])
