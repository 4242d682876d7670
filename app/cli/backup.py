"""Write the record, the station file, recipes, labelled pictures and trained models to one ZIP file."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", type=Path, metavar="DIR|FILE.zip", help="in a folder, it is named after the time")


def run(options: argparse.Namespace) -> int:
    from app.upkeep.backup import back_up

    print(back_up(options.target))
    return 0
