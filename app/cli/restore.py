"""Bring a backup back. What it replaces is set aside, not deleted."""

import argparse
from pathlib import Path

from app.cli.options import tell


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", type=Path, metavar="BACKUP", help="a backup, or a folder that a restore set aside")


def run(options: argparse.Namespace) -> int:
    from app.upkeep.restore import restore

    aside = restore(options.source)
    tell("It is restored. Passwords are in no backup. To undo this, restore the folder that holds what was replaced:")
    print(aside)
    return 0
