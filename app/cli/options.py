"""Options and output that several commands share."""

import argparse
import math
import sys
from collections.abc import Callable
from pathlib import Path

from app.config import DEFAULT_RECIPE, load_recipe
from app.setup import Setup, set_up
from app.typed_values import parse_share


def add_device(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--device", help="auto (the default), cpu or cuda:N")


def add_config(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--cfg", default=DEFAULT_RECIPE, metavar="F", help="a config file, or a shipped name: fabric, sewing"
    )


def add_setup(parser: argparse.ArgumentParser) -> None:
    add_config(parser)
    parser.add_argument("--conf", metavar="X", help="one confidence threshold for every class")
    parser.add_argument("--iou", metavar="X", help="the overlap above which two boxes are one fault")
    add_device(parser)


def add_station(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--station", type=Path, metavar="F", help="a station file (default: the window's)")


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def setup_from(options: argparse.Namespace, usual_device: str = "auto") -> Setup:
    confidence, iou = (
        None if typed is None else parse_share(typed, name)
        for name, typed in (("--conf", options.conf), ("--iou", options.iou))
    )
    setup = set_up(load_recipe(options.cfg), options.device or usual_device).with_thresholds(confidence, iou)
    if setup.idle_gpu:
        tell(setup.idle_gpu)
    return setup


def within[T: (int, float)](kind: type[T], least: T, most: float = math.inf) -> Callable[[str], T]:
    """An argparse type for a number in a range."""

    def number(text: str) -> T:
        if not least <= (value := kind(text)) <= most or math.isinf(value):
            limit = f"at least {least}" if math.isinf(most) else f"from {least} to {most}"
            raise argparse.ArgumentTypeError(f"{text} is not {limit}")
        return value

    return number


def tell(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def print_table(headings: list[str], rows: list[list[str]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    columns = (Column(heading, justify="right" if index else "left") for index, heading in enumerate(headings))
    table = Table(*columns, box=None)
    for row in rows:
        table.add_row(*row)
    Console(markup=False, emoji=False, highlight=False).print(table)
