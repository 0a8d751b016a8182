"""Downloads, from a loopback server that limits, drops and lies."""

import hashlib
import os
import socket
import struct
import subprocess
import threading
import time
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote, urlsplit

import pytest

from climreg.catalogue import MIRROR, Dataset, catalogue
from climreg.errors import InputError
from climreg.io import download, fetch, repository

CONTENT = b"year,value\n" * 1000
CHECKSUM = hashlib.sha256(CONTENT).hexdigest()
ANSWERS = {
    "good": (200, CONTENT),
    "corrupt": (200, CONTENT.upper()),
    "portal": (200, b"<!DOCTYPE html><title>Hotel wifi</title>"),
    "gone": (404, b""),
    "limited": (429, b""),
    "banned": (429, b""),
    "busy": (503, b""),
}


class Handler(BaseHTTPRequestHandler):
    """The first part of a path lists how to answer each request for it. The last way repeats."""

    def do_GET(self):
        self.server.requests.append(self.path)
        if self.path.startswith("/git/"):
            return self.git()
        manners = self.path.split("/")[1].split("-")
        manner = manners[min(self.server.requests.count(self.path), len(manners)) - 1]
        if manner == "reset":
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            self.close_connection = True
            return self.connection.close()
        status, body = ANSWERS.get(manner, (200, CONTENT))
        self.send_response(status)
        if status == 429:
            self.send_header("Retry-After", "1" if manner == "limited" else "3600")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body if manner in ANSWERS else body[:99])
        return time.sleep(0.4 * (manner == "stalled"))

    do_POST = do_GET

    def git(self):
        address = urlsplit(self.path)
        environment = {
            "GIT_PROJECT_ROOT": str(self.server.folder),
            "GIT_HTTP_EXPORT_ALL": "1",
            "PATH_INFO": address.path,
            "QUERY_STRING": address.query,
            "REQUEST_METHOD": self.command,
            "CONTENT_TYPE": self.headers.get("Content-Type", ""),
            "GIT_PROTOCOL": self.headers.get("Git-Protocol", ""),
            "HTTP_CONTENT_ENCODING": self.headers.get("Content-Encoding", ""),
        }
        given = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        done = subprocess.run(
            ["git", "http-backend"], input=given, env=os.environ | environment, capture_output=True
        )
        self.server.sent += len(done.stdout)
        self.wfile.write(b"HTTP/1.0 200 OK\r\n" + done.stdout)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.requests, server.sent, server.folder = [], 0, Path.cwd()
    server.url = f"http://127.0.0.1:{server.server_port}"
    server.handle_error = lambda *_: None
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    monkeypatch.delenv(MIRROR, raising=False)
    monkeypatch.setattr(download, "TIMEOUT", (1, 0.2))
    monkeypatch.setattr(download, "FIRST_WAIT", 0.001)
    yield server
    server.shutdown()


@pytest.fixture
def serve(server):
    def dataset(manner, names=("a b.csv",)):
        return Dataset(
            manner, "", "", "", dict.fromkeys(names, CHECKSUM), f"{server.url}/{manner}/"
        )

    return dataset


def cached():
    return [path for path in Path("data").rglob("*") if path.is_file()]


def test_a_download_is_cached_and_a_damaged_copy_replaced(serve, server):
    for _ in range(2):
        fetch.fetch(serve("good"))
    assert server.requests == ["/good/a%20b.csv"]
    cached()[0].write_text("damaged")
    fetch.fetch(serve("good"))
    assert cached()[0].read_bytes() == CONTENT


@pytest.mark.parametrize("manner", ["busy", "reset", "truncated", "stalled", "corrupt", "portal"])
def test_a_passing_fault_is_ridden_out(serve, manner):
    assert fetch.fetch_reachable([serve(f"{manner}-good", "abcdef"), serve("good")]) == {}
    assert [path.read_bytes() for path in cached()] == [CONTENT] * 7


def test_the_wait_that_a_server_asks_for_is_kept_unless_it_is_too_long(serve, server):
    start = time.monotonic()
    fetch.fetch(serve("limited-good"))
    assert time.monotonic() - start >= 1 and len(server.requests) == 2
    reason = fetch.fetch_reachable([serve("banned")])["banned"]
    assert "429 Too Many Requests" in reason and "3,600 seconds" in reason
    assert len(server.requests) == 3


