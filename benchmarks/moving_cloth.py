"""Frames a second on a filmed roll beside Ultralytics' `track`, with the faults found: speed must not lose them."""

from dataclasses import replace

from app.sources.catalogue import find_sources
from benchmarks.harness import PEER_WEIGHTS, peer, scratch, shipped_setup, show, timed_inspection
from benchmarks.strips import STRIPS, reference_tool

OTHER_SCALES = 0.75, 1.25


def main() -> None:
    with scratch() as home:
        setup, video = shipped_setup(), home / "roll.mp4"
        truth = reference_tool("film_strips").film(video, sorted(STRIPS.glob("cloth3/faulty/*.jpg"))[:10])
        runs = [timed_inspection(find_sources([str(video)]), setup, home) for _ in range(5)]
        ours, theirs = truth["frames"] / min(seconds for seconds, _ in runs), peer("track", PEER_WEIGHTS, video)
        score = reference_tool("score").score_roll(runs[0][1], truth)
        show("Loomsight, on a roll of 640 × 248", f"{ours:.0f} frames/s; {score['found']} of {score['faults']} found")
        for scale in OTHER_SCALES:
            other = replace(setup, detector=replace(setup.detector, scale=scale))
            results = timed_inspection(find_sources([str(video)]), other, home)[1]
            show(f"  at scale {scale}", f"{reference_tool('score').score_roll(results, truth)['found']} found")
        show("Ultralytics' track", f"{theirs:.0f} frames/s; we are {ours / theirs:.1f}× that")


if __name__ == "__main__":
    main()
