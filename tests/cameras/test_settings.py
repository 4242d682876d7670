"""The cameras in the station file, and their passwords."""

import threading
from contextlib import closing

import pytest

from app.errors import ConfigError
from app.secrets import secrets_file
from app.sources.addresses import public, whole, with_login
from app.sources.catalogue import all_arrivals, find_sources
from app.sources.frames import Frame
from app.sources.settings import CameraSettings, CameraSetup
from app.station import Station, load_station, station_file
from tests.cameras.line import Eye, Line, streaming
from tests.moving.films import cloth
from tests.support import loomsight


def typed(text):
    station_file().write_text(text, encoding="utf-8")
    return load_station()


def first_arrival(station):
    with closing(all_arrivals(find_sources(["station:cameras"], station), threading.Event())) as arrivals:
        return next(arrivals)


def test_cameras_as_people_type_them_are_saved_and_loaded():
    station = typed(
        "cameras:\n  across:\n  - address: 0\n    Resolution: 1280 × 720\n    exposure ms: 250 µs\n    turn: 90°\n"
        "  - {address: 'genicam:4711', exposure_ms: '1,5', overlap: 64 px, shift: -12, line_scan: yes}\n"
        "  - rtsp://frame-3/stream\n  driver: C:\\Program Files\\maker\\gige.cti\n"
    )
    assert station.cameras == CameraSettings(
        (
            CameraSetup("0", (1280, 720), 0.25, 90),
            CameraSetup("genicam:4711", None, 1.5, 0, True, 64, -12),
            CameraSetup("rtsp://frame-3/stream"),
        ),
        r"C:\Program Files\maker\gige.cti",
    )
    station.save()
    assert (load_station(), station.camera) == (station, "station:cameras")


@pytest.mark.parametrize(
    ("camera", "words"),
    [
        ("{overlap: 3}", "no `address`"),
        ("left", "not a camera"),
        ("{address: 0, resolution: 720p}", "1280x720"),
        ("{address: 0, exposure_ms: 1/500}", "250 us"),
        ("{address: 0, turn: 45}", "90, 180"),
        ("{address: 0, overlap: 10%}", "pixels"),
        ("{address: 0, line_scan: yes}", "only a GenICam"),
        ("{address: 'rtsp://a/b', exposure_ms: 2}", "web page"),
        ("0, 0", "twice"),
    ],
)
def test_what_cannot_be_used_is_refused_with_the_fix(camera, words):
    with pytest.raises(ConfigError, match=words):
        typed(f"cameras:\n  across: [{camera}]")


@pytest.mark.parametrize(
    "url",
    [
        "rtsp://admin:s3cret@cam/1",
        "http://cam/video?channel=1&p=s3cret",
        "rtsp://cam/user=a_password=s3cret_channel=1",
        "rtsp://admin:A@s3cret@cam/1?p=A@s3cret",
    ],
)
@pytest.mark.parametrize("text", ["camera: {0}", "cameras:\n  across:\n  - {0}\n  - {0}2"])
def test_a_password_that_was_typed_into_the_file_moves_to_the_secrets(url, text):
    station = typed(text.format(url))
    assert "s3cret" not in str(station.as_keys())
    station.save()
    assert "s3cret" not in station_file().read_text(encoding="utf-8")
    again = load_station()
    addresses = [camera.address for camera in again.cameras.across] or [again.camera]
    assert list(map(whole, addresses)) == [url, f"{url}2"][: len(addresses)]
    assert again == again.without_passwords() == station.without_passwords()


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        ("http://cam/video?user=admin&pwd=Admin@123", "http://cam/video"),
        ("rtsp://cam:554/user=admin_password=Admin@123_channel=1", "rtsp://cam:…"),
        ("rtsp://cam:554/user=admin_password=Admin/123_channel=1", "rtsp://cam:554/user=admin_password=…"),
        ("rtsp://admin:p@ss/word@cam/1?channel=1", "rtsp://cam/1"),
        ("rtsp://admin:12/34@cam/1", "rtsp://cam/1"),
        ("watch:/srv/a@b", "watch:/srv/a@b"),
        (r"C:\a@b.png", r"C:\a@b.png"),
    ],
)
def test_an_at_sign_may_stand_in_any_password(address, shown):
    assert public(address) == shown


@pytest.mark.parametrize("start", ["rtps://", "rtsp:/", "rtsp//", ""])
def test_an_address_with_a_slip_keeps_its_password_to_itself(start, home):
    ran = loomsight("detect", address := f"{start}admin:s3cret@cam/1")
    assert (ran.status, "cam/1 is no stream" in ran.err, "s3cret" in ran.err) == (2, True, False)
    typed(f"camera: {address}").save()
    assert load_station() == load_station().without_passwords()
    assert [file for file in home.rglob("*.*") if b"s3cret" in file.read_bytes()] == [secrets_file()]


@pytest.mark.parametrize(
    "text",
    [
        *(
            text.format(address)
            for text in ("camra: {}", "camera: [{}", "cameras: {}", "cameras:\n  across:\n    adress: {}")
            for address in ("rtsp://admin:s3cret@cam/1", "admin:s3cret@cam/1")
        ),
        "cameras: {across: {address: 0, password: s3cret}}",
        "plant: {mqtt: {host: a, passwd: s3cret}}",
        "plant: {mqqt: {host: a, password: s3cret}}",
        "plant: {mqtt: {host: a, pwd:s3cret}}",
        "plant:\n  database:\n    host: a\n      Password: s3cret",
        "plant: {postgres: 'postgresql://mill:s3cret@db/plant'}",
    ],
)
def test_no_complaint_about_the_file_quotes_a_password(text):
    with pytest.raises(ConfigError) as complaint:
        typed(text)
    assert "s3cret" not in str(complaint.value)


def test_full_width_letters_are_read_as_plain_ones():
    station = typed("device: ＣＰＵ\nlanguage: ｚｈ\ncameras: {across: {address: 0, resolution: ６４０ｘ４８０}}")
    assert (station.device, station.language, station.cameras.across[0].resolution) == ("cpu", "zh", (640, 480))


def test_a_point_between_thousands_is_not_taken_for_a_decimal_one():
    with pytest.raises(ConfigError, match="ambiguous"):
        typed("plant: {modbus: {host: plc, stop_coil: 0, stop_ms: 30.000}}")


def test_a_file_with_a_slip_is_set_aside_and_not_written_over(home):
    station_file().write_text(text := "mm_per_pixel: 0.4\nplant: {modbus: {host: plc, stop_coyl: 0}}")
    Station(device="cpu").save()
    assert [file.read_text() for file in home.glob("station-unreadable-*.yaml")] == [text]
    assert load_station().device == "cpu"


def test_a_remembered_password_opens_its_camera_and_a_lost_one_is_named():
    with streaming(Eye(Line(cloth())), login="admin:p@ss/#?1") as eye:
        Station(camera=with_login(eye.url, "admin", "p@ss/#?1")).save()
        frame = first_arrival(load_station())
        assert (isinstance(frame, Frame), frame.item.source) == (True, eye.url)
        secrets_file().unlink()
        assert "password is not on this PC" in first_arrival(load_station()).reason
