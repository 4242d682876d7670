"""The doctor's checks of the cameras and servers that the station file names, and of no others."""

from collections.abc import Iterator

from app.errors import SourceError
from app.plant.modbus import try_modbus
from app.plant.mqtt import try_mqtt
from app.plant.settings import PlantSettings
from app.plant.sync import try_database
from app.records.locks import running_runs
from app.sources.cameras import Camera
from app.sources.catalogue import live_source
from app.sources.exposure import why_unusable
from app.station import Station
from app.upkeep.findings import Finding
from app.upkeep.probing import probe


def camera(station: Station, named: bool) -> Iterator[Finding]:
    if not (named or station.cameras.across):
        return
    source = live_source(station.camera, station)
    if running_runs():
        yield Finding("ok", f"{source.name} was not tried, since an inspection is running.")
        return
    try:
        frame = probe(source)
    except SourceError as error:
        # The window writes camera 0 into the file of a station that has none, too.
        meant = station.camera != Station.camera or station.upkeep.inspect_at_start
        yield Finding("failure" if meant else "warning", f"{source.name}: {error}.", "Check it under Line, Cameras.")
        return
    if frame is None and isinstance(source, Camera):
        yield Finding("ok", f"{source.name} answers, and waits for its trigger.")
        return
    if frame is None:
        yield Finding("ok", f"The watched folder {source.name} is there.")
        return
    height, width = frame.read().shape[:2]
    text = f"{source.name} sends pictures of {width} × {height}."
    if unusable := frame.unusable or why_unusable(frame.read()):
        yield Finding("warning", text, f"Its first could not be inspected: {unusable}.")
    elif not station.for_view(width, height).mm_per_pixel:
        yield Finding("warning", text, "Calibrate it under Station, or its rolls get no length and no grade.")
    else:
        yield Finding("ok", text)


def machine(plant: PlantSettings) -> Iterator[Finding]:
    if plant.modbus:
        yield Finding("ok", try_modbus(plant.modbus))


def broker(plant: PlantSettings) -> Iterator[Finding]:
    if plant.mqtt:
        yield Finding("ok", try_mqtt(plant.mqtt, None, plant.name))


def database(plant: PlantSettings) -> Iterator[Finding]:
    if plant.database:
        yield Finding("ok", try_database(plant.database, plant.name, None))
