"""Installs Loomsight from the bundle that this file lies in. It needs Python, and no network."""

# This is copied into each bundle. It keeps to old syntax, so that the wrong Python can say that it is wrong.

import argparse
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
WINDOWS = os.name == "nt"
# Runs the pip wheel in argv[1] as `-m pip` would. On Windows, a program that is named `pip` refuses to install pip.
RUN_PIP = "import runpy, sys; sys.path.insert(0, sys.argv.pop(1)); runpy.run_module('pip', None, '__main__', True)"


def verify_wheels() -> None:
    """Exit if a wheel is missing or damaged, before an existing installation is modified."""
    expected_digests = re.findall(r"sha256:(\w+)", (HERE / "requirements.txt").read_text(encoding="utf-8"))
    actual_digests = set()
    for wheel in HERE.glob("wheels/*.whl"):
        with wheel.open("rb") as file:
            actual_digests.add(hashlib.file_digest(file, "sha256").hexdigest())
    if not actual_digests.issuperset(expected_digests):
        sys.exit("A file in `wheels` is missing or its hash differs: copy the bundle again.")


def main() -> int:
    programs = Path(os.environ["LOCALAPPDATA"], "Programs") if WINDOWS else Path.home() / ".local" / "opt"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=programs / "Loomsight", metavar="DIR", help="default: %(default)s")
    parser.add_argument("--no-shortcut", action="store_true", help="put none on the desktop or in the menu")
    options = parser.parse_args()
    made_for = json.loads((HERE / "bundle.json").read_text(encoding="utf-8"))
    wanted, here = (
        [made_for["python"], made_for["platform"]],
        [sysconfig.get_python_version(), sysconfig.get_platform()],
    )
    if wanted != here:
        sys.exit("This bundle needs Python {} for {}, and this is Python {} for {}.".format(*wanted, *here))
    into = options.into.absolute()
    mark = into / "loomsight-python.txt"
    if into.exists() and any(into.iterdir()) and not mark.exists():
        sys.exit(f"{into} holds other files. Choose an empty folder with --into.")

    verify_wheels()

    # The marker file claims the directory first, and holds the Python version only while the installation is complete.
    scripts = into / ("Scripts" if WINDOWS else "bin")
    is_reusable = mark.exists() and mark.read_text() == made_for["python"]
    into.mkdir(parents=True, exist_ok=True)
    mark.write_text("")
    if not is_reusable:  # pip cannot replace a partly installed package
        shutil.rmtree(into / ("Lib" if WINDOWS else "lib"), ignore_errors=True)
        shutil.rmtree(scripts, ignore_errors=True)
    # Without pip, which Debian's Python leaves out; the bundle has its own.
    venv.create(into, symlinks=not WINDOWS)
    pip = [scripts / "python", "-I", "-c", RUN_PIP, next(HERE.glob("wheels/pip-*.whl")), "--isolated", "install"]
    strictly = ["--no-index", "--no-deps", "--require-hashes", "--force-reinstall", "--disable-pip-version-check"]
    listed = ["--quiet", "--find-links", "wheels", "--requirement", "requirements.txt"]
    print(f"Installing into {into}. It takes a minute or two.", flush=True)
    if subprocess.call([*pip, *strictly, *listed], cwd=HERE):
        sys.exit("The installation failed. Close Loomsight, check the free disk space, and run the installer again.")
    mark.write_text(made_for["python"])
    if not options.no_shortcut:
        subprocess.call([scripts / "loomsight", "shortcut"])
    print(f"Loomsight is installed as {scripts / 'loomsight'}. Its command `doctor` checks this PC.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
