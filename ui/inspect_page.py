"""The paper's page: its buttons, the input beside the result, and the Statistical window below."""

from pathlib import Path

import numpy as np
from PyQt5.QtCore import Qt, QUrl, pyqtSignal
from PyQt5.QtGui import QDesktopServices, QKeyEvent, QShowEvent
from PyQt5.QtWidgets import QComboBox, QSizePolicy, QWidget

from app.detections import Box, Detections
from app.language import counted, retold, tr
from app.records.run_folder import Saving
from ui.choosers import Choosers
from ui.classes import shown_labels
from ui.controller import Controller
from ui.heat_bar import HeatBar
from ui.piece_panels import PieceBar, PieceDetailsPanel
from ui.roll_panels import ContinueBar, DetailsPanel, MapPanel
from ui.source_choice import SourceChoice
from ui.tally import LOGGED_LABEL, View
from ui.theme import px
from ui.toolbar import Toolbar
from ui.verdict import verdict
from ui.widgets.basics import Line, Panel, button, column, label, row, say
from ui.widgets.gallery import Gallery
from ui.widgets.picture_view import PictureView, Viewport
from ui.widgets.sliders import ThresholdSliders
from ui.widgets.statistics import StatisticalWindow
from ui.widgets.status import StatusLight

SAVING_CHOICES: dict[Saving | None, str] = {
    None: "Save files, camera defects",
    "all": "Save every picture",
    "defects": "Save pictures with defects",
    "none": "Save results only",
}


