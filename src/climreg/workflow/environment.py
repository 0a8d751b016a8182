"""What jobs inherit from the process that plans them."""

import os

from climreg.home import HOME, PACKAGE


def share_library() -> None:
    """Let jobs in a conda environment import a clone's library, which is not installed there."""
    if PACKAGE.parent == HOME / "src":
        paths = [str(PACKAGE.parent), *filter(None, [os.environ.get("PYTHONPATH")])]
        os.environ["PYTHONPATH"] = os.pathsep.join(paths)
