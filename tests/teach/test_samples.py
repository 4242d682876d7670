"""What teaching makes of odd samples."""

import numpy as np
import pytest
from PIL import Image

from app.config import load_recipe
from app.errors import RecordError, SourceError
from app.setup import set_up
from app.sources.catalogue import find_sources
from app.sources.frames import Failure
from app.station import Station
from app.teach import samples
from app.teach.job import teach
from app.teach.samples import Gathering
from app.teach.storage import load_cloth
from tests.moving.films import write_video
from tests.teach.cloths import Bolt, lies_on, saved


@pytest.fixture(scope="module")
def setup():
    return set_up(load_recipe(), "cpu")


def gathered(setup, path):
    return list(Gathering(setup.detector, Station()).samples(find_sources([str(path)])))


def test_the_pages_of_a_long_file_are_taken_evenly_and_a_tiny_one_is_named(setup, tmp_path):
    patch = Bolt().view(0)[0][:64, :64]
    first, *rest = map(Image.fromarray, [patch[:20], *[patch] * 129])
    first.save(tmp_path / "all.tif", save_all=True, append_images=rest)
    tiny, *taken = gathered(setup, tmp_path / "all.tif")
    assert tiny == Failure(f"{tmp_path / 'all.tif'} (1)", "it is too small. Each side needs 48 pixels")
    assert (len(taken), taken[-1].name[-5:]) == (63, "(130)")


def test_large_pictures_keep_to_the_budget_and_still_tell_their_margins_and_odd_places(setup, tmp_path, monkeypatch):
    monkeypatch.setattr(samples, "MOST_PICTURE_PIXELS", 1_400_000)
    pictures = Bolt().good(12)
    pictures[0][210:230, 300:320] //= 3
    for picture in pictures:
        picture[:40] = np.random.default_rng(0).normal(50, 2, (40, 640, 1))
    taught = teach(gathered(setup, saved(tmp_path / "good", pictures)), setup, tmp_path / "out")
    assert 1.2 < taught.megapixels < 1.6
    assert load_cloth(taught.recipe.taught).margins == ("top",)
    assert lies_on(next(odd.box for odd in taught.odd if not odd.is_reported), (300, 210, 320, 230))


def test_a_video_that_cannot_be_followed_gives_a_view_a_second_and_one_that_stands_gives_one(setup, tmp_path):
    rng = np.random.default_rng(0)
    frames = [rng.integers(60, 200, (48, 48, 1), np.uint8).repeat(3, 0).repeat(3, 1).repeat(3, 2) for _ in range(70)]
    assert len(gathered(setup, write_video(tmp_path / "lost.mp4", frames))) == 3
    assert len(gathered(setup, write_video(tmp_path / "still.mp4", frames[:1] * 70))) == 1
    (failure,) = gathered(setup, write_video(tmp_path / "dark.mp4", [0 * frames[0]] * 3))
    assert "almost black" in failure.reason


def test_a_folder_that_cannot_be_written_is_refused_before_any_cloth_is_run(setup, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(RecordError, match="Nothing can be saved"):
        teach(map(pytest.fail, ["it gathered"]), setup, tmp_path / "file" / "out")


def test_teaching_that_is_cancelled_leaves_nothing(setup, tmp_path):
    with pytest.raises(SourceError, match="cancelled"):
        teach(gathered(setup, saved(tmp_path / "good", Bolt().good(1))), setup, tmp_path / "out", lambda: True)
    assert not (tmp_path / "out").exists()
