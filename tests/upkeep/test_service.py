"""`detect` as a service, and the files that have the system start Loomsight."""

import configparser
import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from xml.etree import ElementTree

import pytest

from app.paths import database_file, log_folder
from app.plant.settings import PlantSettings
from app.plant.turns import Turn
from app.records import schema
from app.sources.addresses import whole
from app.sources.catalogue import WatchedFolder
from app.station import Station, station_file
from app.upkeep.launchers import desktop_entry, starts_at_login
from app.upkeep.service import windows_task
from app.upkeep.serving import get_ready
from tests.moving.films import HOLE, cloth, steady, views
from tests.plant.conftest import broker, mosquitto, plc
from tests.plant.line import INSPECTING, STOP, listening, wired
from tests.records.filing import recorded
from tests.servers import until
from tests.support import ROOT, loomsight
from tests.window.media import serving

__all__ = ["broker", "mosquitto", "plc"]

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="systemd and desktop entries are Linux's")
AWKWARD = 'a "b" $HOME 100%h \\n; 布\nExecStartPre=/bin/false'


@pytest.fixture(autouse=True)
def user(tmp_path, monkeypatch):
    (tmp_path / "user" / "Desktop").mkdir(parents=True)
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_DESKTOP_DIR"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "user"


def read_ini(path):
    (parser := configparser.RawConfigParser(strict=False)).read(path, encoding="utf-8")
    return parser


def logged():
    return file.read_text() if (file := log_folder() / "service.log").exists() else ""


def test_the_units_command_survives_a_kill_takes_the_next_roll_and_ends_with_its_results(user, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with serving(views(cloth(HOLE), steady(900))) as camera:
        station_file().write_text(f"camera: {camera.url}\nmm_per_pixel: 2\n")
        assert loomsight("service", "--out", "runs", "--lot", "L 7").status == 0
        unit = read_ini(user / ".config/systemd/user/loomsight.service")["Service"]
        assert unit["Restart"] == "always"

        def start():
            return subprocess.Popen(shlex.split(unit["ExecStart"]), cwd=user, stdout=-1, stderr=-2)

        with start() as killed:
            try:
                until(lambda: "A roll began" in logged() and any(item.frames for item in recorded(schema.items)))
            finally:
                killed.kill()
        with start() as service:
            try:
                until(lambda: logged().count("A roll began") == 2)
                service.send_signal(signal.SIGUSR1)
                until(lambda: logged().count("A roll began") == 3)
                service.terminate()
                printed = service.communicate(timeout=90)[0]
            finally:
                service.kill()
    assert (service.returncode in (0, 1), printed) == (True, b"")
    broken, whole = (json.loads(file.read_bytes()) for file in sorted(tmp_path.glob("runs/*/results.json")))
    assert [each["reason"] for each in broken["failed"]][-1] == "the run did not end"
    assert [item["roll"]["lot"] for item in whole["items"]] == ["L 7", "L 7"]
    assert recorded(schema.runs)[-1].ended
    assert "broke off" in logged()


def test_without_its_camera_a_service_waits_and_leaves_no_runs(home):
    with serving(views(cloth(), [0])) as camera:
        url = camera.url
    command = [sys.executable, "-m", "ui.launch", "detect", "--service", url.replace("//", "//admin:sesame@")]
    with subprocess.Popen(command, cwd=ROOT) as service:
        try:
            until(lambda: "Waiting for" in logged())
            service.terminate()
            assert service.wait(90) == 0
        finally:
            service.kill()
    assert (recorded(schema.runs), (home / "runs").exists(), "sesame" in logged()) == ([], False, False)


def test_the_line_is_told_while_a_service_waits_for_its_source(plc, mosquitto, broker, tmp_path, monkeypatch):
    monkeypatch.setattr("app.upkeep.serving.RETRY_SECONDS", 0.05)
    with plc.client() as client:
        client.write_coil(INSPECTING, True)  # as a kill leaves it
    settings, stopped = PlantSettings(modbus=wired(plc), mqtt=broker), threading.Event()
    waiting = threading.Thread(target=get_ready, args=(WatchedFolder(tmp_path / "share"), settings, stopped))
    with listening(mosquitto) as plant:
        waiting.start()
        try:
            until(lambda: plant.status().get("state") == "failing" and not plc.coil(INSPECTING))
            assert plant.status()["reason"] == "there is no such folder"
            (tmp_path / "share").mkdir()
            until(lambda: not waiting.is_alive())
        finally:
            stopped.set()
            waiting.join()


def test_the_uninspected_rule_stops_the_machine_while_a_service_waits(plc, tmp_path):
    Station(plant=PlantSettings(modbus=wired(plc))).save()
    recipe = tmp_path / "recipe.yaml"
    recipe.write_text("weights: prc-light-fabric\nsignals: {when: uninspected, do: stop}\n")
    command = [sys.executable, "main.py", "detect", "--service", "--cfg", recipe, f"watch:{tmp_path / 'absent'}"]
    with subprocess.Popen(command, cwd=ROOT) as service:
        try:
            until(lambda: plc.coil(STOP))
            service.terminate()
            assert service.wait(90) == 0
        finally:
            service.kill()
    assert [(alarm.rule, alarm.stop) for alarm in recorded(schema.alarms)] == [("uninspected", "sent")]
    assert (plc.coil(STOP), recorded(schema.runs)) == (True, [])


def test_a_service_waits_while_the_window_inspects_for_the_machine(plc, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("app.upkeep.serving.RETRY_SECONDS", 0.05)
    arguments = WatchedFolder(tmp_path), PlantSettings(modbus=wired(plc)), threading.Event()
    with Turn().claim():
        (waiting := threading.Thread(target=get_ready, args=arguments)).start()
        until(lambda: "Waiting for another" in caplog.text)
        waiting.join(0.3)
        assert waiting.is_alive()
    until(lambda: not waiting.is_alive())


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_reads_the_unit_and_users_text_stays_text(tmp_path):
    file = tmp_path / "loomsight.service"
    assert loomsight("service", "0", "--to", file, "--operator", AWKWARD).status == 0
    environment = os.environ | {"SYSTEMD_LOG_LEVEL": "debug"}
    read = subprocess.run(["systemd-analyze", "verify", file], env=environment, capture_output=True, encoding="utf-8")
    assert read.returncode == 0
    assert "ExecStartPre:" not in read.stdout
    assert r"a \"b\" \$\$HOME 100%h \\n; 布\nExecStartPre" in read.stdout


def test_a_password_goes_to_the_secrets_file_and_not_into_the_unit(tmp_path):
    assert loomsight("service", url := "rtsp://admin:sesame@127.0.0.1:1/a", "--to", tmp_path / "unit").status == 0
    assert "sesame" not in (tmp_path / "unit").read_text()
    assert whole(shlex.split(read_ini(tmp_path / "unit")["Service"]["ExecStart"])[-1]) == url


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["roll.mp4"], "live source"),
        (["0", "--cfg", "sewing"], "trigger"),
        (["0", "--roll", "R1"], "--roll"),
        (["0", "--cfg", "none.yaml"], "no config"),
    ],
)
def test_a_service_that_could_not_work_is_refused(arguments, cause, tmp_path):
    ran = loomsight("service", *arguments, "--to", tmp_path / "unit")
    assert (ran.status, cause in ran.err, (tmp_path / "unit").exists()) == (2, True, False)


