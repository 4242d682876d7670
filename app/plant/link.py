"""A thread that keeps one connection up. Nobody waits for it; whoever cares asks for its `problem`."""

import importlib
import logging
import re
import ssl
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from app.errors import ConfigError, LoomsightError

RETRY_SECONDS = 0.3
SLOW_SECONDS = 1.0  # without an answer, a server counts as lost, though the link waits on
TIMEOUT_SECONDS = 5

_log = logging.getLogger(__name__)


class LinkError(LoomsightError):
    """A server cannot be reached, or refuses."""


class DefaultTlsError(LinkError):
    """TLS failed on a connection whose settings do not mention `tls`."""


@contextmanager
def explain_default_tls(is_default_tls: bool) -> Iterator[None]:
    """Around a connection attempt. If `is_default_tls`, a TLS failure becomes a `DefaultTlsError`."""
    try:
        yield
    except Exception as error:
        # libpq reports its errors as text. A plain-text server may also reset or ignore the handshake.
        is_tls_failure = isinstance(error, ssl.SSLError | ConnectionResetError | ConnectionAbortedError)
        if not (is_default_tls and (is_tls_failure or re.search("SSL|certificate|handshake", cause_of(error)))):
            raise
        raise DefaultTlsError(
            f"TLS, which protects the password by default, failed ({cause_of(error)}). "
            "Give the server's TLS `port` and `ca_file`, or set `tls: false` to send the password unencrypted"
        ) from error


def need(module: str, package: str) -> None:
    try:
        importlib.import_module(module)
    except ImportError as error:
        raise ConfigError(f"{package} is not installed. Install Loomsight with its extra `plant`") from error


def cause_of(error: BaseException) -> str:
    """In one line, and without the statement that a database error would quote."""
    cause = getattr(error, "orig", None) or error
    text = getattr(cause, "strerror", None) or str(cause) or type(cause).__name__
    return text.splitlines()[0].rpartition("failed: ")[2].removeprefix("FATAL:").strip().rstrip(".")


class Link[Client](threading.Thread):
    def __init__(self, name: str) -> None:
        super().__init__(name=name, daemon=True)
        self.up = False
        self.on_default_tls_error: Callable[[str], object] | None = None  # called once, with the notice
        self._cause: str | None = None
        self._asked_at: float | None = None
        self._woken, self._closing = threading.Event(), threading.Event()

    @property
    def problem(self) -> str | None:
        silent = (asked_at := self._asked_at) and time.monotonic() - asked_at > SLOW_SECONDS
        cause = self._cause or ("it does not answer" if silent else None)
        return cause and self._worded(cause)

    def wake(self) -> None:
        self._woken.set()

    def close(self) -> None:
        """It does what is left, if it can, and ends."""
        self._closing.set()
        self.wake()

    def run(self) -> None:
        while True:
            last_try = self._closing.is_set()
            try:
                self._keep_up()
                return
            except Exception as error:  # whatever it was, the next try starts afresh
                if (cause := cause_of(error)) != self._cause:
                    _log.info("%s: %s", self.name, cause)
                self.up, self._cause = False, cause
                if isinstance(error, DefaultTlsError) and self.on_default_tls_error:
                    self.on_default_tls_error(self._worded(cause))
                    self.on_default_tls_error = None
            finally:
                self._asked_at = None
            if last_try:
                return
            self._closing.wait(RETRY_SECONDS)

    def _keep_up(self) -> None:
        self._asked_at = time.monotonic()
        with self._connected() as client:
            self._asked_at = None
            while True:
                self._woken.clear()
                closing = self._closing.is_set()
                pause = self._work(client)
                self.up, self._cause = True, None
                if closing and not self._unfinished():
                    return
                self._woken.wait(pause)

    @contextmanager
    def _asking(self) -> Iterator[None]:
        """Around each wait for the server. After an error, the wait stands until its cause is noted."""
        self._asked_at = time.monotonic()
        yield
        self._asked_at = None

    def _connected(self) -> AbstractContextManager[Client]:
        raise NotImplementedError

    def _work(self, client: Client) -> float:
        """One round. Returns the seconds until the next."""
        raise NotImplementedError

    def _unfinished(self) -> bool:
        return False

    def _worded(self, cause: str) -> str:
        raise NotImplementedError
