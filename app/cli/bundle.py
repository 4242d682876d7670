"""Build an install bundle for a PC that has no network."""

import argparse
import sysconfig
from pathlib import Path

from app.cli.options import tell
from app.upkeep.settings import size_in_words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="DIR", help="the bundle is a new folder here")
    add("--windows", action="store_true", help="for 64-bit Windows (default: for a PC like this one)")
    add("--python", choices=("3.14", "3.15"), default=sysconfig.get_python_version(), help="the one on that PC")
    add("--training", action="store_true", help="with torch, to train and to use a GPU: gigabytes more on Linux")
    add("--genicam", action="store_true", help="with the libraries for GenICam cameras, which need Python 3.14")


def run(options: argparse.Namespace) -> int:
    from app.upkeep.bundle import Order, build_bundle

    order = Order(options.python, options.windows, options.training, ("plant", *["genicam"] * options.genicam))
    folder = build_bundle(order, options.out, tell)
    size = size_in_words(sum(file.stat().st_size for file in folder.rglob("*")))
    tell(f"It takes {size}. Copy it to the other PC, and follow its README.txt, which also explains the GPL.")
    print(folder)
    return 0
