"""A taught cloth: what the taught part finds alone, how long teaching takes, and what inspecting then costs."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from app.config import load_recipe
from app.detections import Detections, Picture
from app.setup import set_up
from app.simulator.cloth import Cloth
from app.simulator.faults import UNTRAINED_KINDS, Fault
from app.simulator.patterns import PATTERNS
from app.sources.catalogue import find_sources
from app.teach.learning import learn
from app.teach.sensitivity import threshold_at
from app.training.dataset import load_dataset
from app.training.metrics import hits
from app.training.plan import USUAL_RATIO
from benchmarks.harness import CONFIG, FABRIC, peer, scratch, shipped_setup, show, timed_inspection, watched
from benchmarks.strips import STRIPS, reference_tool

TILDA_GROUPS, SEEDS, LIGHTS = ("c1r1", "c1r3", "c2r2"), range(100, 104), (0.8, 1.0, 1.2)
WIDTH, HEIGHT = 640, 448

type Labelled = tuple[Picture, Detections]


def tally(good: list[Picture], tried: list[Labelled]) -> Counter[str]:
    cloth, counts = learn(good), Counter[str]()
    for picture, labels in tried:
        found = cloth.examine(picture).found
        hit = hits(found[found.scores >= threshold_at(None)], labels).any(axis=1)
        counts.update({"faulty": 1, "caught": int(hit.any())} if len(labels) else {"good": 1, "alarmed": len(hit) > 0})
        counts["false"] += int((~hit).sum())
    return counts


def said(n: Counter[str]) -> str:
    return f"{n['caught']} of {n['faulty']} caught, {n['alarmed']} of {n['good']} alarm, {n['false']} false boxes"


def strips(home: Path) -> None:
    """Through the commands. At `--conf 1.0` the network finds nothing, so the taught part stands alone."""
    items, teaching, seconds = {"alone": [], "with the network": []}, [], Counter[str]()
    for folder in sorted(STRIPS.iterdir()):
        teaching.append(watched("teach", folder / "teach", "--cfg", CONFIG, "--out", home / folder.name).seconds)
        tried = [str(folder / "faulty"), str(folder / "good")]
        for name, options in zip(items, (("--conf", "1.0"), ()), strict=True):
            run = watched("detect", *tried, "--cfg", home / folder.name, "--save", "none", "--json", *options)
            items[name] += json.loads(run.out)["items"]
        for name, setup in (("taught", set_up(load_recipe(home / folder.name))), ("untaught", shipped_setup())):
            seconds[name] += min(timed_inspection(find_sources(tried), setup, home)[0] for _ in range(3))
    for name, its in items.items():
        figures = reference_tool("score").score({"items": its, "failed": []})
        shown = "faulty_pictures_caught", "clean_pictures_alarmed", "false_boxes_per_picture"
        show(f"Strips, {name}", "{:.0%} caught, {:.0%} alarm, {:.2f} false boxes".format(*map(figures.get, shown)))
    show("`teach` of 8 strips, from a cold start", f"at most {max(teaching):.1f} s")
    ours = len(items["alone"]) / seconds["taught"]
    show("Strips a second", f"{ours:.1f}; {seconds['untaught'] / seconds['taught']:.0%} of the untaught speed")
    for name, rate in peer("anomalies", STRIPS / "cloth2", script="peer_anomalies.py").items():
        show(f"  anomalib's {name}", f"{rate:.2f}; we are {ours / rate:.1f}× that")


def tilda() -> None:
    """Taught on the clean photos of train, and tried on val."""
    data = load_dataset(FABRIC, USUAL_RATIO)
    for group in TILDA_GROUPS:
        train, val = ([s.load() for s in half if group in s.path.name] for half in (data.train, data.val))
        show(f"TILDA {group}", said(tally([picture for picture, labels in train if not len(labels)], val)))


def stretch(cloth: Cloth, index: int, kind: str | None = None, light: float = 1.0) -> Labelled:
    picture, rng = (
        cloth.draw(WIDTH + 16, index * HEIGHT, HEIGHT)[:, index % 16 :][:, :WIDTH],
        np.random.default_rng(index),
    )
    faults = [Fault.random(kind, (12, 12, WIDTH - 12, HEIGHT - 12), rng)] if kind else []
    for fault in faults:
        fault.paint(picture)
    return cv2.convertScaleAbs(picture, alpha=light), Detections.of([fault.box for fault in faults], [0] * len(faults))


def simulated() -> None:
    kinds = [kind for kind in (*UNTRAINED_KINDS, None, None, None) for _ in LIGHTS]
    for pattern in PATTERNS:
        counts = Counter[str]()
        for seed in SEEDS:
            cloth = replace(Cloth.random(np.random.default_rng(seed)), pattern=pattern)
            tried = [stretch(cloth, index, kind, LIGHTS[index % 3]) for index, kind in enumerate(kinds, 8)]
            counts += tally([stretch(cloth, index)[0] for index in range(8)], tried)
        show(f"Simulated, {pattern}", said(counts))


def main() -> None:
    with scratch() as home:
        tilda()
        simulated()
        strips(home)


if __name__ == "__main__":
    main()
