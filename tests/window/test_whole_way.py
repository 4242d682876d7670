"""From "it missed this" to "now it finds it", by the window's buttons, with the real engine and a real training."""

from dataclasses import replace

import numpy as np
from PIL import Image
from PyQt5.QtCore import Qt

from app.detections import Detections
from app.simulator.faults import Fault
from app.simulator.scenes import Scene
from app.training.metrics import hits
from tests.support import BLUE_TWILL
from tests.window.operator import open_page
from tests.window.record_pages import Bench
from tests.window.training import answering, choose_budget

WIDTH, HEIGHT, MARKED = 320, 224, 8


def missed_stain(setup, seed, path):
    """Saves the plainest stain that this model misses, however good the model is. Returns its box."""
    plain = Fault.random("stain", (12, 12, WIDTH - 12, HEIGHT - 12), np.random.default_rng(seed), zoom=0.8)
    for strength in 0.85 ** np.arange(30):
        picture = Scene(replace(BLUE_TWILL, seed=seed), (replace(plain, strength=strength),), WIDTH, HEIGHT).picture()
        if not len(setup.detector.look(picture, 0.01).resolve(setup.thresholds)):
            path.parent.mkdir(exist_ok=True)
            Image.fromarray(picture).save(path)
            return plain.box
    raise AssertionError("the model alarms on good cloth")


def test_a_missed_fault_is_marked_trained_on_and_then_found(operator, qtbot, monkeypatch, tmp_path):
    shipped, unseen = operator.state.recipes.setup, tmp_path / "tomorrow.png"
    boxes = [missed_stain(shipped, seed, tmp_path / "today" / f"{seed}.png") for seed in range(MARKED)]
    unseen_box = missed_stain(shipped, MARKED, unseen)
    for kind, source in (("image", unseen), ("folder", tmp_path / "today")):
        operator.inspect(kind, source)
        assert operator.results["counts"] == {}

    review, mouse = open_page(operator, "Review"), Bench(qtbot, monkeypatch)
    for number, box in enumerate(boxes):
        operator.until(lambda: review.evidence.editor.picture)
        assert review.evidence.shot.path.name == f"{number}.png"
        mouse.drag(review.evidence.editor, box[:2], box[2:])
        operator.click(review.classes.buttons["stain"])
        operator.press(Qt.Key.Key_PageDown)
        operator.settle()

    page = open_page(operator, "Train")
    assert not page.start.isEnabled()
    operator.click(page.choices.collect)
    operator.settle()
    assert page.choices.collected.text() == f"{MARKED} pictures added from Review."
    choose_budget(page, epochs=3, batch=4)
    operator.click(page.start)
    qtbot.waitUntil(lambda: not operator.window.background.busy, timeout=900_000)
    assert (operator.alarm, page.headline.text()) == ("", "A new model is ready")
    assert len(page.curves.error.points) == 3
    found = page.versus.figures.rows[0]
    assert (found.name, found.old, found.new) == ("Faults found", 0, found.out_of)
    assert operator.state.recipes.setup is shipped

    assert "Too few pictures" in answering(operator, page.adopt, "Adopt anyway")
    assert page.headline.text() == "The new model is in use"
    open_page(operator, "Inspect")
    operator.inspect("image", unseen)
    [defect] = operator.results["items"][0]["defects"]
    assert defect["class"] == "stain"
    assert hits(Detections.of([defect["box"]], [0]), Detections.of([unseen_box], [0])).all()
    assert defect["score"] > max(shipped.thresholds.confidence)  # learnt, and not merely a lower threshold
