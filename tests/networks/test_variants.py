"""The named networks have the paper's sizes and its five changes."""

import pytest
from torch import nn

from models.attention import CBAM, CoordinateAttention, SqueezeExcite
from models.carafe import CARAFE
from models.context import RFB, SPPCSPC
from models.convs import PConv
from models.losses.boxes import FocalCompleteIoU
from models.losses.choice import loss_for
from models.variants import VARIANTS, build
from tests.networks.tiny import tiny_network
from tests.support import loomsight

# Four classes, 640 px, unfused. The paper's Table 2 rounds to these, but for its 30.5 M in the last row.
SIZES = {
    "yolov7": (37_212_738, 105.165),
    "yolov7-rfb": (33_943_234, 102.548),
    "yolov7-carafe": (37_865_554, 106.463),
    "yolov7-rfb-carafe": (34_596_050, 103.846),
    "prc-light": (30_087_378, 83.570),
}
YOLOV8_SIZES = {  # with the 16 fixed weights of the DFL layer, as they are published
    "yolov8n": (3_011_612, 8.2),
    "yolov8s": (11_137_132, 28.6),
    "fpca-n": (2_936_296, 12.4),
    "fpca-s": (10_668_688, 37.0),
}


@pytest.fixture(scope="module")
def listed():
    return {row["name"]: (row["parameters"], row["gflops"]) for row in loomsight("models", "--json").json}


def count(network, kind):
    return sum(isinstance(layer, kind) for layer in network.modules())


@pytest.mark.parametrize("name", SIZES)
def test_sizes_are_the_papers(listed, name):
    assert listed[name] == pytest.approx(SIZES[name], abs=0.005)


def test_the_compact_network_is_under_a_tenth_of_the_papers(listed):
    assert set(listed) == {*SIZES, *YOLOV8_SIZES, "prc-light-n", "prc-light-t", "fpca-lite"}
    assert all(own < papers / 10 for own, papers in zip(listed["prc-light-n"], SIZES["prc-light"], strict=True))


def test_yolov7_has_none_of_the_changes():
    network = tiny_network("yolov7")
    assert [count(network, kind) for kind in (PConv, RFB, CARAFE, nn.Hardswish, SPPCSPC)] == [0, 0, 0, 0, 1]
    assert not VARIANTS["yolov7"].wise_iou


def test_prc_light_has_all_five_changes():
    network = tiny_network("prc-light")
    assert (count(network.trunk, PConv), count(network.neck, PConv)) == (16, 0)
    assert [count(network, kind) for kind in (RFB, CARAFE, SPPCSPC, nn.Upsample, nn.SiLU)] == [1, 2, 0, 0, 0]
    assert count(network, nn.Hardswish) == count(tiny_network("yolov7-rfb-carafe"), nn.SiLU)
    assert VARIANTS["prc-light"].wise_iou


def test_the_compact_network_keeps_all_five_changes():
    network = build(VARIANTS["prc-light-n"], 4)
    assert [count(network, kind) for kind in (PConv, RFB, CARAFE, SPPCSPC, nn.Upsample, nn.SiLU)] == [8, 1, 2, 0, 0, 0]
    assert count(network.neck, nn.Hardswish) > 0
    assert count(network.head, nn.Hardswish) == 3
    assert VARIANTS["prc-light-n"].wise_iou


@pytest.mark.parametrize("name", YOLOV8_SIZES)
def test_yolov8_sizes_are_the_published_ones(listed, name):
    assert listed[name] == pytest.approx(YOLOV8_SIZES[name], abs=0.1)


@pytest.mark.parametrize("name", ["fpca-n", "fpca-lite"])
def test_fpca_and_its_compact_variant_have_the_papers_three_changes(name):
    network = build(VARIANTS[name], 4)
    assert len(network.head.levels) == 4
    assert [count(network, kind) for kind in (CoordinateAttention, SqueezeExcite, CBAM)] == [3, 0, 0]
    assert isinstance(loss_for(VARIANTS[name], network.head).box_loss, FocalCompleteIoU)
