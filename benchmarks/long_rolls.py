"""Simulated rolls of 10, 100 and 1,000 m: the planted count, places and grade, in flat memory."""

import json

import numpy as np

from benchmarks.harness import scratch, show, watched

MM_PER_PIXEL, VIEW, STEP, WIDTH, BED = 2.5, 320, 109, 320, 24
METRES_A_FAULT = 5
POINTS_OF_A_HOLE = 4  # each is 25 to 230 mm long; a metre takes no more, however many it holds


def main() -> None:
    with scratch() as home:
        for metres in (10, 100, 1000):
            video, frames = home / f"{metres}.mp4", round((1000 * metres / MM_PER_PIXEL - VIEW) / STEP) + 1
            size = "--width", WIDTH, "--height", VIEW, "--step", STEP, "--bed", BED, "--frames", frames
            watched("simulate", "--out", video, *size, "--faults", metres // METRES_A_FAULT, "--kinds", "hole")
            run = watched("detect", video, "--mm-per-pixel", MM_PER_PIXEL, "--save", "none", "--json")
            (item,), planted = (
                json.loads(run.out)["items"],
                json.loads(video.with_suffix(".json").read_bytes())["faults"],
            )
            places = np.array(planted)[:, 1] * MM_PER_PIXEL / 1000
            error = max(np.abs(places - defect["at_m"]).min() for defect in item["defects"])
            show(f"{metres} m: defects, planted", f"{len(item['defects'])}, {len(planted)}")
            show("  length, worst error of a place", f"{item['length_m']:.2f} m, {1000 * error:.0f} mm")
            by_hand = POINTS_OF_A_HOLE * len(set(places.astype(int)))
            show("  points, and 4 for each metre with a planted hole", f"{item['grade']['points']}, {by_hand}")
            show("  memory half way, near the end", f"{run.memory_at(0.5):.0f}, {run.memory_at(0.9):.0f} MB")


if __name__ == "__main__":
    main()
