"""Where the workflow's own files are: inside an installed package, or at the root of a clone."""

from pathlib import Path

PACKAGE = Path(__file__).parent
HOME = PACKAGE / "bundle" if (PACKAGE / "bundle").is_dir() else PACKAGE.parents[1]
