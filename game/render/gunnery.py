"""The look of a bombardment on the chart: its button, its reticle and its shots. All load on first use."""

from typing import Literal, get_args

from pygame import Surface

from game.content.folders import SPRITES
from game.render.effects import Effect
from game.render.frame import Frame
from game.render.sheet_cells import cell_of

ButtonLook = Literal["normal", "hover", "pressed", "disabled"]
Burst = Literal["muzzle", "hit", "miss", "splash"]
"""Smoke at the gun; and a shot that strikes home, throws up earth, or falls in the water."""
Missile = Literal["ball", "boulder", "bolt", "shell", "rocket", "embers"]

GUNNERY = SPRITES / "gunnery"
BUTTON_SIZE = (48, 48)
RETICLE_SIZE, RETICLE_FRAMES, RETICLE_SECONDS = (64, 64), 6, 0.9
BURST_SIZE, BURST_ANCHOR, BURST_FRAMES, BURST_SECONDS = (72, 72), (36, 48), 10, 0.6
MISSILE_SIZE, MISSILE_FRAMES, MISSILE_SECONDS = (40, 40), 4, 0.24

_MISSILES: dict[str, Missile] = {
    "catapult": "boulder",
    "trebuchet": "boulder",
    "ballista": "bolt",
    "mortar": "shell",
    "howitzer": "shell",
    "bomb_ketch": "shell",
    "rocket_cart": "rocket",
    "ember_thrower": "embers",
}


def bombard_button(look: ButtonLook) -> Surface:
    """A round button of `BUTTON_SIZE`, with a cannon on it."""
    return cell_of(GUNNERY / "button.png", BUTTON_SIZE, get_args(ButtonLook).index(look), 0)


def reticle(seconds: float, *, allowed: bool = True) -> Frame:
    """Anchored on the target cell's middle. Where no shot is allowed it is grey and struck through."""
    column = int(seconds / RETICLE_SECONDS * RETICLE_FRAMES) % RETICLE_FRAMES
    return _centred(cell_of(GUNNERY / "reticle.png", RETICLE_SIZE, column, int(not allowed)))


def burst(name: Burst) -> Effect:
    """Anchored on the spot where it happens."""
    row = get_args(Burst).index(name)
    images = (cell_of(GUNNERY / "bursts.png", BURST_SIZE, column, row) for column in range(BURST_FRAMES))
    return Effect(tuple(Frame(image, BURST_ANCHOR) for image in images), BURST_SECONDS, loops=False)


def missile(kind: str) -> Effect:
    """What a kind of gun or ship throws, pointing right and anchored on its middle; by default, a ball."""
    row = get_args(Missile).index(_MISSILES.get(kind, "ball"))
    images = (
        cell_of(GUNNERY / "missiles.png", MISSILE_SIZE, column, row) for column in range(MISSILE_FRAMES)
    )
    return Effect(tuple(map(_centred, images)), MISSILE_SECONDS, loops=True)


def burns_powder(kind: str) -> bool:
    """Whether its shot leaves in a cloud of smoke."""
    return _MISSILES.get(kind) not in ("boulder", "bolt")


def _centred(image: Surface) -> Frame:
    return Frame(image, image.get_rect().center)
