"""CARAFE (Wang et al. 2019): ×2 up-sampling by kernels that are predicted from the content."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from models.convs import Activation, Conv


class CARAFE(nn.Module):
    """The defaults are PRC-Light YOLO's."""

    def __init__(self, channels: int, act: Activation, hidden: int = 64, encoder: int = 5, window: int = 7) -> None:
        super().__init__()
        self.window = window
        self.kernels = nn.Sequential(Conv(channels, hidden, act), Conv(hidden, 4 * window**2, nn.Identity, encoder))

    def forward(self, x: Tensor) -> Tensor:
        return reassemble(x, self.kernels(x), self.window)


def reassemble(x: Tensor, logits: Tensor, window: int) -> Tensor:
    """[B, C, H, W] and kernel logits [B, window² · 4, H, W], in pixel-shuffle order, give [B, C, 2H, 2W].

    The four output pixels of a cell share one window. So each cell is a single [4, window²] × [window², C]
    product at the low resolution, and nothing is up-sampled or unfolded at the high one.
    """
    batch, channels, height, width = x.shape
    reach = window // 2
    padded = F.pad(x.permute(0, 2, 3, 1), [0, 0, reach, reach, reach, reach])
    rows = torch.cat([padded[:, :, left : left + width] for left in range(window)], dim=3)
    windows = torch.cat([rows[:, top : top + height] for top in range(window)], dim=3)
    weights = logits.permute(0, 2, 3, 1).reshape(-1, window**2, 4).transpose(1, 2).softmax(dim=2)
    cells = weights.to(x.dtype) @ windows.reshape(-1, window**2, channels)
    pixels = cells.reshape(-1, width, 2, 2 * channels).transpose(1, 2)
    return pixels.reshape(batch, 2 * height, 2 * width, channels).permute(0, 3, 1, 2)
