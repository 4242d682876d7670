"""TLS towards the broker and the database. Every server is on loopback; `remote` makes it count as another PC."""

import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from app.errors import LoomsightError
from app.plant.mqtt import try_mqtt
from app.plant.plant import Plant
from app.plant.settings import Database, Mqtt, PlantSettings, is_loopback
from app.plant.sync import try_database
from app.records import schema
from app.station import Station, load_station
from tests.certificates import create_certificate, trust_system_wide
from tests.records.filing import recorded
from tests.servers import HOST, PASSWORD, Mosquitto, Postgres, until


@pytest.fixture
def remote(monkeypatch):
    monkeypatch.setattr("app.plant.settings.is_loopback", lambda host: False)


class TlsMixin:
    def _prepare(self):
        super()._prepare()
        self.certificate = create_certificate(self.folder)
        shutil.chown(self.folder / "server.key", self.folder.stat().st_uid)


class TlsMosquitto(TlsMixin, Mosquitto):
    def _prepare(self):
        super()._prepare()
        with (self.folder / "mosquitto.conf").open("a") as file:
            file.write("\ncertfile server.crt\nkeyfile server.key\n")

    def try_connection(self, **keys):
        return try_mqtt(Mqtt(host=HOST, port=self.port, user="loomsight", **keys), PASSWORD)


class TlsPostgres(TlsMixin, Postgres):
    def _command(self):
        files = f"--ssl_cert_file={self.certificate}", f"--ssl_key_file={self.folder / 'server.key'}"
        return [*super()._command(), "--ssl=on", *files]

    def try_connection(self, **keys):
        return try_database(Database(host=HOST, port=self.port, name="postgres", **keys), "frame 1", PASSWORD)


def test_only_localhost_and_loopback_addresses_count_as_this_pc():
    assert all(map(is_loopback, ["127.0.0.1", "127.8.0.1", "::1", "LocalHost"]))
    assert not any(map(is_loopback, ["192.0.2.1", "127.0.0.1.example", "localhost.example", "broker"]))  # text only


@pytest.mark.parametrize("server_type", [TlsMosquitto, TlsPostgres])
def test_the_certificate_is_verified_against_ca_file_or_the_system(server_type, remote, monkeypatch):
    with server_type() as server:
        for tls in (None, True):
            with pytest.raises(LoomsightError, match="certificate"):
                server.try_connection(tls=tls)
        assert "answers" in server.try_connection(ca_file=str(server.certificate))
        trust_system_wide(monkeypatch, server.certificate)
        assert "answers" in server.try_connection()
        assert "answers" in server.try_connection(tls=True)


@pytest.mark.parametrize(("section", "fixture"), [("mqtt", "broker"), ("database", "database")])
def test_a_stored_plain_text_connection_raises_one_alarm_that_names_the_key(section, fixture, request, remote):
    account = request.getfixturevalue(fixture)
    for _ in range(2):
        with closing(Plant()) as plant:
            plant.set_up(PlantSettings(**{section: account}))
            link = plant.broker or plant.sync
            until(lambda link=link: link.on_default_tls_error is None)
            assert "`tls: false`" in link.problem
    (alarm,) = recorded(schema.alarms)
    assert ("`tls: false`" in alarm.what, PASSWORD in alarm.what, alarm.stop) == (True, False, None)

    Station(plant=PlantSettings(**{section: replace(account, tls=False)})).save()
    with closing(Plant()) as plant:
        plant.set_up(load_station().plant)
        until(lambda: (plant.broker or plant.sync).up)


def test_a_broker_without_a_password_needs_no_tls(mosquitto, remote):
    with pytest.raises(LoomsightError, match="Not authorized"):  # an answer, so the connection was plain
        try_mqtt(Mqtt(host=HOST, port=mosquitto.port), None)


def test_a_server_that_is_down_is_not_blamed_on_tls(mosquitto, broker, remote):
    mosquitto.kill()
    with pytest.raises(LoomsightError) as error:
        try_mqtt(broker, None)
    assert "tls" not in str(error.value).lower()
