"""What the window remembers from one day to the next."""

from PyQt5.QtCore import QSettings

from app.paths import settings_folder


class Settings:
    def __init__(self) -> None:
        self._store = QSettings(str(settings_folder() / "window.ini"), QSettings.Format.IniFormat)

    def get(self, key: str, default: str = "") -> str:
        return str(self._store.value(key, default))

    def set(self, key: str, value: str) -> None:
        self._store.setValue(key, value)
