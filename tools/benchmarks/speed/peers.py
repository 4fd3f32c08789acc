"""The usual ways to draw a Tiled map with pygame, for the game's own to be measured against."""

from collections.abc import Callable, Sequence
from pathlib import Path

import pygame
import pyscroll
import pytmx
from pygame import Surface
from pytmx.util_pygame import load_pygame

from game.render.actor import Actor
from game.scenes.app import App
from tools.benchmarks.speed.timing import Frame
from tools.benchmarks.speed.window import SPAN, sweep


def every_tile(path: Path, app: App) -> Frame:
    """pytmx's demo loop, made isometric: every tile and tile object, each frame. It has no interface."""
    tiled, screen = load_pygame(str(path)), app.canvas.screen
    across, down = tiled.tilewidth // 2, tiled.tileheight // 2
    offsets = sweep(SPAN)

    def frame() -> None:
        screen.fill(tiled.background_color)
        middle = screen.width // 2 + int(next(offsets))
        for layer in tiled.visible_layers:
            left, top = middle + int(layer.offsetx), 100 + int(layer.offsety)
            if isinstance(layer, pytmx.TiledTileLayer):
                for x, y, image in layer.tiles():
                    screen.blit(image, (left + (x - y) * across, top + (x + y) * down))
            elif isinstance(layer, pytmx.TiledObjectGroup):
                for item in layer:
                    if item.image:
                        screen.blit(item.image, (left + item.x - item.y, top + (item.x + item.y) / 2))
        app.window.flip()

    return frame


def scrolled(
    path: Path, screen: Surface, cast: Callable[[], Sequence[Actor]], *, on_top: bool = False
) -> Frame:
    """pyscroll, with each sprite on the top tile layer of its level, or else `on_top` of all."""
    tiled = load_pygame(str(path))
    tops = {tiled.layers[at].properties["elevation"]: at for at in tiled.visible_tile_layers}
    renderer = pyscroll.BufferedRenderer(pyscroll.TiledMapData(tiled), screen.size, clamp_camera=False)
    group, offsets = pyscroll.PyscrollGroup(map_layer=renderer), sweep(SPAN)
    sprites = []
    for actor in cast():
        sprites.append(pygame.sprite.Sprite())
        group.add(sprites[-1], layer=len(tiled.layers) if on_top else tops[int(actor.level)])

    def frame() -> None:
        for sprite, actor in zip(sprites, cast(), strict=True):
            x, y = (actor.x + 0.5) * tiled.tilewidth, (actor.y + 0.5) * tiled.tileheight
            sprite.image = actor.image
            sprite.rect = actor.image.get_rect(x=x - actor.anchor[0], y=y - actor.anchor[1])
        group.center((renderer.map_rect.centerx + next(offsets), renderer.map_rect.centery))
        group.draw(screen)

    return frame