def test_the_windows_task_keeps_text_as_text():
    task = ElementTree.fromstring(windows_task([r"C:\A & B\python.exe", "detect", '--lot=<1> "x"'], "mill"))
    assert task.findtext(".//{*}Command") == r"C:\A & B\python.exe"
    assert task.findtext(".//{*}Arguments") == r'detect "--lot=<1> \"x\""'


def test_the_shortcut_starts_this_loomsight_from_any_folder(user):
    assert loomsight("shortcut", "--at-login").status == 0
    places = "Desktop", ".local/share/applications", ".config/autostart"
    (entry,) = {tuple(read_ini(user / place / "loomsight.desktop")["Desktop Entry"].values()) for place in places}
    keys = read_ini(user / "Desktop" / "loomsight.desktop")["Desktop Entry"]
    ran = subprocess.run([*shlex.split(keys["Exec"]), "--version"], cwd=user, capture_output=True, text=True, env={})
    assert ran.stdout.startswith("loomsight 0.")
    assert (keys["Icon"], "Loomsight" in entry) == (str(database_file().with_name("icon.png")), True)
    assert starts_at_login()
    loomsight("shortcut", "--no-at-login")
    assert not starts_at_login()


def test_a_desktop_entry_quotes_as_its_specification_says(tmp_path):
    lines = desktop_entry(['/a "b"/$c\\d 5%\nName=x'], tmp_path).splitlines()
    assert r'Exec="/a \\"b\\"/\\$c\\\\d 5%%\nName=x"' in lines