class InspectPage(QWidget):
    review_wanted = pyqtSignal(object)  # a roll's id

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller, self.choosers = controller, Choosers(self, controller)
        self.toolbar, self.continue_bar = Toolbar(controller, self.choosers), ContinueBar(controller)
        self.details, self.roll = DetailsPanel(controller), MapPanel(controller)
        self.piece_details, self.piece_bar = PieceDetailsPanel(controller), PieceBar(controller)
        self.viewport = Viewport(self)
        self.input, self.result = PictureView(self.viewport, ""), PictureView(self.viewport, "")
        self.input_name = Line("muted", Qt.AlignmentFlag.AlignRight)
        self.status, self.sliders, self.gallery = StatusLight(), ThresholdSliders(), Gallery()
        self.saving = QComboBox()
        self.saving.setProperty("role", "small")
        self.saving.addItems(map(tr, SAVING_CHOICES.values()))
        self.saving.setCurrentText(tr(SAVING_CHOICES.get(controller.saving, "")))
        self.open_folder = button("Open folder", "folder-open-outline", self._open_folder, role="small")
        self.statistics = StatisticalWindow(self.saving, self.open_folder)
        hint = tr("Save a config with these thresholds and rules")
        self.save_recipe = button("Save as…", "", self.choosers.recipe_to_save, hint=hint, role="small")
        self.reset = button("Reset", "", self._reset_thresholds, hint="Back to the config's values", role="small")
        hint = tr("Review what was just inspected")
        self.review = button("Review", "clipboard-check-outline", self._review, keys="F7", hint=hint, role="small")
        self.thresholds_title = label("Thresholds", "heading")
        self.heat = HeatBar(controller)
        self._lay_out()
        for typing_eater in (self.saving, self.gallery):  # each would search itself for a scanner's characters
            typing_eater.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

        controller.changed.connect(self.refresh)
        controller.recipes.loaded.connect(self._show_recipe)
        controller.viewing.look_at.connect(self._look_at)
        self.sliders.moved.connect(controller.recipes.set_thresholds)
        self.gallery.chosen.connect(controller.show_sighting)
        self.roll.map.chosen.connect(lambda placed: self.roll.map.select(placed.entry.id))
        self.saving.currentIndexChanged.connect(lambda index: controller.choose_saving(list(SAVING_CHOICES)[index]))

    def refresh(self) -> None:
        if not self.isVisible():
            return
        state, found = self.controller, self.controller.viewing.found()
        run, labels = state.run, shown_labels(state.recipes.setup) if state.recipes.setup else ()
        self._refresh_views(found, labels)
        self.status.show_status(*verdict(state, None if found is None else len(found)))
        self.gallery.show_sightings(run.sightings if run else ())
        self.statistics.show_counts(
            None if found is None else np.bincount(found.classes, minlength=len(labels)).tolist(),
            run.counts if run and (run.pictures or run.frames) else None,
        )
        self._refresh_facts()
        self._refresh_controls()
        if self.piece_bar.isVisible() != bool(state.piece_rules):
            self._show_details()
        panels = self.details, self.roll, self.piece_details, self.piece_bar
        for part in (self.toolbar, self.continue_bar, *panels, self.heat):
            part.refresh()

    def showEvent(self, event: QShowEvent | None) -> None:
        self.controller.rolls.reload()
        self.controller.pieces.reload(self.controller.run.folder if self.controller.run else None)
        self.refresh()
        self._show_details()

    def keyPressEvent(self, event: QKeyEvent | None) -> None:
        typed = event.text().strip() if event else ""
        details = self.piece_details if self.controller.piece_rules else self.details
        if event and typed and typed.isprintable() and not details.isAncestorOf(self.focusWidget()):
            details.take_stray(event)
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        hint = tr("Show the whole picture")
        fit = button("Fit", "fit-to-screen-outline", self.viewport.fit, keys="Ctrl+0", hint=hint, role="small")
        title = label("Input", "heading")
        title.setMinimumHeight(fit.sizeHint().height())
        above_result = row(label("Result", "heading"), None, self.heat, fit, self.review, gap=6)
        views = row(
            (Panel(row(title, (self.input_name, 1)), self.input, gap=4), 1),
            (Panel(above_result, self.result, gap=4), 1),
        )
        side = QWidget()
        side.setFixedWidth(px(316))
        thresholds = Panel(row(self.thresholds_title, None, self.reset, self.save_recipe, gap=6), self.sliders, gap=2)
        gallery = Panel(label("Latest defects", "heading"), self.gallery)
        gallery.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)  # gives way to messages
        side.setLayout(column(self.status, self.details, self.piece_details, thresholds, (gallery, 1)))
        work = row((column((views, 1), self.roll, self.piece_bar, self.statistics), 1), side)
        self.setLayout(column(self.toolbar, self.continue_bar, (work, 1)))

    def _refresh_views(self, found: Detections | None, labels: tuple[str, ...]) -> None:
        state, view = self.controller, self.controller.viewing.view
        picture, waiting = view.picture if view else None, state.source.kind == "camera"
        self.input.placeholder = (
            tr("The camera shows while it inspects") if waiting else tr("Choose a source, or drop files")
        )
        self.input.region = self.result.region = state.keeper.region_of(view)
        live = state.run.live if state.run and state.filming else None
        self.input.show_picture(live.picture if live else picture)
        looking = state.running and not (view and view.unusable)
        self.result.placeholder = (
            tr("Inspecting…") if looking else tr("Not inspected") if state.run else tr("Press Start Detection")
        )
        self.result.show_picture(None if found is None else picture, found, labels)
        self.result.heat, self.result.heat_class = state.heat.of(view), state.heat.class_index
        size = "{} × {}".format(*view.picture.size) if view else ""
        self.input_name.show_text(f"{_name_of(view, state.source)}   {size}" if view else "")
        trying = view and view.retry and view.thresholds != state.recipes.thresholds
        self.result.note = tr("A trial: this is not saved") if trying else self.heat.note
        if live:
            self.input.region = state.keeper.region_of(live)
            self.result.placeholder = tr("The view that you take shows here")
            self.input_name.show_text(tr(t"Live, not inspected   {live.picture.size[0]} × {live.picture.size[1]}"))

    def _refresh_facts(self) -> None:
        state, recipes, run, facts = self.controller, self.controller.recipes, self.controller.run, self.statistics
        facts.config.show_text(str(recipes.setup.recipe.path) if recipes.setup else "–")
        if recipes.loading:
            outcome = tr("Loading…"), "muted"
        elif recipes.load_failed:
            outcome = (
                tr("Load yaml failed; this one stays in use") if recipes.setup else tr("Load yaml failed"),
                "caution",
            )
        else:
            outcome = (
                (tr("New rules: keep them with Save as"), "caution")
                if recipes.unsaved
                else (tr("Load yaml success"), "good")
            )
        say(facts.loaded, *outcome)
        facts.source.show_text(state.source.title)
        within = run and run.folder and run.folder.parent == state.save_folder.absolute()
        facts.save_path.show_text(str(run.folder if run and within else state.save_folder))
        seen = {counted(run.pictures, "picture"): run.pictures, counted(run.frames, "frame"): run.frames} if run else {}
        amounts = [words for words, count in seen.items() if count]
        facts.time.show_text(", ".join([f"{run.seconds:.2f} s", *amounts]) if run else "–")
        endless = bool(run and run.share_done is None and state.running)
        facts.progress.setMaximum(0 if endless else 1000)
        facts.progress.setValue(round(1000 * (run.share_done or 0)) if run else 0)

    def _refresh_controls(self) -> None:
        state, recipes, setup = self.controller, self.controller.recipes, self.controller.recipes.setup
        self.saving.setEnabled(not state.running)
        self.sliders.setEnabled(not recipes.locked)
        self.thresholds_title.setText(tr("Thresholds: locked") if setup and recipes.locked else tr("Thresholds"))
        self.save_recipe.setEnabled(setup is not None)
        self.reset.setEnabled(setup is not None and not recipes.locked and recipes.thresholds != setup.thresholds)
        at_hand = not state.running or state.filming
        self.review.setEnabled(bool(state.rolls.assessment or (state.run and state.run.pictures and at_hand)))
        self.open_folder.setEnabled(bool(state.run and state.run.folder))

    def _show_recipe(self) -> None:
        if setup := self.controller.recipes.setup:
            self.statistics.show_categories((*shown_labels(setup), tr(LOGGED_LABEL)))
            self.sliders.reset(setup.thresholds, setup.detector.taught_class, setup.detector.independent_class)

    def _show_details(self) -> None:
        pieces = self.controller.piece_rules is not None
        for part in (self.details, self.piece_details, self.piece_bar):
            part.setVisible(pieces != (part is self.details))
        (self.piece_details if pieces else self.details).await_scan()

    def _reset_thresholds(self) -> None:
        if setup := self.controller.recipes.setup:
            self.sliders.reset(setup.thresholds, setup.detector.taught_class, setup.detector.independent_class)
            self.controller.recipes.set_thresholds(setup.thresholds)

    def _look_at(self, box: Box | None) -> None:
        if box:
            self.result.zoom_to(box)
        else:
            self.viewport.fit()

    def _review(self) -> None:
        rolls, run = self.controller.rolls, self.controller.run
        if rolls.assessment:
            self.review_wanted.emit(rolls.assessment.roll.id)
        elif run and run.folder:
            rolls.with_last_roll(run.folder, self.review_wanted.emit)

    def _open_folder(self) -> None:
        if (run := self.controller.run) and run.folder:
            QDesktopServices.openUrl(QUrl.fromLocalFile(str(run.folder)))


def _name_of(view: View, source: SourceChoice) -> str:
    name = Path(view.item.source).name
    return retold(name) if source.kind == "demo" or view.item.kind == "live" else name
