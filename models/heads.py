"""Detection heads. `forward` gives one raw map a level; `decode` turns those into boxes and scores."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from models.convs import Activation, Conv, RepConv

STRIDES, P2_STRIDE = (8, 16, 32), 4
BINS = 16  # of a distance, in YOLOv8
COCO_ANCHORS = (
    ((12, 16), (19, 36), (40, 28)),
    ((36, 75), (76, 55), (72, 146)),
    ((142, 110), (192, 243), (459, 401)),
)


def strides_of(levels: int) -> tuple[int, ...]:
    return (P2_STRIDE, *STRIDES)[-levels:]


def cell_corners(raw: Tensor) -> Tensor:
    """The (x, y) index of each cell of a [B, C, H, W] map, row by row: [H · W, 2]."""
    rows, columns = (torch.arange(size, device=raw.device, dtype=torch.float32) for size in raw.shape[2:])
    return torch.stack(torch.meshgrid(columns, rows, indexing="xy"), dim=2).reshape(-1, 2)


class Head(nn.Module):
    """Each level ends in a layer whose outputs are `groups` runs of `fixed` box values and one score a class."""

    groups: int
    fixed: int
    classes: int
    levels: nn.ModuleList

    def forward(self, maps: list[Tensor]) -> list[Tensor]:
        return [level(x) for level, x in zip(self.levels, maps, strict=True)]

    def decode(self, raw: list[Tensor]) -> tuple[Tensor, Tensor]:
        """Boxes [B, A, 4] in pixels and scores [B, A, classes]."""
        raise NotImplementedError

    def inherit(self, trained: Head, sources: Sequence[int | None]) -> None:
        """Takes over a head of other classes. `sources` gives each class's index there, or None for a new one."""
        own_run, trained_run = self.fixed + self.classes, self.fixed + trained.classes
        places = [*range(self.fixed), *(None if source is None else self.fixed + source for source in sources)]
        rows = {
            group * own_run + row: group * trained_run + place
            for group in range(self.groups)
            for row, place in enumerate(places)
            if place is not None
        }
        for (name, own), learnt in zip(self.state_dict().items(), trained.state_dict().values(), strict=True):
            place = name.split(".")
            by_class = place[2:3] == ["1"] and place[3] not in ("shift", "box")  # in a level's last layer
            if by_class and own.shape[1:] == learnt.shape[1:]:
                own[list(rows)] = learnt[list(rows.values())]
            elif not by_class and own.shape == learnt.shape:  # YOLOv8's class tower widens with very many classes
                own.copy_(learnt)


class ImplicitConv(nn.Module):
    """A 1×1 between YOLOv7's two learned vectors: one is added before it, one multiplies after it."""

    def __init__(self, inputs: int, bias: Tensor) -> None:
        super().__init__()
        self.shift = nn.Parameter(torch.normal(0, 0.02, (inputs,)))
        self.conv = nn.Conv2d(inputs, len(bias), 1)
        self.gain = nn.Parameter(torch.normal(1, 0.02, (len(bias),)))
        self.conv.get_parameter("bias").data += bias

    def forward(self, x: Tensor) -> Tensor:
        return self.conv(x + self.shift[:, None, None]) * self.gain[:, None, None]

    def fused(self) -> nn.Module:
        weight, bias = self.conv.weight.data, self.conv.get_parameter("bias").data
        bias.add_(weight.flatten(1) @ self.shift.data).mul_(self.gain.data)
        weight.mul_(self.gain.data.view(-1, 1, 1, 1))
        return self.conv


class AnchorHead(Head):
    """YOLOv7's head: three anchors a cell, each with a box, an objectness and class scores."""

    groups, fixed = 3, 5
    anchors: Tensor  # [level, anchor, (width, height)] in pixels

    def __init__(self, widths: Sequence[int], classes: int, act: Activation) -> None:
        super().__init__()
        self.classes = classes
        self.register_buffer("anchors", torch.tensor(COCO_ANCHORS, dtype=torch.float32))

        def level(width: int, stride: int) -> nn.Module:
            prior = [0.0] * 4 + [math.log(8 / (640 / stride) ** 2)] + [math.log(0.6 / (classes - 0.99))] * classes
            return nn.Sequential(RepConv(width, 2 * width, act), ImplicitConv(2 * width, torch.tensor(prior * 3)))

        self.levels = nn.ModuleList(map(level, widths, STRIDES, strict=True))

    def unpack(self, raw: list[Tensor]) -> tuple[Tensor, Tensor]:
        """Boxes [B, A, 4] and logits [B, A, 1 + classes], ordered by level, row, column, anchor."""
        boxes, logits = [], []
        for x, anchors, stride in zip(raw, self.anchors, STRIDES, strict=True):
            cells = x.float().permute(0, 2, 3, 1).reshape(x.shape[0], -1, 3, 5 + self.classes)
            centre = (2 * cells[..., :2].sigmoid() - 0.5 + cell_corners(x)[:, None]) * stride
            half = (2 * cells[..., 2:4].sigmoid()) ** 2 * anchors / 2
            boxes.append(torch.cat([centre - half, centre + half], dim=3).flatten(1, 2))
            logits.append(cells[..., 4:].flatten(1, 2))
        return torch.cat(boxes, dim=1), torch.cat(logits, dim=1)

    def scores(self, logits: Tensor) -> Tensor:
        objectness = logits[..., :1].sigmoid()
        return objectness * logits[..., 1:].sigmoid() if self.classes > 1 else objectness

    def decode(self, raw: list[Tensor]) -> tuple[Tensor, Tensor]:
        boxes, logits = self.unpack(raw)
        return boxes, self.scores(logits)


