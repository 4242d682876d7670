"""Inspect pictures, folders, videos or a camera."""

import argparse
import shutil
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import fields, replace
from pathlib import Path

from app.cli.options import add_json, add_setup, add_station, setup_from, tell
from app.cli.questions import ask_about_reused_ids, ask_hole_classes
from app.cli.steering import steered_by_signals
from app.cli.triggers import listen_for_triggers
from app.errors import ConfigError
from app.events import Controls, Event, Finished, Graded, Inspected, Judged, Notice, Started, Trigger
from app.paths import default_save_folder
from app.pieces.views import is_video
from app.roll.assessment import Assessment
from app.roll.record import RollDetails
from app.setup import Setup
from app.sources.catalogue import Camera, File, Source, find_sources
from app.sources.frames import Failure
from app.sources.triggered import is_single_image
from app.station import DIRECTIONS, Station, load_station, read_direction, read_frame_pitch, read_mm_per_pixel
from app.text import as_unicode
from app.upkeep.logs import log_notice

SOURCES = "a picture, a folder, a video, a camera number, a stream URL, genicam:SERIAL, watch:FOLDER or station:cameras"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("sources", nargs="*", metavar="SOURCE", help=SOURCES)
    add("--out", type=Path, metavar="DIR", help="each run makes a new folder here (default: Documents/Loomsight)")
    add("--save", choices=("all", "defects", "none"), help="annotated media (default: all; defects for a camera)")
    add("--heat-maps", action="store_true", help="save class heat maps beside the annotated media")
    add("--mm-per-pixel", metavar="X", help="gives a roll its length and its grade (default: the station's)")
    add("--frame-pitch-mm", metavar="MM", help="a triggered camera's travel from frame to frame; `off` for stills")
    add("--direction", metavar="|".join(DIRECTIONS), help="the way the fabric moves in a triggered camera's image")
    add("--service", action="store_true", help="run unattended, and write to the log alone; see `loomsight service`")
    add("--roll", "--piece", dest="name", default="", metavar="ID", help="the id of the roll, or of the first piece")
    for names in (("--article", "--style"), ("--lot",), ("--loom", "--line"), ("--shift",), ("--operator",)):
        add(*names, default="", metavar="TEXT")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--recheck", action="store_true", help="these pieces were repaired: they stay out of DHU and defective rate")
    add("--new-pieces", action="store_true", help="these are first inspections, even under ids that have had one")
    add_station(parser)
    add_setup(parser)
    add_json(parser)


def run(options: argparse.Namespace) -> int:
    from app.inspection import Job, inspect

    station, controls = station_from(options), Controls()
    setup = setup_from(options, station.device)
    sources = sources_from(options, station, setup)
    if is_single_image(sources) and not _has_trigger_options(options):
        station = station.without_trigger()
    controls.heat_maps = _wants_heat_maps(options, setup.detector.backend.has_cells)
    details = RollDetails(*(as_unicode(getattr(options, field.name)).strip() for field in fields(RollDetails)))
    setup = setup.without_pieces() if all(map(is_video, sources)) else setup
    if options.recheck and not setup.recipe.pieces:
        raise ConfigError("--recheck is for pieces: pictures or a camera, with a config that has `pieces`.")
    has_camera = any(isinstance(source, Camera) for source in sources)
    if setup.recipe.pieces and has_camera:
        listen_for_triggers(Trigger(details, options.recheck, is_new=options.new_pieces), controls)
    may_ask = setup.lacks_hole_classes and not setup.recipe.pieces
    if may_ask and (has_camera or station.is_triggered or any(map(is_video, sources))):
        setup = ask_hole_classes(setup)
    job = Job(sources, setup, options.out or default_save_folder(), options.save, station, details)
    events = inspect(replace(job, recheck=options.recheck, new_pieces=options.new_pieces), controls)
    if setup.recipe.pieces:
        events = ask_about_reused_ids(events, can_ask=not has_camera)  # a camera's triggers take the input
    with steered_by_signals(controls, replace(details, name="")), _within_budget(station, job.out):
        if options.service:
            return _serve(events, sources[0], station, setup, controls)
        return _show(_with_progress(events) if sys.stderr.isatty() else events, setup, options.json)


def station_from(options: argparse.Namespace) -> Station:
    station = load_station(options.station)
    if options.frame_pitch_mm == "off":
        station = station.without_trigger()
    elif options.frame_pitch_mm is not None:
        station = replace(station, frame_pitch_mm=read_frame_pitch(options.frame_pitch_mm, "--frame-pitch-mm"))
    if options.direction is not None:
        station = replace(station, direction=read_direction(options.direction, "--direction"))
    if options.mm_per_pixel is None:
        return station
    return replace(station, given_mm_per_pixel=read_mm_per_pixel(options.mm_per_pixel, "--mm-per-pixel"))


