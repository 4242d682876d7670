"""How rolls and their figures are worded and coloured on every page."""

from datetime import UTC, datetime

from PyQt5.QtGui import QColor

from app.language import tr
from app.pieces.record import Piece, piece_details
from app.records.drawing import class_colour
from app.roll.record import Roll
from ui.theme import BAD_INK, CAUTION, GOOD_INK, TEXT

NOTHING = "–"
VERDICT_INKS = {"pass": GOOD_INK, "fail": BAD_INK, "incomplete": CAUTION, "rework": CAUTION, "reject": BAD_INK}


def local_time(utc: datetime) -> str:
    return f"{utc.replace(tzinfo=UTC).astimezone():%Y-%m-%d %H:%M}"


def figure(value: float | None, digits: int = 0, unit: str = "") -> str:
    return NOTHING if value is None else f"{value:,.{digits}f} {unit}".rstrip()


def title_of(roll: Roll) -> str:
    name, stills = roll.details.name, tr("Pieces") if roll.batch else tr("Pictures")
    title = (tr(t"Roll {name}") if name else tr("Roll without an id")) if roll.passes else f"{stills} {name}".rstrip()
    return tr(t"{title} (demo)") if roll.demo else title


def details_of(roll: Roll) -> str:
    of_cloth = {name: getattr(roll.details, name) for name in ("article", "lot", "loom", "shift", "operator")}
    typed = (piece_details(roll.details) if roll.batch else of_cloth).items()
    return "  ·  ".join([local_time(roll.started), *(f"{tr(name).title()}: {value}" for name, value in typed if value)])


def colour_of(roll: Roll, class_name: str) -> QColor:
    classes = list(roll.labels)
    return QColor(*class_colour(classes.index(class_name))) if class_name in classes else QColor(TEXT)


def piece_title(piece: Piece) -> str:
    name = piece.name or f"#{piece.number}"
    return tr(t"Re-check {name}") if piece.recheck else tr(t"Piece {name}")
