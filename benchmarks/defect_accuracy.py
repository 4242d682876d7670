"""Accuracy at the defaults on the reference images that the model was not trained on.

    python -m benchmarks.defect_accuracy [mill] [cloths] [denim] [fabric] [--out DIR]

`--out` keeps each set's results.json.
"""

import argparse
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from app.setup import Setup
from app.sources.catalogue import find_sources
from benchmarks.harness import SHARED, scratch, shipped_setup, show, timed_inspection
from benchmarks.strips import reference_tool

DATA = SHARED / "data"
HELD_OUT_DIVISOR = 4  # of a `cloths` sample's number; the shipped model was trained on the others

type Inspect = Callable[..., Any]


def measure_mill(inspect: Inspect, setup: Setup) -> dict[str, Any]:
    return reference_tool("score_mill").score_mill(inspect([DATA / "mill"], setup))


def measure_cloths(inspect: Inspect, setup: Setup) -> dict[str, Any]:
    paths = [path for path in sorted(DATA.glob("cloths/*.jpg")) if int(path.name[:3]) % HELD_OUT_DIVISOR == 0]
    results = inspect(paths, setup)
    alarmed = [Path(item["source"]).name for item in results["items"] if item["defects"]]
    return {"images": len(paths), "refused": len(results["failed"]), "alarmed": alarmed}


def measure_labeled_set(name: str) -> Callable[[Inspect, Setup], dict[str, Any]]:
    def measure(inspect: Inspect, setup: Setup) -> dict[str, Any]:
        score, images, labels = reference_tool("score").score, [DATA / name / "images/val"], DATA / name / "data.yaml"
        ranked = score(inspect(images, setup.with_thresholds(0.001, None)), labels)
        return score(inspect(images, setup), labels) | {key: ranked[key] for key in ("map50", "map50_95", "ap50")}

    return measure


SETS = {"mill": measure_mill, "cloths": measure_cloths} | {
    name: measure_labeled_set(name) for name in ("denim", "fabric")
}


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("sets", nargs="*", choices=SETS)
    parser.add_argument("--out", type=Path)
    options = parser.parse_args()
    with scratch() as home:
        setup = shipped_setup()
        for name in options.sets or SETS:

            def inspect(paths: list[Path], setup: Setup, name: str = name) -> Any:
                results = timed_inspection(find_sources(list(map(str, paths))), setup, home)[1]
                if options.out:
                    (options.out / f"{name}.json").write_text(json.dumps(results))
                return results

            show(name, json.dumps(SETS[name](inspect, setup)))


if __name__ == "__main__":
    main()
