"""Download files from hosts that limit requests, drop connections, or are not there at all."""

import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import pooch
import requests
from tenacity import RetryCallState, Retrying, retry_if_exception
from urllib3 import Retry
from urllib3.exceptions import InvalidHeader, MaxRetryError

TIMEOUT = (5, 30)  # seconds to connect, and to wait for more bytes
FIRST_WAIT = 0.5  # seconds; it doubles with each attempt
ATTEMPTS = 7
PATIENCE = 300  # seconds that one run may spend waiting to try again
PASSING = {408, 429, 500, 502, 503, 504}
SIGN_IN = "the network sent a web page in place of the file. It may want you to sign in first."


class Failure(Exception):
    """Why a file did not arrive. `attempts` is how often such a failure is worth meeting."""

    def __init__(self, reason: str, attempts: int = 1, wait: float = 0) -> None:
        super().__init__(reason)
        self.attempts, self.wait = attempts, wait


class Offline(Failure):
    """The host cannot be reached at all."""


class WrongContent(Failure):
    """The file arrived, and is not the one in the catalogue."""


def _refusal(response: requests.Response) -> Failure:
    if response.status_code == 511:
        return Offline(SIGN_IN)
    wait = 0.0
    with suppress(InvalidHeader):
        wait = Retry().get_retry_after(response.raw) or 0
    reason = f"the server answered {response.status_code} {response.reason}"
    reason += f", and asks for a wait of {wait:,.0f} seconds." if wait else "."
    return Failure(reason, ATTEMPTS if response.status_code in PASSING or wait else 1, wait)


class Downloader:
    """Tries again with growing waits, or after the wait that the server asks for."""

    def __init__(self) -> None:
        self.session = requests.Session()
        self.waited = self._waiting_until = 0.0
        self.answering: set[str] = set()
        self.offline: dict[str, Offline] = {}
        pooch.get_logger().setLevel("ERROR")

    def _transfer(self, start: bytearray, url: str, output: str, _: object) -> None:
        host = urlsplit(url).netloc
        try:
            with self.session.get(url, stream=True, timeout=TIMEOUT) as response:
                self.answering.add(host)
                if not response.ok:
                    raise _refusal(response)
                with Path(output).open("wb") as file:
                    for chunk in response.iter_content(1 << 16):
                        file.write(chunk)
                        start += chunk[: 1000 - len(start)]
        except requests.RequestException as error:
            # Only a connection that could not be made at all arrives in this wrapping.
            if isinstance(error.args[0], MaxRetryError) and host not in self.answering:
                reason = "there is no network, or the server cannot be reached."
                raise Offline(reason, attempts=2) from error
            raise Failure("the connection broke or stalled, again and again.", ATTEMPTS) from error

    def _attempt(self, url: str, checksum: str, target: Path) -> None:
        start = bytearray()
        try:
            transfer = partial(self._transfer, start)
            pooch.retrieve(url, checksum, target.name, target.parent, downloader=transfer)
        except ValueError as error:
            if any(tag in start.lower() for tag in (b"<html", b"<!doctype html")):
                raise Offline(SIGN_IN, attempts=2) from error
            raise WrongContent("it does not have the catalogue's SHA-256.", attempts=3) from error

    @staticmethod
    def _wait(state: RetryCallState) -> float:
        asked = getattr(state.outcome and state.outcome.exception(), "wait", 0)
        return max(asked, FIRST_WAIT * 2 ** (state.attempt_number - 1))

    def _stop(self, state: RetryCallState) -> bool:
        attempts = getattr(state.outcome and state.outcome.exception(), "attempts", 1)
        now = time.monotonic()
        # Threads that wait side by side count once.
        more = max(now + self._wait(state) - max(now, self._waiting_until), 0)
        if state.attempt_number >= attempts or self.waited + more > PATIENCE:
            return True
        self.waited += more
        self._waiting_until = max(now, self._waiting_until) + more
        return False

    def get(self, url: str, checksum: str, target: Path) -> None:
        """Put a checked file at `target`, or raise a `Failure`."""
        if (host := urlsplit(url).netloc) in self.offline:
            raise self.offline[host]
        again = retry_if_exception(lambda error: isinstance(error, Failure))
        try:
            Retrying(retry=again, wait=self._wait, stop=self._stop, reraise=True)(
                self._attempt, url, checksum, target
            )
        except Offline as failure:
            self.offline[host] = failure
            raise
