"""Starts a slim network from a trained one of the same layout: keeps the channels that matter, and refits each layer.

Layer by layer, least squares makes the slim network's own input give what the trained layer gave (He et al. 2017).
"""

import copy
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import zip_longest
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from models.convs import Conv
from models.losses.simota import Labels
from models.network import Network

RIDGE, RIDGE_ON_FEW_CELLS, FEW_CELLS = 0.003, 0.02, 20_000
MOST_CELL_WEIGHT, LEAST_CELL_WEIGHT = 30, 0.5  # in the mean gradient; plain cloth must be fitted too
CHUNK = 8  # pictures that are unfolded at a time


class _Unit(NamedTuple):
    conv: nn.Conv2d
    norm: nn.BatchNorm2d | None
    last: nn.Module  # whose output is the unit's, after any activation


@dataclass
class _Trace:
    """What a module gave on the pictures, and how much the loss depended on each channel and each cell of it."""

    outputs: list[Tensor] = field(default_factory=list)
    by_channel: list[Tensor] = field(default_factory=list)
    by_cell: list[Tensor] = field(default_factory=list)

    def add(self, module: nn.Module, inputs: object, output: Tensor) -> None:
        self.outputs.append(output.detach().half())
        output.register_hook(self._add_gradient)

    def _add_gradient(self, gradient: Tensor) -> None:
        self.by_channel.append(gradient.square().sum(dim=(0, 2, 3)))
        self.by_cell.append(gradient.norm(dim=1))

    def cell_weights(self) -> Tensor:
        sizes = torch.cat(self.by_cell).flatten()
        return (sizes / sizes.mean().clamp(min=1e-20)).clamp(max=MOST_CELL_WEIGHT) + LEAST_CELL_WEIGHT

    def rows(self) -> Tensor:
        return _rows(torch.cat(self.outputs))


def prune(trained: Network, slim: Network, batches: Sequence[tuple[Tensor, list[Labels]]], loss: nn.Module) -> None:
    """Sets the weights of `slim`. The batches have one shape."""
    pruner = _Pruner(copy.deepcopy(trained).eval().requires_grad_(False), slim.eval())
    for pictures, labels in batches:
        parts = loss(trained.head, pruner.trained(pictures.clone().requires_grad_()), labels)
        torch.stack(list(parts.values())).sum().backward()
    pruner.refit(torch.cat([pictures for pictures, _ in batches]))


class _Pruner:
    def __init__(self, trained: Network, slim: Network) -> None:
        self.trained, self._slim = trained, slim
        self._theirs, self._own = _units(trained), _units(slim)
        self._traces = defaultdict[nn.Module, _Trace](_Trace)
        # Each block of the trunk that ends in a projection, and the block whose output it should give.
        self._blocks: dict[str, tuple[Any, nn.Module]] = {}
        for name in self._own:
            if name.endswith(".pw_proj.conv"):
                stage, _, index = name.removesuffix(".pw_proj.conv").rpartition(".")
                own, theirs = (list(network.get_submodule(stage).children()) for network in (slim, trained))
                self._blocks[name] = own[int(index)], theirs[-1 if int(index) == len(own) - 1 else int(index)]
        watched = {part for name in self._own for part in (self._theirs[name].conv, self._theirs[name].last)}
        for module in trained.modules():
            if isinstance(module, nn.ReLU):
                module.inplace = False
            if module in watched or any(module is block for _, block in self._blocks.values()):
                module.register_forward_hook(self._traces[module].add)
        self._kept = self._stream = torch.arange(3)  # channels: of the last layer, and of the residual sum
        self._block_input = torch.zeros(0)

    @torch.no_grad()
    def refit(self, pictures: Tensor) -> None:
        hooks = [unit.conv.register_forward_pre_hook(partial(self._fit, name)) for name, unit in self._own.items()]
        hooks += [block.register_forward_pre_hook(self._enter_block) for block, _ in self._blocks.values()]
        self._slim(pictures)
        for hook in hooks:
            hook.remove()

    def _enter_block(self, block: nn.Module, inputs: tuple[Tensor]) -> None:
        self._block_input = inputs[0]

    def _fit(self, name: str, conv: nn.Module, inputs: tuple[Tensor]) -> None:
        own, theirs = self._own[name], self._theirs[name]
        if own.conv.groups > 1:  # a depthwise layer goes with the channels before it
            own.conv.weight.copy_(theirs.conv.weight[self._kept])
            assert own.norm and theirs.norm
            state = theirs.norm.state_dict()
            own.norm.load_state_dict({key: each[self._kept] if each.dim() else each for key, each in state.items()})
            return
        trace, (block, their_block) = self._traces[theirs.last], self._blocks.get(name, (None, None))
        weights = trace.cell_weights()
        if block and block.has_skip and their_block:
            self._kept = self._stream
            wanted = self._traces[their_block].rows()[:, self._kept] - _rows(self._block_input)
        else:
            if not name.endswith("context.shortcut.0"):  # RFB adds that to the layer before it
                self._kept = _chosen(trace, weights, own.conv.out_channels)
            self._stream = self._kept if block else self._stream
            wanted = _normed(self._traces[theirs.conv].rows(), theirs.norm)[:, self._kept]
        kernel, bias = _least_squares(own, inputs[0], wanted, weights)
        _install(own, kernel, bias, inputs[0], theirs.conv.weight[self._kept].flatten(1).norm(dim=1).mean())


