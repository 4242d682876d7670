"""The part of an image that shows fabric, as opposed to the machine bed and the selvedge."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from app.detections import Array, Detections, Picture
from app.imaging.fabric_edges import NO_EDGES, FabricEdges, find_fabric_edges
from app.imaging.thumbnail import Thumbnail

_INWARD = np.array([1, 1, -1, -1])


@dataclass(frozen=True, slots=True)
class FabricMask:
    """The region between the fabric's selvedges. Holes, and bites out of an edge, are inside it."""

    width: int
    height: int
    edges: FabricEdges = NO_EDGES

    @classmethod
    def from_image(cls, image: Picture) -> Self:
        return cls.from_thumbnail(image, Thumbnail.from_image(image))

    @classmethod
    def from_thumbnail(cls, image: Picture, thumbnail: Thumbnail | None) -> Self:
        return cls(image.shape[1], image.shape[0], find_fabric_edges(thumbnail) if thumbnail else NO_EDGES)

    @property
    def is_full(self) -> bool:
        """Whether the whole image is fabric."""
        return not any(self.edges)

    def rasterize(self, row_count: int, column_count: int) -> Array:
        """Return bool [row_count, column_count] over the whole image: True where a cell's center is on fabric."""
        x = (np.arange(column_count) + 0.5) * self.width / column_count
        y = (np.arange(row_count)[:, None] + 0.5) * self.height / row_count
        return self.contains(x, y)

    def contains(self, x: Array, y: Array) -> Array:
        """Return whether the points at pixels `x` and `y`, which broadcast, are on fabric."""
        is_inside = np.ones(np.broadcast_shapes(x.shape, y.shape), bool)
        for side, edge in enumerate(self.edges):
            if edge:
                across, along = (y, x) if side % 2 else (x, y)
                limit = self.locate_edge(side, along) + _INWARD[side] * edge.selvedge_px
                is_inside &= across >= limit if side < 2 else across <= limit
        return is_inside

    def locate_edge(self, side: int, along: Array) -> Array:
        """Return the coordinate of the edge at index `side` of `edges`, at the pixels `along` it."""
        extent, length = (self.height, self.width) if side % 2 else (self.width, self.height)
        edge = self.edges[side]
        depth = edge.start_depth + (edge.end_depth - edge.start_depth) * along / length if edge else 0 * along
        return depth if side < 2 else extent - depth

    def filter_detections(self, detections: Detections) -> Detections:
        """Return the detections whose center is on fabric, clipped to the fabric's edges."""
        if self.is_full or not len(detections):
            return detections
        centers = (detections.boxes[:, :2] + detections.boxes[:, 2:]) / 2
        limits = np.stack([self.locate_edge(side, centers[:, 1 - side % 2]) for side in range(4)], axis=1)
        boxes = np.maximum(detections.boxes * _INWARD, limits * _INWARD) * _INWARD
        return replace(detections, boxes=boxes)[self.contains(centers[:, 0], centers[:, 1])]
