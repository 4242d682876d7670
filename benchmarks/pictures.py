"""Pictures a second beside Ultralytics, files in to boxes out; memory over 10,000 pictures; a cold start."""

import itertools
import shutil
from pathlib import Path
from statistics import median

from app.sources.catalogue import find_sources
from benchmarks.harness import FABRIC, PEER_WEIGHTS, peer, scratch, shipped_setup, show, timed_inspection, watched

VAL = FABRIC / "images" / "val"
MANY = 10_000


def many_pictures(folder: Path, count: int) -> Path:
    """Links to every photo of the set in turn."""
    folder.mkdir()
    for number, photo in zip(range(count), itertools.cycle(sorted(FABRIC.glob("images/*/*")))):
        (folder / f"{number}{photo.suffix}").symlink_to(photo)
    return folder


def peer_data(home: Path) -> Path:
    """A copy, because Ultralytics writes its caches into a data set."""
    shutil.copytree(FABRIC, home / "fabric")
    return home / "fabric" / "data.yaml"


def main() -> None:
    with scratch() as home:
        theirs = peer("predict", PEER_WEIGHTS, VAL, peer_data(home))
        setup, sources = shipped_setup(), find_sources([str(VAL)])
        ours = max(len(sources) / timed_inspection(sources, setup, home)[0] for _ in range(3))
        show(f"Loomsight ({setup.detector.backend.device})", f"{ours:.0f} pictures/s")
        for name, rate in theirs.items():
            show(f"Ultralytics, {name}", f"{rate:.0f} pictures/s; we are {ours / rate:.2f}× that")

        one = [watched("detect", next(VAL.iterdir())).seconds for _ in range(5)]
        shutil.rmtree(home / "cache")
        first = watched("detect", next(VAL.iterdir())).seconds
        show("Cold `detect` of one picture", f"{median(one):.2f} s; {first:.2f} s the first time on a PC")

        long = watched("detect", many_pictures(home / "many", MANY), "--save", "none")
        show(f"`detect` of {MANY:,} pictures", f"{MANY / long.seconds:.0f} pictures/s with start-up")
        memory = long.memory_at(0.25), long.memory_at(0.9), max(long.megabytes)
        show("Its memory after a quarter, near the end, at most", "{:.0f}, {:.0f}, {:.0f} MB".format(*memory))


if __name__ == "__main__":
    main()
