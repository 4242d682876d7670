"""Learn a new cloth from good samples alone."""

import argparse
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from app.cli.options import add_config, add_device, add_station, tell, within
from app.cli.questions import ask_choice, is_interactive
from app.cli.steering import steered_by_signals
from app.config import load_recipe
from app.events import Controls
from app.language import counted
from app.roll.record import RollDetails
from app.setup import set_up
from app.sources.catalogue import find_sources
from app.sources.frames import Failure
from app.station import load_station


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("good", nargs="+", metavar="GOOD", help="pictures or folders of good cloth, a video, or a camera")
    add("--out", required=True, type=Path, metavar="DIR", help="where the taught cloth and its config.yaml go")
    add("--metres", type=within(float, 0.1, 1000), metavar="M", help="of a video or a camera, on a calibrated station")
    add("--accept", action="store_true", help="what the model reports in several samples is good cloth too")
    add_station(parser)
    add_config(parser)
    add_device(parser)


def run(options: argparse.Namespace) -> int:
    from app.teach.job import ODD_FOLDER, accept_detections, teach
    from app.teach.samples import Gathering, Sample, is_still

    station, controls = load_station(options.station), Controls()
    setup = set_up(load_recipe(options.cfg), options.device or station.device)
    sources = find_sources(options.good, station)
    if options.metres and not station.mm_per_pixel:
        tell("The station is not calibrated, so --metres is left aside.")

    def gathered() -> Iterator[Sample | Failure]:
        """Ctrl+C says that a video or a camera has shown enough. At any other time it gives up."""
        with nullcontext() if all(map(is_still, sources)) else steered_by_signals(controls, RollDetails()):
            yield from Gathering(setup.detector, station, options.metres, controls.stopped).samples(sources)

    taught = teach(gathered(), setup, options.out)
    for failure in taught.failures:
        tell(f"Not used: {failure.source}: {failure.reason}")
    for number, odd in enumerate(taught.odd, 1):
        place = "at {:.0f}, {:.0f}".format(*odd.box) if odd.box else "as if of another cloth"
        verdict = "Looks like a fault" if odd.is_reported else "Looks odd"
        tell(f"{verdict}, {place}: {odd.name}. See {options.out / ODD_FOLDER / f'{number}.png'}")
    if options.accept or (taught.has_detections and _ask_to_accept()):
        accept_detections(taught)
    elif taught.has_detections:
        tell("What looks like a fault is still reported. If it is good cloth, teach with --accept.")
    tell(f"Taught from {counted(taught.samples, 'sample')}, {taught.megapixels:.1f} megapixels.")
    print(taught.recipe.path)
    return 1 if taught.failures else 0


def _ask_to_accept() -> bool:
    return is_interactive() and ask_choice("Is all that looks like a fault good cloth?", ("y", "n")) == "y"
