"""Draws actors among the scenery, which hides them where it stands in front."""

from collections.abc import Sequence
from math import floor
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
import pygame
from pygame import Rect, Surface

from game.render.actor import Actor
from game.render.camera import Camera, zoomed
from game.render.ground.claims import hiding
from game.render.ground.scenery import Scenery
from game.render.palette import Colour
from game.render.picture import SOLID_ALPHA, Mask, with_alpha
from game.render.recent import Recent

SILHOUETTE_FILL, SILHOUETTE_EDGE = 110, 235
"""How opaque each is."""
NOTICEABLY_HIDDEN = 0.15
"""With less than this share of it hidden, an actor needs no silhouette."""
POSES_KEPT = 600


class _Pose(NamedTuple):
    image: Surface
    corner: tuple[int, int]
    depth: int
    level: int
    silhouette: Colour | None


class Cast:
    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self._zoom: float = 1
        self._whole: WeakKeyDictionary[Surface, Surface] = WeakKeyDictionary()
        self._poses = Recent(self._half_hidden, POSES_KEPT)

    def scenery_changed(self) -> None:
        self._poses.clear()

    def draw(self, screen: Surface, camera: Camera, actors: Sequence[Actor]) -> None:
        if camera.zoom != self._zoom:
            self._zoom = camera.zoom
            self._whole.clear()
            self._poses.clear()
        layout, view = self._scenery.layout, camera.view()
        depth = layout.projection.depth
        for actor in sorted(actors, key=lambda a: (a.on_top, not a.flat, depth(a.x, a.y), a.level)):
            x, y = layout.spot(actor.x, actor.y, actor.level)
            corner = (round(x) - actor.anchor[0], round(y) - actor.anchor[1])
            if not view.colliderect(corner, actor.image.size) or self._is_cut_away(actor):
                continue
            image = None
            if not actor.on_top:
                # It passes a neighbour halfway there, and clears a ledge just before it is level with it.
                place = floor(depth(actor.x, actor.y) + 0.5), floor(actor.level + 0.25)
                image = self._poses[_Pose(actor.image, corner, *place, actor.silhouette)]
            image = image or self._zoomed(actor.image)
            if actor.alpha < 255:
                image = image.copy()
                image.set_alpha(actor.alpha)
            screen.blit(image, camera.to_screen(corner))

    def _is_cut_away(self, actor: Actor) -> bool:
        plot = self._scenery.plot((floor(actor.x + 0.5), floor(actor.y + 0.5)))
        return not actor.on_top and min(plot.floor, actor.level) > self._scenery.cutaway

    def _zoomed(self, image: Surface) -> Surface:
        if self._zoom == 1:
            return image
        if image not in self._whole:
            self._whole[image] = zoomed(image, self._zoom)
        return self._whole[image]

    def _half_hidden(self, pose: _Pose) -> Surface | None:
        """The image without what is hidden of it, or None if nothing is."""
        hidden = hiding(self._scenery.claims(Rect(pose.corner, pose.image.size)), pose.depth, pose.level)
        if not hidden.any():
            return None
        image = with_alpha(pose.image)
        _hide(image, hidden, pose.silhouette)
        return zoomed(image, self._zoom)


def _hide(image: Surface, hidden: Mask, silhouette: Colour | None) -> None:
    alpha = pygame.surfarray.pixels_alpha(image).T
    body = alpha >= SOLID_ALPHA
    ghost = body & hidden
    alpha[hidden] = 0
    if silhouette and ghost.sum() > NOTICEABLY_HIDDEN * body.sum():
        framed = np.pad(body, 1)
        inner = framed[:-2, 1:-1] & framed[2:, 1:-1] & framed[1:-1, :-2] & framed[1:-1, 2:]
        pygame.surfarray.pixels3d(image)[ghost.T] = silhouette
        alpha[ghost] = np.where(inner, SILHOUETTE_FILL, SILHOUETTE_EDGE)[ghost]
