"""The heat map's toggle, and large pictures in the viewer."""

import numpy as np
from PyQt5.QtCore import Qt
from PyQt5.QtGui import QImage

from app.simulator.faults import Fault
from tests.inputs.onnx_files import black_finder
from tests.inputs.stills import HOLE, STAIN, cloth, faulty, saved
from tests.support import hot_share


def is_hot(view, fault):
    (x1, y1, x2, y2), on_screen = fault.box, view.to_screen().map
    image = view.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    pixels = np.frombuffer(image.bits().asstring(image.sizeInBytes()), np.uint8).reshape(image.height(), -1, 4)
    return hot_share(pixels[..., :3], (*on_screen(x1, y1), *on_screen(x2, y2))) > 0.5


def test_the_toggle_colours_a_result_by_class_and_takes_the_colours_off_again(operator, tmp_path):
    page, bar = operator.page, operator.page.heat
    operator.inspect("image", saved(faulty(), tmp_path / "photo.png"))
    plain = page.result.grab().toImage()
    assert not (is_hot(page.result, HOLE) or bar.classes.isVisible() or "heat_map" in operator.results["items"][0])

    operator.click(bar.toggle)
    operator.settle()
    assert (is_hot(page.result, HOLE), is_hot(page.result, STAIN), is_hot(page.input, HOLE)) == (True, True, False)
    bar.classes.setCurrentIndex(1 + operator.state.recipes.setup.detector.classes.index("stain"))
    assert (is_hot(page.result, HOLE), is_hot(page.result, STAIN)) == (False, True)

    operator.qtbot.keyClick(operator.window, Qt.Key.Key_H, Qt.KeyboardModifier.ControlModifier)
    operator.until(lambda: not bar.toggle.isChecked())
    assert page.result.grab().toImage() == plain


def test_a_run_saves_heat_maps_while_the_toggle_is_on_and_the_next_window_remembers(operator, media, open_window):
    operator.click(operator.page.heat.toggle)
    for kind, source in (("image", media.faulty), ("video", media.video)):
        operator.inspect(kind, source)
        assert operator.page.result.heat
        assert (operator.state.run.folder / operator.results["items"][0]["heat_map"]).stat().st_size
    assert open_window().page.heat.toggle.isChecked()


def test_a_model_without_cells_says_so_and_still_inspects(operator, tmp_path, media):
    (config := tmp_path / "own.yaml").write_text(f"weights: {black_finder(tmp_path).name}")
    operator.click(operator.page.heat.toggle)
    operator.pick(operator.toolbar.cfg, config)
    operator.inspect("image", media.faulty)
    assert (operator.page.result.note, operator.page.result.heat) == ("This model has no heat map", None)
    assert (operator.alarm, operator.results["failed"]) == ("", [])


def test_a_large_picture_follows_the_sliders_and_its_close_ups_are_not_decoded_again(operator, tmp_path):
    page, patch = operator.page, cloth(Fault("hole", (280, 280, 360, 360), seed=1), size=(700, 700))
    large = patch.resize((2100, 2100))
    for corner in np.ndindex(3, 3):
        large.paste(patch, tuple(700 * place for place in corner))
    operator.inspect("image", saved(large, tmp_path / "large.bmp"))
    classes, picture = page.result.found.classes.tolist(), page.result.picture
    for value in (30, 60, 95):
        page.sliders.confidence.setValue(value)
    operator.settle()
    assert list(page.result.found) == list(operator.state.viewing.view.retry(page.sliders.thresholds()))
    assert page.result.found.classes.tolist() != classes  # what the detector no longer names is `unknown`
    operator.click(page.reset)
    assert page.result.found.classes.tolist() == classes

    page.gallery.activated.emit(page.gallery.model().index(0))
    operator.settle()
    assert page.result.picture is picture
    assert page.viewport.zoom > 2
