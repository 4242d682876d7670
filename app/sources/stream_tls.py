"""Certificate verification for HTTPS and RTSPS cameras."""

import re
import socket
import ssl
import sys
from pathlib import Path
from urllib.parse import urlsplit

from app.core.certificates import resolve_ca_file
from app.errors import ConfigError, SourceError
from app.sources.feed import Grabs
from app.sources.video import stream_grabs

DEFAULT_TLS_PORTS = {"https": 443, "rtsps": 322}
HANDSHAKE_TIMEOUT_SECONDS = 2
SUPPORTS_CA_FILE = sys.platform != "win32"  # there, FFmpeg uses Schannel, which reads only the Windows store


def read_verified_stream(url: str, ca_file: str | None) -> Grabs:
    """Yield the frames of `url`. With TLS, its certificate must come from `ca_file` or else from a system authority."""
    tls_options = {}
    if url.partition(":")[0].lower() in DEFAULT_TLS_PORTS:
        try:
            ca_path = resolve_ca_file(ca_file if SUPPORTS_CA_FILE else None)
        except (ConfigError, OSError) as error:
            raise SourceError(str(error)) from error
        _check_certificate(url, ca_path)
        tls_options = {"tls_verify": "1", "ca_file": str(ca_path)}
    yield from stream_grabs(url, tls_options)


def _check_certificate(url: str, ca_path: Path) -> None:
    """Raise a SourceError that names a certificate fault, which FFmpeg would report only as "Input/output error"."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        context.load_verify_locations(ca_path)
    except OSError:
        raise SourceError(f"its certificate file {ca_path} is not in PEM format") from None
    try:
        parts = urlsplit(url)
        host, port = parts.hostname or "", parts.port or DEFAULT_TLS_PORTS[parts.scheme]
        context.check_hostname = not re.fullmatch(r"[\d.]+|.*:.*", host)  # for an IP address, that is left to FFmpeg
        with socket.create_connection((host, port), HANDSHAKE_TIMEOUT_SECONDS) as connection:
            context.wrap_socket(connection, server_hostname=host).close()
    except ssl.SSLCertVerificationError as error:
        if SUPPORTS_CA_FILE:
            raise SourceError(
                f"its certificate is not trusted ({error.verify_message}). "
                "Save its certificate as a PEM file, and name that with `ca_file` under `cameras` in the station file"
            ) from None
        raise SourceError(
            f"its certificate is not trusted ({error.verify_message}). "
            "Import it into Windows' Trusted Root Certification Authorities: `ca_file` has no effect on Windows"
        ) from None
    except OSError, ValueError:  # FFmpeg describes any other failure
        return
