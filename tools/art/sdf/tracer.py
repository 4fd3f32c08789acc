"""Finds what an orthographic camera sees, by marching rays at each part in turn into one depth buffer."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from tools.art.sdf.materials import NUMBERS
from tools.art.sdf.model import Model, Part
from tools.art.sdf.shapes import TINY
from tools.art.sdf.space import Floats, length, turn

Whole = NDArray[np.intp]

NOTHING = -1
FAR = -1000.0
MAX_STEPS = 40
TOUCHING = 0.04
MARGIN = 3
BOX_CORNERS = np.array(list(product((-1.0, 1.0), repeat=3))).T
TETRAHEDRON = BOX_CORNERS[:, [1, 2, 4, 7]]
NORMAL_REACH = 0.06


@dataclass(frozen=True)
class View:
    """At yaw 0 the model faces the viewer, and at 90 screen right. Pitch is how far the camera looks down."""

    yaw: float = 0
    pitch: float = 30
    scale: float = 1
    samples: int = 3
    """Rays along each side of a pixel."""

    def axes(self) -> Floats:
        """Rows: screen right, screen down and towards the viewer, in model space."""
        sine, cosine = np.sin(np.radians(self.pitch)), np.cos(np.radians(self.pitch))
        axes: Floats = np.array([[1, 0, 0], [0, sine, -cosine], [0, cosine, sine]]) @ turn(z=-self.yaw)
        return axes


class Trace:
    """For each ray: the part that it met, and its depth, which grows towards the viewer."""

    def __init__(self, model: Model, view: View) -> None:
        self.parts = model.parts
        self.axes = view.axes()
        self.density = view.scale * view.samples
        boxes = [self._screen_box(part) for part in self.parts]
        every = np.hstack(boxes) / view.samples
        self.corner: Whole = (np.floor(every.min(1)).astype(np.intp) - MARGIN) * view.samples
        width, height = (np.ceil(every.max(1)).astype(np.intp) + MARGIN) * view.samples - self.corner
        self.depth = np.full((height, width), FAR)
        self.part = np.full((height, width), NOTHING, np.intp)
        # Nearest first, so that hidden rays are dropped before they are marched.
        nearness = [part.centre @ self.axes[2] for part in self.parts]
        for number in np.argsort(nearness, kind="stable")[::-1]:
            self._march(number, boxes[number])

    def points(self, rows: Whole, columns: Whole) -> Floats:
        """Where these rays ended, in model space."""
        return self._unproject(rows, columns, self.depth[rows, columns])

    def surface(self, rows: Whole, columns: Whole) -> tuple[Floats, Whole, Floats]:
        """The normal, material and painted shade where these rays ended."""
        points, met = self.points(rows, columns), self.part[rows, columns]
        normals, materials, shades = np.empty_like(points), np.empty_like(met), np.zeros(len(met))
        for number in np.unique(met):
            part, own = self.parts[number], np.nonzero(met == number)[0]
            local = part.rotation.T @ (points[:, own] - part.centre[:, None]) / part.scale
            probes = local[:, None, :] + TETRAHEDRON[:, :, None] * NORMAL_REACH
            normals[:, own] = part.rotation @ TETRAHEDRON @ part.field(probes.reshape(3, -1)).reshape(4, -1)
            materials[own] = NUMBERS[part.material]
            for area, stroke in part.paint(*local) if part.paint else ():
                if isinstance(stroke, str):
                    materials[own[area]] = NUMBERS[stroke]
                else:
                    shades[own[area]] += stroke
        return normals / (length(normals) + TINY), materials, shades

    def _unproject(self, rows: Whole, columns: Whole, depths: Floats) -> Floats:
        across = (columns + (self.corner[0] + 0.5)) / self.density
        down = (rows + (self.corner[1] + 0.5)) / self.density
        points: Floats = self.axes.T @ np.array([across, down, depths])
        return points

    def _screen_box(self, part: Part) -> Floats:
        corners = part.rotation @ (BOX_CORNERS * part.half[:, None]) * part.scale + part.centre[:, None]
        box: Floats = self.axes[:2] @ corners * self.density
        return box

    def _march(self, number: int, box: Floats) -> None:
        part = self.parts[number]
        left, top = (box.min(1) - self.corner).astype(np.intp)
        right, bottom = (box.max(1) - self.corner).astype(np.intp) + 1
        rows, columns = np.divmod(np.arange((bottom - top) * (right - left)), right - left)
        rows, columns = rows + top, columns + left
        starts = self._unproject(rows, columns, np.zeros(len(rows)))
        starts = part.rotation.T @ (starts - part.centre[:, None]) / part.scale
        ray = (self.axes[2] @ part.rotation + TINY)[:, None]
        middle, reach = -starts / ray, part.half[:, None] / np.abs(ray)
        depth = np.minimum.reduce(middle + reach)
        limit = np.maximum(np.maximum.reduce(middle - reach), self.depth[rows, columns] / part.scale)
        live = np.nonzero(depth > limit)[0]
        hit = np.zeros(len(rows), np.bool_)
        for _ in range(MAX_STEPS):
            if not len(live):
                break
            now = depth[live]
            gap = part.field(starts.take(live, 1) + ray * now)
            depth[live] = now = now - np.maximum(gap, 0)
            hit[live] = touched = gap < TOUCHING
            live = live[(now > limit[live]) > touched]
        self.depth[rows[hit], columns[hit]] = depth[hit] * part.scale
        self.part[rows[hit], columns[hit]] = number
