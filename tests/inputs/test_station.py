"""The station file, as the window writes it and as people edit it."""

import pytest

from app.errors import ConfigError, RecordError
from app.station import Station, load_station, station_file


def typed(text, encoding="utf-8"):
    station_file().write_text(text, encoding=encoding)
    return load_station()


def test_a_new_pc_needs_no_file():
    assert load_station() == Station()


def test_a_named_file_has_to_exist(tmp_path):
    with pytest.raises(ConfigError, match="cannot be read"):
        load_station(tmp_path / "absent.yaml")


def test_what_was_saved_is_loaded():
    station = Station("cuda:1", "rtsp://frame-3/stream", 0.2537, (0, 10, 640, 480), (1280, 720)).with_pin("0042")
    station.save()
    assert load_station() == station


def test_a_scale_from_the_command_line_is_not_saved():
    Station(mm_per_pixel=0.5, given_mm_per_pixel=2).save()
    assert load_station() == Station(mm_per_pixel=0.5)


def test_a_folder_that_cannot_be_made_is_named(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("LOOMSIGHT_HOME", str(home / "file" / "home"))
    with pytest.raises(RecordError, match="Nothing can be saved"):
        Station().save()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_edited_in_notepad(encoding):
    text = "Device: CPU\r\nmm per pixel: 0,25 mm\r\nregion: 0, 0, 640, 480\r\nview: 1280x720\r\n"
    assert typed(text, encoding) == Station("cpu", "0", 0.25, (0, 0, 640, 480), (1280, 720))


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("mm_per_pixel: 0", "from 0.001 to 100 mm"),
        ("mm_per_pixle: 1", "Did you mean `mm_per_pixel`"),
        ("region: [0, 0, 640]", "x1, y1, x2, y2"),
        ("region: [100, 0, 50, 480]", "at least 32 pixels"),
        ("view: [640.5, 480]", "whole pixels"),
        ("view: [0, 0]", "not the size of a picture"),
        ("camera: [0, 1]", "one value"),
        ("pin: 1234", "set it in the window"),
    ],
)
def test_a_wrong_value_is_refused_with_its_key_and_the_fix(line, advice):
    with pytest.raises(ConfigError) as refusal:
        typed(line)
    assert advice in str(refusal.value)
    assert line.partition(":")[0] in str(refusal.value)


def test_a_calibration_holds_only_for_pictures_of_its_size():
    station = Station(mm_per_pixel=0.5, region=(0, 0, 64, 64), view=(640, 480))
    assert station.for_view(640, 480) == station
    assert station.for_view(320, 240) == Station(view=(640, 480))
    assert Station(view=(640, 480), given_mm_per_pixel=2).for_view(320, 240).mm_per_pixel == 2


def test_a_pin_is_checked_but_not_stored():
    Station().with_pin("密码 1234").save()
    station = load_station()
    assert [station.accepts(pin) for pin in ("密码 1234", "1234", "")] == [True, False, False]
    assert "密码" not in station_file().read_text(encoding="utf-8")
    assert station.with_pin("").accepts("anything")
