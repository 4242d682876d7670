"""Training material that needs no labelling: simulated cloth, and simulated faults on real good cloth."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator

from app.detections import Array, Detections, Picture, grown, shared_area
from app.simulator.cloth import Cloth
from app.simulator.faint_defects import generate_faint_defects
from app.simulator.faults import KINDS, LOOKS, Fault
from app.simulator.garments import Garment, class_of, is_sewing
from app.simulator.scenes import Scene
from app.simulator.seams import PAPER_KINDS, SEAM_KINDS
from app.simulator.smooth_fabric import amplify_wrinkles, blend_views, generate_shading

SCENE_SIZE = 640, 448
SCENE_STREAM = 7  # keeps these scenes apart from what `simulate --seed` and the demo draw
RUNNING_SHARE = 0.5
SOUND_SHARE = 0.75  # of the scenes: varied cloth, which gets new faults each time that it is shown
ROLL_SHARE = 0.4  # of the scenes, which are shown at their full size, as a roll is
LEAST_CLARITY = 6.0  # in the cloth's own spread; a fainter fault would teach the network to guess
FAR_SHARE = 0.25  # of garments, seen as a coarse pass sees them: only large faults show
PALEST_FOR_PALE_YARN = 165  # on lighter cloth it would not show
FAINT_SNR_RANGE, FAINT_BOX_MARGIN_PX = (11.0, 60.0), 3
VERY_LARGE_FRACTION = 0.2  # of holes and stains
MOST_UNLIKE_CLOTH = 25  # grey levels; beyond it a place is machine bed or margin


@dataclass(frozen=True, slots=True, eq=False)
class SimulatedSample:
    scene: Scene | Garment
    labels: Detections
    scale: float | None = None

    def load(self) -> tuple[Picture, Detections]:
        return self.scene.picture(), self.labels


def simulated_samples(count: int, classes: Sequence[str], seed: int) -> list[SimulatedSample]:
    """Scenes with those of the simulator's faults that the classes name."""
    rng = np.random.default_rng([SCENE_STREAM, seed])
    kinds = [kind for kind in (*KINDS, *SEAM_KINDS) if class_of(kind, classes) in classes]
    scenes: list[Scene | Garment] = []
    for _ in range(count):
        if is_sewing(classes):
            scenes.append(_garment(kinds, rng))
        elif rng.random() < SOUND_SHARE:
            scenes.append(Scene(Cloth.varied(rng), (), *SCENE_SIZE))
        else:
            chosen = rng.choice(kinds, rng.integers(4)).tolist() if kinds else []
            scenes.append(Scene.random(*SCENE_SIZE, chosen, rng, faintest=0.5))
    on_roll = (isinstance(scene, Scene) and rng.random() < ROLL_SHARE for scene in scenes)
    return [SimulatedSample(scene, scene.labels(classes), 1.0 if next(on_roll) else None) for scene in scenes]


def _garment(kinds: Sequence[str], rng: Generator) -> Garment:
    """At any distance, with faults from a speck to most of the view."""

    def between(least: float, most: float) -> float:
        return float(np.exp(rng.uniform(np.log(least), np.log(most))))

    far, sized = rng.random() < FAR_SHARE, [kind for kind in kinds if kind not in PAPER_KINDS]
    garment = Garment.sound(*SCENE_SIZE, rng, stitch_px=between(1.2, 8) if far else between(10, 28))
    choice = sized if far else [*kinds, *sized]
    for kind in rng.choice(choice, rng.integers(3 if far else 6)).tolist() if choice else []:
        least = 90 if kind == "open" else 10 if rng.random() < 0.7 else 60
        size = between(least, 30 if least == 10 else 600) if kind in sized else None
        garment = garment.with_fault(kind, rng, size)
    return garment


