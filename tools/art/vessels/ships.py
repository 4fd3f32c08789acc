"""The kinds of ship, each with an outline of its own."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from tools.art.props.measures import toned
from tools.art.sdf import Floats, Model
from tools.art.sdf.model import Strokes
from tools.art.vessels import rigging
from tools.art.vessels.hulls import Hull, add_castle, add_hull, add_lantern, add_oars
from tools.art.vessels.rigging import Rig, add_fore_and_aft, add_mast, add_rope, add_square_sails

THREE_TIERS, TWO_TIERS = (0.42, 0.34, 0.24), (0.6, 0.4)


def _square_rigged(hull: Hull, rig: Rig, masts: list[tuple[float, float, float]], tiers: int) -> Model:
    """Each mast, from the bow: where it stands, where its sails begin, and its height."""
    model = Model()
    add_hull(model, hull)
    for y, foot, top in masts:
        add_mast(model, rig, y, top, hull.beam - 1.5)
        add_square_sails(model, rig, y, foot, top, THREE_TIERS if tiers == 3 else TWO_TIERS)
    tip, (fore, _, top) = (hull.length + 11, hull.rail + 9), masts[0]
    model.rod((0, hull.length - 6, hull.rail + 2), (0, *tip), 1, "wood", 0.5)
    model.ball((0, hull.length, hull.rail + 1), (1.3, 2, 2.6), "gold")
    jib = [(tip[0] - 1, tip[1]), (fore + 5, top - 5), (fore + 12, tip[1] - 0.5)]
    add_fore_and_aft(model, rig, 0, jib, striped=False)
    add_rope(model, rig, (0, *tip), *((0, y, top) for y, _, top in masts), (0, -hull.length * 0.85, 16))
    return model


def sloop(rig: Rig) -> Model:
    hull, model = Hull(26, 8, 6, gun_decks=0), Model()
    add_hull(model, hull)
    add_mast(model, rig, 4, 52, 6.5)
    add_fore_and_aft(model, rig, 4, [(-1, 39), (-19, 49), (-27, 14), (-1, 12)], striped=True)
    model.rod((0, 4, 11.5), (0, -24, 13.5), 0.6, "wood")
    add_fore_and_aft(model, rig, 0, [(37, 14), (6, 49), (21, 14)], striped=False)
    add_fore_and_aft(model, rig, 0, [(22, 12), (5.5, 38), (7, 12)], striped=False)
    model.rod((0, 20, 8), (0, 38, 13), 0.9, "wood", 0.5)
    model.box((0, -12, 7), (4, 4.5, 2), "wood", paint=lambda x, y, z: [(z > 1.3, "side")])
    model.rod((0, 12, 8.5), (0, 17, 10), 1, "brass", 0.8)
    add_lantern(model, 0, -23, 8)
    return model


def galley(rig: Rig) -> Model:
    hull, model = Hull(35, 8, 5.5, gun_decks=0), Model()
    add_hull(model, hull)
    add_oars(model, hull, range(-18, 19, 5))
    for y, size in ((16, 0.78), (-6, 1.0)):
        add_mast(model, rig, y, 42 * size, 6)
        corners = [(19 * size, 14), (-15 * size, 57 * size), (-17 * size, 14)]
        add_fore_and_aft(model, rig, y, corners, striped=True)
    model.rod((0, 28, 2.5), (0, 44, 2), 2.2, "gold", 0.5)
    model.chain([(0, 33, 8), (0, 36, 12), (0, 36, 15), (0, 34, 16.5)], 1.4, "gold", 0.8)
    model.chain([(0, -29, 7), (0, -33, 13), (0, -33, 19), (0, -29, 22)], 2, "gold", 0.8)
    model.rod((0, -27, 11), (0, -23, 11), 5.5, "side", cut=lambda x, y, z: -z - 2, paint=toned(-0.4))
    return model


def frigate(rig: Rig) -> Model:
    hull = Hull(33, 10.5, 8.5)
    model = _square_rigged(hull, rig, [(17, 15, 48), (-1, 15, 58), (-19, 20, 46)], 3)
    add_castle(model, hull, -22, 6.5, 8.5, 8)
    for x in (-6, 6):
        add_lantern(model, x, -29.5, 16)
    return model


def galleon(rig: Rig) -> Model:
    hull, rig = Hull(33, 12.5, 12, gun_decks=2), replace(rig, device=rigging.sun)
    model = _square_rigged(hull, rig, [(19, 22, 52), (0, 18, 61), (-19, 30, 53)], 2)
    add_castle(model, hull, -19, 10, 11, 10)
    add_castle(model, hull, -24, 6.5, 18, 8.5)
    add_castle(model, hull, 19, 4.5, 10.5, 7)
    model.cone((0, 0, 44), 2.2, 3, 2.2, "wood")
    for x in (-7, 0, 7):
        add_lantern(model, x, -31.5, 26 + (x == 0))
    return model


def merchant(rig: Rig) -> Model:
    hull, rig = Hull(28, 13, 9.5, gun_decks=0), replace(rig, device=rigging.stripes, dye="red")
    model = _square_rigged(hull, rig, [(11, 20, 54), (-12, 22, 47)], 2)
    add_castle(model, hull, -19, 5.5, 9.5, 9.5)
    add_lantern(model, 0, -25.5, 17)
    for side in (-1, 1):
        for y in (-8, -3.5):
            model.ball(
                (side * 9, y, 12), (2.3, 2.3, 3.2), "wood", paint=lambda x, y, z: [(z % 3 < 0.6, "iron")]
            )
        model.box((side * 8, 3, 11.5), (3, 3, 3), "straw", paint=lambda x, y, z: [(z % 2 < 0.4, -1)])
        model.ball((side * 6, 11, 11.5), (3, 3.6, 2.6), "sail")
    return model


def corsair(rig: Rig) -> Model:
    hull = Hull(33, 9, 7.5, "tar")
    rig = replace(rig, device=rigging.skull, cloth="black", dye="*white")
    model = _square_rigged(hull, rig, [(14, 13, 52), (-7, 14, 58)], 2)
    add_fore_and_aft(
        model, replace(rig, cloth="rust"), -7, [(-3, 36), (-20, 45), (-26, 19), (-3, 18)], striped=False
    )
    add_castle(model, hull, -23, 5, 7, 7)
    add_lantern(model, 0, -29, 14)
    model.rod((0, 28, 3), (0, 40, 5), 1.6, "steel", 0.3)
    return model


def carrack(rig: Rig) -> Model:
    """A tub with a castle at each end, one great sail, and shields along its waist."""
    hull, rig = Hull(29, 14, 10, gun_decks=0), replace(rig, device=rigging.cross)
    model = Model()
    add_hull(model, hull)
    add_mast(model, rig, 0, 56, 12)
    add_square_sails(model, rig, 0, 23, 52, (1,))
    model.cone((0, 0, 54), 2.6, 4, 3.4, "side")
    add_mast(model, rig, -20, 42, 8)
    add_fore_and_aft(model, rig, -20, [(8, 26), (-13, 46), (-13, 25)], striped=True)
    add_castle(model, hull, -19, 8, 11, 11)
    add_castle(model, hull, 21, 7, 12, 7.5)
    add_lantern(model, 0, -28, 19)
    add_rope(model, rig, (0, 28, 21), (0, 0, 55), (0, -20, 42))
    for x in (-14, 14):
        for number, y in enumerate(range(-8, 13, 5)):
            model.ball((x, y, 10.5), (0.9, 2.4, 2.6), "white" if number % 2 else "gold")
            model.ball((x * 0.8, y, 13.5), 1.7, "silver")
            model.rod((x * 0.8, y + 2, 10), (x * 0.8, y + 2, 21), 0.3, "steel")
    return model


def bomb_ketch(rig: Rig) -> Model:
    """Its masts stand well aft, to leave the foredeck to the mortar."""
    hull, model = Hull(30, 11, 7), Model()
    add_hull(model, hull)
    add_mast(model, rig, -7, 50, 9)
    add_square_sails(model, rig, -7, 19, 50, TWO_TIERS)
    add_mast(model, rig, -20, 35, 7)
    add_fore_and_aft(model, rig, -20, [(-1, 28), (-12, 35), (-16, 13), (-1, 12)], striped=True)
    model.cone((0, 14, 8), 8, 7, 4, "side")
    model.cone(
        (0, 16, 16),
        5.4,
        6.8,
        15,
        "brass",
        rot=(-35, 0, 0),
        paint=lambda x, y, z: [(np.abs(z % 6 - 1) < 0.7, "gold"), ((z > 7) & (np.hypot(x, y) < 5), "*ink")],
    )
    model.rod((0, 24, 9), (0, 38, 14), 0.9, "wood", 0.5)
    add_rope(model, rig, (0, -7, 50), (0, -20, 35))
    add_lantern(model, 0, -26, 10)
    return model


def ironclad(rig: Rig) -> Model:
    """No sails: a sloped casemate, a turret and two funnels."""

    def plates(x: Floats, y: Floats, z: Floats) -> Strokes:
        rivets = (np.hypot(y % 2 - 1, np.abs(z) - 3.4) < 0.35) & rig.fine
        return [(y % 6 < 0.5, -1), (rivets, 1.2), ((np.abs(y % 6 - 3) < 1.2) & (np.abs(z) < 1.3), "*ink")]

    model = Model()
    add_hull(model, Hull(36, 12, 5.5, "iron", gun_decks=0))
    model.box((0, -7, 10), (9, 18, 5), "steel", 2, paint=plates)
    for y in range(-21, 8, 6):
        model.rod((-12, y + 5, 10), (12, y + 5, 10), 0.8, "black")
    model.cone((0, 19, 11), 7, 6.4, 9, "steel", paint=lambda x, y, z: [(z > 3, "side")])
    for x in (-2.6, 2.6):
        model.rod((x, 22, 12), (x, 35, 14.5), 1.7, "black", 1.4, paint=toned(0.6))
    for y in (2, -11):
        model.cone((0, y, 24), 3.6, 3.6, 20, "iron", paint=lambda x, y, z: [(np.abs(z - 4) < 3, "side")])
        for puff in range(4):
            at = (0, y - puff**1.5 * 2.4, 37 + puff * 4.4)
            model.ball(at, 2.8 + puff * 0.9, "white", paint=toned(-0.15 * puff))
    add_mast(model, rig, -26, 22, 5)
    model.rod((0, 28, 2), (0, 43, 1.5), 2.6, "steel", 0.5)
    return model


def privateer(rig: Rig) -> Model:
    """A low black schooner, whose sails are all in its side's colour."""
    hull, rig, model = Hull(32, 8.5, 6.5, "tar"), replace(rig, cloth="side_dark"), Model()
    add_hull(model, hull)
    for y, top, boom in ((14, 47, 18), (-8, 56, 25)):
        add_mast(model, rig, y, top, 7)
        corners: list[rigging.Corner] = [(-1, top - 16), (-boom * 0.75, top - 3), (-boom, 14), (-1, 12)]
        add_fore_and_aft(model, rig, y, corners, striped=False)
    add_square_sails(model, replace(rig, cloth="sail", device=rigging.skull, dye="*ink"), 14, 32, 47, (1,))
    add_fore_and_aft(model, replace(rig, cloth="sail"), 0, [(42, 15), (17, 36), (20, 13)], striped=False)
    model.rod((0, 26, 8), (0, 43, 14), 0.9, "wood", 0.5)
    add_rope(model, rig, (0, 43, 14), (0, 14, 47), (0, -8, 56))
    add_lantern(model, 0, -28, 9)
    return model


def ghost_ship(rig: Rig) -> Model:
    listing = Model()
    listing.attach(galleon(replace(rig, torn=True)), (0, 0, -1.5), (3, 0, 0))
    return listing


SHIPS: dict[str, Callable[[Rig], Model]] = {
    draw.__name__: draw
    for draw in (sloop, galley, frigate, galleon, carrack, bomb_ketch, ironclad, privateer, merchant, corsair)
}
