"""anomalib's side of `teaching.py`. Runs in the peer's environment, and prints one line of JSON.

Its two models see 256 px tiles through a ResNet-18. Each is taught on two strips, which only makes it quicker.
Only their speed is measured, so the trunk needs no trained weights.
"""

import json
import sys
import time
from pathlib import Path

import cv2
import torch
from anomalib.models.image.padim.torch_model import PadimModel
from anomalib.models.image.patchcore.torch_model import PatchcoreModel

SIDE, TAUGHT, TIMED, CORESET_SHARE = 256, 2, 3, 0.1
BACKBONE = "resnet18"


def tiles(path: Path) -> torch.Tensor:
    strip = torch.from_numpy(cv2.imread(str(path))).permute(2, 0, 1).float()
    return (torch.stack(strip.split(SIDE, dim=2)) / 255 - 0.45) / 0.225


@torch.inference_mode()
def strips_a_second(model: PadimModel | PatchcoreModel, folder: Path) -> float:
    model.train()
    for path in sorted(folder.glob("teach/*.jpg"))[:TAUGHT]:
        model(tiles(path))
    if isinstance(model, PadimModel):
        model.fit()
    else:  # choosing the coreset takes minutes, and a search is as quick in any bank of that size
        model.memory_bank = torch.vstack(model.embedding_store)[:: round(1 / CORESET_SHARE)].clone()
    model.eval()
    times = []
    for path in sorted(folder.glob("faulty/*.jpg"))[:TIMED]:
        began = time.perf_counter()
        model(tiles(path))
        times.append(time.perf_counter() - began)
    return 1 / min(times)


if __name__ == "__main__":
    models = {
        "PatchCore": PatchcoreModel(["layer2", "layer3"], BACKBONE, pre_trained=False),
        "PaDiM": PadimModel(BACKBONE, ["layer1", "layer2", "layer3"], pre_trained=False, n_features=100),
    }
    print(json.dumps({name: strips_a_second(model, Path(sys.argv[2])) for name, model in models.items()}))
