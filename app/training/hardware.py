"""What makes training quick on the hardware at hand."""

import ctypes
import platform
from functools import partial

import cv2
import torch
from torch import Tensor, nn

from app.cores import CORES
from models.network import Network

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def limit_threads() -> None:
    torch.set_num_threads(min(CORES, torch.get_num_threads()))
    cv2.setNumThreads(1)


def mixed_precision(device: torch.device) -> torch.dtype | None:
    """The narrow type that this device computes natively. Emulated bf16 is slower than float32."""
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float16
    return torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else None


def tune_for_cpu(network: Network, pretrained: bool) -> None:
    if platform.libc_ver()[0] == "glibc":
        # glibc hands each freed activation back to the kernel, which then zeroes it again for the next batch.
        for setting in (_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(setting, 2**31 - 1)
    if pretrained:  # the first stage finds edges in any cloth, and its gradients cost about a tenth of each step
        network.trunk.get_submodule("stages.0").requires_grad_(False)
    # oneDNN has no quick backward pass for these two kinds of depthwise layer: they took half of each step.
    for layer in network.modules():
        if isinstance(layer, nn.Conv2d) and layer.groups > 1:
            if pretrained and layer.kernel_size[0] > 3:
                layer.requires_grad_(False)
            if layer.stride[0] > 1:
                layer.forward = partial(_in_float32, layer)  # type: ignore[method-assign]


def _in_float32(layer: nn.Conv2d, x: Tensor) -> Tensor:
    with torch.autocast("cpu", enabled=False):
        return nn.Conv2d.forward(layer, x.float()).to(x.dtype)
