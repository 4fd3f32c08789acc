"""Lights a traced model and reduces it to one palette colour for each pixel."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pygame
from numpy.typing import NDArray

from tools.art.colours import CLEAR, INDEX, Indices, to_surface
from tools.art.sdf.materials import SHINY, UNLIT, ramps
from tools.art.sdf.model import Model
from tools.art.sdf.space import Floats, Mask, length, turn
from tools.art.sdf.tracer import NOTHING, Trace, View, Whole

LIGHT = (-0.56, 0.46, 0.69)
"""Towards the sun, for a model at yaw 0."""

# In steps of a material's ramp.
AMBIENT, DIFFUSE, SKY, CAVITY, GLINT, CREASE, BRIGHTEST = 0.95, 2.15, 0.25, 0.3, 1.0, 1.3, 4
IN_SHADOW = 0.3
GLINT_COSINE = 0.94
# A shadow is looked up this far off the surface, so that no surface shades itself.
SHADOW_LIFT, SHADOW_SLACK = 0.7, 0.8
# Thin things and glows would lose a fair vote for a pixel.
CLEAR_VOTE, GLOW_VOTE = 0.7, 1.5


@dataclass(frozen=True)
class Sprite:
    index: Indices
    anchor: tuple[int, int]
    """The column and row of the model's origin."""
    cloud: Floats
    """Surface points, for casting shadows: rows of screen right, towards the viewer and up, in pixels."""

    def image(self) -> pygame.Surface:
        return to_surface(self.index)


@dataclass(frozen=True)
class Relief:
    """A lit model: the material and shade of each pixel, not yet given colours."""

    material: Whole
    shade: Whole
    anchor: tuple[int, int]
    cloud: Floats

    def sprite(self, outline: str | None = "ink0", swaps: Mapping[str, str] | None = None) -> Sprite:
        solid = self.material != NOTHING
        index = np.where(solid, ramps(swaps or {})[self.material, self.shade], CLEAR)
        if outline:
            index[_neighbours(solid).any(0) & ~solid] = INDEX[outline]
        return Sprite(index, self.anchor, self.cloud)


def render(model: Model, view: View, outline: str | None = "ink0", crease: float = 2.6) -> Sprite:
    return light(model, view, crease).sprite(outline)


def light(model: Model, view: View, crease: float = 2.6, fill: float = 0) -> Relief:
    """A jump in depth of more than `crease` gets a dark line behind it. `fill` lifts what the sun misses."""
    seen, sun = Trace(model, view), Trace(model, _from_the_sun(view))
    solid = seen.part != NOTHING
    rows, columns = np.nonzero(solid)
    points = seen.points(rows, columns)
    normals, materials, painted = seen.surface(rows, columns)

    lit = _is_lit(sun, points + normals * SHADOW_LIFT)
    halfway = sun.axes[2] + seen.axes[2]
    sunlight = np.maximum(sun.axes[2] @ normals, 0) * np.where(lit, 1, IN_SHADOW)
    shades = (
        AMBIENT
        + DIFFUSE * sunlight
        + fill * (1 - sunlight) * (seen.axes[2] @ normals)
        + SKY * normals[2]
        - CAVITY * _cavity(seen, solid)
        + GLINT * (SHINY[materials] & lit & (halfway / length(halfway) @ normals > GLINT_COSINE))
    )
    material, shade = np.full(solid.shape, NOTHING, np.intp), np.zeros(solid.shape)
    material[solid] = materials
    shade[solid] = painted + np.where(UNLIT[materials], BRIGHTEST * (seen.axes[2] @ normals) ** 2, shades)

    material, shade, depth = _downsample(material, shade, seen.depth, view.samples)
    overhung = _neighbours(depth).max(0) - depth > crease / min(view.scale, 2.2)
    shade -= CREASE * (overhung & ~UNLIT[material])
    left, top = seen.corner // view.samples
    cloud = np.hstack([points, sun.points(*np.nonzero(sun.part != NOTHING))])
    return Relief(
        material,
        np.clip(np.rint(shade), 0, BRIGHTEST).astype(np.intp),
        (-int(left), -int(top)),
        turn(z=-view.yaw) @ cloud * view.scale,
    )


def _from_the_sun(view: View) -> View:
    right, forward, up = LIGHT
    yaw = view.yaw - np.degrees(np.arctan2(right, forward))
    return View(yaw, np.degrees(np.arcsin(up)), max(1.5, view.scale * 1.3), samples=1)


def _is_lit(sun: Trace, points: Floats) -> Mask:
    across, down, depth = sun.axes @ points
    height, width = sun.depth.shape
    columns = np.clip((across * sun.density - sun.corner[0]).astype(np.intp), 0, width - 1)
    rows = np.clip((down * sun.density - sun.corner[1]).astype(np.intp), 0, height - 1)
    lit: Mask = sun.depth[rows, columns] < depth + SHADOW_SLACK
    return lit


def _cavity(seen: Trace, solid: Mask) -> Floats:
    """How far each solid ray ended behind those around it."""
    radius = max(1, int(seen.density * 1.6))
    around = _box_sum(seen.depth * solid, radius)[solid] / _box_sum(solid.astype(np.float64), radius)[solid]
    cavity: Floats = np.clip(around - seen.depth[solid], 0, 2)
    return cavity


def _box_sum(values: Floats, radius: int) -> Floats:
    for _axis in range(2):
        running = np.cumsum(np.pad(values, ((radius + 1, radius), (0, 0))), 0)
        values = (running[2 * radius + 1 :] - running[: -2 * radius - 1]).T
    return values


def _neighbours(image: Floats | Mask) -> NDArray[np.float64 | np.bool_]:
    """The image shifted one pixel each way."""
    padded = np.pad(image, 1, "edge")
    return np.array([padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]])


def _downsample(material: Whole, shade: Floats, depth: Floats, samples: int) -> tuple[Whole, Floats, Floats]:
    """The commonest material wins each pixel, and its shade and depth are averaged."""
    height, width = material.shape[0] // samples, material.shape[1] // samples
    materials, shades, depths = (
        rays.reshape(height, samples, width, samples).transpose(1, 3, 0, 2).reshape(-1, height, width)
        for rays in (material, shade, depth)
    )
    weights = np.append(np.where(UNLIT, GLOW_VOTE, 1), CLEAR_VOTE)[materials.astype(np.intp)]
    votes = (materials[:, None] == materials).sum(0, np.uint8) * weights
    winner = np.take_along_axis(materials, votes.argmax(0)[None], 0)[0].astype(np.intp)
    won = materials == winner
    return winner, (shades * won).sum(0) / won.sum(0), (depths * won).sum(0) / won.sum(0)
