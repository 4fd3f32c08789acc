"""Writes the example mod's pictures and sounds."""

from pathlib import Path

import numpy as np
import pygame
from pygame import Surface

from game.content.mods.manifest import COVER
from game.content.mods.pictures import SHEET_ROWS
from game.render.cards import HORIZON, sky, swell
from game.render.palette import EARTH, INK
from game.render.picture_files import picture_at
from game.render.sheet_cells import cell_of
from game.render.vessels import PICTURE_SIZE
from tools.art.cards.bake import in_each_colour
from tools.art.colours import Indices, blank, save_png
from tools.art.figures.bake import bake_figure
from tools.art.figures.portraits import draw_portraits
from tools.art.figures.sheets import ANCHOR, TIMINGS, draw_frame
from tools.art.icons.bake import picture
from tools.art.lamplighters import models
from tools.art.lamplighters.ground import bake_ground
from tools.art.lamplighters.icons import ICONS
from tools.art.sound import instruments
from tools.art.sound.bake import record, record_theme, write_ogg
from tools.art.sound.effects import PLAIN, SOFT, Effect
from tools.art.sound.themes import Accompaniment, Theme, Tune
from tools.art.sound.waves import mix
from tools.art.vessels.bake import bake_ship, captain_sheet

_FRAME = 96
_SOUNDS = {
    "beacon": Effect(PLAIN, lambda f: f.room(mix(f.whoosh(0.3, 400, 2600), (0.22, f.bell(587, 1.1))))),
    "kindle": Effect(SOFT, lambda f: mix(f.sizzle(0.25, 3200), (0.12, f.hum(0.6, 294, 440)))),
}
_WALTZ = "A4 D5 E5 | F5:2 D5 | C5 F5 A5 | G5:2 E5 | F5 E5 D5 | Bb4:2 D5 | E5 C#5 A4 | D5:2 -"
_THEME = Theme(
    72,
    3,
    "Dm Bb F C Dm Gm A Dm",
    (
        Tune(instruments.concertina, 0, _WALTZ, 0.4),
        Accompaniment(instruments.harp, "A2", "023432", 0.4, -0.3),
        Accompaniment(instruments.bass, "A1", "0", 0.35),
    ),
    2.5,
    (200, 1100, 0.02),
)


def bake(assets: Path) -> None:
    mod = assets.parent / "mods" / "lamplighters"
    bake_figure("lamplighter", models.LAMPLIGHTER, mod / "sprites" / "units")
    bake_ship("lightship", models.lightship, mod / "sprites" / "vessels")
    _bake_small_pictures(mod / "sprites")
    bake_ground(mod)
    _bake_sounds(mod / "sounds")
    pygame.image.save(_cover(mod / "sprites"), mod / COVER)


def _bake_small_pictures(sprites: Path) -> None:
    save_png(_simple_sheet(), sprites / "units" / "snuffer-sheet.png")
    save_png(draw_portraits(models.SNUFFER)[2], sprites / "units" / "snuffer-portrait.png")
    for name, draw in ICONS.items():
        save_png(picture(draw()), sprites / "icons" / f"{name}.png")
    save_png(in_each_colour(models.signal_lamp()), sprites / "cards" / "art" / "signal_lamp.png")
    save_png(captain_sheet(models.keeper()), sprites / "vessels" / "busts" / "keeper.png")


def _bake_sounds(folder: Path) -> None:
    (folder / "music").mkdir(parents=True, exist_ok=True)
    write_ogg(folder / "music" / "lamplight.ogg", record_theme(_THEME, "lamplight"))
    for name, effect in _SOUNDS.items():
        write_ogg(folder / f"{name}.ogg", record(effect, name))


def _simple_sheet() -> Indices:
    rows = {name: timing.frames for name, timing in TIMINGS.items() if name in SHEET_ROWS}
    sheet = blank(_FRAME * max(rows.values()), _FRAME * len(rows))
    left, top = ANCHOR[0] - _FRAME // 2, ANCHOR[1] + 16 - _FRAME
    for row, (animation, frames) in enumerate(rows.items()):
        drawn = [draw_frame(models.SNUFFER, animation, step, "se")[2] for step in range(frames)]
        strip = np.hstack([frame[top : top + _FRAME, left : left + _FRAME] for frame in drawn])
        sheet[row * _FRAME : (row + 1) * _FRAME, : strip.shape[1]] = strip
    return sheet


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
