"""Works the Train page."""

from PyQt5.QtWidgets import QMessageBox


def choose_budget(page, **fields):
    """Epochs and not minutes, so that a slow machine gives the same model."""
    page.choices.budget.addItem("Test", fields)
    page.choices.budget.setCurrentText("Test")


def answering(operator, button, answer):
    """Clicks, and presses `answer` in the question that opens. Returns its text, or None if there was none."""
    asked = []

    def press(box: QMessageBox):
        asked.append(box.text())
        next(each for each in box.buttons() if each.text() == answer).click()

    return asked[0] if operator.in_dialog(button, press) else None
