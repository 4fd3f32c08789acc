"""Writes each vessel's chart sprites and large picture, the busts and the flags."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

import numpy as np

from game.render import vessels
from tools.art.colours import CLEAR, INDEX, Indices, save_png, shade
from tools.art.figures.sheets import framed
from tools.art.noise import blur, noise, shift
from tools.art.sdf import Model, Relief, View, light, turn, vector
from tools.art.vessels.captains import CAPTAINS, drowned_captain
from tools.art.vessels.flags import DEVICES, flag_sheet
from tools.art.vessels.limbs import above_water
from tools.art.vessels.liveries import SPECTRAL, SWAPS, TONES
from tools.art.vessels.monsters import MONSTERS
from tools.art.vessels.officers import OFFICERS, officer
from tools.art.vessels.rigging import Rig
from tools.art.vessels.ships import SHIPS, ghost_ship

Swaps = Mapping[str, str]

BEARINGS = {"up": (158, 0), "right": (76, 38), "down": (22, 0), "left": (-76, -38)}
"""For each heading: the yaw, and the brace that shows the sails."""
CHART_PITCH, CHART_SCALE, BOB = 32, 0.64, (0, 0, 1, 1)
DUEL_YAW, DUEL_PITCH, DUEL_SCALE, DUEL_BRACE = 62, 7, 4.5, 14
BUST_VIEW, FACE_AT = View(15, 3, 6.5, samples=2), (86, 116)
DEEP = "ink2 sea0 sea1 sea3"


def bake(assets: Path) -> None:
    folder = assets / "sprites" / "vessels"
    for name, ship in SHIPS.items():
        bake_ship(name, ship, folder)
    bake_chart_sprites(folder / "chart")
    bake_pictures(folder / "pictures")
    bake_busts(folder / "busts")
    for name in DEVICES:
        save_png(flag_sheet(name), folder / "flags" / f"{name}.png")


def bake_chart_sprites(folder: Path) -> None:
    save_png(_chart_sheet(_rigged(ghost_ship), [SPECTRAL]), folder / "ghost_ship.png")
    for name, monster in MONSTERS.items():
        yaws = (150, monster.yaw + 12, 12, -monster.yaw - 12)
        save_png(_chart_sheet([(monster.model(), yaw) for yaw in yaws], [{}]), folder / f"{name}.png")


def bake_pictures(folder: Path) -> None:
    rig = Rig(DUEL_BRACE, fine=True)
    save_png(_pictures(ghost_ship(rig), DUEL_YAW, [SPECTRAL]), folder / "ghost_ship.png")
    for name, monster in MONSTERS.items():
        save_png(_pictures(monster.model(), monster.yaw, [{}]), folder / f"{name}.png")


def bake_ship(name: str, ship: Callable[[Rig], Model], folder: Path) -> None:
    save_png(_chart_sheet(_rigged(ship), SWAPS.values()), folder / "chart" / f"{name}.png")
    picture = _pictures(ship(Rig(DUEL_BRACE, fine=True)), DUEL_YAW, SWAPS.values())
    save_png(picture, folder / "pictures" / f"{name}.png")


def captain_sheet(captain: Model) -> Indices:
    relief = light(captain, BUST_VIEW, 1.5, 0.25)
    return np.vstack([_bust(relief, SWAPS[side], TONES[side] if side else DEEP) for side in SWAPS])


def bake_busts(folder: Path) -> None:
    for name, captain in CAPTAINS.items():
        save_png(captain_sheet(captain()), folder / f"{name}.png")
    for name in OFFICERS:
        save_png(captain_sheet(officer(name)), folder / f"{name}.png")
    save_png(_bust(light(drowned_captain(), BUST_VIEW, 1.5, 0.25), SPECTRAL, DEEP), folder / "ghost_ship.png")
    for name, monster in MONSTERS.items():
        model = Model()
        model.attach(monster.model(), -vector(monster.face))
        relief = light(model, View(monster.yaw * 0.7, 5, monster.zoom, samples=1), 2, 0.3)
        save_png(_bust(relief, {}, DEEP), folder / f"{name}.png")


def _rigged(ship: Callable[[Rig], Model]) -> list[tuple[Model, float]]:
    return [(ship(Rig(BEARINGS[way][1], fine=False)), BEARINGS[way][0]) for way in vessels.HEADINGS]


def _chart_sheet(headings: list[tuple[Model, float]], liveries: Iterable[Swaps]) -> Indices:
    """A row for each livery, of each heading's frames in turn."""
    reliefs = [light(above_water(m), View(yaw, CHART_PITCH, CHART_SCALE), 3.4, 0.6) for m, yaw in headings]
    frames = range(vessels.CHART_FRAMES)
    return np.block([[_bobbing(r, swaps, frame) for r in reliefs for frame in frames] for swaps in liveries])


def _bobbing(relief: Relief, swaps: Swaps, frame: int) -> Indices:
    image = shift(framed(relief.sprite(swaps=swaps), vessels.CHART_SIZE, vessels.CHART_ANCHOR), 0, BOB[frame])
    wet = blur(_waterline(relief, CHART_PITCH, image.shape, vessels.CHART_ANCHOR), 2)
    rows, columns = np.indices(image.shape)
    froth = wet * (0.4 + noise(columns / 2.5 + frame * 0.8, rows / 1.5, 3))
    foam = np.select([froth > 0.1, froth > 0.055], [INDEX["sea4"], INDEX["sea3"]], CLEAR)
    return np.where(image == CLEAR, foam, image)


def _waterline(relief: Relief, pitch: float, shape: tuple[int, ...], anchor: tuple[int, int]) -> Indices:
    """1 at each pixel where the model meets the water."""
    across, away, _ = relief.cloud[:, relief.cloud[2] < 2.2]
    wet = np.zeros(shape, int)
    rows = np.rint(away * turn(x=pitch)[2, 1] + anchor[1]).astype(int)
    wet[rows.clip(0, shape[0] - 1), np.rint(across + anchor[0]).astype(int).clip(0, shape[1] - 1)] = 1
    return wet


def _pictures(model: Model, yaw: float, liveries: Iterable[Swaps]) -> Indices:
    relief = light(above_water(model), View(yaw, DUEL_PITCH, DUEL_SCALE, samples=2), 2.6, 0.45)
    size, anchor = vessels.PICTURE_SIZE, vessels.PICTURE_ANCHOR
    rows, columns = np.indices(size[::-1])
    wet = _waterline(relief, DUEL_PITCH, size[::-1], anchor)
    wet = np.max([shift(wet, across, down) for across in (-12, -6, 0, 6, 12) for down in (0, 2)], 0)
    froth = blur(wet, 3) * (0.15 + noise(columns / 7, rows / 2.4, 3) * 1.2)
    foam = shade("sea2 sea3 sea4 stone3", (froth - 0.16) * 8)
    images = (framed(relief.sprite(swaps=swaps), size, anchor) for swaps in liveries)
    return np.vstack([np.where(froth > np.where(image == CLEAR, 0.13, 0.3), foam, image) for image in images])


def _bust(relief: Relief, swaps: Swaps, tones: str) -> Indices:
    bust = framed(relief.sprite(swaps=swaps), vessels.BUST_SIZE, FACE_AT)
    rows, columns = np.indices(bust.shape)
    x, y = columns - FACE_AT[0], rows - FACE_AT[1] + 6
    rays, reach = np.sin(np.arctan2(x, y) * 16) > 0, np.hypot(x, y)
    ground = shade(f"ink1 {tones}", np.select([reach < 76, reach < 79], [2, 3], rays))
    return np.where(bust == CLEAR, ground, bust)
