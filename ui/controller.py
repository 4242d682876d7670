"""The state behind the Inspect page, and what an operator can do to a run. It holds no widgets."""

from collections.abc import Callable, Generator
from dataclasses import replace
from pathlib import Path
from typing import cast

from PyQt5.QtCore import QObject, pyqtSignal

from app.config import Recipe
from app.errors import ConfigError
from app.events import Controls, Event, Notice
from app.paths import default_save_folder
from app.pieces.rules import PieceRules
from app.records.run_folder import Saving
from app.roll.assessment import Assessment
from app.station import load_station
from ui.background import Background
from ui.heat_choice import HeatChoice
from ui.piece_work import PieceWork
from ui.plant_work import PlantWork
from ui.recipes import Recipes
from ui.roll_work import FurtherPass, RollWork
from ui.settings import Settings
from ui.source_choice import SourceChoice
from ui.station_keeper import StationKeeper
from ui.supervisor import Supervisor
from ui.tally import Sighting, Snapshot, View
from ui.viewing import Viewing
from ui.widgets.sliders import LEAST_CONFIDENCE
from ui.workers import InspectionThread


class Controller(QObject):
    changed = pyqtSignal()

    def __init__(self, background: Background, supervisor: Supervisor) -> None:
        super().__init__(background)
        self.background, self.supervisor, self.settings = background, supervisor, Settings()
        self.keeper = StationKeeper(background, supervisor)
        self.recipes = Recipes(background, self.settings, self.keeper)
        self.rolls = RollWork(background, self.settings, supervisor)
        self.pieces = PieceWork(background, self.settings, supervisor)
        self.heat = HeatChoice(background, self.settings)
        self.viewing = Viewing(background, self.heat, self.keeper, self.recipes)
        self.plant = PlantWork(background, supervisor, self.keeper, self.recipes)
        self.save_folder = Path(self.settings.get("save_folder") or default_save_folder())
        self.saving = cast("Saving | None", self.settings.get("saving") or None)
        self.source = SourceChoice.demo()
        self.run: Snapshot | None = None
        self.controls = Controls()
        self.notices: dict[str, str] = {}  # by topic
        self.run_broke_off = self._start_when_loaded = self._looked_for_crash = False
        for part in (background, self.rolls, self.pieces, self.viewing, self.heat):
            part.changed.connect(self.changed)
        self.changed.connect(self._follow_heat)
        self.recipes.changed.connect(self._thresholds_moved)
        self.recipes.loaded.connect(lambda: self._recipe_settled(loaded=True))
        self.recipes.refused.connect(lambda: self._recipe_settled(loaded=False))

    @property
    def running(self) -> bool:
        return self.background.working_on("inspection")

    @property
    def on_a_roll(self) -> bool:
        """Whether cloth is passing now, on a roll that is on record."""
        return self.running and self.rolls.open and not self.controls.stopped.is_set()

    @property
    def piece_rules(self) -> PieceRules | None:
        """None for cloth that moves, as a video's always does."""
        return self.recipes.setup.recipe.pieces if self.recipes.setup and self.source.kind != "video" else None

    @property
    def source_is_roll(self) -> bool:
        """Whether the source is inspected as a roll, as the image files of a triggered camera are."""
        has_frames = self.source.kind == "folder" or self.source.several or self.source.watched
        return self.source.shows_a_roll or (has_frames and self.keeper.station.is_triggered)

    @property
    def demo(self) -> SourceChoice:
        return SourceChoice.demo(self.recipes.setup.detector.classes if self.recipes.setup else ())

    @property
    def filming(self) -> bool:
        """Whether a camera runs for piece work."""
        return self.running and bool(self.run and self.run.live)

    @property
    def can_trigger(self) -> bool:
        return self.filming and not (self.controls.paused or self.controls.stopped.is_set())

    @property
    def all_notices(self) -> dict[str, str]:
        return self.notices | self.plant.notices

    def open_remembered(self) -> None:
        self.choose(self.source)
        self.keeper.load()
        self.recipes.load_remembered()

    def free_to(self, wish: str) -> bool:
        self.background.problem.emit(f"Stop the inspection first, then {wish}." if self.running else "")
        return not self.running

    def load_recipe(self, name_or_path: str) -> None:
        if self.free_to("load another config"):
            self.recipes.load(name_or_path)

    def switch_recipe(self, make: Callable[[], Recipe]) -> None:
        if self.free_to("change the model"):
            self.recipes.switch(make)

    def choose_save_folder(self, folder: Path) -> None:
        self.save_folder = folder
        self.settings.set("save_folder", str(folder))
        self.changed.emit()

    def choose_saving(self, saving: Saving | None) -> None:
        self.saving = saving
        self.settings.set("saving", saving or "")

    def choose(self, source: SourceChoice) -> None:
        if not self.free_to("choose another source"):
            return
        self.source, self.run = source, None
        if not self.source_is_roll:
            self.rolls.drop_plan()
        self.rolls.assessment = self.rolls.further.assessment if self.rolls.further else None
        self.pieces.forget()
        self.viewing.preview(source)

    def continue_roll(self, assessment: Assessment, start_m: float) -> None:
        """Makes the next run a further pass over this roll. The operator winds it to its place, and starts."""
        if assessment.roll.demo or not assessment.roll.passes:
            self.background.problem.emit("Only a roll from a camera or a video can be inspected further.")
        elif self.free_to("go on with that roll"):
            earlier = assessment.roll.passes[-1].source
            self.rolls.plan(FurtherPass(assessment, start_m))
            if Path(earlier).is_file():
                self.choose(SourceChoice.files([earlier]))
            elif not (Path(earlier).is_dir() and self.source_is_roll):
                self.choose(
                    self.source if self.source.kind == "camera" else SourceChoice.camera(self.keeper.station.camera)
                )

    def start(self) -> None:
        self._start_when_loaded = self.recipes.loading
        setup, source = self.recipes.as_inspecting, self.source
        if self.running or self.recipes.loading or setup is None:
            return
        out, saving, details, further = self.save_folder, self.saving, self.rolls.details, self.rolls.further
        setup, details = (setup, self.pieces.details) if self.piece_rules else (setup.without_pieces(), details)
        recheck = self.pieces.recheck
        try:
            continuation = further.continuation(source.name) if further else None
            model_classes = setup.detector.classes, setup.detector.network_classes  # 0.2.0 stored no `unknown`
            if further and (self.piece_rules or tuple(further.assessment.roll.labels) not in model_classes):
                raise ConfigError("That roll was begun with another model. Load its config with Cfg.")
        except ConfigError as error:
            self.background.report(error)
            return
        controls = self.controls = Controls(heat_maps=self.heat.on)

        def events() -> Generator[Event]:
            from app.inspection import Job, inspect
            from app.sources.triggered import is_single_image

            sources = source.find()
            station = load_station().without_trigger() if is_single_image(sources) else load_station()
            what = sources, setup, out, saving, station, details, continuation
            job = Job(*what, floor=LEAST_CONFIDENCE, demo=source.kind == "demo", recheck=recheck)
            return inspect(replace(job, plant=self.plant.plant()), controls)

        thread = InspectionThread(events, setup, self)
        thread.progressed.connect(self._progressed)
        thread.progressed.connect(lambda: thread.window_ready.set())
        thread.graded.connect(self.rolls.take)
        thread.judged.connect(self.pieces.take)
        thread.noticed.connect(self.take_notice)
        self.notices.clear()
        self.run, self.run_broke_off = Snapshot(()), False
        self.rolls.begin_run()
        self.pieces.forget()
        self.viewing.give_way_to_run()
        self.background.problem.emit("")
        self.background.run("inspection", thread, lambda _: self._ended(False), lambda: self._ended(True))

    def toggle_pause(self) -> None:
        self.controls.paused = self.running and not self.controls.paused
        self.changed.emit()

    def stop(self) -> None:
        self._start_when_loaded = False
        self.controls.stopped.set()
        self.changed.emit()

    def next_roll(self) -> None:
        if self.on_a_roll:
            self.rolls.end_roll()
            self.controls.next_rolls.put(self.rolls.details)
            self.changed.emit()

    def log_fault(self) -> None:
        if self.on_a_roll:
            self.controls.fault_seen.set()

    def take_view(self) -> None:
        if self.can_trigger:
            self.pieces.trigger(self.controls)

    def end_piece(self) -> None:
        if self.can_trigger:
            self.pieces.trigger(self.controls, skip=True)

    def take_notice(self, notice: Notice) -> None:
        self.notices = {topic: text for topic, text in (self.notices | {notice.topic: notice.text}).items() if text}
        self.changed.emit()

    def show_sighting(self, sighting: Sighting) -> None:
        if self._at_rest():
            self.viewing.show_sighting(sighting)

    def _at_rest(self) -> bool:
        return not self.running or self.controls.paused

    def _sideways(self) -> bool:
        passes = self.rolls.assessment.roll.passes if self.rolls.assessment else ()
        return bool(passes and passes[-1].course.axis == 0)

    def _follow_heat(self) -> None:
        self.controls.heat_maps = self.heat.on
        if self._at_rest():
            self.viewing.make_heat_map(self._sideways())

    def _recipe_settled(self, loaded: bool) -> None:
        if loaded:
            self.run = None
            self.viewing.drop_results()
            self.pieces.forget()
            if self.source.kind == "demo" and self.source.name != self.demo.name:
                self.choose(self.demo)
            details = self.pieces.details if self.piece_rules else self.rolls.details
            self.supervisor.who = details.operator or self.supervisor.who
        if not self._looked_for_crash:  # only now, so as not to hold up the model
            self._looked_for_crash = True
            self.rolls.look_for_crash()
        wanted, self._start_when_loaded = self._start_when_loaded, False
        if loaded and wanted:
            self.start()

    def _thresholds_moved(self) -> None:
        self.controls.thresholds = self.recipes.thresholds
        if self._at_rest():
            self.viewing.make_ready_for_sliders(self._sideways())
        self.changed.emit()

    def _progressed(self, snapshot: Snapshot, view: View | None) -> None:
        if self.run and snapshot.failure_count > self.run.failure_count:
            named = " ".join(f"{Path(f.source).name or f.source}: {f.reason}." for f in snapshot.failures)
            others = snapshot.failure_count - len(snapshot.failures)
            self.background.problem.emit(
                f"Not inspected. {named}" + f" {others:,} more are in results.json." * bool(others)
            )
        self.run, self.viewing.view = snapshot, view or self.viewing.view
        self.changed.emit()

    def _ended(self, broke_off: bool) -> None:
        self.run_broke_off = broke_off
        if self.piece_rules:
            if self.run and self.run.pictures and not self.run.live:
                self.pieces.use_up()
        elif broke_off:  # the roll's last grade never came
            self.rolls.end_roll()
            self.rolls.reload()
        elif (run := self.run) and run.folder and run.pictures and not run.frames:
            self.rolls.end_pictures(run.folder)
