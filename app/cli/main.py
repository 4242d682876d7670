"""Parses a command line and runs its command. Results go to stdout, all else to stderr."""

import argparse
import io
import logging
import sys
from collections.abc import Sequence

from app import __version__
from app.cli import (
    ablate,
    backup,
    bundle,
    detect,
    doctor,
    evaluate,
    export,
    models,
    report,
    restore,
    service,
    shortcut,
    simulate,
    teach,
    train,
)
from app.errors import ConfigError, LoomsightError
from app.upkeep.logs import logging_to
from app.upkeep.requirements import NO_TRAINING, lacks_training
from app.upkeep.startup import repair_station

COMMANDS = {
    "detect": detect,
    "teach": teach,
    "train": train,
    "evaluate": evaluate,
    "export": export,
    "ablate": ablate,
    "report": report,
    "simulate": simulate,
    "models": models,
    "doctor": doctor,
    "backup": backup,
    "restore": restore,
    "service": service,
    "shortcut": shortcut,
    "bundle": bundle,
}
INCOMPLETE, BAD_USAGE, INTERRUPTED = 1, 2, 130

logger = logging.getLogger(__name__)


def run(arguments: Sequence[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows would write a pipe in its local code page
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    parser = argparse.ArgumentParser(
        "loomsight",
        description="Inspects cloth for faults. Without a command, it opens the window.",
        suggest_on_error=True,
    )
    parser.add_argument("--version", action="version", version=f"loomsight {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, command in COMMANDS.items():
        command.add_arguments(commands.add_parser(name, help=command.__doc__, description=command.__doc__))
    options = parser.parse_args(arguments)
    with logging_to("service" if getattr(options, "service", False) else "commands", options.command, arguments):
        logger.info("It ended with status %d.", status := _status_of(options))
    return status


def _status_of(options: argparse.Namespace) -> int:
    try:
        repair_station()
        return COMMANDS[options.command].run(options)
    except LoomsightError as error:
        _complain(str(error))
        return BAD_USAGE if isinstance(error, ConfigError) else INCOMPLETE
    except ModuleNotFoundError as error:
        if not lacks_training(error):
            raise
        _complain(NO_TRAINING)
        return BAD_USAGE
    except KeyboardInterrupt:
        return INTERRUPTED


def _complain(text: str) -> None:
    logger.error("%s", text)
    print(f"loomsight: {text}", file=sys.stderr)
