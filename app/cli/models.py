"""List the networks that `train --model` takes, with their size."""

import argparse
import json

from app.cli.options import add_json, print_table, within


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--classes", type=within(int, 1, 10_000), default=4, metavar="N", help="default 4, the paper's")
    add_json(parser)


def run(options: argparse.Namespace) -> int:
    from models.cost import gflops, parameter_count
    from models.variants import VARIANTS, build

    networks = ((name, build(design, options.classes)) for name, design in VARIANTS.items())
    sizes = [(name, parameter_count(network), round(gflops(network), 3)) for name, network in networks]
    if options.json:
        print(json.dumps([dict(zip(("name", "parameters", "gflops"), size, strict=True)) for size in sizes]))
    else:
        print_table(["Model", "Parameters", "GFLOPs at 640 px"], [[n, f"{p:,}", f"{g:.1f}"] for n, p, g in sizes])
    return 0
