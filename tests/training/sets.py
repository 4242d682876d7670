"""Small labelled sets, written as each tool writes them."""

import json
import zlib

import cv2
import numpy as np
from PIL import Image

from app.detections import Detections
from app.training.labels import format_labels

WIDTH, HEIGHT = SIZE = 320, 240
CLASSES = "hole", "污渍"


def photo(name, size=SIZE, faults=()):
    """One plain cloth under one lamp. Each name gives another piece of it, with its own grain."""
    rng, (width, height) = np.random.default_rng(zlib.crc32(str(name).encode())), size
    grain = cv2.resize(rng.normal(0, 4, (height // 8, width // 8)), size, interpolation=cv2.INTER_CUBIC)
    grey = 110 + grain + np.linspace(0, 40, width) + 12 * (np.arange(height)[:, None] % 4 < 2)
    for _, (x1, y1, x2, y2) in faults:
        grey[y1:y2, x1:x2] = 20
    return Image.fromarray(grey.astype(np.uint8)).convert("RGB")


def usual_faults(number):
    return [[(CLASSES[0], (40, 60, 80, 120))], [(CLASSES[1], (200, 30, 300, 90))], []][number % 3]


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, Image.Image):
        content.save(path, quality=92)
    else:
        text = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False, indent=1)
        path.write_text(text, encoding="utf-8")


def yolo_lines(faults):
    labels = Detections.of([box for _, box in faults], [CLASSES.index(name) for name, _ in faults])
    return format_labels(labels, *SIZE)


def voc_text(name, faults, size=SIZE):
    objects = "".join(
        f"<object>\n<name>{kind}</name><bndbox><xmin>{x1}</xmin><ymin>{y1}</ymin><xmax>{x2}</xmax><ymax>{y2}</ymax>"
        "</bndbox></object>\n"
        for kind, (x1, y1, x2, y2) in faults
    )
    return (
        f'<?xml version="1.0" encoding="utf-8"?>\n<annotation><filename>{name}</filename>\n'
        f"<size><width>{size[0]}</width><height>{size[1]}</height></size>\n{objects}</annotation>\n"
    )


def labelme_document(name, faults):
    shapes = [{"label": kind, "points": [box[2:], box[:2]], "shape_type": "rectangle"} for kind, box in faults]
    return {"shapes": shapes, "imagePath": f"..\\other pc\\{name}", "imageWidth": WIDTH, "imageHeight": HEIGHT}


def coco_document(pictures):
    faults = [(number, *fault) for number, its in enumerate(pictures.values()) for fault in its]
    return {
        "images": [{"id": n, "file_name": name, "width": WIDTH, "height": HEIGHT} for n, name in enumerate(pictures)],
        "categories": [{"id": 0, "name": "faults", "supercategory": "none"}]
        + [{"id": 3 + 4 * n, "name": name, "supercategory": "faults"} for n, name in enumerate(CLASSES)],
        "annotations": [
            {"id": n, "image_id": on, "category_id": 3 + 4 * CLASSES.index(kind), "bbox": [x1, y1, x2 - x1, y2 - y1]}
            for n, (on, kind, (x1, y1, x2, y2)) in enumerate(faults, 1)
        ],
    }


def write_set(root, form, numbers=range(9), faults_of=usual_faults):
    """Unsplit. Returns each picture's faults by its name."""
    pictures = {f"布 {number}.jpg": faults_of(number) for number in numbers}
    for name, faults in pictures.items():
        folder = {"Pascal VOC": "JPEGImages", "LabelMe": ""}.get(form, "images")
        write(root / folder / name, photo(name, faults=faults))
        if form == "YOLO":
            write((root / "labels" / name).with_suffix(".txt"), yolo_lines(faults))
        elif form == "Pascal VOC":
            write((root / "Annotations" / name).with_suffix(".xml"), voc_text(name, faults))
        elif form == "LabelMe":
            write((root / name).with_suffix(".json"), labelme_document(name, faults))
    if form == "YOLO":
        write(root / "classes.txt", "\n".join(CLASSES))
    elif form == "COCO":
        write(root / "annotations/instances.json", coco_document(pictures))
    return pictures


def faults_in(data):
    """By picture, in pixels, as `write_set` gives them."""
    return {
        sample.path.name: [
            (data.classes[index], tuple(round(corner) for corner in box)) for box, _, index in sample.load()[1]
        ]
        for sample in data.train + data.val + data.test
    }


def parts_of(data):
    return {sample.path.name: part for part in ("train", "val", "test") for sample in getattr(data, part)}
