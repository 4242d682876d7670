"""Write a model as one ONNX file that other tools load, Ultralytics among them."""

import argparse
from pathlib import Path

from app.cli.options import add_config, tell
from app.config import load_recipe
from app.errors import ConfigError
from app.setup import set_up


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config(parser)
    parser.add_argument("--out", required=True, type=Path, metavar="MODEL.onnx", help="replaced if it exists")


def run(options: argparse.Namespace) -> int:
    if options.out.suffix.lower() != ".onnx" or options.out.is_dir():
        raise ConfigError(f"--out must name a file that ends in .onnx, and {options.out} is not one.")
    recipe = set_up(load_recipe(options.cfg), "cpu").recipe
    if not (weights := recipe.weights).is_dir():
        raise ConfigError(f"{weights} is an ONNX file already.")

    from app.training.onnx_export import export_onnx

    export_onnx(weights, options.out)
    if recipe.taught:
        tell("The file holds the network alone, without the taught cloth.")
    print(options.out)
    return 0