def plant(
    view: Picture, cloth_grey: float | None, classes: Sequence[str], scale: float, rng: Generator
) -> tuple[Picture, Detections]:
    """Up to three faults on a view of good cloth. Neps and thread faults lead: they are the hardest to learn.

    Without `cloth_grey`, all of the view is known to be cloth.
    """
    looks = *KINDS, "warp", "weft", *LOOKS, *LOOKS, "warp float", "weft float", *["nep"] * 9 * (scale > 0.7)
    kinds = [kind for kind in looks if _class_of(kind) in classes]
    cloth, labels = view.astype(np.float32), Detections.of()
    for kind in rng.choice(kinds, rng.integers(1, 4)).tolist() if kinds else []:
        zoom = rng.uniform(0.09, 0.15) if kind == "nep" else rng.uniform(0.4, 1.0)
        if kind in ("hole", "stain") and rng.random() < VERY_LARGE_FRACTION:
            zoom = rng.uniform(1, 4 if kind == "hole" else 2)
        room, threads = (0, 0, view.shape[1], view.shape[0]), kind in ("warp", "weft")
        fault = Fault.random("foreign" if kind == "nep" else kind, room, rng, rng.uniform(0.5, 1), zoom)
        if rng.random() < RUNNING_SHARE * (1 if threads else 0.6 * kind.endswith("float")):
            fault = _running(fault, (view.shape[1], view.shape[0]), rng)
        x1, y1, x2, y2 = fault.box
        patch = cloth[y1:y2, x1:x2]
        grey = patch.mean()
        off_cloth = cloth_grey is not None and abs(grey - cloth_grey) > MOST_UNLIKE_CLOTH
        if (
            off_cloth
            or (fault.look and grey > PALEST_FOR_PALE_YARN)
            or shared_area(np.array([fault.box]), labels.boxes).any()
        ):
            continue
        before = patch.copy()
        if threads and rng.random() < 0.5 and scale > 0.7:
            _break_pattern(patch if kind == "warp" else patch.swapaxes(0, 1), rng)
        else:
            fault.paint(cloth)
        may_drown = cloth_grey is None and (threads or kind not in KINDS)
        if may_drown and _clarity((patch - before)[..., 1], view[..., 1]) < LEAST_CLARITY:
            patch[...] = before
            continue
        labels = Detections.join([labels, Detections.of([fault.box], [classes.index(fault.kind)])])
    return cloth.clip(0, 255).astype(np.uint8), labels


def plant_faint_defects(view: Picture, classes: Sequence[str], rng: Generator) -> tuple[Picture, Detections]:
    """Return a view of good fabric with up to two faint defects of `classes`, and their labels."""
    gain, labels = np.ones(view.shape[:2], np.float32), Detections.of()
    gray = cv2.cvtColor(view, cv2.COLOR_RGB2GRAY)
    for defect in generate_faint_defects(gray, int(rng.integers(1, 3)), FAINT_SNR_RANGE, rng):
        if defect.class_name in classes:
            gain *= 1 + defect.modulation
            left, top, width, height = cv2.boundingRect(defect.outline.view(np.uint8))
            box = grown(np.array([left, top, left + width, top + height]), FAINT_BOX_MARGIN_PX)
            labels = Detections.join([labels, Detections.of(box, [classes.index(defect.class_name)])])
    return apply_gain(view, gain), labels.clipped((0, 0, gray.shape[1], gray.shape[0]))


def apply_gain(view: Picture, gain: Array) -> Picture:
    return cv2.multiply(view, cv2.cvtColor(gain, cv2.COLOR_GRAY2RGB), dtype=cv2.CV_8U)


def vary_good_fabric(view: Picture, rng: Generator) -> Picture:
    """Return `view` as good fabric may also look on a line: shaded, more wrinkled, or blended from two views."""
    if rng.random() < 0.15:
        view = blend_views(view, rng)
    if rng.random() < 0.15:
        view = amplify_wrinkles(view, rng)
    if rng.random() < 0.4:
        view = apply_gain(view, generate_shading(view.shape[1], view.shape[0], 0.015, rng))
    return view


def _clarity(change: Array, cloth: Array) -> float:
    """How far a filter that is matched to a fault's middle lifts it over good cloth."""
    top, left = (max(0, side // 2 - 24) for side in change.shape)
    middle = change[top : top + 48, left : left + 48]
    answers = cv2.matchTemplate(cloth[:112, :112].astype(np.float32), middle, cv2.TM_CCORR)
    return float((middle**2).sum() / (1.5 * np.median(np.abs(answers - np.median(answers))) + 1))


def _running(fault: Fault, size: tuple[int, int], rng: Generator) -> Fault:
    """Through the whole view and, now and then, as a band many threads wide."""
    along, box = int(fault.kind == "warp"), list(fault.box)
    box[along], box[along + 2] = 0, size[along]
    if not fault.look and rng.random() < 0.3:
        box[3 - along] = min(box[1 - along] + int(rng.integers(40, 130)), size[1 - along])
    return replace(fault, box=(box[0], box[1], box[2], box[3]))


def _class_of(kind: str) -> str:
    return "foreign" if kind == "nep" else LOOKS.get(kind, kind)


def _break_pattern(band: Array, rng: Generator) -> None:
    """A wrongly woven thread keeps the cloth's colour: only the pattern along it is lost."""
    across = np.linspace(-1, 1, band.shape[1])[None, :, None]
    smeared = cv2.blur(np.ascontiguousarray(band), (1, int(rng.integers(5, 12)))) * rng.uniform(0.8, 1.12)
    band += np.exp(-((across / rng.uniform(0.35, 0.7)) ** 4)) * (smeared - band)
