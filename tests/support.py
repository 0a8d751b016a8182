"""What several test files share."""

import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
import yaml

from climreg.config import load_config
from climreg.errors import InputError
from climreg.home import HOME


def shipped(name, **changes):
    """Return a shipped analysis's settings."""
    return load_config([]).analyses[name].model_copy(update=changes)


def statistics(table):
    return dict(zip(table.statistic, table.value))


def in_mirror(mirror, pattern):
    """Find sample files that a mirror may hold besides the catalogue's."""
    return sorted(mirror.glob(pattern)) or pytest.skip(f"the mirror has no {pattern}")


def write_config(path="my.yaml", seed=0, **analyses):
    Path(path).write_text(yaml.safe_dump({"seed": seed, "analyses": analyses}, sort_keys=False))
    return path


def command(*arguments):
    return [sys.executable, "-c", "from climreg.cli import main; main()", *map(str, arguments)]


def climreg(*arguments, fails=False, cwd=None, prefix=(), **environment):
    """Run the command, and return all that it printed."""
    done = subprocess.run(
        [*prefix, *command(*arguments)],
        cwd=cwd,
        env=os.environ | environment,
        text=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        timeout=3000,
    )
    assert bool(done.returncode) == fails, done.stdout[-4000:]
    return done.stdout


@contextmanager
def started(*arguments, until):
    """Start the command, and yield its process once the file `until` has something in it."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command(*arguments), **options) as process:
        try:
            while process.poll() is None and not (
                Path(until).exists() and Path(until).stat().st_size
            ):
                time.sleep(0.01)
            yield process
        finally:
            process.kill()


def rules_run(*arguments, **options):
    """Run the command, and list the rule of each job that did work."""
    log = climreg(*arguments, "--full-log", **options)
    rules = re.findall(r"^ *(?:local)?(?:rule|checkpoint) (\w+):", log, re.MULTILINE)
    return sorted(rule for rule in rules if rule != "all")


def tables(results):
    """Return the text of every table under a results folder."""
    paths = [path for path in Path(results).rglob("*.csv") if "parts" not in path.parts]
    return {str(path.relative_to(results)): path.read_text() for path in paths}


def starter(method):
    return HOME / "config/starters" / f"{method}.yaml"


def following_advice(attempt, choice=0, **settings):
    """Add the setting that each refusal spells out. Return the result and those settings."""
    for _ in range(4):
        try:
            return attempt(**settings), settings
        except InputError as error:
            advice = re.findall(r"`(\w+: [^`]+)`", str(error))
            assert advice, error
            for key, value in yaml.safe_load(advice[choice]).items():
                settings[key] = settings.get(key, {}) | value if isinstance(value, dict) else value
    raise AssertionError(f"the advice does not help: {settings}")