def _units(network: Network) -> dict[str, _Unit]:
    units = {}
    for path, parent in network.named_modules():
        for (name, child), following in zip_longest(parent.named_children(), list(parent.children())[1:]):
            if isinstance(child, nn.Conv2d):
                norm = following if isinstance(following, nn.BatchNorm2d) else None
                units[f"{path}.{name}"] = _Unit(child, norm, parent if isinstance(parent, Conv) else norm or child)
    return units


def _rows(maps: Tensor) -> Tensor:
    return maps.permute(0, 2, 3, 1).flatten(0, 2).float()


def _normed(rows: Tensor, norm: nn.BatchNorm2d | None) -> Tensor:
    if norm is None:
        return rows
    return F.batch_norm(rows, norm.running_mean, norm.running_var, norm.weight, norm.bias, eps=norm.eps)


def _chosen(trace: _Trace, weights: Tensor, count: int) -> Tensor:
    """One by one, the channel that explains the most of what the loss depends on, and the chosen do not."""
    rows, matters = trace.rows(), torch.stack(trace.by_channel).sum(dim=0).double()
    left = torch.cov(rows.T, aweights=weights).double()
    left += (1e-3 * left.diag() + 1e-9).diag()
    free = torch.ones(len(left), dtype=torch.bool)
    for _ in range(count):
        gains = (matters + 0.02 * matters.mean()) @ left.square() / left.diag()
        free[best := int(gains.where(free, -1).argmax())] = False
        left -= left[best].outer(left[best]) / left[best, best]
    return (~free).nonzero()[:, 0]


def _least_squares(unit: _Unit, given: Tensor, wanted: Tensor, weights: Tensor) -> tuple[Tensor, Tensor]:
    """The kernel and the bias."""
    conv, cells = unit.conv, CHUNK * len(wanted) // len(given)
    size = conv.weight[0].numel()
    moments = torch.zeros(size + 1, size + 1 + wanted.shape[1], dtype=torch.float64)
    for maps, answers, shares in zip(given.split(CHUNK), wanted.split(cells), weights.split(cells), strict=True):
        patches = F.unfold(maps, conv.kernel_size, conv.dilation, conv.padding, conv.stride).mT.flatten(0, 1)  # type: ignore[arg-type]
        patches = F.pad(patches, (0, 1), value=float(unit.norm is not None or conv.bias is not None))
        moments += (patches * (shares / weights.sum())[:, None]).T @ torch.cat([patches, answers], dim=1)
    gram, cross = moments.split([size + 1, wanted.shape[1]], dim=1)
    variances = gram.diag() - gram[-1].square()
    ridge = 1e-6 if conv.in_channels <= 4 else RIDGE if len(wanted) > FEW_CELLS else RIDGE_ON_FEW_CELLS
    damping = F.pad(ridge * (variances + 0.05 * variances.mean())[:-1], (0, 1)) + 1e-12
    solution = torch.linalg.solve(gram + damping.diag(), cross).float()
    return solution[:-1].T.reshape(conv.weight.shape), solution[-1]


def _install(unit: _Unit, kernel: Tensor, bias: Tensor, given: Tensor, usual_length: Tensor) -> None:
    """The filters get the length that training expects, and the norm makes up for it."""
    conv, norm, _ = unit
    if norm is None:
        conv.load_state_dict({"weight": kernel} | ({} if conv.bias is None else {"bias": bias}))
        return
    gain = usual_length / kernel.flatten(1).norm(dim=1).clamp(min=1e-8)
    conv.weight.copy_(kernel * gain.view(-1, 1, 1, 1))
    variance, mean = torch.var_mean(nn.Conv2d.forward(conv, given), dim=(0, 2, 3))
    state = {"weight": (variance + norm.eps).sqrt() / gain, "bias": bias + mean / gain}
    norm.load_state_dict(norm.state_dict() | state | {"running_mean": mean, "running_var": variance})
