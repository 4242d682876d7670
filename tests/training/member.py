"""One process of a team, for torchrun: it trains, and notes what it saw. Only the first one's clock ever moves."""

import json
import os
import sys
import zlib
from pathlib import Path
from types import SimpleNamespace

from app.training import budget, job, trainer
from app.training.learner import Learner
from tests.support import loomsight

if __name__ == "__main__":
    data, folder, rank = sys.argv[1], Path(sys.argv[2]), int(os.environ["RANK"])
    usual_step, steps = Learner.step, []

    def step(learner, pictures, labels, progress):
        losses = usual_step(learner, pictures, labels, progress)
        weights = sum(parameter.double().sum().item() for parameter in learner.network.parameters())
        steps.append(
            {"batch": zlib.crc32(pictures.numpy()), "weights": weights, "progress": progress, "count": learner.steps}
        )
        return losses

    Learner.step, trainer.LEAST_STEPS_AN_EPOCH = step, 1
    budget.time = sys.modules["app.cli.train"].time = SimpleNamespace(monotonic=lambda: 20 * len(steps) * (rank == 0))
    job.packing_seconds = lambda *_, **__: 0
    job.train_screening = lambda *_: ()
    job.pack = lambda *_: (folder / f"packed by {rank}").touch() or ()
    ran = loomsight("train", data, "--out", folder / "run", "--device", "cpu", *sys.argv[3:])
    (folder / f"{rank}.json").write_text(json.dumps({"steps": steps, "said": ran.out + ran.err}), encoding="utf-8")
    sys.exit(ran.status)
