"""Write the systemd unit or the Windows task that keeps `detect` running. It takes the options of `detect`."""

import argparse
import shlex
from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path

from app.cli import detect
from app.cli.options import setup_from, tell
from app.config import shipped_recipes
from app.errors import ConfigError, writing_to
from app.paths import replacing
from app.roll.record import RollDetails
from app.sources.addresses import WATCH, kept
from app.upkeep.launchers import WINDOWS, own_command, own_variables

_PASSED_ON = (
    "out",
    "station",
    "save",
    "heat_maps",
    "mm_per_pixel",
    "frame_pitch_mm",
    "direction",
    "conf",
    "iou",
    "device",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--to", type=Path, metavar="FILE", help="where it is written (default: where systemd looks)")
    detect.add_arguments(parser)


def run(options: argparse.Namespace) -> int:
    from app.records.database import signature
    from app.upkeep.service import systemd_unit, usual_file, windows_task

    if options.name or options.recheck:
        raise ConfigError("A service starts again and again, so it takes neither --roll nor --recheck.")
    options.service, station = True, detect.station_from(options)
    detect.sources_from(options, station, setup_from(options, station.device))  # a slip shows now, and not at night
    command = [*own_command(), "detect", "--service", *_arguments(options)]
    user, file = signature(), (options.to or usual_file(WINDOWS)).absolute()
    with writing_to(file.parent):
        file.parent.mkdir(parents=True, exist_ok=True)
        with replacing(file) as unfinished:
            unfinished.write_bytes(windows_task(command, user) if WINDOWS else systemd_unit(command, own_variables()))
    print(file)
    if WINDOWS:
        tell(f'To start it, as administrator:\n  schtasks /Create /F /TN Loomsight /XML "{file}" /RU "{user}" /RP *')
    else:
        steps = f"enable {shlex.quote(str(file)) if options.to else file.name}", f"restart {shlex.quote(file.name)}"
        tell("To start it, now and with the PC:\n  loginctl enable-linger")
        tell("\n".join(f"  systemctl --user {step}" for step in steps))
    return 0


def _arguments(options: argparse.Namespace) -> Iterator[str]:
    """With whole paths, since a service starts in another folder."""
    yield f"--cfg={options.cfg if options.cfg in shipped_recipes() else Path(options.cfg).expanduser().absolute()}"
    for name in (*_PASSED_ON, *(field.name for field in fields(RollDetails))):
        if value := getattr(options, name):
            flag = f"--{name.replace('_', '-')}"
            yield flag if value is True else f"{flag}={value.absolute() if isinstance(value, Path) else value}"
    for source in options.sources:
        watched = source.startswith(WATCH) and Path(source.removeprefix(WATCH)).expanduser().absolute()
        yield f"{WATCH}{watched}" if watched else kept(source)  # which moves a password to the secrets file
