"""Brokers that refuse events, or speak only MQTT 3.1.1."""

import signal
import socket
import threading
from contextlib import closing, suppress
from dataclasses import replace
from socketserver import BaseRequestHandler, ThreadingTCPServer

import pytest

from app.errors import LoomsightError
from app.plant.mqtt import try_mqtt
from app.plant.plant import Plant
from app.plant.settings import PlantSettings
from app.records import schema
from app.secrets import keep_secret
from tests.plant.line import listening
from tests.records.filing import recorded
from tests.servers import HOST, PASSWORD, Mosquitto, until


class AclMosquitto(Mosquitto):
    def deny_topics(self, *topics):
        lines = ["user loomsight", *(f"topic deny {topic}" for topic in topics), "topic readwrite #", ""]
        (self.folder / "acl").write_text("\n".join(lines))
        if self._process:
            self._process.send_signal(signal.SIGHUP)

    def _prepare(self):
        super()._prepare()
        self.deny_topics("loomsight/a/events/defect", "loomsight/b/#")
        with (self.folder / "mosquitto.conf").open("a") as file:
            file.write("\nacl_file acl\n")


@pytest.fixture
def mosquitto():
    with AclMosquitto() as server:
        yield server


class Mqtt311Proxy(BaseRequestHandler):
    """Forwards to Mosquitto, but answers a CONNECT for MQTT 5 with `server.refusal` and closes."""

    def handle(self):
        packet = self.request.recv(4096)
        if b"\x00\x04MQTT\x05" in packet:
            self.request.sendall(self.server.refusal)
            return
        with socket.create_connection((HOST, self.server.broker_port)) as upstream:
            upstream.sendall(packet)
            responses = threading.Thread(target=forward_bytes, args=(upstream, self.request))
            responses.start()
            forward_bytes(self.request, upstream)
            responses.join()


def forward_bytes(source, destination):
    with suppress(OSError):
        while data := source.recv(4096):
            destination.sendall(data)
    with suppress(OSError):
        destination.shutdown(socket.SHUT_WR)


def test_denied_events_are_kept_and_delivered_in_order_once_allowed(mosquitto, broker, monkeypatch):
    monkeypatch.setattr("app.plant.mqtt.REFUSED_RETRY_SECONDS", 0.1)
    monkeypatch.setattr("app.plant.mqtt.DOUBTED_SECONDS", 0)
    monkeypatch.setattr("app.plant.mqtt.EVENTS_AT_A_TIME", 4)
    with listening(mosquitto) as subscriber, closing(Plant()) as plant:
        plant.set_up(PlantSettings("a", mqtt=broker))
        for number in range(10):
            plant.post("defect", number=number)
            plant.post("piece", number=number)
        until(lambda: len(subscriber.events("piece")) == 10 and len(recorded(schema.outbox)) == 10)
        assert "loomsight/a/events/defect (Not authorized)" in plant.notices()["mqtt"]
        assert {row.event["type"] for row in recorded(schema.outbox)} == {"defect"}
        mosquitto.deny_topics()
        until(lambda: len(subscriber.events("defect")) == 10 and not recorded(schema.outbox) and not plant.notices())
    assert [event["number"] for event in subscriber.events("defect")] == list(range(10))


def test_a_denied_station_fails_the_connection_test_and_ends_with_its_events_kept(broker):
    assert "answers" in try_mqtt(broker, None, "a")
    with pytest.raises(LoomsightError, match="refuses the topic loomsight/b/"):
        try_mqtt(broker, None, "b")
    plant = Plant()
    plant.set_up(PlantSettings("b", mqtt=broker))
    plant.post("defect")
    until(lambda: plant.broker.up and len(plant.broker._refusals) == 2)  # the status and the event
    assert "refuses the topic" in plant.close()["mqtt"]
    assert len(recorded(schema.outbox)) == 1


@pytest.mark.parametrize("refusal", [b"\x20\x02\x00\x01", b""], ids=["CONNACK 1", "no answer"])
def test_a_broker_without_mqtt_5_receives_events(mosquitto, broker, refusal):
    with listening(mosquitto) as subscriber, ThreadingTCPServer((HOST, 0), Mqtt311Proxy) as proxy:
        proxy.refusal, proxy.broker_port = refusal, mosquitto.port
        threading.Thread(target=proxy.serve_forever, args=(0.02,), daemon=True).start()
        settings = replace(broker, port=proxy.server_address[1])
        keep_secret(settings.secret_name, PASSWORD)
        try:
            with closing(Plant()) as plant:
                plant.set_up(PlantSettings("a", mqtt=settings))
                plant.post("piece")
                until(lambda: subscriber.events("piece"))
        finally:
            proxy.shutdown()
    assert recorded(schema.outbox) == []
