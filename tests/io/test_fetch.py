import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from climreg.catalogue import MIRROR, Dataset, catalogue
from climreg.errors import InputError
from climreg.io import fetch

CONTENT = b"year,value\n" * 1000


@pytest.fixture
def serve(monkeypatch):
    """Serve one file from loopback, in the manner that the first part of its path names."""
    requests, release = [], threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            manner = self.path.split("/")[1]
            self.send_response(404 if manner == "gone" else 200)
            self.send_header("Content-Length", str(len(CONTENT)))
            self.end_headers()
            self.wfile.write(
                {"good": CONTENT, "corrupt": CONTENT.upper()}.get(manner, CONTENT[:99])
            )
            if manner == "stalled":
                release.wait(5)

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    monkeypatch.delenv(MIRROR, raising=False)
    monkeypatch.setattr(fetch, "TIMEOUT", (1, 0.3))

    def dataset(manner):
        files = {"a b.csv": hashlib.sha256(CONTENT).hexdigest()}
        return Dataset(
            manner, "", "", "", files, f"http://127.0.0.1:{server.server_port}/{manner}/"
        )

    dataset.requests = requests
    yield dataset
    release.set()
    server.shutdown()


def cached():
    return [path for path in Path("data").rglob("*") if path.is_file()]


def test_a_download_is_cached_and_a_damaged_copy_replaced(serve):
    for _ in range(2):
        fetch.fetch(serve("good"))
    assert serve.requests == ["/good/a%20b.csv"]
    cached()[0].write_text("damaged")
    fetch.fetch(serve("good"))
    assert cached()[0].read_bytes() == CONTENT


@pytest.mark.parametrize("manner", ["corrupt", "truncated", "stalled", "gone"])
def test_a_bad_download_is_refused_and_leaves_the_cache_clean(serve, manner):
    with pytest.raises(InputError, match=f"127.0.0.1.*{MIRROR}"):
        fetch.fetch(serve(manner))
    assert not cached()


def test_the_mirror_comes_first_and_is_checked(serve, monkeypatch):
    Path("mirror/good").mkdir(parents=True)
    monkeypatch.setenv(MIRROR, "mirror")
    Path("mirror/good/a b.csv").write_text("other")
    with pytest.raises(InputError, match="SHA-256"):
        fetch.fetch_reachable([serve("good")])
    Path("mirror/good/a b.csv").write_bytes(CONTENT)
    assert fetch.fetch_reachable([serve("good")]) == {}
    assert not serve.requests


@pytest.mark.parametrize("manner", ["gone", "stalled"])
def test_one_dead_address_does_not_stop_the_others(serve, manner):
    assert list(fetch.fetch_reachable([serve(manner), serve("good")])) == [manner]


def test_every_catalogue_entry_is_pinned_and_credited():
    for dataset in catalogue().values():
        assert dataset.citation and dataset.licence
        if not dataset.simulated and not dataset.package:
            for name, checksum in dataset.files.items():
                assert len(checksum) == 64
                assert len(fetch.address(dataset, name).split("/")[5]) == 40
