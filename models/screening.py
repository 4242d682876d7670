"""The screening networks: small, class-agnostic and fully convolutional, on contrast-normalized gray images."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from models.convs import Conv

PROPOSAL_WIDTH, EVIDENCE_WIDTH = 16, 32
INPUT_ZERO, INPUT_GAIN = 128.0, 1 / 30
PRIOR_LOGIT = -4.0


class LineContext(nn.Module):
    """Adds means along rows and along columns, in which a faint thread defect rises above the noise."""

    def __init__(self, width: int, length_cells: int) -> None:
        super().__init__()
        self.length_cells = length_cells
        self.reduce_rows, self.reduce_columns = (nn.Conv2d(width, width // 2, 1, bias=False) for _ in range(2))
        self.mix = Conv(2 * width, width, nn.ReLU)

    def forward(self, features: Tensor) -> Tensor:
        length, padding = self.length_cells, self.length_cells // 2
        along_rows = F.avg_pool2d(self.reduce_rows(features), (1, length), 1, (0, padding))
        along_columns = F.avg_pool2d(self.reduce_columns(features), (length, 1), 1, (padding, 0))
        return self.mix(torch.cat([features, along_rows, along_columns], dim=1))


class ScreeningNetwork(nn.Module):
    """Maps uint8 [B, H, W] to defect logits [B, H / 4, W / 4]. H and W are multiples of 16.

    `has_context` adds a branch at stride 16, which tells a defect from a pattern or from wrinkles that surround it.
    """

    def __init__(self, width: int, has_context: bool) -> None:
        super().__init__()
        features = 2 * width
        self.stem = nn.Sequential(
            nn.Conv2d(1, width, 8, 4, 2, bias=False),
            nn.BatchNorm2d(width),
            nn.ReLU(),
            Conv(width, features, nn.ReLU, 3, 2),
        )
        self.body = nn.Sequential(LineContext(features, 7), Conv(features, features, nn.ReLU, 3))
        self.context = None
        if has_context:
            self.context = nn.Sequential(
                Conv(features, features, nn.ReLU, 3, 2),
                LineContext(features, 11),
                Conv(features, features, nn.ReLU, 3, dilation=2),
                Conv(features, features, nn.ReLU, 3, dilation=3),
                nn.Upsample(scale_factor=2),
            )
        self.head = nn.Sequential(
            Conv(features, features, nn.ReLU, 3) if has_context else LineContext(features, 15),
            nn.Conv2d(features, 4, 1),
            nn.PixelShuffle(2),
        )
        nn.init.constant_(self.head.get_parameter("1.bias"), PRIOR_LOGIT)

    def forward(self, images: Tensor) -> Tensor:
        scaled = (images[:, None].to(self.head.get_parameter("1.bias").dtype) - INPUT_ZERO) * INPUT_GAIN
        features = self.body(self.stem(scaled))
        if self.context:
            features = features + self.context(features)
        return self.head(features)[:, 0]


class ScreeningModel(nn.Module):
    """`proposal` selects the detector's windows at full resolution; `evidence` also reports, at coarser scales."""

    def __init__(self) -> None:
        super().__init__()
        self.proposal = ScreeningNetwork(PROPOSAL_WIDTH, has_context=False)
        self.evidence = ScreeningNetwork(EVIDENCE_WIDTH, has_context=True)
