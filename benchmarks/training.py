"""Training pictures a second beside stock Ultralytics', and memory on a set ten times the size of `fabric`."""

import itertools
import sys
import time
from pathlib import Path

from app.training.dataset import load_dataset
from app.training.job import train
from app.training.plan import Plan, Stepped
from app.training.start import starting_point
from benchmarks.harness import FABRIC, peer, scratch, show, watched
from benchmarks.photos import resized_set
from benchmarks.pictures import peer_data
from models.cost import gflops

FIRST_STEP, LAST_STEP = 5, 30  # as the peer's task counts them
TIMES_FABRIC, MEMORY_MINUTES = 10, 2


def pictures_a_second(plan: Plan, out: Path) -> float:
    steps = (time.perf_counter() for event in train(plan, out, device="cpu") if isinstance(event, Stepped))
    times = list(itertools.islice(steps, FIRST_STEP - 1, LAST_STEP))
    return plan.batch * (len(times) - 1) / (times[-1] - times[0])


def larger_set(folder: Path) -> Path:
    """Its val stays as it is."""
    val, whole = (len(list(FABRIC.glob(f"images/{part}/*"))) for part in ("val", "*"))
    return resized_set(FABRIC, {"train": TIMES_FABRIC * whole - val, "val": val}, folder)


def main() -> None:
    with scratch() as home:
        plan, theirs = Plan(str(FABRIC)), peer("train", peer_data(home), home / "peer")
        ours = pictures_a_second(plan, home / "speed")
        cost = gflops(starting_point(plan, load_dataset(FABRIC).classes).network)
        show(f"Loomsight, {plan.model}, {cost:.1f} GFLOPs at 640 px", f"{ours:.1f} training pictures/s")
        show(
            f"Ultralytics, YOLOv8n, {theirs['gflops']:.1f} GFLOPs at 640 px",
            f"{theirs['rate']:.1f} training pictures/s; we are {ours / theirs['rate']:.2f}× that",
        )
        print("Each at its defaults: our views are 320×224 and start from shipped weights; theirs are 320×320.")

        data = larger_set(home / "large")
        run = watched("train", data, "--out", home / "memory", "--minutes", MEMORY_MINUTES, "--device", "cpu")
        if run.status:
            sys.exit("Training on the large set failed.")
        count = len(list(data.glob("images/*/*")))
        show(f"`train` on {count:,} pictures for {run.seconds:.0f} s", f"at most {run.most_megabytes:.0f} MB")


if __name__ == "__main__":
    main()
