"""A heat map peaks on a planted fault, whichever head scores it and whatever runs the network."""

from itertools import product

import pytest

from app.engine.cpu_backend import CpuBackend
from app.engine.detector import Detector
from app.engine.heat import HOTTEST
from app.engine.torch_backend import TorchBackend
from app.simulator.faults import Fault
from app.simulator.scenes import Scene
from app.training.cpu_graph import float_graph
from tests.networks.taught import CLASSES, CPU, HEADS, SIDE, taught
from tests.support import BLUE_TWILL, peaks_on

BACKENDS = {
    "torch": lambda network: TorchBackend(network, SIDE, CPU),
    "OpenVINO": lambda network: CpuBackend(float_graph(network, 2 * SIDE), SIDE),
}
# Neither is square and no fault is on a diagonal, so a map that is turned or mirrored fails.
ONE_TILE, MANY_TILES = ((96, 64), (62, 10, 84, 32)), ((400, 230), (300, 40, 322, 62))


def shades_of(detector, picture, class_index):
    size = picture.shape[1::-1]
    return detector.look_with_heat(picture, 0.5, scale=1.0)[1].shades((0, 0, *size), size, class_index)


# The shipped model has a point head, and the tests of `detect` run that in OpenVINO.
@pytest.mark.parametrize(("head", "backend"), sorted(set(product(HEADS, BACKENDS)) - {("point", "OpenVINO")}))
def test_a_class_peaks_on_its_planted_fault(head, backend):
    detector = Detector(BACKENDS[backend](taught(head)), "tiny", CLASSES)
    for size, box in (ONE_TILE, MANY_TILES):
        for index, kind in enumerate(CLASSES):
            shades = shades_of(detector, Scene(BLUE_TWILL, (Fault(kind, box, seed=1),), *size).picture(), index)
            good = shades_of(detector, Scene(BLUE_TWILL, (), *size).picture(), index)
            assert peaks_on(shades, box), (size, kind)
            assert shades.max() > good.max() + HOTTEST / 10, (size, kind)


@pytest.mark.parametrize("head", HEADS)
def test_a_heat_map_changes_no_box(head):
    detector = Detector(BACKENDS["torch"](taught(head)), "tiny", CLASSES)
    size, box = MANY_TILES
    picture = Scene(BLUE_TWILL, (Fault("hole", box, seed=1),), *size).picture()
    (plain, no_heat), (warm, _) = (detector.look_with_heat(picture, 0.01, 1.0, wanted) for wanted in (False, True))
    assert no_heat is None
    assert len(plain.all())
    assert list(plain.all()) == list(warm.all())
