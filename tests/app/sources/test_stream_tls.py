"""An HTTPS camera on loopback, with a self-signed certificate."""

import itertools
import ssl
import threading
from contextlib import closing

import numpy as np
import pytest

from app.sources.catalogue import all_arrivals, find_sources
from app.sources.frames import Frame
from app.sources.stream_tls import SUPPORTS_CA_FILE
from app.station import load_station, station_file
from tests.certificates import create_certificate, trust_system_wide
from tests.window.media import Mjpeg, on_loopback, with_noise

needs_ca_file = pytest.mark.skipif(not SUPPORTS_CA_FILE, reason="FFmpeg reads only the Windows certificate store")


class TlsCamera(Mjpeg):
    def setup(self):
        self.request = self.server.tls_context.wrap_socket(self.request, server_side=True)
        super().setup()

    def finish(self):
        super().finish()
        self.request.close()

    def do_GET(self):
        self.server.request_count += 1
        image = np.full((64, 64, 3), 128, np.uint8)
        indices = itertools.takewhile(lambda _: not self.server.off.wait(0.02), itertools.count())
        self.stream(with_noise(image, index) for index in indices)


@pytest.fixture
def camera(home):
    with on_loopback(TlsCamera, threading.Event()) as server:
        server.tls_context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        server.tls_context.load_cert_chain(create_certificate(home), home / "server.key")
        server.handle_error = lambda *_: None  # rejected handshakes
        server.request_count = 0
        yield server


def read_first_event(camera, ca_file=""):
    url = camera.url.replace("http://", "https://user:sesame@")
    station_file().write_text(f"cameras:\n  ca_file: {ca_file}\n")
    load_station().save()
    with closing(all_arrivals(find_sources([url], load_station()), threading.Event())) as events:
        return next(events)


def test_an_untrusted_certificate_is_named_with_the_key_and_gets_no_request(camera):
    reason = read_first_event(camera).reason
    assert ("self-signed" in reason, "`ca_file`" in reason, "sesame" in reason) == (True, True, False)
    assert camera.request_count == 0


@needs_ca_file
def test_ca_file_makes_it_trusted(camera):
    assert isinstance(read_first_event(camera, "server.crt"), Frame)


@needs_ca_file  # by which the system's authorities reach FFmpeg
def test_a_system_authority_is_trusted(camera, home, monkeypatch):
    trust_system_wide(monkeypatch, home / "server.crt")
    assert isinstance(read_first_event(camera), Frame)


@needs_ca_file
@pytest.mark.parametrize(("ca_file", "expected"), [("absent.pem", "is missing"), ("station.yaml", "not in PEM format")])
def test_an_unusable_ca_file_is_named(camera, ca_file, expected):
    assert expected in read_first_event(camera, ca_file).reason
