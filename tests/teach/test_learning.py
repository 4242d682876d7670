"""The taught part alone, without any network."""

from dataclasses import replace

import numpy as np
import pytest

from app.detections import Detections
from app.errors import ConfigError
from app.simulator.faults import UNTRAINED_KINDS
from app.simulator.patterns import PATTERNS
from app.sources.pictures import read_picture
from app.teach.learning import learn
from app.teach.sensitivity import sensitivity_at, threshold_at
from app.teach.storage import load_cloth, save_cloth
from app.training.labels import read_labels
from app.training.metrics import hits
from tests.support import BLUE_TWILL, SHARED, needs_shared
from tests.teach.cloths import Bolt, lies_on


def faults(cloth, picture):
    found = cloth.examine(picture).found
    return found[found.scores >= threshold_at(None)]


@pytest.fixture(scope="module")
def twill():
    return learn(Bolt().good())


@pytest.mark.parametrize("pattern", [None, *PATTERNS])
def test_it_finds_faults_that_no_network_knows_and_passes_good_cloth_in_other_light(pattern, tmp_path):
    bolt = Bolt.of(pattern)
    save_cloth(learn(bolt.good()), tmp_path / "cloth.safetensors")
    cloth = load_cloth(tmp_path / "cloth.safetensors")
    for index, kind in enumerate(UNTRAINED_KINDS, 10):
        picture, box = bolt.view(index, kind)
        found = faults(cloth, picture)
        assert len(found), kind
        assert all(lies_on(each, box) for each in found.boxes), kind
    for index, light in enumerate((0.8, 1.0, 1.2), 20):
        picture = bolt.view(index, light=light)[0]
        assert not len(faults(cloth, picture))
        assert cloth.examine(picture).other_cloth is False


@pytest.mark.parametrize("pattern", [None, "check"])
def test_stray_faults_among_the_samples_do_not_blind_it(pattern):
    bolt = Bolt.of(pattern)
    cloth = learn([bolt.view(index, "stain" if index in (1, 4) else None)[0] for index in range(8)])
    picture, box = bolt.view(30, "stain")
    assert lies_on(faults(cloth, picture).boxes[0], box)


@pytest.mark.parametrize(
    "other", [{"pitch": 7.5}, {"structure": "knit"}, {"colour": (186, 152, 132)}, {"pattern": "stripes"}], ids=str
)
def test_another_cloth_is_told_apart(twill, other):
    assert twill.examine(Bolt(replace(BLUE_TWILL, **other)).view(0)[0]).other_cloth


def test_the_machine_is_passed_over_only_on_a_side_where_the_samples_showed_it(twill):
    def beside_the_bed(picture, width):
        picture[:, :width] = np.random.default_rng(width).normal(50, 2, (len(picture), width, 1))
        return picture

    cloth = learn([beside_the_bed(picture, 60) for picture in Bolt().good()])
    assert not len(faults(cloth, beside_the_bed(Bolt().view(9)[0], 110)))
    assert len(faults(cloth, beside_the_bed(Bolt().view(9)[0], 110)[:, ::-1].copy()))
    assert len(faults(twill, beside_the_bed(Bolt().view(9)[0], 60)))


def test_pictures_of_any_size_give_boxes_within_them(twill):
    rng, picture = np.random.default_rng(0), Bolt().view(12, "hole")[0]
    for cloth in (twill, learn(Bolt.of("check").good(2), scale=0.75)):
        for width, height in [(1, 1), (47, 448), (48, 48), (65, 65), *rng.integers(40, 448, (25, 2)).tolist()]:
            boxes = cloth.examine(picture[-height:, :width]).found.boxes
            assert ((boxes >= 0) & (boxes <= (width, height, width, height))).all()


def test_too_little_cloth_is_refused():
    with pytest.raises(ConfigError, match=r"only 0\.04 megapixels"):
        learn([Bolt().view(0)[0][:200, :200]])


@pytest.mark.parametrize("damage", [lambda data: data[:-9], lambda data: data[:-9] + 9 * b"x", lambda data: b""])
def test_a_damaged_file_is_refused(twill, tmp_path, damage):
    save_cloth(twill, file := tmp_path / "cloth.safetensors")
    file.write_bytes(damage(file.read_bytes()))
    with pytest.raises(ConfigError, match="is damaged"):
        load_cloth(file)


def test_each_step_of_sensitivity_comes_back_from_its_threshold():
    steps = [step / 100 for step in range(1, 101)]
    assert [sensitivity_at(threshold_at(step)) for step in steps] == steps


@needs_shared
def test_it_catches_three_faulty_strips_in_four_and_passes_good_ones():
    caught, alarmed, false = [], [], []
    for folder in sorted((SHARED / "data" / "strips").iterdir()):
        cloth = learn([read_picture(path) for path in sorted(folder.glob("teach/*.jpg"))])
        for path in sorted(folder.glob("[fg]*/*.jpg")):
            found, faulty = faults(cloth, strip := read_picture(path)), path.parent.name == "faulty"
            labels = read_labels(path.with_suffix(".txt"), 1) if faulty else Detections.of()
            hit = hits(found, labels.mapped(gain=strip.shape[1::-1])).any(axis=1)
            (caught if faulty else alarmed).append(hit.any() if faulty else len(found) > 0)
            false.append((~hit).sum())
    assert np.mean(caught) >= 0.75
    assert np.mean(alarmed) <= 0.1
    assert np.mean(false) < 0.5
