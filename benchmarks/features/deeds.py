"""What an operator does in the window for each feature, with a check that it was done."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from app.paths import default_save_folder
from app.station import load_station
from ui.source_choice import SourceChoice
from ui.teach_dialog import TeachDialog

if TYPE_CHECKING:
    from benchmarks.features.operator import Operator

TRAINING = {"epochs": 1, "batch": 4}
LABELLED, BROWSING_MS = 10, 500


def see_first_paint(operator: Operator, _: Path) -> None:
    operator.window.page.status.paintEvent = lambda _: operator.finish()
    operator.do()
    raise AssertionError("The window was never painted.")


def await_model(operator: Operator, _: Path) -> None:
    operator.do()
    assert operator.state.recipes.setup


def inspect(operator: Operator, source: Path) -> None:
    operator.do(lambda: operator.state.choose(SourceChoice.files([str(source)])))
    operator.reset_watch()
    operator.do(operator.window.page.toolbar.start.click)
    assert operator.state.run.finished and any(operator.state.run.folder.glob("annotated/*"))


def inspect_pieces(operator: Operator, source: Path) -> None:
    _load(operator, "sewing")
    inspect(operator, source)


def inspect_with_heat(operator: Operator, source: Path) -> None:
    operator.do(operator.state.heat.toggle)
    inspect(operator, source)


def inspect_taught(operator: Operator, source: Path) -> None:
    _load(operator, str(source / "cloth"))
    inspect(operator, source / "strips")


def teach_cloth(operator: Operator, source: Path) -> None:
    operator.do()
    dialog = TeachDialog(operator.window, operator.state, lambda *_: SourceChoice.files([str(source)]))
    dialog.show()
    operator.reset_watch()
    operator.do(dialog.pictures.click)
    assert dialog.config


def open_roll(operator: Operator, _: Path) -> None:
    operator.reset_watch()
    assert operator.open("Review").evidence.editor.picture


def review_roll(operator: Operator, _: Path) -> None:
    """The operator browses on while the reports are rewritten."""
    page = operator.open("Review")
    page.desk.refresher.set_hurried(True)  # its pause for further keys is no work
    operator.reset_watch()
    operator.keep_doing(page.next.click, BROWSING_MS)
    for button in (page.confirm, page.confirm_rest):
        operator.do(button.click)
    assert not page.desk.assessment.unreviewed


def search_history(operator: Operator, _: Path) -> None:
    operator.reset_watch()
    page = operator.open("History")
    operator.do(lambda: list(map(page.filters.text.insert, "twill 1")))
    operator.do(page.trends.buttons["lot"].click)
    assert page.card.assessment


def report_roll(operator: Operator, source: Path) -> None:
    card = operator.open("History").card
    operator.reset_watch()
    operator.do(card.roll_report.click)
    assert any(source.glob("*.pdf"))


def report_lot(operator: Operator, _: Path) -> None:
    card = operator.open("History").card
    operator.will_pick(default_save_folder())
    operator.reset_watch()
    operator.do(card.lot_report.click)
    assert any(default_save_folder().glob("*.pdf"))


def label_pictures(operator: Operator, source: Path) -> None:
    operator.will_pick(source)
    operator.reset_watch()
    page = operator.open("Label")
    for button in (page.add_folder, *[page.mark_good] * LABELLED):
        operator.do(button.click)
    assert page.good.value.text() == str(LABELLED)


def check_data_set(operator: Operator, source: Path) -> None:
    operator.will_pick(source)
    operator.reset_watch()
    operator.do((choices := operator.open("Train").choices).folder.click)
    assert choices.ready


def compare_models(operator: Operator, _: Path) -> None:
    operator.reset_watch()
    assert operator.open("Train").work.comparison


def train_model(operator: Operator, source: Path) -> None:
    """The comparison with the model in use follows by itself."""
    check_data_set(operator, source)
    page = operator.open("Train")
    page.choices.budget.setItemData(page.choices.budget.currentIndex(), TRAINING)
    operator.reset_watch()
    operator.do(page.start.click)
    assert page.work.comparison


def back_up(operator: Operator, _: Path) -> None:
    operator.will_pick(default_save_folder())
    operator.do(_upkeep(operator).backup.click)
    assert any(default_save_folder().glob("*.zip"))


def restore(operator: Operator, source: Path) -> None:
    operator.will_pick(source)
    operator.do((upkeep := _upkeep(operator)).restore.click)
    assert upkeep.outcome.text().startswith("Restored")


def apply_budget(operator: Operator, source: Path) -> None:
    oldest, upkeep = min(default_save_folder().iterdir()), _upkeep(operator)
    upkeep.limits["media_budget_gb"].setText(str(load_station(source / "station.yaml").upkeep.media_budget_gb))
    operator.do(upkeep.apply.click)
    assert not any(oldest.rglob("*.jpg"))


def call_doctor(operator: Operator, _: Path) -> None:
    operator.do((doctor := _upkeep(operator).doctor).check.click)
    assert doctor.findings.widget()


def _load(operator: Operator, recipe: str) -> None:
    operator.do()
    operator.do(partial(operator.state.load_recipe, recipe))


def _upkeep(operator: Operator) -> Any:
    """The watch runs from before the Line page opens."""
    operator.reset_watch()
    page = operator.open("Line")
    operator.do(lambda: page.setCurrentWidget(page.upkeep))
    return page.upkeep