def sources_from(options: argparse.Namespace, station: Station, setup: Setup) -> list[Source]:
    if not (options.sources or options.service):
        raise ConfigError("Name a SOURCE: a picture, a folder, a video, a camera number or a stream URL.")
    sources = find_sources(options.sources or [station.camera], station)
    has_pieces = setup.recipe.pieces and not all(map(is_video, sources))
    if _has_trigger_options(options) and has_pieces:
        raise ConfigError("--frame-pitch-mm and --direction are for rolls, and this config has `pieces`.")
    if _has_trigger_options(options) or not (has_pieces or is_single_image(sources)):
        station.validate_trigger(all(isinstance(source, Camera) for source in sources))
    if options.service:
        if len(sources) != 1 or isinstance(sources[0], File):
            raise ConfigError("A service takes one live source. It would inspect a file again at each start.")
        if setup.recipe.pieces and isinstance(sources[0], Camera):
            raise ConfigError("Nobody would trigger the views of pieces in a service. Use a config for rolls.")
        if options.json:
            raise ConfigError("A service prints nothing. Leave out --json, and read results.json.")
    return sources


def _has_trigger_options(options: argparse.Namespace) -> bool:
    return options.direction is not None or options.frame_pitch_mm not in (None, "off")


def _serve(events: Iterator[Event], source: Source, station: Station, setup: Setup, controls: Controls) -> int:
    """It prints nothing and gathers nothing, so that it can go on for ever. The recorder logs rolls and failures."""
    from app.upkeep.serving import get_ready

    get_ready(source, station.plant, controls.stopped, setup)
    failures = 0
    for event in () if controls.stopped.is_set() else events:
        if isinstance(event, Notice):
            log_notice(event)
        elif isinstance(event, Finished):
            failures = event.failures
    return 1 if failures else 0


def _show(events: Iterator[Event], setup: Setup, as_json: bool) -> int:
    from app.records.exports import RESULTS_FILE

    rolls, media_lost = [], False
    for event in events:
        if isinstance(event, Failure):
            tell(f"Not inspected: {event.source}: {event.reason}")
        elif isinstance(event, Notice):
            log_notice(event)
            if event.text:
                tell(event.text)
                media_lost |= event.topic == "media"
        elif isinstance(event, Graded) and event.ended:
            rolls.append(_summary(event.assessment))
        elif isinstance(event, Judged):
            rolls = [f"{event.figures}: {event.figures.by_verdict}"]
            if event.answers and event.piece and not event.views_left:
                line = f"{event.piece.title}: {event.piece.verdict}, {event.piece.found}"
                print(line, file=sys.stderr if as_json else sys.stdout, flush=True)
        elif isinstance(event, Finished):
            finished = event
        del event  # a large picture is let go before the next is read
    if as_json:
        with (finished.folder / RESULTS_FILE).open(encoding="utf-8") as results:
            shutil.copyfileobj(results, sys.stdout)
    else:
        for name, label in zip(setup.detector.classes, setup.labels, strict=True):
            if name in finished.counts:
                print(f"{label}: {finished.counts[name]}")
        print(
            *rolls,
            f"{finished.items} inspected, {finished.failures} not, in {finished.seconds:.1f} s: {finished.folder}",
            sep="\n",
        )
    return 1 if finished.failures or media_lost else 0


def _within_budget(station: Station, out: Path) -> AbstractContextManager[None]:
    from app.upkeep.budget import sweeping

    return sweeping(station.upkeep, out) if station.upkeep.drops_media else nullcontext()


def _wants_heat_maps(options: argparse.Namespace, model_has_them: bool) -> bool:
    if options.heat_maps and options.save == "none":
        raise ConfigError("--heat-maps saves pictures, and --save none forbids that. Leave out one of them.")
    if options.heat_maps and not model_has_them:
        raise ConfigError(
            "This model gives no scores for a grid of cells, so it has no heat map. "
            "Leave out --heat-maps, or export the model again without NMS."
        )
    return bool(options.heat_maps)


def _summary(roll: Assessment) -> str:
    assert roll.grade
    figures = f"{roll.length_m:.2f} m, {roll.grade.points} points, " if roll.measured else ""
    reasons = "".join(f"; {reason}" for reason in roll.grade.reasons)
    return f"{roll.roll.details.name or roll.roll.passes[-1].source}: {figures}{roll.verdict}{reasons}"


def _with_progress(events: Iterator[Event]) -> Iterator[Event]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Inspecting", total=None)
        source_count = 0
        for event in events:
            if isinstance(event, Started):
                source_count = event.sources
                bar.update(task, total=source_count)
            elif isinstance(event, Inspected) and source_count == 1 and event.item.kind != "picture":
                bar.update(task, completed=event.index + 1, total=event.item.expected_frames)
            elif isinstance(event, Inspected | Failure) and not getattr(event, "index", 0):
                bar.advance(task)
            yield event
