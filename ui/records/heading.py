"""Which roll this is, and its grade."""

from PyQt5.QtCore import Qt
from PyQt5.QtWidgets import QLabel, QWidget

from app.language import retold, sentence, tr
from app.roll.assessment import Assessment
from ui.records.wording import details_of, figure, title_of
from ui.theme import BAD, CAUTION, GOOD, WELL, px, scaled
from ui.widgets.basics import Line, Reading, column, label, row, tooltip
from ui.widgets.piece_readings import PieceReadings

_BADGES = {"pass": (GOOD, "white"), "fail": (BAD, "white"), "incomplete": (CAUTION, WELL)}


class Badge(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.words = label()
        self.words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(row(self.words))

    def show_verdict(self, assessment: Assessment | None) -> None:
        grade = assessment and assessment.grade
        self.setVisible(bool(grade))
        if assessment and grade:
            fill, ink = _BADGES[grade.verdict]
            self.words.setText(retold(assessment.verdict).replace(grade.verdict, grade.verdict.upper()))
            sheet = f"background: {fill}; color: {ink}; border-radius: 8px; padding: 4px 14px; font-weight: 700;"
            self.words.setStyleSheet(scaled(f"QLabel {{ {sheet} font-size: 16px; }}"))


class RollHeading(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title, self.details, self.badge = Line("brand"), Line("muted"), Badge()
        self.defects, self.length, self.points, self.rate = map(Reading, ("defects", "length", "points", ""))
        self._readings, self.pieces = (self.defects, self.length, self.points, self.rate), PieceReadings()
        names = column(self.title, self.details, gap=0)
        self.setLayout(row((names, 1), *self._readings, self.pieces, self.badge, gap=22))
        self.setMinimumHeight(px(46))

    def show_assessment(self, assessment: Assessment | None) -> None:
        self.title.show_text(title_of(assessment.roll) if assessment else tr("Review"))
        self.details.show_text(details_of(assessment.roll) if assessment else "")
        self.badge.show_verdict(assessment)
        grade = assessment.grade if assessment and assessment.calibrated else None
        for reading in self._readings:
            reading.setVisible(bool(assessment if reading is self.defects else grade))
        self.pieces.setVisible(bool(assessment and assessment.roll.batch))
        if assessment and assessment.roll.batch:
            self.defects.hide()
            self.pieces.show_figures(assessment.roll.batch.figures)
        if assessment:
            self.defects.value.setText(figure(len(assessment.counted)))
        if assessment and grade:
            limit = assessment.roll.rules.limit
            self.length.value.setText(figure(assessment.length_m, 1, "m"))
            self.points.value.setText(figure(grade.points))
            self.rate.value.setText(figure(grade.per_100(limit.unit), 1))
            self.rate.name.setText(tr(t"limit {retold(limit)}"))


def show_reasons(note: QLabel, assessment: Assessment | None) -> None:
    """Why the roll does not pass: the first reason, and all of them under the pointer."""
    reasons = list(map(sentence, assessment.grade.reasons)) if assessment and assessment.grade else []
    note.setText("".join(reasons[:1]) + tr(t" (And {len(reasons) - 1} more.)") * (len(reasons) > 1))
    note.setToolTip(tooltip(" ".join(reasons)))
    note.setVisible(bool(reasons))
