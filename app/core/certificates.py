"""The certificate authorities that TLS connections trust."""

import hashlib
import ssl
from pathlib import Path

from app.errors import ConfigError
from app.paths import cache_folder, named_in_settings, write_whole


def resolve_ca_file(ca_file: str | None) -> Path:
    """Return the PEM file that a `ca_file` setting names or, if it is empty, one with the system's authorities."""
    if not ca_file:
        return _export_system_authorities()
    path = named_in_settings(ca_file)
    if not path.is_file():
        raise ConfigError(f"its certificate file {path} is missing")
    return path


def _export_system_authorities() -> Path:
    """libpq and FFmpeg ship their own TLS libraries, whose default paths are those of the machine that built them."""
    context = ssl.create_default_context()
    if directory := ssl.get_default_verify_paths().capath:  # OpenSSL loads these on demand, and would not list them
        for file in filter(Path.is_file, Path(directory).glob("????????.[0-9]")):
            context.load_verify_locations(file)
    pem = "".join(sorted(map(ssl.DER_cert_to_PEM_cert, context.get_ca_certs(binary_form=True))))
    path = cache_folder() / f"authorities-{hashlib.sha256(pem.encode()).hexdigest()[:16]}.pem"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, pem)
    return path
