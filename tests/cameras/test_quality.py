"""What the set-up view says of a picture."""

import cv2
import numpy as np
import pytest

from app.sources.quality import Meter
from tests.moving.films import cloth

CLOTH = cloth()[:320]
RAMP = np.linspace(0.55, 1, 336)[:, None]


def filmed(picture):
    return (picture + np.random.default_rng(0).normal(0, 2, picture.shape)).clip(0, 255).astype(np.uint8)


def test_focus_leads_the_hand_to_the_sharpest_picture():
    meter = Meter()
    turns = [cv2.GaussianBlur(CLOTH, (0, 0), blur) for blur in (2, 1, 0.1, 1, 2, 0.1, 12)]
    findings = [meter.read(filmed(picture)).focus for picture in turns]
    assert [finding.state for finding in findings] == ["untried", "good", "good", "bad", "bad", "good", "bad"]
    assert findings[4].share < findings[3].share < 0.7


def test_more_light_is_no_better_focus():
    meter = Meter()
    assert [meter.read(filmed(gain * CLOTH)).focus.share for gain in (1.2, 0.7)] == pytest.approx([1, 1], abs=0.05)


@pytest.mark.parametrize(("gain", "words"), [(1, "Neither"), (0.3, "Too dark"), (1.6, "Too bright")])
def test_exposure(gain, words):
    assert Meter().read(filmed(gain * CLOTH)).exposure.advice.startswith(words)


def test_glare():
    assert "Glare" in Meter().read(cv2.circle(CLOTH.copy(), (99, 99), 30, (255, 255, 255), -1)).exposure.advice


@pytest.mark.parametrize(
    ("light", "words"),
    [
        (1, "is even"),
        (RAMP, "The left"),
        (RAMP[::-1], "The right"),
        (RAMP[:320, None], "The top"),
        (RAMP[:15:-1, None], "The bottom"),
        (np.minimum(RAMP, RAMP[::-1]) ** 2, "the rim"),
    ],
)
def test_evenness(light, words):
    assert words in Meter().read(filmed(light * CLOTH)).evenness.advice
