"""How a live source is spelt, and how a stream's password is kept out of everything but the secrets file."""

import itertools
import re
from pathlib import Path
from urllib.parse import quote

from app.errors import SourceError
from app.secrets import keep_secret, secret

STATION_CAMERAS, GENICAM, WATCH = "station:cameras", "genicam:", "watch:"
_STREAM = re.compile(r"(rtsps?|https?)://", re.IGNORECASE)
_KEPT = re.compile(r"#secret-\d+$")  # ends an address whose whole form stands in the secrets file
# Another scheme, or a login with a slip before it. A drive's letter, or a path from the root, is neither.
_NEARLY_STREAM = re.compile(rf"(?!{WATCH}|{GENICAM})[^:/\\.~][^:]+:(?://|.*@)", re.DOTALL)
_SCHEME = re.compile(r"(?:\W*[\w+.-]+://)?")
# The last @ may end a login whose password holds / or ?, or it may be part of a secret in the path or the query.
_AMBIGUOUS_AT = re.compile(r"(?:[^/?]*\?|[^/]*/[^?=]*[?=]).*@", re.DOTALL)
# What precedes the secret under both of those parses. With an @ in the authority, that is nothing.
_UNAMBIGUOUS_PREFIX = re.compile(r"(?![^/?]*@)(?:\[[\da-fA-F:]*\])?[^:?=@]*[:?=]?")
_NAMED_SECRET = re.compile(r"(pass\w*|pwd|token|secret|key)=(?!…(?:/|$)).*", re.IGNORECASE | re.DOTALL)
_NAMED_PASSWORD = re.compile(r"((?:pass\w*|\bpwd?|secret|token|密码)[^\w`]).*", re.IGNORECASE)


def is_stream(named: str) -> bool:
    return bool(_STREAM.match(named))


def is_mistyped(named: str) -> bool:
    """Meant for a stream. It opens nothing, but its password is real."""
    return bool(_NEARLY_STREAM.match(named)) and not is_stream(named) and not Path(named).exists()


def is_one_camera(named: str) -> bool:
    return is_stream(named) or named.startswith(GENICAM) or (named.isdecimal() and len(named) < 4)


def is_camera(named: str) -> bool:
    return named == STATION_CAMERAS or (is_one_camera(named) and not (named.isdecimal() and Path(named).exists()))


def public(address: str) -> str:
    """Remove all that may be a password: the login, the query, and the path from `password=` on."""
    if not (is_stream(address) or is_mistyped(address) or _KEPT.search(address)):
        return address
    rest = _SCHEME.sub("", _KEPT.sub("", address), count=1)
    scheme = _KEPT.sub("", address).removesuffix(rest)
    if _AMBIGUOUS_AT.match(rest):
        prefix = _UNAMBIGUOUS_PREFIX.match(rest)
        rest = f"{prefix[0]}…" if prefix else "…"
    else:
        rest = rest.rpartition("@")[2]
    return scheme + _NAMED_SECRET.sub(r"\1=…", rest.partition("?")[0])


def name_of(address: str) -> str:
    return f"camera {address}" if address.isdecimal() else public(address)


def shown(address: str) -> str:
    """Like `public`, but an address that was kept still leads to its secret."""
    return public(address) + (mark[0] if (mark := _KEPT.search(address)) else "")


def kept(address: str) -> str:
    """Moves whatever may be a password to the secrets file, and returns the address that stands for it."""
    if shown(address) == address:
        return address
    address = secret(address) or address  # a placeholder that an earlier release redacted less
    places = (f"{public(address)}#secret-{number}" for number in itertools.count(1))
    place = next(place for place in places if secret(place) in (None, address))
    keep_secret(place, address)
    return place


def whole(address: str) -> str:
    if not _KEPT.search(address):
        return address
    if url := secret(address):
        return url
    raise SourceError("its password is not on this PC. Type its address and its password again")


def with_login(address: str, user: str, password: str) -> str:
    """Any character may stand in a password, but few in a URL."""
    scheme, _, rest = (secret(address) or _KEPT.sub("", address)).partition("://")
    return f"{scheme}://{quote(user, safe='')}:{quote(password, safe='')}@{re.sub('^[^/]*@', '', rest)}"


def without_quoted_passwords(message: str) -> str:
    """For a message that quotes what was typed, perhaps cut short in the middle of a password."""

    def hidden(quoted: re.Match[str]) -> str:
        text = re.sub(r"(://|\S:(?=\S+@)).*", r"\1…", quoted[1])
        return f"`{_NAMED_PASSWORD.sub(r'\1…', text)}`"

    return re.sub("`([^`]*)`", hidden, message)
