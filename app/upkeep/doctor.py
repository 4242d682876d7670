"""Checks the machine. It changes nothing, and reaches only the cameras and servers that the station file names."""

import logging
from collections.abc import Callable, Iterator
from pathlib import Path

from app.errors import ConfigError, LoomsightError
from app.station import Station, load_station, station_file
from app.typed_yaml import read_mapping
from app.upkeep import line_checks, machine_checks, station_checks
from app.upkeep.findings import Finding

logger = logging.getLogger(__name__)


def examine(recipe: str | Path, save_folder: Path, station_path: Path | None = None) -> Iterator[tuple[str, Finding]]:
    """Findings with their topics. One check that fails does not stop the others."""
    try:
        station = load_station(station_path)
        camera_named = (file := station_path or station_file()).exists() and "camera" in map(
            str.lower, read_mapping(file)
        )
    except ConfigError as error:
        station, camera_named = Station(), False
        yield "Station file", Finding("failure", str(error))
    checks: dict[str, Callable[[], Iterator[Finding]]] = {
        "Libraries": lambda: machine_checks.libraries(station),
        "Window": machine_checks.window_libraries,
        "Fonts": machine_checks.fonts,
        "Processor": machine_checks.processor,
        "Model": lambda: machine_checks.model(recipe, station.device),
        "Disk": lambda: station_checks.disks(save_folder),
        "Media": lambda: station_checks.stored(station.upkeep, save_folder),
        "Record": station_checks.record,
        "Clock": station_checks.clock,
        "Passwords": lambda: station_checks.passwords(station),
        "Camera": lambda: line_checks.camera(station, camera_named),
        "PLC": lambda: line_checks.machine(station.plant),
        "MQTT": lambda: line_checks.broker(station.plant),
        "Plant record": lambda: line_checks.database(station.plant),
    }
    for topic, check in checks.items():
        try:
            yield from ((topic, finding) for finding in check())
        except LoomsightError as error:
            yield topic, Finding("failure", str(error))
        except Exception as error:  # a library that is broken is just what the doctor is called for
            logger.exception("The check of %s failed.", topic)
            yield topic, Finding("failure", f"The check itself failed: {error!r}.", "The log has the details.")
