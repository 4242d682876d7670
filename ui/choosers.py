"""The dialogs in which an operator picks a config, a folder or a source, and a supervisor sets things up."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from PyQt5.QtWidgets import QFileDialog, QWidget

from app.errors import LoomsightError
from app.language import tr
from app.paths import SHIPPED
from app.sources.catalogue import VIDEO_SUFFIXES
from app.sources.pictures import PICTURE_SUFFIXES
from app.station import Station
from ui.camera_dialog import CameraDialog
from ui.classes import labels_on_record
from ui.controller import Controller
from ui.forms import ask_recipe_rules
from ui.source_choice import SourceChoice
from ui.station_dialog import StationDialog
from ui.teach_dialog import TeachDialog

RECIPE_SUFFIXES = ".yaml", ".yml"


class Choosers:
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        self._parent, self._controller, self._settings = parent, controller, controller.settings

    def recipe(self) -> None:
        kinds = file_filter(tr("Configs"), RECIPE_SUFFIXES)
        if path := QFileDialog.getOpenFileName(self._parent, tr("Load a config"), str(self._recipe_folder()), kinds)[0]:
            self._controller.load_recipe(path)

    def recipe_to_save(self) -> None:
        folder = self._recipe_folder()
        suggested = (Path.home() if folder.is_relative_to(SHIPPED) else folder) / "my-cloth.yaml"
        kinds = file_filter(tr("Configs"), RECIPE_SUFFIXES)
        if name := QFileDialog.getSaveFileName(self._parent, tr("Save the config"), str(suggested), kinds)[0]:
            self._controller.recipes.save(Path(name))

    def save_folder(self) -> None:
        if path := QFileDialog.getExistingDirectory(
            self._parent, tr("Save results in"), str(self._controller.save_folder)
        ):
            self._controller.choose_save_folder(Path(path))

    def pictures(self) -> None:
        self._files(tr("Pictures"), PICTURE_SUFFIXES)

    def videos(self) -> None:
        self._files(tr("Videos"), VIDEO_SUFFIXES)

    def folder(self) -> None:
        if path := QFileDialog.getExistingDirectory(
            self._parent, tr("Inspect a folder"), self._settings.get("browsed")
        ):
            self._settings.set("browsed", path)
            self._controller.choose(SourceChoice.files([path]))

    def camera(self) -> None:
        keeper = self._controller.keeper
        address = CameraDialog(self._parent, self._controller.background, keeper.station).choose()
        if address and (address == keeper.station.camera or self._allowed("use another camera")):
            self._controller.choose(SourceChoice.camera(address))
            self._change_station(replace(keeper.station, camera=address))

    def station(self) -> None:
        if self._allowed("set up the station") and (station := StationDialog(self._parent, self._controller).set_up()):
            self._change_station(station)

    def rules(self) -> None:
        recipes = self._controller.recipes
        if (setup := recipes.setup) and self._allowed("change the rules"):
            labels = labels_on_record(setup)
            recipes.change_rules(ask_recipe_rules(self._parent, setup.recipe, labels) or setup.recipe)

    def teach(self) -> None:
        config = self._allowed("teach a cloth") and TeachDialog(self._parent, self._controller, self._picked).ask()
        if config:
            self._controller.load_recipe(str(config))

    def dropped(self, paths: list[str]) -> None:
        recipes = [path for path in paths if path.lower().endswith(RECIPE_SUFFIXES)]
        if others := [path for path in paths if path not in recipes]:
            self._controller.choose(SourceChoice.files(others))
        if recipes:
            self._controller.load_recipe(recipes[0])

    def _allowed(self, wish: str) -> bool:
        return self._controller.supervisor.allows(self._parent, wish)

    def _change_station(self, station: Station) -> None:
        try:
            self._controller.keeper.change(station)
        except LoomsightError as error:
            self._controller.background.report(error)

    def _recipe_folder(self) -> Path:
        setup = self._controller.recipes.setup
        return setup.recipe.path.parent if setup else SHIPPED / "configs"

    def _files(self, name: str, suffixes: Iterable[str]) -> None:
        if picked := self._picked(name, suffixes):
            self._controller.choose(picked)

    def _picked(self, name: str, suffixes: Iterable[str]) -> SourceChoice | None:
        start = self._settings.get("browsed")
        if not (paths := QFileDialog.getOpenFileNames(self._parent, name, start, file_filter(name, suffixes))[0]):
            return None
        self._settings.set("browsed", str(Path(paths[0]).parent))
        return SourceChoice.files(paths)


def file_filter(name: str, suffixes: Iterable[str]) -> str:
    patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in sorted(suffixes))
    return f"{name} ({patterns});;{tr('All files')} (*)"
