"""A whole network, and the form it takes for inference."""

import copy
from itertools import pairwise

from torch import Tensor, nn
from torch.nn.utils import fuse_conv_bn_eval

from models.convs import RepConv
from models.heads import Head, ImplicitConv


class Network(nn.Module):
    """RGB pictures [B, 3, H, W] in 0..1, with sides that are multiples of 32, give the head's raw maps."""

    def __init__(self, trunk: nn.Module, neck: nn.Module, head: Head) -> None:
        super().__init__()
        self.trunk, self.neck, self.head = trunk, neck, head

    def forward(self, pictures: Tensor) -> list[Tensor]:
        return self.head(self.neck(self.trunk(pictures)))


class Deployed(nn.Module):
    """A fused copy of a network: uint8 RGB [B, H, W, 3] gives boxes [B, A, 4] and scores [B, A, classes]."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = fuse_layers(network)
        self.eval()

    def forward(self, pictures: Tensor) -> tuple[Tensor, Tensor]:
        scaled = pictures.permute(0, 3, 1, 2).to(next(self.parameters()).dtype) / 255
        return self.network.head.decode(self.network(scaled))


def fuse_layers[M: nn.Module](module: M) -> M:
    """Return a frozen copy of `module` for inference."""
    fused = copy.deepcopy(module).eval().requires_grad_(False)
    _fuse(fused)
    return fused


def _fuse(module: nn.Module) -> None:
    """Folds, in place, every branch, learned vector and batch norm into its convolution."""
    for name, child in module.named_children():
        if isinstance(child, RepConv | ImplicitConv):
            setattr(module, name, child.fused())
        else:
            _fuse(child)
    for (conv_name, conv), (norm_name, norm) in pairwise(list(module.named_children())):
        if isinstance(conv, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d):
            setattr(module, conv_name, fuse_conv_bn_eval(conv, norm))
            setattr(module, norm_name, getattr(norm, "act", nn.Identity()))  # timm keeps the activation in the norm
