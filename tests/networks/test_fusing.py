"""The deployed form of a network gives the answers of the trained one."""

import pytest
import torch
from torch import nn

from models.convs import RepConv
from models.heads import ImplicitConv
from models.network import Deployed
from tests.networks.tiny import tiny_network


@pytest.mark.parametrize("name", ["yolov7", "prc-light", "prc-light-n", "yolov8n", "fpca-n", "fpca-lite"])
@torch.no_grad()
def test_fused_equals_unfused(name):
    network = tiny_network(name).double()
    pictures = torch.randint(256, (4, 64, 96, 3), dtype=torch.uint8)
    scaled = pictures.permute(0, 3, 1, 2).double() / 255
    for layer in network.modules():
        if isinstance(layer, nn.BatchNorm2d):
            layer.momentum = 1.0  # the statistics of these pictures keep the signal alive to the last layer
            layer.weight.uniform_(0.5, 1.5)
            layer.bias.normal_(0, 0.5)
    network(scaled)

    deployed = Deployed(network)
    assert network.training
    boxes, scores = network.head.decode(network.eval()(scaled))
    assert (boxes[0] - boxes[1]).abs().max() > 1
    torch.testing.assert_close(deployed(pictures), (boxes, scores), rtol=1e-5, atol=1e-5)
    assert not any(isinstance(layer, nn.BatchNorm2d | RepConv | ImplicitConv) for layer in deployed.modules())
