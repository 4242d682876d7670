"""A 44-megapixel photo of a sewn piece beside SAHI with Ultralytics, and the planted faults that the same run finds."""

import json
from pathlib import Path

import numpy as np
from PIL import Image

from app.config import load_recipe
from app.detections import Detections, sides
from app.setup import set_up
from app.simulator.garments import Garment
from app.sources.catalogue import find_sources
from app.training.metrics import hits
from benchmarks.harness import SHARED, peer, scratch, show, timed_inspection, watched

WIDTH, HEIGHT, STITCH_PX = 8192, 5460, 24
SEEDS = 100, 101, 102
PLANTED = (
    ("open", WIDTH / 2),
    *(("hole", size) for size in (1500, 400, 100, 30, 10)),
    *((kind, None) for kind in ("broken", "uneven", "loose", "stray")),
)


def photographed(path: Path, seed: int) -> Garment:
    rng = np.random.default_rng(seed)
    garment = Garment.sound(WIDTH, HEIGHT, rng, stitch_px=STITCH_PX)
    for kind, size in PLANTED:
        garment = garment.with_fault(kind, rng, size)
    Image.fromarray(garment.picture()).save(path, quality=92)
    return garment


def tell_faults(garment: Garment, results: dict) -> None:
    boxes = [defect["box"] for defect in results["items"][0]["defects"]]
    planted = Detections.of([fault.box for fault in garment.faults])
    hit = hits(Detections.of(boxes, [0] * len(boxes)), planted)
    times, lengths = hit.sum(axis=0), sides(planted.boxes).max(axis=1)
    wrong = [
        f"{f.kind} of {px:.0f} px {n} times" for f, px, n in zip(garment.faults, lengths, times, strict=True) if n != 1
    ]
    figures = f"{(times == 1).sum()} of {len(times)} found once, {(~hit.any(axis=1)).sum()} false"
    show(f"Faults of {lengths.min():.0f} to {lengths.max():.0f} px", "; ".join([figures, *wrong]))


def main() -> None:
    with scratch() as home:
        photo, setup = home / "piece.jpg", set_up(load_recipe("sewing"))
        for seed in SEEDS:
            garment = photographed(photo, seed)
            ours, results = timed_inspection(find_sources([str(photo)]), setup, home)
            tell_faults(garment, results)
        theirs = peer("sliced", SHARED / "peer" / "yolov8n-sewing.pt", photo)
        show("Loomsight, file in to boxes out", f"{ours:.2f} s")
        for name, seconds in theirs.items():
            show(f"SAHI with Ultralytics, {name}", f"{seconds:.1f} s; we take {ours / seconds:.2f} of that")
        cold = watched("detect", photo, "--cfg", "sewing", "--json")
        assert json.loads(cold.out)["counts"] == results["counts"]
        show("Cold `detect`, annotated picture saved", f"{cold.seconds:.2f} s, {cold.most_megabytes:.0f} MB")


if __name__ == "__main__":
    main()
