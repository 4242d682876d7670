"""A bundle's installer, with wheels that the test makes. To build a real bundle takes the network."""

import ensurepip
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import cv2
import pytest
from packaging.requirements import Requirement

from app.upkeep.bundle import Order, add_installer
from tests.support import ROOT, scene_with

HERE = Order(sysconfig.get_python_version())


@pytest.fixture
def bundle(tmp_path):
    if not (pip := next(Path(ensurepip.__file__).parent.glob("_bundled/pip-*.whl"), None)):
        pytest.skip("this Python brings no wheel of pip")
    (wheels := tmp_path / "a stick" / "wheels").mkdir(parents=True)
    shutil.copy(pip, wheels)
    with zipfile.ZipFile(wheels / "loomsight-1.0-py3-none-any.whl", "w") as wheel:
        wheel.writestr("stand_in.py", "def main(): print('It runs')")
        described = {
            "METADATA": "Metadata-Version: 2.1\nName: loomsight\nVersion: 1.0\nRequires-Dist: torch\n",
            "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            "entry_points.txt": "[console_scripts]\nloomsight = stand_in:main\n",
            "RECORD": "",
        }
        for name, text in described.items():
            wheel.writestr(f"loomsight-1.0.dist-info/{name}", text)
    add_installer(HERE, wheels.parent)
    return wheels.parent


def install(bundle, into):
    return subprocess.run([sys.executable, bundle / "install.py", "--into", into], capture_output=True, text=True)


def test_it_installs_what_it_holds_and_refuses_a_damaged_copy(bundle, tmp_path):
    ran = install(bundle, tmp_path / "program")
    assert (ran.returncode, "It runs" in ran.stdout) == (0, True), ran.stderr
    with next(bundle.glob("wheels/loomsight*")).open("ab") as wheel:
        wheel.write(b"x")
    assert "copy the bundle again" in install(bundle, tmp_path / "program").stderr
    assert list((tmp_path / "program").rglob("stand_in.py"))


def test_an_interrupted_installation_can_be_repeated(bundle, tmp_path):
    target = tmp_path / "program"
    interrupted_script = """
import os, runpy, sys, venv
create = venv.create
venv.create = lambda *arguments, **options: (create(*arguments, **options), os._exit(9))
runpy.run_path(sys.argv.pop(1), run_name="__main__")
"""
    command = [sys.executable, "-c", interrupted_script, bundle / "install.py", "--into", target]
    assert subprocess.call(command) == 9
    partial_package = next(target.rglob("site-packages")) / "loomsight-1.0.dist-info"  # as a killed pip leaves it
    partial_package.mkdir()
    (partial_package / "METADATA").write_text("Metadata-Version: 2.1\nName: loomsight\nVersion: 1.0\n")
    (target / "notes.txt").write_text("the user's")
    result = install(bundle, target)
    assert (result.returncode, "It runs" in result.stdout) == (0, True), result.stderr
    assert (target / "notes.txt").exists()


def test_it_names_the_python_that_it_needs_and_spares_a_folder_in_use(bundle, tmp_path):
    assert "holds other files" in install(bundle, tmp_path).stderr
    add_installer(Order("3.99", windows=True), bundle)
    assert "needs Python 3.99 for win-amd64" in install(bundle, tmp_path / "program").stderr
    assert b"GPL" in (bundle / "README.txt").read_bytes()
    assert b"py -3.99 " in (bundle / "install.bat").read_bytes()
    assert not (tmp_path / "program").exists()


def test_torch_comes_only_when_asked_for():
    def names(order):
        return {Requirement(each).name for each in order.wanted}

    assert {"openvino", "PyQt5", "pymodbus"} <= names(HERE)
    assert {"torch", "timm", "nncf"} <= names(Order("3.14", training=True)) - names(HERE)


def test_a_windows_bundle_takes_the_qt_that_has_a_windows_wheel():
    qt_requirements = [line for line in Order("3.14", windows=True).wanted if line.startswith("PyQt5-Qt5")]
    assert [str(Requirement(line).specifier) for line in qt_requirements] == ["==5.15.2"]


def test_without_the_training_libraries_it_inspects_and_says_why_it_cannot_train(tmp_path):
    cv2.imwrite(str(tmp_path / "a.png"), scene_with("hole").picture())
    script = """
import sys
from app.upkeep.requirements import FOR_TRAINING
sys.modules.update(dict.fromkeys(FOR_TRAINING))
from app.cli.main import run
print(run(["detect", sys.argv[1]]), run(["models"]))
"""
    ran = subprocess.run([sys.executable, "-c", script, tmp_path / "a.png"], cwd=ROOT, capture_output=True, text=True)
    assert ran.stdout.endswith("0 2\n"), ran.stderr
    assert "--training" in ran.stderr
