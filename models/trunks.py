"""Trunks: RGB in 0..1 goes in, maps at strides 8, 16 and 32 come out, after one at 4 if P2 is wanted."""

import torch
from torch import Tensor, nn

from models.c2f import C2f
from models.convs import Activation, Conv
from models.elan import ELAN, MPConv
from models.normalization import compute_local_contrast

IMAGENET_TRUNK = "mobilenetv4_conv_small.e2400_r224_in1k"
# In timm's notation: the first blocks of each of that trunk's stages, narrowed, so that they can be pruned from it.
SLIM_BLOCKS = [
    ["cn_r1_k3_s2_c32", "cn_r1_k1_s1_c24"],
    ["cn_r1_k3_s2_c64", "cn_r1_k1_s1_c48"],
    ["uir_r1_a5_k5_s2_e2_c64", "uir_r3_a0_k3_s1_e2_c64"],
    ["uir_r1_a3_k3_s2_e3_c96", "uir_r1_a5_k5_s1_e2_c96", "uir_r1_a0_k5_s1_e2_c96"],
]


class Trunk(nn.Module):
    def __init__(self, stages: list[nn.Module], widths: list[int]) -> None:
        super().__init__()
        self.stages = nn.ModuleList(stages)
        self.widths = widths

    def forward(self, x: Tensor) -> list[Tensor]:
        maps = [x]
        for stage in self.stages:
            maps.append(stage(maps[-1]))
        return maps[-len(self.widths) :]


def elan_trunk(unit: int, act: Activation, pconv: bool) -> Trunk:
    """YOLOv7's backbone. `unit` is the first layer's width, 32 in the paper."""

    def stage(inputs: int, hidden: int) -> nn.Module:
        return nn.Sequential(MPConv(inputs, inputs // 2, act), ELAN(inputs, hidden, 4 * hidden, act, pconv=pconv))

    stem = nn.Sequential(
        Conv(3, unit, act, 3),
        Conv(unit, 2 * unit, act, 3, 2),
        Conv(2 * unit, 2 * unit, act, 3),
        Conv(2 * unit, 4 * unit, act, 3, 2),
        ELAN(4 * unit, 2 * unit, 8 * unit, act, pconv=pconv),
    )
    stages = [stem, stage(8 * unit, 4 * unit), stage(16 * unit, 8 * unit), stage(32 * unit, 8 * unit)]
    return Trunk(stages, [16 * unit, 32 * unit, 32 * unit])


def c2f_trunk(unit: int, act: Activation, levels: int) -> Trunk:
    """YOLOv8's backbone. `unit` is the first layer's width: 16 in n, 32 in s."""
    widths = [unit << level for level in range(1, 5)]
    stages: list[nn.Module] = [
        nn.Sequential(Conv(width // 2, width, act, 3, 2), C2f(width, width, act, depth, residual=True))
        for width, depth in zip(widths, (1, 2, 2, 1), strict=True)
    ]
    return Trunk([Conv(3, unit, act, 3, 2), *stages], widths[-levels:])


class Standardise(nn.Module):
    """Scales RGB to ImageNet's mean and deviation. With `local_contrast`, appends that as a fourth channel."""

    mean: Tensor
    gain: Tensor

    def __init__(self, mean: tuple[float, ...], spread: tuple[float, ...], local_contrast: bool) -> None:
        super().__init__()
        self.local_contrast = local_contrast
        self.register_buffer("mean", torch.tensor(mean).view(1, 3, 1, 1), persistent=False)
        self.register_buffer("gain", 1 / torch.tensor(spread).view(1, 3, 1, 1), persistent=False)

    def forward(self, x: Tensor) -> Tensor:
        standardized = (x - self.mean) * self.gain
        return torch.cat([standardized, compute_local_contrast(x)], dim=1) if self.local_contrast else standardized


def mobile_trunk(imagenet: bool, levels: int = 3, slim: bool = False, local_contrast: bool = False) -> Trunk:
    """MobileNetV4-Conv-S (Qin et al. 2024) without its last, 960-wide layer. `imagenet` downloads its weights."""
    import timm  # seconds to import, and the paper's variants do without it
    from timm.models._efficientnet_builder import decode_arch_def

    channel_count = 3 + local_contrast
    if slim:
        net = timm.models.MobileNetV3(decode_arch_def(SLIM_BLOCKS), stem_size=16, in_chans=channel_count)
    else:
        net = timm.create_model(IMAGENET_TRUNK, pretrained=imagenet, in_chans=channel_count)
    standardise = Standardise(timm.data.IMAGENET_DEFAULT_MEAN, timm.data.IMAGENET_DEFAULT_STD, local_contrast)
    stem = nn.Sequential(standardise, *map(net.get_submodule, ("conv_stem", "bn1", "blocks.0")))
    widths = [24, 48, 64, 96] if slim else [32, 64, 96, 128]
    return Trunk([stem, *(net.get_submodule(f"blocks.{index}") for index in (1, 2, 3))], widths[-levels:])
