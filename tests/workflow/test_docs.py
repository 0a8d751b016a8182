import re
import runpy
from pathlib import Path

import pytest
from support import climreg

from climreg.config import load_config
from climreg.home import HOME

PAGES = [HOME / "README.md", *sorted((HOME / "docs").glob("*.md"))]


def blocks(language):
    text = "".join(page.read_text() for page in PAGES)
    return re.findall(f"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def configs():
    paths = [Path(f"example-{i}.yaml") for i in range(len(blocks("yaml")))]
    for path, text in zip(paths, blocks("yaml")):
        path.write_text(text)
    return paths


def test_the_library_examples_run():
    names = {}
    exec("".join(blocks("python")), names)
    assert names["fit"].estimates.estimate.iloc[-1] == pytest.approx(0.01, abs=0.002)


def test_every_method_has_a_valid_config():
    assert len({analysis.method for analysis in load_config(configs()).analyses.values()}) == 6


@pytest.mark.full
def test_the_configs_run():
    climreg("run", *configs())
    assert len(list(Path("results").glob("*/index.html"))) == len(blocks("yaml"))


def test_generated_pages_are_current():
    for name, page in runpy.run_path(str(HOME / "docs/generate.py"))["PAGES"].items():
        assert (HOME / "docs" / name).read_text() == page(), "run docs/generate.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", page.read_text()):
        assert (page.parent / path).exists()
        assert not anchor or f"#-{anchor}\n" in (page.parent / path).read_text().lower().replace(
            " ", "-"
        )
