"""Take many files of one commit from a git repository, in a few requests and with no others."""

import os
import re
import subprocess
from collections.abc import Collection, Iterator
from tempfile import TemporaryDirectory
from urllib.parse import unquote

from tenacity import Retrying, stop_after_attempt, wait_exponential

from climreg.io import download

RAW = r"https://raw\.githubusercontent\.com/([^/]+/[^/]+)/([0-9a-f]{40})/(.+)"
REMOTE = "https://github.com/{}.git"
SETTINGS = [
    "credential.helper=",
    "fetch.negotiationAlgorithm=noop",
    "gc.auto=0",
    "maintenance.auto=false",
    "http.lowSpeedLimit=100",
    "http.lowSpeedTime=30",
]


def place_in_repository(address: str) -> tuple[str, str, str] | None:
    """Return a file's repository, commit and path, if its address shows them."""
    found = re.fullmatch(RAW, address)
    return (REMOTE.format(found[1]), found[2], unquote(found[3])) if found else None


def read_files(remote: str, commit: str, paths: Collection[str]) -> Iterator[tuple[str, bytes]]:
    """Fetch the commit's list of files, and then the wanted ones together."""
    own = {"GIT_DIR", "GIT_WORK_TREE", "GIT_OBJECT_DIRECTORY", "GIT_INDEX_FILE"}  # as in a hook
    environment = {k: v for k, v in os.environ.items() if k not in own}
    environment |= {"GIT_TERMINAL_PROMPT": "0", "GIT_ASKPASS": "true"}
    with TemporaryDirectory() as folder:

        def git(*arguments: str, given: str = "") -> bytes:
            command = ["git", "-C", folder, *(w for s in SETTINGS for w in ("-c", s)), *arguments]
            options = {"input": given.encode(), "env": environment, "timeout": 900}
            return subprocess.run(command, capture_output=True, check=True, **options).stdout  # type: ignore[call-overload]

        git("init", "--bare")
        git("remote", "add", "origin", remote)
        fetch = ["fetch", "--no-tags", "--filter=blob:none", "origin"]
        waits = wait_exponential(2 * download.FIRST_WAIT)
        retrying = Retrying(stop=stop_after_attempt(4), wait=waits, reraise=True)
        retrying(git, *fetch, "--depth=1", commit)
        listing = git("ls-tree", "-r", "-z", commit).decode(errors="replace").split("\0")[:-1]
        blobs = {path: head.split()[2] for head, path in (row.split("\t", 1) for row in listing)}
        wanted = {path: blobs[path] for path in paths if path in blobs}
        retrying(git, *fetch, "--stdin", given="".join(f"{blob}\n" for blob in wanted.values()))
        for path, blob in wanted.items():
            yield path, git("cat-file", "blob", blob)
