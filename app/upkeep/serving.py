"""What `detect` does before it begins, when it runs as a service."""

import logging
import threading
import time
from contextlib import closing

from app.errors import SourceError
from app.events import Controls
from app.plant.book import NO_RUN
from app.plant.health import Condition
from app.plant.plant import Plant
from app.plant.settings import PlantSettings
from app.plant.signaller import Reach, Signaller
from app.plant.turns import is_claimed
from app.records.database import opened
from app.records.recovery import recover
from app.setup import Setup
from app.sources.catalogue import Source
from app.upkeep.logs import log_changes
from app.upkeep.probing import probe

RETRY_SECONDS = 2.0

logger = logging.getLogger(__name__)


def get_ready(source: Source, settings: PlantSettings, stopped: threading.Event, setup: Setup | None = None) -> None:
    """Waits for the machine and the camera: a night without one would otherwise leave thousands of empty runs.

    A wait for the camera fires the `uninspected` rules of `setup`, once.
    """
    with opened() as connection:
        if broken := recover(connection):
            logger.warning(
                "The roll that began at %s UTC broke off. It is on record as incomplete.", broken.roll.started
            )
    if settings.modbus and is_claimed():
        logger.warning("Waiting for another Loomsight on this PC, which is inspecting for this machine.")
        while is_claimed() and not stopped.is_set():
            time.sleep(RETRY_SECONDS)
    if not stopped.is_set() and (trouble := _trouble_with(source)):
        with closing(Plant()) as plant:
            plant.condition = lambda: Condition("failing", trouble)
            if settings.connected or (setup and setup.recipe.signals):
                plant.set_up(settings)  # the line is told, its button lets a stop go, and a backlog is sent
            if setup:
                reach = Reach(broker=True, machine=True, encoder=False)
                Signaller(plant, NO_RUN, setup, Controls(), reach).signal_uninspected(trouble)
            told: dict[str, str] = {}
            while True:
                notices = plant.notices() | {"camera": f"Waiting for {source.name}: {trouble}."}
                log_changes(told, told := notices)
                time.sleep(RETRY_SECONDS)  # a signal that came within `stopped.wait` could find its lock taken
                if stopped.is_set() or not (still := _trouble_with(source)):
                    return
                trouble = still


def _trouble_with(source: Source) -> str | None:
    try:
        probe(source)
    except SourceError as error:
        return str(error)
    return None
