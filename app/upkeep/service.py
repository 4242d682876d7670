"""What has the system run `detect` for ever: a systemd user unit, or a task for Windows' Task Scheduler."""

import os
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from xml.etree import ElementTree

import platformdirs

from app.paths import settings_folder

RESTART_SECONDS = 5
_TASK_SCHEMA = "http://schemas.microsoft.com/windows/2004/02/mit/task"

type _Tree = Mapping[str, _Tree | str]


def usual_file(windows: bool) -> Path:
    if windows:
        return settings_folder() / "loomsight-task.xml"
    return platformdirs.user_config_path() / "systemd" / "user" / "loomsight.service"


def systemd_unit(command: Sequence[str], variables: Mapping[str, str]) -> bytes:
    program, *arguments = map(_quoted, command)
    lines = [
        "[Unit]",
        "Description=Loomsight inspects cloth",
        "StartLimitIntervalSec=0",
        "",
        "[Service]",
        *(f"Environment={_quoted(f'{name}={value}')}" for name, value in variables.items()),
        f"ExecStart={' '.join([program, *(word.replace('$', '$$') for word in arguments)])}",
        "ExecReload=kill -USR1 $MAINPID",
        "Restart=always",
        f"RestartSec={RESTART_SECONDS}",
        "# Some cloth was not inspected, and the results say which.",
        "SuccessExitStatus=1",
        "TimeoutStopSec=120",
        "",
        "[Install]",
        "WantedBy=default.target",
        "",
    ]
    return os.fsencode("\n".join(lines))


def windows_task(command: Sequence[str], user: str) -> bytes:
    """It starts with the PC, and again each minute unless it is running still."""
    again: _Tree = {"Repetition": {"Interval": "PT1M"}}
    task: _Tree = {
        "RegistrationInfo": {"Description": "Loomsight inspects cloth"},
        "Triggers": {"BootTrigger": again, "RegistrationTrigger": again},
        "Principals": {"Principal": {"UserId": user, "LogonType": "Password"}},
        "Settings": {
            "MultipleInstancesPolicy": "IgnoreNew",
            "DisallowStartIfOnBatteries": "false",
            "StopIfGoingOnBatteries": "false",
            "ExecutionTimeLimit": "PT0S",
            "Priority": "4",  # a task is otherwise below normal
        },
        "Actions": {"Exec": {"Command": command[0], "Arguments": subprocess.list2cmdline(command[1:])}},
    }
    root = _filled(ElementTree.Element("Task", version="1.2", xmlns=_TASK_SCHEMA), task)
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, "UTF-16"))


def _filled(element: ElementTree.Element, content: _Tree | str) -> ElementTree.Element:
    if isinstance(content, str):
        element.text = content
    else:
        element.extend(_filled(ElementTree.Element(name), part) for name, part in content.items())
    return element


def _quoted(word: str) -> str:
    escaped = "".join(f"\\x{ord(letter):02x}" if letter in '"\\;' or letter < " " else letter for letter in word)
    return f'"{escaped.replace("%", "%%")}"'
