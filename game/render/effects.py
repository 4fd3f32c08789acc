"""Icons, and the short animations of fire, magic and missiles. Each is loaded when first asked for."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated

import msgspec
from pygame import Surface

from game.content.folders import SPRITES
from game.content.mods.pictures import names_in
from game.content.mods.stack import until_mods_change
from game.faults import BadFile, Fault
from game.render.frame import Frame
from game.render.picture_files import picture_at

EFFECTS = SPRITES / "effects"
ICONS = SPRITES / "icons"
FALLBACK_EFFECT = "spark"
FALLBACK_ICON = "starkeel"
LONGEST_SECONDS = 60
_PLAIN_FRAME_SECONDS = 1 / 12

_Count = Annotated[int, msgspec.Meta(gt=0)]


class _Strip(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One table of effects.toml: how to cut up the picture of the same name."""

    size: tuple[_Count, _Count]
    anchor: tuple[int, int]
    frames: _Count
    seconds: Annotated[float, msgspec.Meta(gt=0, le=LONGEST_SECONDS)]
    loops: bool = False


@dataclass(frozen=True)
class Effect:
    frames: tuple[Frame, ...]
    duration: float
    loops: bool

    def frame(self, seconds: float) -> Frame:
        """What shows this long after the start. An effect that does not loop holds its last frame."""
        count = len(self.frames)
        number = int(max(seconds, 0) / self.duration * count)
        return self.frames[number % count if self.loops else min(number, count - 1)]


@until_mods_change
def effect(name: str) -> Effect:
    """The effect of that name, or a spark if there is none. Missiles point right."""
    return _effect(EFFECTS, name if name in names_in(EFFECTS) else FALLBACK_EFFECT)


@until_mods_change
def icon(name: str) -> Surface:
    """The icon of that name, or the game's emblem if there is none."""
    return picture_at(ICONS / f"{name if name in names_in(ICONS) else FALLBACK_ICON}.png")


def weapon_icon(weapon: str, weapon_type: str) -> str:
    """The name of its own icon, if it has one."""
    return weapon if weapon in names_in(ICONS) else weapon_type


@cache
def _strips(folder: Path) -> dict[str, _Strip]:
    path = folder / "effects.toml"
    try:
        tables = msgspec.toml.decode(path.read_text(encoding="utf-8-sig"))
    except (OSError, UnicodeDecodeError, msgspec.DecodeError) as error:
        raise BadFile(Fault(str(path), f"cannot be read: {error}")) from error
    strips = {}
    for name, table in tables.items():
        try:
            strips[name] = msgspec.convert(table, _Strip)
        except msgspec.ValidationError as error:
            raise BadFile(Fault(str(path), f"[{name}]: {error}")) from error
    if FALLBACK_EFFECT not in strips:
        raise BadFile(Fault(str(path), f"needs a [{FALLBACK_EFFECT}] table"))
    return strips


def _plain_strip(picture: Surface) -> _Strip:
    """A mod's own effect is a row of square frames."""
    frames = max(1, picture.width // picture.height)
    size = (picture.width // frames, picture.height)
    return _Strip(size, (size[0] // 2, size[1] // 2), frames, frames * _PLAIN_FRAME_SECONDS)


@until_mods_change
def _effect(folder: Path, name: str) -> Effect:
    path = folder / f"{name}.png"
    picture = picture_at(path)
    strip = _strips(folder).get(name) or _plain_strip(picture)
    width, height = strip.size
    if name in _strips(folder) and picture.size != (width * strip.frames, height):
        wanted = f"{strip.frames} frames of {width}×{height} in a row"
        message = f"is {picture.width}×{picture.height}, but effects.toml describes {wanted}"
        raise BadFile(Fault(str(path), message))
    images = (picture.subsurface(number * width, 0, width, height) for number in range(strip.frames))
    return Effect(tuple(Frame(image, strip.anchor) for image in images), strip.seconds, strip.loops)
