"""Writes the example mod's hero, spell and ship."""

from dataclasses import replace
from pathlib import Path

import pygame
from pygame import Surface

from game.content.mods.manifest import COVER
from game.render.cards import HORIZON, sky, swell
from game.render.palette import EARTH, INK
from game.render.picture_files import picture_at
from game.render.sheet_cells import cell_of
from game.render.vessels import PICTURE_SIZE
from tools.art.colours import save_png
from tools.art.figures import moves, wardrobe, weapons
from tools.art.figures.bake import bake_figure
from tools.art.figures.body import Body, Build, Outfit, person
from tools.art.figures.faces import Face, add_head
from tools.art.figures.pose import Pose
from tools.art.icons.bake import picture
from tools.art.icons.emblem import Emblem, mirrored, star
from tools.art.sdf import Model
from tools.art.vessels import rigging
from tools.art.vessels.bake import bake_ship
from tools.art.vessels.hulls import Hull, add_castle, add_hull, add_lantern
from tools.art.vessels.rigging import Rig, add_fore_and_aft, add_mast, add_rope


def bake(assets: Path) -> None:
    sprites = assets.parent / "mods" / "lamplighters" / "sprites"
    keeper = person(
        _lamplighter,
        Build(legs=16, girth=1.05, weapon=26),
        Outfit("blond", "blond", "blond", "tan", "navy", "tar"),
        Pose(right=(-12.5, 2, 2.5), right_aim=(0, -5, 0), left=(9, 3, 2)),
        moves.point,
        moves.invoke,
    )
    bake_figure("lamplighter", keeper, sprites / "units")
    save_png(picture(_beacon()), sprites / "icons" / "beacon.png")
    bake_ship("lightship", _lightship, sprites / "vessels")
    pygame.image.save(_cover(sprites), sprites.parent / COVER)


def _cover(sprites: Path) -> Surface:
    """The ship on the duel's sea, beside the keeper and his spell."""
    cover, horizon = Surface((790, 340)), 250
    cover.blit(sky(), (-240, horizon - HORIZON))
    cover.blit(swell(0), (-240, horizon))
    cover.blit(cell_of(sprites / "vessels" / "pictures" / "lightship.png", PICTURE_SIZE, 0, 1), (340, -6))
    portrait = pygame.transform.scale_by(picture_at(sprites / "units" / "lamplighter-1-portrait.png"), 2)
    place = portrait.get_rect(topleft=(40, 34))
    for colour, rim in ((INK[0], 12), (EARTH[4], 8), (INK[0], 4)):
        cover.fill(colour, place.inflate(rim, rim))
    cover.blit(portrait, place)
    cover.blit(picture_at(sprites / "icons" / "beacon.png"), (place.right - 36, place.bottom - 64))
    return cover


def _lamp(size: float) -> Model:
    lamp = Model()
    lamp.ball((0, 0, 0), (size, size, size * 1.2), "*fire")
    lamp.cone((0, 0, size * 1.4), size * 1.25, size * 0.2, size * 0.9, "iron")
    lamp.ring((0, 0, -size), size * 0.8, size * 0.28, "iron")
    return lamp


def _lamplighter(body: Body) -> None:
    """In yellow oilskins and a sou'wester, with the lamp on a crook."""
    head, pose = body.head, body.pose
    add_head(head, Face("tan", "blue", "auburn", frown=-0.05, nose=1.1, smile=0.1), pose)
    wardrobe.hair(head, "auburn")
    wardrobe.beard(head, "auburn", 4.5, 4)
    hat = Model()
    hat.ball((0, -2, 0), (9, 10.5, 1.2), "blond")
    hat.ball(
        (0, 0, 0.5), (6.6, 6.6, 5), "blond", cut=lambda x, y, z: -z, paint=lambda x, y, z: [(z < 2, "side")]
    )
    head.attach(hat, (0, -0.6, 4.4), (16, 0, 0))
    wardrobe.mantle(body, "side", "white")
    wardrobe.tail(body.torso, pose, (5, -2, 10), 12, 1.9, "side")
    wardrobe.skirt(body, "blond", "side", 9, 7.4)
    wardrobe.belt(body)
    crook = [(0, -17), (0, 24), (1.5, 28), (5, 29), (7, 27)]
    body.right.chain([out * -weapons.ACROSS + (0, 0, up) for out, up in crook], 1, "wood", 0.8)
    hook = 7 * -weapons.ACROSS + (0, 0, 20.5)
    body.right.attach(_lamp(3.2), hook)
    weapons.sparks(body.right, hook, pose, "*fire")


def _beacon() -> Emblem:
    icon = Emblem().put(Emblem().plate(star(19, 9, 8), "orange"), 0, -8, -4)
    tower = mirrored((4.5, -2), (8.5, 22))
    icon.plate(tower, "white", paint=lambda x, y, z: [(y % 10 < 5, "red")])
    icon.ball((0, -8, 0), 6, "*fire")
    return icon.plate(mirrored((0, -19), (7, -13)), "iron").plate(mirrored((8, -3), (8, 0)), "iron")


def _lightship(rig: Rig) -> Model:
    """A lighthouse amidships, and small sails fore and aft of it."""
    hull, model, rig = Hull(30, 11.5, 8, gun_decks=0), Model(), replace(rig, device=rigging.sun)
    add_hull(model, hull)
    model.cone((0, 3, 24), 6.4, 4, 34, "white", paint=lambda x, y, z: [(z % 12 < 6, "side")])
    model.ring((0, 3, 41), 5.4, 1, "iron")
    model.attach(_lamp(4.6), (0, 3, 47))
    add_mast(model, rig, -14, 42, 8)
    add_fore_and_aft(model, rig, -14, [(-1, 35), (-14, 41), (-19, 19), (-1, 18)], striped=True)
    model.rod((0, 24, 10), (0, 40, 15), 0.9, "wood", 0.5)
    add_fore_and_aft(model, rig, 0, [(39, 16), (10, 39), (16, 14)], striped=False)
    add_rope(model, rig, (0, 40, 15), (0, 7, 41))
    add_castle(model, hull, -21, 5.5, 8, 8)
    add_lantern(model, 0, -28, 15)
    return model
