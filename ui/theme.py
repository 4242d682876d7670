"""Colours, sizes and the style sheet."""

import re
from functools import cache

import qtawesome
from PyQt5.QtGui import QColor, QGuiApplication, QIcon, QPalette
from PyQt5.QtWidgets import QApplication

BACKGROUND, PANEL, RAISED, WELL, LINE = "#10151c", "#1a212b", "#27313f", "#0b0f14", "#2f3b4b"
TEXT, MUTED, DISABLED = "#e9eef5", "#97a5b8", "#566376"
ACCENT, GOOD, BAD, CAUTION = "#2f7de1", "#17824a", "#cf2f2f", "#f2b63c"
GOOD_INK, BAD_INK = "#5fd896", "#ff7b72"  # GOOD and BAD are fills, too dark for text

_SHEET = f"""
QWidget {{ color: {TEXT}; font-size: 14px; }}
QMainWindow, QDialog {{ background: {BACKGROUND}; }}
QToolTip, QMenu {{ background: {RAISED}; color: {TEXT}; border: 1px solid {LINE}; padding: 4px; }}
QFrame[role="panel"] {{ background: {PANEL}; border-radius: 8px; }}
QFrame[role="banner"] {{ background: {CAUTION}; border-radius: 8px; }}
QFrame[role="banner"] QLabel {{ color: {WELL}; font-weight: 600; }}
QFrame[role="banner"] QPushButton {{ background: {PANEL}; min-height: 30px; }}
QFrame[role="notice"] {{ background: #1d3557; border: 1px solid {ACCENT}; border-radius: 8px; }}
QLabel[role="brand"] {{ font-size: 20px; font-weight: 700; }}
QLabel[role="heading"] {{ color: {MUTED}; font-size: 13px; font-weight: 700; }}
QLabel[role="note"] {{ color: {MUTED}; font-size: 13px; }}
QLabel[role="muted"] {{ color: {MUTED}; }}
QLabel[role="good"] {{ color: {GOOD_INK}; font-weight: 600; }}
QLabel[role="bad"] {{ color: {BAD_INK}; font-weight: 600; }}
QLabel[role="caution"] {{ color: {CAUTION}; font-weight: 600; }}
QPushButton {{ background: {RAISED}; border: 2px solid transparent; border-radius: 8px; padding: 0 10px;
    min-height: 32px; }}
QPushButton:hover {{ background: #344154; }}
QPushButton:focus {{ border-color: {MUTED}; outline: none; }}
QPushButton:checked {{ border-color: {ACCENT}; background: #1d3557; }}
QPushButton:disabled {{ color: {DISABLED}; background: {PANEL}; }}
QPushButton[role="big"], QPushButton[role="primary"] {{ min-height: 48px; font-size: 15px; font-weight: 600; }}
QPushButton[role="primary"]:enabled {{ background: {ACCENT}; color: white; }}
QPushButton[role="primary"]:hover {{ background: #4a93f0; }}
QPushButton[role="small"] {{ min-height: 24px; font-size: 13px; border-radius: 6px; padding: 0 6px; }}
QPushButton[role="small"]:disabled, QFrame[role="panel"] QPushButton:disabled {{ background: #1f2834; }}
QPushButton[role="tab"] {{ background: transparent; color: {MUTED}; font-weight: 600; padding: 0 12px; }}
QPushButton[role="tab"]:hover {{ color: {TEXT}; }}
QPushButton[role="tab"]:checked {{ background: {RAISED}; color: {TEXT}; border-color: transparent; }}
QTabWidget::pane {{ border: none; margin-top: 6px; }}
QTabBar {{ qproperty-drawBase: 0; font-weight: 600; }}
QTabBar::tab {{ color: {MUTED}; padding: 6px 16px; border-bottom: 3px solid transparent; }}
QTabBar::tab:hover, QTabBar::tab:selected {{ color: {TEXT}; }}
QTabBar::tab:selected {{ border-color: {ACCENT}; }}
QCheckBox {{ min-height: 30px; }}
QCheckBox:disabled {{ color: {DISABLED}; }}
QCheckBox::indicator {{ width: 16px; height: 16px; border: 2px solid {DISABLED}; border-radius: 4px; }}
QCheckBox::indicator:checked {{ background: {ACCENT}; border-color: {TEXT}; }}
QLineEdit, QComboBox, QAbstractSpinBox {{ background: {WELL}; border: 1px solid {LINE}; border-radius: 6px;
    padding: 0 8px; min-height: 30px; }}
QLineEdit[role="compact"] {{ padding: 0; min-height: 28px; }}
QComboBox QLineEdit {{ background: transparent; border: none; padding: 0; }}
QComboBox[role="small"] {{ min-height: 26px; font-size: 13px; }}
QLineEdit:focus, QAbstractSpinBox:focus {{ border-color: {ACCENT}; }}
QLineEdit:disabled, QComboBox:disabled {{ color: {MUTED}; background: {PANEL}; }}
QComboBox QAbstractItemView {{ background: {RAISED}; selection-background-color: {ACCENT}; }}
QSlider {{ min-height: 28px; }}
QSlider::groove:horizontal {{ height: 6px; background: {WELL}; border-radius: 3px; }}
QSlider::sub-page:horizontal {{ background: {ACCENT}; border-radius: 3px; }}
QSlider::handle:horizontal {{ background: {TEXT}; width: 22px; margin: -8px 0; border-radius: 10px; }}
QSlider::handle:horizontal:disabled, QSlider::sub-page:horizontal:disabled {{ background: {DISABLED}; }}
QProgressBar {{ background: {WELL}; border: none; border-radius: 3px; max-height: 6px; }}
QProgressBar::chunk {{ background: {ACCENT}; border-radius: 3px; }}
QListView, QTableView {{ background: transparent; border: none; outline: none;
    selection-background-color: #1d3557; }}
QHeaderView {{ background: transparent; }}
QHeaderView::section {{ background: transparent; color: {MUTED}; border: none; border-bottom: 1px solid {LINE};
    padding: 2px 4px; font-size: 13px; }}
QScrollBar:vertical {{ background: transparent; width: 12px; }}
QScrollBar::handle:vertical {{ background: {LINE}; border-radius: 5px; min-height: 30px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""


@cache
def _zoom() -> float:
    """Beyond the system's own scaling: an operator stands further from a large screen."""
    screen = QGuiApplication.primaryScreen()
    return max(1.0, min(screen.size().width() / 1600, screen.size().height() / 900)) if screen else 1.0


def px(size: float) -> int:
    return round(size * _zoom())


def scaled(sheet: str) -> str:
    return re.sub(r"(\d+)px", lambda size: f"{px(int(size[1]))}px", sheet)


def icon(name: str, colour: str = TEXT) -> QIcon:
    return qtawesome.icon(f"mdi6.{name}", color=colour, color_disabled=DISABLED)


def apply(application: QApplication) -> None:
    application.setStyle("Fusion")
    palette = QPalette(QColor(RAISED), QColor(BACKGROUND))
    palette.setColor(QPalette.ColorRole.Base, QColor(WELL))
    palette.setColor(QPalette.ColorRole.Highlight, QColor(ACCENT))
    application.setPalette(palette)
    application.setStyleSheet(scaled(_SHEET))