@pytest.mark.parametrize(
    ("manner", "cause"),
    [("corrupt", "SHA-256"), ("truncated", "broke"), ("gone", "404"), ("busy", "503")],
)
def test_a_lasting_fault_is_named_and_leaves_the_cache_clean(serve, manner, cause):
    with pytest.raises(InputError, match=f"127.0.0.1.*{cause}.*{MIRROR}") as caught:
        fetch.fetch(serve(manner))
    assert not cached() and "network" not in str(caught.value)


@pytest.mark.parametrize("manner", ["gone", "reset", "busy", "banned"])
def test_one_dead_address_does_not_stop_the_others(serve, manner):
    assert list(fetch.fetch_reachable([serve(manner), serve("good")])) == [manner]


def test_the_files_that_arrived_are_not_asked_for_again(serve, server):
    dataset = serve("good", "abc")
    dataset.addresses["c"] = f"{server.url}/gone-good/c"
    assert list(fetch.fetch_reachable([dataset])) == ["good"] and len(cached()) == 2
    assert fetch.fetch_reachable([dataset]) == {}
    assert Counter(server.requests) == {"/good/a": 1, "/good/b": 1, "/gone-good/c": 2}


def test_a_captive_portal_or_a_closed_port_counts_as_offline(serve, server):
    failures = fetch.fetch_reachable([serve("portal"), serve("portal-portal")])
    assert len(server.requests) == 2 and all("sign in" in why for why in failures.values())
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}/"
        failures = fetch.fetch_reachable(
            [Dataset("a", "", "", "", {"a": CHECKSUM}, url), serve("good")]
        )
    assert list(failures) == ["a"] and "no network" in failures["a"]


def test_the_mirror_comes_first_and_is_checked(serve, server, monkeypatch):
    Path("mirror/good").mkdir(parents=True)
    monkeypatch.setenv(MIRROR, "mirror")
    Path("mirror/good/a b.csv").write_text("other")
    with pytest.raises(InputError, match="SHA-256"):
        fetch.fetch_reachable([serve("good")])
    Path("mirror/good/a b.csv").write_bytes(CONTENT)
    assert fetch.fetch_reachable([serve("good")]) == {}
    assert not server.requests


@pytest.mark.parametrize("working", [True, False])
def test_many_files_of_one_repository_come_in_one_transfer(server, monkeypatch, rng, working):
    folder = Path("git/some/data")
    files = {f"run [{i}].csv": CONTENT + b"%d" % i * working for i in range(60)}
    files["run [0].csv"] = files["altered.csv"] = CONTENT
    (folder / "runs").mkdir(parents=True)
    for name, content in (files | {"altered.csv": b"?", "large": rng.bytes(500_000)}).items():
        (folder / "runs" / name).write_bytes(content)
    script = """git init -q && git add .
        git -c user.name=a -c user.email=a@example.org commit -qm a
        git config uploadpack.allowFilter true && git config uploadpack.allowAnySHA1InWant true
        git rev-parse HEAD"""
    commit = subprocess.check_output(script, shell=True, cwd=folder, text=True).strip()
    monkeypatch.setattr(repository, "RAW", rf"{server.url}/good/(some/data)/(\w+)/(.+)")
    monkeypatch.setattr(repository, "REMOTE", server.url + ("/git/{}" if working else "/gone/{}"))
    checksums = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    fetch.fetch(
        Dataset("set", "", "", "", checksums, f"{server.url}/good/some/data/{commit}/runs/")
    )
    assert {path.name: path.read_bytes() for path in cached()} == files
    if working:
        singly = [path.rpartition("/")[2] for path in server.requests if path.startswith("/good")]
        assert singly == [quote("run [0].csv"), "altered.csv"]
        assert len(server.requests) <= 2 + 6 and server.sent < 100_000


def test_a_first_run_makes_under_100_requests():
    requests = 0
    for dataset in (d for d in catalogue().values() if not d.simulated and not d.package):
        _, *rest = (fetch.address(dataset, name) for name in dataset.files)
        commits = Counter(repository.place_in_repository(url)[:2] for url in rest)
        requests += 1 + sum(6 if count >= fetch.MANY else count for count in commits.values())
    assert requests < 100


def test_every_catalogue_entry_is_pinned_and_credited():
    for dataset in catalogue().values():
        assert dataset.citation and dataset.licence
        if not dataset.simulated and not dataset.package:
            for name, checksum in dataset.files.items():
                assert len(checksum) == 64
                assert len(fetch.address(dataset, name).split("/")[5]) == 40
