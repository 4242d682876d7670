"""Passwords. They stand in one file that only its owner can read, and in no other."""

import json
import os
import threading
from pathlib import Path

from app.errors import ConfigError, writing_to
from app.paths import flush_to_disk, replacing, settings_folder
from app.text import read_text

_changing = threading.Lock()


def secrets_file() -> Path:
    return settings_folder() / "secrets.json"


def secret(name: str) -> str | None:
    return _read().get(name)


def keep_secret(name: str, value: str | None) -> None:
    """None forgets it."""
    with _changing, writing_to(settings_folder()):
        kept = {key: text for key, text in (_read() | {name: value}).items() if text}
        settings_folder().mkdir(parents=True, exist_ok=True)
        with (
            replacing(secrets_file()) as unfinished,
            open(unfinished, "x", encoding="utf-8", opener=lambda path, flags: os.open(path, flags, 0o600)) as file,
        ):
            json.dump(kept, file, indent=1)
            flush_to_disk(file)


def _read() -> dict[str, str]:
    try:
        return dict(json.loads(read_text(secrets_file()))) if secrets_file().exists() else {}
    except ValueError, TypeError:  # its message could quote a password
        raise ConfigError(f"{secrets_file()} is damaged. Delete it, and type the passwords again.") from None
