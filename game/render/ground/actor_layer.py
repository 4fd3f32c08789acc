"""Draws actors among the scenery, which hides them where it stands in front."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import floor
from operator import attrgetter
from weakref import WeakKeyDictionary

import numpy as np
import pygame
from pygame import Rect, Surface

from game.render.actor import Actor
from game.render.camera import Camera, zoomed
from game.render.compositor import Target
from game.render.ground.claims import hiding
from game.render.ground.scenery import Scenery
from game.render.palette import Colour
from game.render.picture import SOLID_ALPHA, Mask, packed
from game.render.surfaces import opaque_surface, pixel_of, with_alpha

SILHOUETTE_FILL, SILHOUETTE_EDGE = 110, 235
"""How opaque each is."""
NOTICEABLY_HIDDEN = 0.15
"""With less than this share of it hidden, an actor needs no silhouette."""
POSES_KEPT = 600

_NOTHING = opaque_surface((0, 0))


@dataclass(slots=True)
class _Pose:
    order: tuple[bool, bool, float, float]
    rect: Rect
    """In the world."""
    actor: Actor
    image: Surface | None = None
    """Made when it first comes into sight, as that takes a survey of the scenery there."""


class ActorLayer:
    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self._zoom: float = 1
        self._whole: WeakKeyDictionary[Surface, Surface] = WeakKeyDictionary()
        self._poses: dict[Actor, _Pose] = {}
        """Those that may come again, oldest first."""

    def scenery_changed(self, area: Rect | None = None) -> None:
        kept = (pose for pose in self._poses.values() if area and not area.colliderect(pose.rect))
        self._poses = {pose.actor: pose for pose in kept}

    def draw(self, screen: Target, camera: Camera, actors: Sequence[Actor]) -> None:
        if camera.zoom != self._zoom:
            self._zoom = camera.zoom
            self._whole.clear()
            self._poses.clear()
        view, zoom, (left, top) = camera.view(), camera.zoom, camera.to_screen((0, 0))
        known, blits = self._poses.get, []
        for pose in sorted([known(actor) or self._pose(actor) for actor in actors], key=attrgetter("order")):
            if view.colliderect(rect := pose.rect):
                pose.image = pose.image or self._image(pose.actor, rect)
                blits.append((pose.image, (floor(rect.x * zoom) + left, floor(rect.y * zoom) + top)))
        screen.fblits(blits)

    def _pose(self, actor: Actor) -> _Pose:
        layout, (image, (across, down), x, y, level, _, flat, on_top, _) = self._scenery.layout, actor
        left, top = layout.spot(x, y, level)
        rect = Rect((round(left) - across, round(top) - down), image.size)
        pose = _Pose((on_top, not flat, layout.projection.depth(x, y), level), rect, actor)
        if not (on_top or _is_passing(actor)):
            if len(self._poses) == POSES_KEPT:
                del self._poses[next(iter(self._poses))]
            self._poses[actor] = pose
        return pose

    def _image(self, actor: Actor, rect: Rect) -> Surface:
        if not actor.on_top and self._is_cut_away(actor):
            return _NOTHING
        image = None if actor.on_top else self._half_hidden(actor, rect)
        if actor.alpha < 255:
            image = zoomed(image or actor.image, self._zoom).copy()
            image.set_alpha(actor.alpha)
            return image
        if image:
            return zoomed(image, self._zoom) if _is_passing(actor) else packed(zoomed(image, self._zoom))
        if actor.image not in self._whole:
            image = zoomed(actor.image, self._zoom)
            image = image if actor.on_top else packed(image)
            self._whole[actor.image] = image.copy() if image is actor.image else image  # or it would never go
        return self._whole[actor.image]

    def _is_cut_away(self, actor: Actor) -> bool:
        plot = self._scenery.plot((floor(actor.x + 0.5), floor(actor.y + 0.5)))
        return min(plot.floor, actor.level) > self._scenery.cutaway

    def _half_hidden(self, actor: Actor, rect: Rect) -> Surface | None:
        """The image without what is hidden of it, or None if nothing is."""
        # It passes a neighbour halfway there, and clears a ledge just before it is level with it.
        depth = floor(self._scenery.layout.projection.depth(actor.x, actor.y) + 0.5)
        hidden = hiding(self._scenery.claims(rect), depth, floor(actor.level + 0.25))
        if not hidden.any():
            return None
        image = with_alpha(actor.image)
        _hide(image, hidden, actor.silhouette)
        return image


def _is_passing(actor: Actor) -> bool:
    """It is somewhere else in the next frame, so its pose is worth neither keeping nor packing."""
    return bool(actor.x % 1 or actor.y % 1)


def _hide(image: Surface, hidden: Mask, silhouette: Colour | None) -> None:
    """On whole pixels, which numpy works on several times as fast as on their channels."""
    pixels = pygame.surfarray.pixels2d(image).T
    body = pixels >= pixel_of((0, 0, 0), SOLID_ALPHA)
    ghost = body & hidden
    np.putmask(pixels, hidden, pixels & pixel_of((255, 255, 255), 0))
    if silhouette and np.count_nonzero(ghost) > NOTICEABLY_HIDDEN * np.count_nonzero(body):
        np.putmask(pixels, ghost, pixel_of(silhouette, SILHOUETTE_EDGE))
        inner = ghost[1:-1, 1:-1] & body[:-2, 1:-1] & body[2:, 1:-1] & body[1:-1, :-2] & body[1:-1, 2:]
        pixels[1:-1, 1:-1][inner] = pixel_of(silhouette, SILHOUETTE_FILL)
