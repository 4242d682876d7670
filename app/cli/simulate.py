"""Make a picture, a moving roll or a data set of simulated cloth or seams with known faults."""

import argparse
from pathlib import Path

from app.cli.options import within
from app.simulator.cloth import STRUCTURES
from app.simulator.demo import STEP_PX, VIEW_HEIGHT, VIEW_WIDTH
from app.simulator.faults import KINDS
from app.simulator.seams import PAPER_KINDS, SEAM_KINDS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, kinds = parser.add_argument, (*KINDS, *SEAM_KINDS)
    add("--out", required=True, type=Path, metavar="FILE", help="a picture, an .mp4 roll, or a folder for a data set")
    add("--cloth", choices=STRUCTURES, help="default: chosen by the seed")
    add("--faults", type=within(int, 0, 10_000), metavar="N", help="default: 3 in a picture, 6 on a roll")
    add("--kinds", nargs="+", choices=kinds, metavar="KIND", help=f"of: {', '.join(kinds)}")
    add("--seams", action="store_true", help=f"a sewn piece, by default with the faults {', '.join(PAPER_KINDS)}")
    add("--width", type=within(int, 96, 16_384), default=VIEW_WIDTH, metavar="PX")
    add("--height", type=within(int, 96, 16_384), default=VIEW_HEIGHT, metavar="PX")
    add("--frames", type=within(int, 1, 10**7), default=300, metavar="N", help="of a roll")
    add("--step", type=within(int, 1, 16_384), default=STEP_PX, metavar="PX", help="of a roll's travel for each frame")
    add("--bed", type=within(int, 0, 8_000), default=0, metavar="PX", help="of machine bed on each side of a roll")
    add("--pictures", type=within(int, 5, 10**6), default=100, metavar="N", help="of a data set; a fifth are val")
    add("--seed", type=within(int, 0), default=0, metavar="N")


def run(options: argparse.Namespace) -> int:
    from app.simulator.files import Order, write_simulation

    given = {name: getattr(options, name) for name in Order.__dataclass_fields__}
    for path in write_simulation(Order(**given), options.out):
        print(path)
    return 0
