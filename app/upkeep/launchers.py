"""The ways in which the system starts the window: a shortcut on the desktop and in the menu, and at login."""

import os
import re
import subprocess
import sys
from pathlib import Path

import platformdirs

from app.errors import ConfigError, writing_to
from app.paths import SHIPPED, database_file, replacing

NAME = "Loomsight"
WINDOWS = sys.platform == "win32"
# The values come as variables, so that no path is ever read as code.
_MAKE_LINK = (
    "$link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:LINK_FILE); "
    "$link.TargetPath = $env:LINK_TARGET; $link.Arguments = $env:LINK_ARGUMENTS; "
    "$link.IconLocation = $env:LINK_ICON; $link.Save()"
)


def own_command(console: bool = True) -> list[str]:
    """What starts this very Loomsight, from any folder."""
    python = Path(sys.executable)
    python = python.with_name("pythonw.exe") if WINDOWS and not console else python
    return [str(python), *([str(SHIPPED / "main.py")] if (SHIPPED / "main.py").exists() else ["-P", "-m", "ui.launch"])]


def own_variables() -> dict[str, str]:
    """Those that say which record is this station's."""
    names = "LOOMSIGHT_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"
    return {name: str(Path(value).absolute()) for name in names if (value := os.environ.get(name))}


def add_shortcuts() -> list[Path]:
    """In the menu, and on the desktop if there is one."""
    desktop = platformdirs.user_desktop_path()
    return [_write(folder) for folder in (_menu_folder(), *[desktop] * desktop.is_dir())]


def starts_at_login() -> bool:
    return _file_in(_login_folder()).exists()


def start_at_login(wanted: bool) -> Path:
    if wanted:
        return _write(_login_folder())
    with writing_to(_login_folder()):
        (file := _file_in(_login_folder())).unlink(missing_ok=True)
    return file


def desktop_entry(command: list[str], icon: Path) -> str:
    words = " ".join(f'"{re.sub(r'(["`$\\])', r"\\\1", word).replace("%", "%%")}"' for word in command)
    keys = {"Type": "Application", "Name": NAME, "Comment": "Finds faults in cloth", "Exec": words, "Icon": str(icon)}
    keys |= {"Terminal": "false", "Categories": "Utility;"}
    lines = (f"{key}={value}".replace("\\", "\\\\").replace("\n", "\\n") for key, value in keys.items())
    return "\n".join(["[Desktop Entry]", *lines, ""])


def _menu_folder() -> Path:
    if WINDOWS:
        return Path(os.environ["APPDATA"], "Microsoft", "Windows", "Start Menu", "Programs")
    return platformdirs.user_data_path() / "applications"


def _login_folder() -> Path:
    return _menu_folder() / "Startup" if WINDOWS else platformdirs.user_config_path() / "autostart"


def _file_in(folder: Path) -> Path:
    return folder / (f"{NAME}.lnk" if WINDOWS else f"{NAME.lower()}.desktop")


def _write(folder: Path) -> Path:
    if sys.platform == "darwin":
        raise ConfigError("Shortcuts are made on Linux and Windows only.")
    file, command = _file_in(folder), own_command(console=False)
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        if WINDOWS:
            values = {"LINK_FILE": str(file), "LINK_TARGET": command[0], "LINK_ICON": str(_icon())}
            values["LINK_ARGUMENTS"] = subprocess.list2cmdline(command[1:])
            script = [
                "powershell",
                "-NoProfile",
                "-NonInteractive",
                "-Command",
                f"$ErrorActionPreference = 'Stop'; {_MAKE_LINK}",
            ]
            if (ran := subprocess.run(script, env=os.environ | values, capture_output=True)).returncode:
                raise OSError(ran.stderr.decode(errors="replace").strip())
            return file
        variables = [f"{name}={value}" for name, value in own_variables().items()]
        with replacing(file) as unfinished:
            unfinished.write_bytes(os.fsencode(desktop_entry(["env"] * bool(variables) + variables + command, _icon())))
            unfinished.chmod(0o755)  # or the desktop shows it as a text file
    return file


def _icon() -> Path:
    """A plain weave."""
    from PIL import Image, ImageDraw

    draw = ImageDraw.Draw(picture := Image.new("RGBA", (256, 256)))
    draw.rounded_rectangle((8, 8, 248, 248), 44, "#10151c")
    for row, column in ((row, column) for row in range(3) for column in range(3)):
        x, y, (across, down) = 66 + 62 * column, 66 + 62 * row, (34, 22) if (weft := (row + column) % 2) else (22, 34)
        draw.rounded_rectangle((x - across, y - down, x + across, y + down), 10, "#e9eef5" if weft else "#2f7de1")
    (file := database_file().with_name("icon.ico" if WINDOWS else "icon.png")).parent.mkdir(parents=True, exist_ok=True)
    picture.save(file)
    return file
