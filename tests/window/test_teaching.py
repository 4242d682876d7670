"""The Teach button."""

from PyQt5.QtWidgets import QFileDialog

from tests.teach.cloths import Bolt, saved
from tests.window.media import serving


def taught_with(operator, begin):
    said = []

    def work(dialog):
        dialog.name.setText("../Twill <b>7")
        begin(dialog)
        operator.until(dialog.pictures.isEnabled)
        said.extend((dialog.outcome.text(), dialog.odd.count()))
        if dialog.use.isEnabled():
            dialog.use.click()
            dialog.reject = lambda: None

    assert operator.in_dialog(operator.toolbar.teach, work)
    return said


def from_pictures(monkeypatch, folder):
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: (sorted(map(str, folder.iterdir())), ""))
    return lambda dialog: dialog.pictures.click()


def test_a_taught_cloth_shows_an_unknown_fault_and_stays_quiet_in_other_light(operator, monkeypatch, tmp_path, home):
    bolt, sliders = Bolt.of("check"), operator.page.sliders
    assert not sliders.sensitivity.isVisible()
    samples = saved(tmp_path / "good", [*bolt.good(), bolt.view(8, "hole")[0]])
    outcome, odd = taught_with(operator, from_pictures(monkeypatch, samples))
    assert (outcome.startswith("Taught from 9 samples"), odd) == (True, 1)
    assert operator.state.recipes.setup.recipe.path.parent.parent == home / "cloths"

    lit = [bolt.view(index, light=light)[0] for index, light in enumerate((0.8, 0.8, 1.2, 1.2), 20)]
    operator.inspect("folder", saved(tmp_path / "lit", lit))
    assert (operator.status, operator.totals, operator.state.notices) == ("CLEAR", {}, {})

    faint = 0.15 * bolt.view(31, "misdye")[0] + 0.85 * bolt.view(31)[0]
    operator.inspect("image", saved(tmp_path / "odd", [faint.astype("uint8")]) / "0.png")
    assert (operator.status, operator.totals) == ("DEFECT", {"unknown": 1})
    sliders.confidence.setValue(90)
    assert len(operator.state.viewing.found()) == 1
    sliders.sensitivity.setValue(1)
    assert len(operator.state.viewing.found()) == 0

    operator.inspect("image", saved(tmp_path / "other", Bolt().good(1)) / "0.png")
    assert "not look like the cloth that was taught" in operator.window.notices.text()


def test_it_is_taught_from_the_camera(operator):
    with serving(list(Bolt().roll([]).frames(448, 40))) as stream:
        operator.choose_camera(stream.url)

        def begin(dialog):
            dialog.camera.click()
            operator.until(lambda: dialog.progress.value() >= 12)
            dialog.enough.click()

        outcome, _ = taught_with(operator, begin)
    assert outcome.startswith("Taught from")
    assert "unknown" in operator.state.recipes.setup.labels


def test_cancel_lets_the_camera_go_and_teaches_nothing(operator, home):
    def work(dialog):
        dialog.camera.click()
        operator.until(lambda: dialog.progress.value() > 0)

    with serving(list(Bolt().roll([], 900).frames(448, 40))) as stream:
        operator.choose_camera(stream.url)
        assert operator.in_dialog(operator.toolbar.teach, work)
        operator.until(lambda: not operator.state.background.busy)
    assert not (home / "cloths").exists()


def test_too_little_cloth_is_explained_and_the_config_stays(operator, monkeypatch, tmp_path):
    before, scrap = operator.state.recipes.setup, saved(tmp_path / "scrap", [Bolt().view(0)[0][:99]])
    assert "Give more pictures" in taught_with(operator, from_pictures(monkeypatch, scrap))[0]
    assert operator.state.recipes.setup is before
