"""Rerun a paper's ablation at any width and budget. Given again, the command goes on where it stopped."""

import argparse

from app.cli.options import add_device
from app.cli.train import add_course, given_fields, show_training
from app.training.studies import DEFAULT_STUDY, STUDIES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_course(parser, "where the table, the curves and each row's checkpoint go", "a row")
    parser.add_argument("--paper", choices=STUDIES, default=DEFAULT_STUDY, help=f"default {DEFAULT_STUDY}")
    add_device(parser)


def run(options: argparse.Namespace) -> int:
    from app.training.ablation import ablate
    from app.training.ablation_table import MARKDOWN_FILE

    given = given_fields(options)
    show_training(ablate(options.paper, given.pop("data"), options.out, given, options.device or "auto"))
    print((options.out / MARKDOWN_FILE).read_text(encoding="utf-8"), end="")
    return 0
