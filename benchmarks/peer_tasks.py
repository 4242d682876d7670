"""Ultralytics' side of each benchmark. Runs in the peer's environment, and prints one line of JSON."""

import json
import shutil
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import numpy as np
from ultralytics import YOLO, settings
from ultralytics.utils.torch_utils import get_flops

SIDE = 320  # that its weights were trained at, as ours were
EXPORTS = {
    "OpenVINO int8": ({"format": "openvino", "int8": True}, "_int8_openvino_model"),
    "OpenVINO": ({"format": "openvino"}, "_openvino_model"),
    "ONNX Runtime": ({"format": "onnx"}, ".onnx"),
}


def rate(results: Callable[[], Iterable[object]], rounds: int) -> float:
    """A second, in the best round. Start-up is left out: the clock starts at the first result."""
    rates = []
    for _ in range(rounds):
        times = [time.perf_counter() for _ in results()]
        rates.append((len(times) - 1) / (times[-1] - times[0]))
    return max(rates)


def predict(weights: str, folder: str, data: str) -> dict[str, float]:
    """Stock, and each export. Exports are kept in the environment, since int8 takes minutes."""
    own, models = Path(shutil.copyfile(weights, Path(weights).name)), {"stock": weights}
    for name, (options, suffix) in EXPORTS.items():
        models[name] = own.stem + suffix
        if not Path(models[name]).exists():
            YOLO(own).export(imgsz=SIDE, **options, **({"data": data} if "int8" in options else {}))

    def pictures_a_second(file: str) -> float:
        model = YOLO(file, task="detect")
        return rate(lambda: model.predict(folder, imgsz=SIDE, stream=True, verbose=False), 2)

    return {name: pictures_a_second(file) for name, file in models.items()}


def track(weights: str, video: str) -> float:
    return rate(lambda: YOLO(weights).track(video, imgsz=SIDE, stream=True, verbose=False), 1)


def sliced(weights: str, photo: str) -> dict[str, float]:
    """Seconds for one photo, in slices that the network sees at half size, as ours does. Start-up is left out."""
    from sahi import AutoDetectionModel
    from sahi.predict import get_sliced_prediction

    model = AutoDetectionModel.from_pretrained("ultralytics", model_path=weights, device="cpu", image_size=SIDE)
    model.perform_inference(np.zeros((SIDE, SIDE, 3), np.uint8))
    began = time.perf_counter()
    get_sliced_prediction(photo, model, slice_height=2 * SIDE, slice_width=2 * SIDE, verbose=0)
    return {f"slices of {2 * SIDE} px": time.perf_counter() - began}


def train(data: str, out: str) -> None:
    """Pictures a second over one epoch with its own recipe, less the first steps and all validation."""
    model, times = YOLO("yolov8n.yaml"), []

    def stepped(trainer: Any) -> None:
        times.append(time.perf_counter())
        if len(times) == 30:
            print(
                json.dumps({"rate": 16 * 25 / (times[-1] - times[4]), "gflops": get_flops(trainer.model, 640)}),
                file=sys.__stdout__,
            )
            sys.exit()

    model.add_callback("on_train_batch_end", stepped)
    sys.stdout = sys.stderr  # its progress bar would share the line of our result
    model.train(data=data, imgsz=SIDE, batch=16, device="cpu", project=out, pretrained=False, plots=False)
    raise RuntimeError("the data set is too small")


if __name__ == "__main__":
    settings.update({"sync": False})
    print(
        json.dumps({"predict": predict, "track": track, "sliced": sliced, "train": train}[sys.argv[1]](*sys.argv[2:]))
    )
