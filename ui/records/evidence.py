"""The chosen defect, large. Boxes enter and leave in the record's coordinates."""

from dataclasses import dataclass
from pathlib import Path
from uuid import UUID

from PyQt5.QtCore import QObject, pyqtSignal
from PyQt5.QtGui import QColor

from app.detections import Box
from app.errors import SourceError
from app.language import class_label, retold, tr
from app.roll.record import Entry
from app.sources.pictures import pages_of
from ui.background import Background
from ui.pictures import Pyramid
from ui.records.box_editor import BoxEditor, Mark
from ui.records.desk import Desk
from ui.records.wording import colour_of
from ui.theme import MUTED, TEXT
from ui.widgets.picture_view import Viewport

LARGEST_FITTED_PX = 1600  # in a larger picture, a defect is too small to judge without zooming
DRAFT = "draft"


@dataclass(frozen=True)
class Shot:
    item_id: UUID
    path: Path
    page: int | None
    corner: tuple[float, float] = 0.0, 0.0


class Evidence(QObject):
    changed = pyqtSignal()  # the picture has come, or the draft is another
    redrawn = pyqtSignal(tuple)  # the chosen defect's new Box

    def __init__(self, desk: Desk, background: Background, parent: QObject) -> None:
        super().__init__(parent)
        self.editor = BoxEditor(Viewport(self), "")
        self.shot: Shot | None = None
        self.redrawing = False  # the draft is for the chosen defect, and not a new one
        self._desk, self._background = desk, background
        self._draft: Box | None = None  # in the picture's pixels
        self._chosen_id: UUID | None = None
        desk.changed.connect(self._follow_desk)
        self.editor.picked.connect(desk.choose)
        self.editor.drawn.connect(self._drawn)
        self.editor.reshaped.connect(self._reshaped)

    @property
    def draft(self) -> Box | None:
        """A box that is drawn, and not yet stored."""
        return self._draft and self._moved(self._draft, 1)

    def begin_new(self) -> None:
        if self.editor.picture:
            self._set_draft(self.editor.middle_box())

    def begin_redrawing(self) -> None:
        if self.editor.picture and (entry := self._desk.chosen):
            self._set_draft(self._moved(entry.box, -1), redrawing=True)

    def nudge(self, right: int, down: int, resize: bool) -> None:
        if self._draft:
            self._set_draft(self.editor.nudged(self._draft, right, down, resize), self.redrawing)

    def drop_draft(self) -> None:
        self._set_draft(None)

    def _follow_desk(self) -> None:
        entry, still = self._desk.chosen, self._desk.still
        shot = _shot_of(entry) if entry else Shot(still.item_id, still.picture, still.page) if still else None
        before = self.shot, self._chosen_id
        self.shot, self._chosen_id = shot, entry.id if entry else None
        if shot is None:
            self._background.forget(self)
            self._show_instead(tr("No picture was saved of this defect") if entry else "")
        elif shot != before[0]:
            self._show_instead("")
            self._background.run(self, lambda: _read(shot), self._loaded)
        if (self.shot, self._chosen_id) == before:
            self._show_marks()
        else:
            self.drop_draft()
            self._frame()

    def _loaded(self, picture: Pyramid | str) -> None:
        if isinstance(picture, str):
            self._show_instead(picture)
        else:
            self.editor.show_picture(picture)
            self._frame()
        self.changed.emit()

    def _show_instead(self, text: str) -> None:
        self.editor.placeholder = text
        self.editor.show_picture(None)

    def _frame(self) -> None:
        self.editor.viewport.fit()
        if self.editor.picture and max(self.editor.picture.size) > LARGEST_FITTED_PX:
            self.editor.toggle_zoom()

    def _drawn(self, box: Box) -> None:
        if self.redrawing:
            self.redrawn.emit(self._moved(box, 1))
        else:
            self._set_draft(box)

    def _reshaped(self, key: object, box: Box) -> None:
        if key == DRAFT and not self.redrawing:
            self._set_draft(box)
        else:
            self.redrawn.emit(self._moved(box, 1))

    def _set_draft(self, box: Box | None, redrawing: bool = False) -> None:
        self._draft, self.redrawing = box, redrawing
        self._show_marks()
        self.changed.emit()

    def _show_marks(self) -> None:
        marks = []
        if (shot := self.shot) and (assessment := self._desk.assessment):
            roll = assessment.roll
            # Where the cloth's motion is unknown, boxes from other frames do not belong on this picture.
            tracked = all(each.course.motion != "unknown" for each in roll.passes)
            for entry in (each.entry for each in self._desk.rows):
                near = abs(entry.corner[0] - shot.corner[0]) + abs(entry.corner[1] - shot.corner[1])
                if near > 2 * LARGEST_FITTED_PX or entry.item_id != shot.item_id:
                    continue
                box, rejected = self._moved(entry.box, -1), entry.state == "rejected"
                if (tracked or entry.picture == shot.path) and not (self.redrawing and entry.id == self._chosen_id):
                    colour = QColor(MUTED) if rejected else colour_of(roll, entry.class_name)
                    caption = f"#{entry.number} {class_label(roll.labels, entry.class_name)}"
                    caption = tr(t"{caption}, rejected") if rejected else caption
                    marks.append(Mark(entry.id, box, caption, colour, rejected))
        if self._draft:
            marks.append(Mark(DRAFT, self._draft, "" if self.redrawing else tr("new"), QColor(TEXT), dashed=True))
        self.editor.show_marks(marks, DRAFT if self._draft else self._chosen_id)

    def _moved(self, box: Box, sign: int) -> Box:
        x, y = (sign * part for part in (self.shot.corner if self.shot else (0, 0)))
        return box[0] + x, box[1] + y, box[2] + x, box[3] + y


def _shot_of(entry: Entry) -> Shot | None:
    return Shot(entry.item_id, entry.picture, entry.page, entry.corner) if entry.picture else None


def _read(shot: Shot) -> Pyramid | str:
    """Or else why not. That is no matter for the banner: the defect can still be reviewed."""
    try:
        if not shot.path.is_file():  # a view that was not saved goes by its camera's name
            return tr(t"The picture is gone:\n{shot.path}") if shot.path.anchor else tr("This view was not saved")
        return Pyramid.of(pages_of(shot.path)[(shot.page or 1) - 1].read())
    except IndexError:
        return tr(t"The picture is gone: page {shot.page} of\n{shot.path}")
    except SourceError as error:
        return tr(t"The picture cannot be shown: {retold(error)}\n{shot.path}")
