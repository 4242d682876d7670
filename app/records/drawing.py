"""Boxes and their labels, drawn into a picture."""

import colorsys
import threading
from collections.abc import Sequence

import cv2

from app.detections import Detections, Picture
from app.records.fonts import BUILT_IN, font_for

# Bright enough for black text, and told apart with the common kinds of colour blindness.
_COLOURS = [(255, 110, 94), (255, 200, 60), (86, 200, 255), (80, 225, 160), (230, 150, 255), (245, 245, 245)]
_INK = (12, 16, 22)
_one_text_at_a_time = threading.Lock()  # OpenCV's glyph cache is shared


def class_colour(index: int) -> tuple[int, int, int]:
    if index < len(_COLOURS):
        return _COLOURS[index]
    red, green, blue = (round(255 * part) for part in colorsys.hsv_to_rgb(index * 0.618 % 1, 0.55, 1))
    return red, green, blue


def caption(label: str, score: float) -> str:
    return f"{label} {score:.2f}"


def draw_boxes(canvas: Picture, found: Detections, labels: Sequence[str]) -> None:
    """In place, on RGB. A box stands just outside its fault, so that it hides none of it."""
    height, width = canvas.shape[:2]
    line = max(2, round(min(height, width) / 400))
    size = 7 * line + 2
    for box, score, index in found[::-1]:
        x1, y1, x2, y2 = (round(edge) + grow * line for edge, grow in zip(box, (-1, -1, 1, 1), strict=True))
        colour = class_colour(index)
        cv2.rectangle(canvas, (x1, y1), (x2, y2), _INK, line + 2)
        cv2.rectangle(canvas, (x1, y1), (x2, y2), colour, line)
        with _one_text_at_a_time:
            font = font_for(labels[index])
            # Without a font, the class's place in the config still tells it apart, which ??? would not.
            text, font = caption(labels[index] if font else f"#{index + 1}", score), font or cv2.FontFace(BUILT_IN)
            tag = cv2.getTextSize((0, 0), text, (0, 0), font, size, 600)[2] + 4 * line, size + 3 * line
            left = max(0, min(x1, width - tag[0]))
            top = y1 - tag[1] if y1 >= tag[1] else y2 if y2 + tag[1] <= height else max(y1, 0)
            cv2.rectangle(canvas, (left, top, *tag), colour, cv2.FILLED)
            cv2.putText(canvas, text, (left + 2 * line, top + size), _INK, font, size, 600)
