"""The size of a network, counted as the PRC-Light paper counts it."""

import copy

import torch
from torch import Tensor, nn


def parameter_count(network: nn.Module) -> int:
    return sum(parameter.numel() for parameter in network.parameters())


def gflops(network: nn.Module, side: int = 640) -> float:
    """Twice the sum of the convolutions' multiply-adds and four operations for each batch-normalised value."""
    operations = 0

    def count(layer: nn.Module, _inputs: object, output: Tensor) -> None:
        nonlocal operations
        operations += output.numel() * (layer.weight[0].numel() if isinstance(layer, nn.Conv2d) else 4)

    shapes_only = copy.deepcopy(network).to("meta").eval()
    for layer in shapes_only.modules():
        if isinstance(layer, nn.Conv2d | nn.BatchNorm2d):
            layer.register_forward_hook(count)
    shapes_only(torch.empty(1, 3, side, side, device="meta"))
    return 2 * operations / 1e9