class CellHead(Head):
    """An anchor-free head: each cell gives its distances to the four sides of a fault, then class scores."""

    def unpack(self, raw: list[Tensor]) -> tuple[Tensor, Tensor, Tensor]:
        """Raw values [B, A, box values + classes], and each cell's centre [A, 2] and stride [A, 1] in pixels."""
        values = torch.cat([x.float().permute(0, 2, 3, 1).flatten(1, 2) for x in raw], dim=1)
        corners = [cell_corners(x) for x in raw]
        levels = zip(corners, strides_of(len(raw)), strict=True)
        strides = torch.cat([torch.full_like(cells[:, :1], stride) for cells, stride in levels])
        return values, (torch.cat(corners) + 0.5) * strides, strides

    def distances(self, values: Tensor) -> Tensor:
        """[..., (left, top, right, bottom)], in cells."""
        raise NotImplementedError

    def boxes(self, values: Tensor, centres: Tensor, strides: Tensor) -> Tensor:
        reach = self.distances(values) * strides
        return torch.cat([centres - reach[..., :2], centres + reach[..., 2:]], dim=-1)

    def decode(self, raw: list[Tensor]) -> tuple[Tensor, Tensor]:
        values, centres, strides = self.unpack(raw)
        return self.boxes(values, centres, strides), values[..., -self.classes :].sigmoid()


def distances_to_sides(boxes: Tensor, centres: Tensor, strides: Tensor) -> Tensor:
    """The reverse of `CellHead.boxes`."""
    return torch.cat([centres - boxes[:, :2], boxes[:, 2:] - centres], dim=1) / strides


class PointHead(CellHead):
    """A distance is `sinh(raw)` cells. That is fine-grained near zero and has no upper limit, so a cell of the
    finest level can box a thread fault that is 8 px thin and as long as the picture.
    """

    groups, fixed = 1, 4

    def __init__(self, widths: Sequence[int], classes: int, act: Activation, hidden: int = 64) -> None:
        super().__init__()
        self.classes = classes

        def level(width: int, stride: int) -> nn.Module:
            own = hidden if stride > P2_STRIDE else hidden // 2  # P2 has three times the cells of all the rest
            last = nn.Conv2d(own, 4 + classes, 1)
            nn.init.normal_(last.weight, std=0.01)
            last.get_parameter("bias").data = torch.tensor([1.2] * 4 + [-6.0 if stride > P2_STRIDE else -8.0] * classes)
            return nn.Sequential(Conv(width, own, act, 3), last)

        self.levels = nn.ModuleList(map(level, widths, strides_of(len(widths)), strict=True))

    def distances(self, values: Tensor) -> Tensor:
        growth = values[..., :4].clamp(-2, 6).exp()
        return (growth - 1 / growth) / 2  # OpenVINO's own sinh took 6% of a picture's time


class _Towers(nn.Module):
    def __init__(self, inputs: int, box_width: int, class_width: int, act: Activation) -> None:
        super().__init__()
        self.box, self.scores = (
            nn.Sequential(Conv(inputs, width, act, 3), Conv(width, width, act, 3)) for width in (box_width, class_width)
        )

    def forward(self, x: Tensor) -> tuple[Tensor, Tensor]:
        return self.box(x), self.scores(x)


class _TowerExits(nn.Module):
    def __init__(self, box_width: int, class_width: int, classes: int, stride: int) -> None:
        super().__init__()
        self.box, self.scores = nn.Conv2d(box_width, 4 * BINS, 1), nn.Conv2d(class_width, classes, 1)
        self.box.get_parameter("bias").data.fill_(1)
        self.scores.get_parameter("bias").data.fill_(math.log(5 / classes / (640 / stride) ** 2))

    def forward(self, towers: tuple[Tensor, Tensor]) -> Tensor:
        return torch.cat([self.box(towers[0]), self.scores(towers[1])], dim=1)


class DistributionHead(CellHead):
    """YOLOv8's head: boxes and classes have towers of their own, and a distance is the mean of a distribution."""

    groups, fixed = 1, 0

    def __init__(self, widths: Sequence[int], classes: int, act: Activation) -> None:
        super().__init__()
        self.classes = classes
        towers = max(4 * BINS, widths[0] // 4), max(widths[0], min(classes, 100))
        self.levels = nn.ModuleList(
            nn.Sequential(_Towers(width, *towers, act), _TowerExits(*towers, classes, stride))
            for width, stride in zip(widths, strides_of(len(widths)), strict=True)
        )

    def distances(self, values: Tensor) -> Tensor:
        odds = values[..., : 4 * BINS].unflatten(-1, (4, BINS)).softmax(dim=-1)
        return (odds * torch.arange(BINS, device=odds.device, dtype=odds.dtype)).sum(dim=-1)
