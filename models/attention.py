"""The attention blocks that the YOLOv8-FPCA paper compares. Each is made from a width, and keeps its input's shape."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

SQUEEZE = 16


class CoordinateAttention(nn.Module):
    """Hou et al. 2021: one gate for each row and one for each column, so that place is kept."""

    def __init__(self, width: int) -> None:
        super().__init__()
        hidden = max(8, width // 32)
        self.squeeze = nn.Sequential(nn.Conv2d(width, hidden, 1), nn.BatchNorm2d(hidden), nn.Hardswish())
        self.row_gate, self.column_gate = nn.Conv2d(hidden, width, 1), nn.Conv2d(hidden, width, 1)

    def forward(self, x: Tensor) -> Tensor:
        strips = self.squeeze(torch.cat([x.mean(dim=3), x.mean(dim=2)], dim=2)[..., None])
        rows, columns = strips.split(list(x.shape[2:]), dim=2)
        return x * self.row_gate(rows).sigmoid() * self.column_gate(columns).sigmoid().transpose(2, 3)


def _bottleneck(width: int, bias: bool) -> nn.Module:
    hidden = max(1, width // SQUEEZE)
    return nn.Sequential(nn.Conv2d(width, hidden, 1, bias=bias), nn.ReLU(), nn.Conv2d(hidden, width, 1, bias=bias))


class SqueezeExcite(nn.Module):
    """Hu et al. 2018: one gate for each channel."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.gate = _bottleneck(width, bias=True)

    def forward(self, x: Tensor) -> Tensor:
        return x * self.gate(x.mean(dim=(2, 3), keepdim=True)).sigmoid()


class CBAM(nn.Module):
    """Woo et al. 2018: a gate for each channel, then one for each place."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.channel_gate = _bottleneck(width, bias=False)
        self.place_gate = nn.Conv2d(2, 1, 7, padding=3, bias=False)

    def forward(self, x: Tensor) -> Tensor:
        mean, most = x.mean(dim=(2, 3), keepdim=True), x.amax(dim=(2, 3), keepdim=True)
        x = x * (self.channel_gate(mean) + self.channel_gate(most)).sigmoid()
        return x * self.place_gate(torch.cat([x.mean(1, keepdim=True), x.amax(1, keepdim=True)], dim=1)).sigmoid()


ATTENTIONS: dict[str, Callable[[int], nn.Module]] = {
    "none": nn.Identity,
    "ca": CoordinateAttention,
    "se": SqueezeExcite,
    "cbam": CBAM,
}
