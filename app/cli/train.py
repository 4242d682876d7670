"""Train a model on labelled pictures."""

import argparse
import os
import time
from collections.abc import Iterable
from dataclasses import fields
from pathlib import Path
from typing import Any, get_args

from app.cli.options import add_device, tell, within
from app.config import SCALE_RANGE, load_recipe
from app.training.plan import (
    CONFIG_FILE,
    DEFAULT_EPOCHS,
    DEFAULT_MODEL,
    EpochEnded,
    Mix,
    Note,
    Plan,
    Ratio,
    TrainingEvent,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_course(parser, "where the model and its config.yaml go", "in all")
    origin = parser.add_mutually_exclusive_group()
    origin.add_argument("--model", metavar="NAME", help=f"one that `models` lists (default {DEFAULT_MODEL})")
    origin.add_argument("--from", dest="start", metavar="CFG", help="start from the model and rules of this config")
    add(
        "--init", choices=("shipped", "imagenet", "random"), help="what a reduced model starts from; imagenet downloads"
    )
    add("--attention", choices=("ca", "se", "cbam", "none"), help="in place of a YOLOv8 model's own")
    add("--focal-loss", action="store_true", help="on a YOLOv8 model's classes")
    add("--mix", choices=get_args(Mix.__value__), help="how pictures are combined (default mosaic)")
    add("--soften", action="store_true", help="for a set whose contrast was equalised: also show it flatter")
    add("--ratio", type=_ratio, metavar="T:V:T", help="in which an unsplit set is split (default 8:1:1)")
    add("--resume", action="store_true", help="go on with the run in DIR; only its budget and --batch can change")
    add("--clean", nargs="+", type=_absolute, metavar="FOLDER", help="further pictures that show only good cloth")
    add("--simulated", type=within(int, 0, 100_000), metavar="N", help="mix in N simulated pictures")
    add("--teacher", metavar="CFG", help="also imitate the model of this config, which knows the same classes")
    add("--screening-steps", type=within(int, 1), metavar="N", help="for the screening networks (default: few)")
    add("--compile", action="store_true", help="quicker steps after minutes of compiling; needs a C++ compiler")
    add_device(parser)


def add_course(parser: argparse.ArgumentParser, out_help: str, budget_for: str) -> None:
    """The options that `ablate` has too."""
    add = parser.add_argument
    add("data", metavar="DATA", type=_absolute, help="a data.yaml, or the folder that holds one")
    add("--out", required=True, type=Path, metavar="DIR", help=out_help)
    budget = parser.add_mutually_exclusive_group()
    budget.add_argument("--epochs", type=within(int, 1), metavar="N", help=f"{budget_for} (default {DEFAULT_EPOCHS})")
    budget.add_argument("--minutes", type=within(float, 0.01), metavar="M", help=f"{budget_for}, instead of --epochs")
    add("--width", type=within(float, 0.05, 2), metavar="X", help="of the paper-size models' channels (default 1)")
    add("--side", type=int, choices=range(96, 1281, 32), metavar="PX", help="of the network's input (default 320)")
    add("--scale", type=within(float, *SCALE_RANGE), metavar="X", help="at which large pictures are tiled (default 1)")
    add("--batch", type=within(int, 2), metavar="N", help="for each process (default 16)")
    add("--seed", type=within(int, 0, 2**32), metavar="N")


def run(options: argparse.Namespace) -> int:
    began = time.monotonic()  # importing torch is part of the time budget

    from app.training.job import resumed_plan, train

    if options.resume:
        plan = resumed_plan(options.out, options.data, options.epochs, options.minutes, options.batch)
    else:
        options.start = options.start and str(load_recipe(options.start).path)
        options.teacher = options.teacher and str(load_recipe(options.teacher).path)
        plan = Plan(**given_fields(options))
    device = options.device or "auto"
    show_training(train(plan, options.out, resume=options.resume, device=device, compiled=options.compile, began=began))
    if _speaks():
        print(options.out / CONFIG_FILE)
    return 0


def given_fields(options: argparse.Namespace) -> dict[str, Any]:
    return {f.name: given for f in fields(Plan) if (given := getattr(options, f.name, None)) is not None}


def show_training(events: Iterable[TrainingEvent]) -> None:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not (console.is_terminal and _speaks())) as bar:
        task = bar.add_task("Training", total=1)
        for event in events:
            if isinstance(event, Note):
                tell(event.text)
            elif isinstance(event, EpochEnded):
                tell(_line(event))
            else:
                bar.update(task, completed=event.progress)


def _speaks() -> bool:
    """Of the processes that torchrun starts, only the first does."""
    return os.environ.get("RANK", "0") == "0"


def _line(epoch: EpochEnded) -> str:
    losses = "  ".join(f"{name} {value:.3f}" for name, value in epoch.losses.items())
    scores = "" if epoch.map50 is None else f"  mAP50 {epoch.map50:.3f}  mAP50-95 {epoch.map50_95:.3f}"
    return f"epoch {epoch.epoch}  {epoch.progress:4.0%}  {epoch.seconds / 60:.1f} min  {losses}{scores}"


def _ratio(text: str) -> Ratio:
    if text.count(":") != 2:
        raise argparse.ArgumentTypeError(f"`{text}` is not three shares. Write train:val:test, as in 7:2:1")
    train, val, test = map(within(float, 0, 100), text.split(":"))
    return train, val, test


def _absolute(path: str) -> str:
    return str(Path(path).absolute())
