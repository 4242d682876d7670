"""An install bundle for a PC without a network: Loomsight's wheel, the wheels that it needs, and an installer."""

import hashlib
import json
import subprocess
import sys
import sysconfig
import tempfile
import venv
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from app import __version__
from app.errors import ConfigError, LoomsightError, writing_to
from app.upkeep.machine_checks import QT_PACKAGES
from app.upkeep.requirements import CONSTRAINTS_FILE, FOR_TRAINING, PROJECT_FILE, requirements

_READ_ME = """\
Loomsight {version} for {platform}

1. Install Python {python}, 64-bit. It is not in this bundle, and no other version will do.
   {getting_python}
2. {installing}
3. Open Loomsight from the desktop or the menu. Line > Unattended > Check this PC says what is still amiss.

To update, install a newer bundle in the same way. Records and settings stay.
{contents}

Licences
Loomsight's own code is under the MIT licence. This bundle also holds PyQt5, which is under the GNU GPL version 3,
Qt, which is under the LGPL, and PyAV, whose FFmpeg is built with the GPL's x264. To use it within your own company
asks nothing of you. If you pass it on, the whole is under the GPL version 3: pass on that licence, and the source of
every part. Each wheel holds its licence, and requirements.txt lists them all.
"""


@dataclass(frozen=True)
class Order:
    python: str  # such as 3.14
    windows: bool = False  # and otherwise the platform that builds it
    training: bool = False
    extras: tuple[str, ...] = ("plant",)

    @property
    def platform(self) -> str:
        return "win-amd64" if self.windows else sysconfig.get_platform()

    @property
    def wanted(self) -> list[str]:
        platform = "win32" if self.windows else sys.platform
        listed = (each for extra in ("", *self.extras) for each in requirements(extra, platform))
        return [str(each) for each in listed if self.training or each.name not in FOR_TRAINING]


def build_bundle(order: Order, parent: Path, tell: Callable[[str], object]) -> Path:
    """It downloads from the package index that pip and uv are set up for. Returns the new folder."""
    if not PROJECT_FILE.exists():
        raise ConfigError("A bundle is built from Loomsight's source. Run `./run.sh bundle` in a clone.")
    target = parent.absolute() / f"loomsight-{__version__}-{order.platform}-python{order.python}"
    if target.exists():
        raise ConfigError(f"{target} exists already. Delete it, or choose another folder with --out.")
    with writing_to(parent):
        parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=target.parent) as scratch:
            (wheels := Path(scratch, "bundle", "wheels")).mkdir(parents=True)
            _fetch(order, wheels, Path(scratch), tell)
            add_installer(order, wheels.parent)
            return wheels.parent.rename(target)


def add_installer(order: Order, folder: Path) -> None:
    """For the wheels that the folder has. Their hashes catch a copy that went wrong."""
    lines = []
    for wheel in sorted(folder.glob("wheels/*.whl")):
        with wheel.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        lines.append("{}=={} --hash=sha256:{digest}\n".format(*wheel.name.split("-")[:2], digest=digest))
    windows = order.platform.startswith("win")
    facts = {"version": __version__, "python": order.python, "platform": order.platform}
    texts = {"requirements.txt": "".join(lines), "bundle.json": json.dumps(facts, indent=1)}
    texts["install.py"] = Path(__file__).with_name("installer.py").read_text(encoding="utf-8")
    if windows:
        texts["install.bat"] = f'@py -{order.python} "%~dp0install.py" %*\n@pause\n'
        steps = {
            "getting_python": "Bring python.org's full installer, and Microsoft's Visual C++ runtime.",
            "installing": "Double-click install.bat.",
        }
    else:
        steps = {
            "getting_python": f"The window also needs fonts, and what Debian calls\n   {QT_PACKAGES}",
            "installing": f"Run: python{order.python} install.py",
        }
    contents = "It can train." if order.training else "It inspects on the CPU. It cannot train, nor use a GPU."
    texts["README.txt"] = _READ_ME.format(contents=contents, **facts, **steps)
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8", newline="\r\n" if windows else "\n")


def _fetch(order: Order, wheels: Path, scratch: Path, tell: Callable[[str], object]) -> None:
    """uv chooses the versions, since pip would judge markers such as `sys_platform` by the PC that it runs on."""
    python = scratch / "tools" / ("Scripts" if sys.platform == "win32" else "bin") / "python"

    def run(*arguments: object) -> None:
        if subprocess.call(
            [python, "-I", "-m", *map(str, arguments), "--quiet"], cwd=scratch, stdout=subprocess.DEVNULL
        ):
            raise LoomsightError("The bundle could not be built. It needs the network, and a wheel of each library.")

    tell("Building Loomsight's wheel…")
    venv.create(scratch / "tools", symlinks=sys.platform != "win32", with_pip=True)
    constraints = CONSTRAINTS_FILE.copy_into(scratch).name  # uv would split an absolute path at its spaces
    run("pip", "install", "--constraint", constraints, "uv")
    run("pip", "wheel", "--no-deps", "--build-constraint", constraints, "--wheel-dir", wheels, PROJECT_FILE.parent)
    tell("Choosing and downloading the libraries…")
    (scratch / "wanted.in").write_text("\n".join([*order.wanted, "pip"]), encoding="utf-8")
    suiting = "--python-version", order.python, "--only-binary", ":all:"
    system = ("--python-platform", "windows") if order.windows else ()
    files = "wanted.in", "--constraints", constraints, "--output-file", "chosen.txt"
    run("uv", "pip", "compile", *files, "--python", python, *suiting, *system)
    system = ("--platform", "win_amd64") if order.windows else ()
    run("pip", "download", "--no-deps", "--dest", wheels, "--requirement", "chosen.txt", *suiting, *system)
