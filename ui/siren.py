"""The alarm's sound."""

import wave
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from PyQt5.QtCore import QUrl
from PyQt5.QtWidgets import QApplication, QFrame

from app.paths import cache_folder, replacing

if TYPE_CHECKING:
    from PyQt5.QtMultimedia import QSoundEffect

SAMPLE_RATE, TONES_HZ, TONE_SECONDS = 22_050, (880, 660, 880, 660, 0), 0.25


class Siren:
    def __init__(self, parent: QFrame) -> None:
        self._parent, self.on = parent, False
        self.effect: QSoundEffect | None = None
        self.trouble = ""

    def switch(self, on: bool) -> None:
        if on != self.on:
            self.on = on
            if on:
                self._play()
            elif self.effect:  # the next alarm gets a new one, for the sound server may have restarted by then
                self.effect.stop()
                self.effect.deleteLater()
                self.effect = None

    def _play(self) -> None:
        try:
            from PyQt5.QtMultimedia import QSoundEffect

            source = QUrl.fromLocalFile(str(_siren_file()))
            self.effect = QSoundEffect(self._parent)
            self.effect.setSource(source)
            self.effect.setLoopCount(QSoundEffect.Loop.Infinite)
            self.effect.play()
        except ImportError:
            self.trouble = "For the alarm's sound, install libpulse-mainloop-glib0."
            QApplication.beep()
        except OSError:  # the disk is full
            QApplication.beep()


def _siren_file() -> Path:
    if not (path := cache_folder() / "siren.wav").exists():
        seconds = np.arange(round(SAMPLE_RATE * TONE_SECONDS)) / SAMPLE_RATE
        swell = np.clip(np.minimum(seconds, TONE_SECONDS - seconds) / 0.01, 0, 1)  # without it, each tone clicks
        tones = [swell * np.tanh(3 * np.sin(2 * np.pi * hertz * seconds)) for hertz in TONES_HZ]
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as unfinished, wave.open(str(unfinished), "wb") as file:
            file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
            file.writeframes((26_000 * np.concatenate(tones)).astype(np.int16).tobytes())
    return path
