"""The rotating logs. Every line passes one filter on its way out, so that no password reaches them."""

import json
import logging
import re
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from urllib.parse import quote, quote_plus, unquote

from app import __version__
from app.events import Notice
from app.paths import log_folder
from app.secrets import secrets_file

FILE_BYTES, OLD_FILES = 2_000_000, 4
HIDDEN = "…"
# Group 1 of each is the secret. They are lookaheads, since a match may begin inside another.
_SECRET_PATTERNS = [
    r"(?=:/*+(\S+)@)",  # user and password, even in a mistyped URL
    r"(?=://[^\s?]*\?(\S+))",
    r"""(?i)(?=(?:pass\w*|pwd|token|secret|key)['"]?\s*(?:=|(?<=['"]):)\s*"""
    r"""((?:'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")?\S*))""",
]

logger = logging.getLogger(__name__)


@contextmanager
def logging_to(name: str, what: str, arguments: Sequence[str] = ()) -> Iterator[None]:
    """Logs the start of `what`, and all that is logged within. `arguments` are searched for passwords, never logged."""
    with suppress(OSError):  # a full disk must not stop the program for the sake of its log
        log_folder().mkdir(parents=True, exist_ok=True)
    handler = _Log(log_folder() / f"{name}.log", "a", FILE_BYTES, OLD_FILES, "utf-8", True, "backslashreplace")
    handler.setFormatter(_Discreet(arguments))
    usual_hook = threading.excepthook

    def thread_failed(failure: threading.ExceptHookArgs) -> None:
        logger.error("A thread failed.", exc_info=failure.exc_value)
        usual_hook(failure)

    for package in ("app", "ui"):  # of the libraries, only warnings
        logging.getLogger(package).setLevel(logging.INFO)
    logging.getLogger().addHandler(handler)
    threading.excepthook = thread_failed
    logger.info("Loomsight %s started: %s.", __version__, what)
    try:
        yield
    except Exception:
        logger.exception("It failed unexpectedly.")
        raise
    finally:
        threading.excepthook = usual_hook
        logging.getLogger().removeHandler(handler)
        with suppress(OSError):
            handler.close()


def log_notice(notice: Notice) -> None:
    if notice.text:
        logger.warning("%s: %s", notice.topic, notice.text)
    else:
        logger.info("%s: in order again.", notice.topic)


def log_changes(before: Mapping[str, str], after: Mapping[str, str]) -> None:
    """Of the notices that stand, by topic."""
    for topic in {**before, **after}:
        if before.get(topic) != after.get(topic):
            log_notice(Notice(topic, after.get(topic)))


def without_passwords(text: str, known: Iterable[str] = ()) -> str:
    """Redact the `known` passwords, in any encoding, and whatever has the position of a password.

    All spans are found in the original `text`: one replacement could remove the delimiter that identifies another.
    """
    encodings = {
        encoded
        for password in known
        for encoded in (password, repr(password)[1:-1], quote(password, ""), quote_plus(password), unquote(password))
    }
    patterns = [*_SECRET_PATTERNS, *(f"(?=({re.escape(encoded)}))" for encoded in encodings)]
    spans = sorted(match.span(1) for pattern in patterns for match in re.finditer(pattern, text) if match[1])
    parts, position = list[str](), 0
    for start, end in spans:
        if start > position or not parts:
            parts += [text[position:start], HIDDEN]
        position = max(position, end)
    return "".join(parts) + text[position:]


class _Log(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """The usual one prints the line as it came, password and all."""


class _Discreet(logging.Formatter):
    def __init__(self, arguments: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(process)d %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S%z")
        self._known: set[str] = set()  # only ever grows: a run may still use a password that has been changed
        self._learn(arguments)

    def format(self, record: logging.LogRecord) -> str:
        with suppress(OSError, ValueError, AttributeError):
            kept = list(map(str, json.loads(secrets_file().read_bytes()).values()))
            self._known.update(kept)
            self._learn(kept)
        return without_passwords(super().format(record), self._known).replace("\n", "\n    ")

    def _learn(self, addresses: Iterable[str]) -> None:
        for address in addresses:
            if login := re.search(r":/*[^:/]*:(.+)@", address, re.DOTALL):
                self._known.update((login[1], re.sub("/+", "/", login[1])))  # as a path, it loses its doubled slashes
