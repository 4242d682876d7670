"""Gross defects on a roll: each is one defect of its true size, in overlapping and in triggered frames."""

import numpy as np
import pytest

from app.events import DefectEvent, Inspected
from app.station import Station
from tests.app.gross_factory import plant_defect
from tests.moving.films import Decoded, events_of

LENGTH, VIEW = 1280, 320
TRIGGERED = Station(mm_per_pixel=1.0, frame_pitch_mm=VIEW, direction="up")


@pytest.mark.parametrize(("step", "station"), [(60, Station()), (VIEW, TRIGGERED)], ids=["video", "triggered"])
@pytest.mark.parametrize("kind", ["hole", "long hole", "slit", "bite", "streak", "seam", "crease"])
def test_a_gross_defect_is_one_defect_of_its_true_size(tmp_path, kind, step, station):
    image, box = plant_defect(kind, LENGTH)  # its middle is on the boundary of two triggered frames
    if (kind, step) == ("long hole", VIEW):  # the first frame is the reference for what is fabric
        image = np.vstack([np.pad(image[:100], ((VIEW - 100, 0), (0, 0), (0, 0)), "reflect"), image])
        box = np.add(box, (0, VIEW, 0, VIEW))
    frames = [image[top : top + VIEW] for top in range(0, len(image) - VIEW + 1, step)]
    defects = {}
    for event in events_of(Decoded(frames), tmp_path, station=station):
        if isinstance(event, DefectEvent):
            defects[event.defect.number] = None if event.stage == "withdrawn" else event.defect
    (defect,) = filter(None, defects.values())
    assert (defect.class_name == "hole") == (kind not in ("streak", "seam", "crease"))
    np.testing.assert_allclose(defect.box, box, atol=20)


def test_a_long_hole_from_the_first_triggered_frame_is_reported_and_the_rest_is_uninspected(tmp_path):
    image = plant_defect("long hole", LENGTH)[0]
    events = list(events_of(Decoded(np.split(image, LENGTH // VIEW)), tmp_path, station=TRIGGERED))
    assert {event.defect.class_name for event in events if isinstance(event, DefectEvent)} == {"hole"}
    assert [bool(event.unusable) for event in events if isinstance(event, Inspected)] == [False, True, True, True]
