import itertools

import pytest

from app.plant.settings import Database, Mqtt
from app.secrets import keep_secret
from tests.reports.conftest import mill
from tests.servers import HOST, PASSWORD, PATIENCE_SECONDS, Mosquitto, Plc, Postgres
from tests.upkeep.conftest import disk

__all__ = ["disk", "mill"]

_numbers = itertools.count()


@pytest.fixture(autouse=True)
def patient_closing(monkeypatch):
    """A busy machine may need longer than a user would wait to deliver what is left."""
    monkeypatch.setattr("app.plant.plant.CLOSING_SECONDS", PATIENCE_SECONDS)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def database(postgres):
    """An empty one, whose password this station knows."""
    postgres.start()
    settings = Database(host=HOST, port=postgres.port, name=f"plant {next(_numbers)}")
    with postgres.connect() as connection:
        connection.execute(f'CREATE DATABASE "{settings.name}"')
    keep_secret(settings.secret_name, PASSWORD)
    return settings


@pytest.fixture
def mosquitto():
    with Mosquitto() as server:
        yield server


@pytest.fixture
def broker(mosquitto):
    settings = Mqtt(host=HOST, port=mosquitto.port, user="loomsight")
    keep_secret(settings.secret_name, PASSWORD)
    return settings


@pytest.fixture
def plc():
    with Plc() as server:
        yield server
