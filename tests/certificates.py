"""Self-signed certificates for the test servers."""

import os
import ssl
import subprocess

from tests.servers import HOST, program


def create_certificate(directory):
    """Write `server.crt` and `server.key` for HOST into `directory`. Return the certificate's path."""
    command = [program("openssl"), "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"]
    command += ["-keyout", "server.key", "-out", "server.crt", "-days", "2", "-config", os.devnull]
    command += ["-addext", "basicConstraints=critical,CA:TRUE"]
    command += ["-subj", f"/CN={HOST}", "-addext", f"subjectAltName=IP:{HOST}"]
    subprocess.run(command, cwd=directory, check=True, capture_output=True)
    return directory / "server.crt"


def trust_system_wide(monkeypatch, certificate):
    """Make `certificate` a system authority for Python alone. libpq and FFmpeg would read SSL_CERT_FILE themselves."""
    monkeypatch.setattr(ssl.SSLContext, "load_default_certs", lambda self, *_: self.load_verify_locations(certificate))
