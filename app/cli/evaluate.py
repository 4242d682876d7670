"""Score a model on the val or test pictures of a data set."""

import argparse
import json
from pathlib import Path

from app.cli.options import add_json, add_setup, print_table, setup_from, tell
from app.engine.model_folder import ModelInfo
from app.errors import ConfigError
from app.training.plan import USUAL_RATIO

COLUMNS = {"precision": "Precision", "recall": "Recall", "f1": "F1", "ap50": "AP50", "ap50_95": "AP50-95"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("data", metavar="DATA", type=Path, help="a data.yaml, or the folder that holds one")
    parser.add_argument("--out", type=Path, metavar="DIR", help="write the curves and the confusion matrix here")
    parser.add_argument("--split", choices=("val", "test"), default="val", help="default val")
    add_setup(parser)
    add_json(parser)


def run(options: argparse.Namespace) -> int:
    from app.training.dataset import load_dataset
    from app.training.evaluation import survey_dataset

    setup = setup_from(options)
    weights = setup.recipe.weights
    data = load_dataset(options.data, ModelInfo.read(weights).ratio if weights.is_dir() else USUAL_RATIO)
    for note in data.notes:
        tell(note)
    survey, thresholds = survey_dataset(setup, data, options.split), setup.thresholds
    if options.out:
        from app.training.charts import write_evaluation

        try:
            options.out.mkdir(parents=True, exist_ok=True)
            write_evaluation(survey, thresholds, options.out)
        except OSError as error:
            raise ConfigError(f"{options.out} cannot be written: {error.strerror}.") from error
        tell(f"The curves and the confusion matrix are in {options.out}")
    figures = survey.figures(thresholds)
    if options.json:
        print(json.dumps(figures, ensure_ascii=False))
        return 0
    rows = [*figures["classes"].items(), ("all", figures | {"ap50": figures["map50"], "ap50_95": figures["map50_95"]})]
    print_table(["Class", *COLUMNS.values()], [[name, *(f"{row[key]:.3f}" for key in COLUMNS)] for name, row in rows])
    print(
        "{pictures} pictures: {faulty_pictures_caught:.1%} of the faulty caught, "
        "{clean_pictures_alarmed:.1%} of the clean alarmed, {false_boxes_per_picture:.2f} false boxes each; "
        "{faults_boxed_twice:.1%} of found faults boxed twice".format_map(figures)
    )
    return 0
