"""Draws every shipped ground map on one sheet, for the manual: `python -m tools.map_sheet [PNG or JPG]`."""

import argparse
import os
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.content.folders import MAPS
from game.content.theatres import load_map
from game.render.ground.overview import draw_overview
from game.render.palette import INK, STONE
from game.render.surfaces import opaque_surface

SHEET = Path(__file__).resolve().parents[1] / "docs" / "images" / "lands.jpg"
COLUMNS, PICTURE, CAPTION, GAP = 4, (440, 248), 26, 6
_SHOWN = 0.86
"""Of an overview's width: its margins are empty."""


def sheet(paths: list[Path]) -> Surface:
    maps = [loaded for loaded in map(load_map, paths) if loaded.theatre == "ground"]
    across, down = PICTURE[0] + GAP, PICTURE[1] + CAPTION + GAP
    page = opaque_surface((COLUMNS * across + GAP, -(-len(maps) // COLUMNS) * down + GAP))
    page.fill(INK[0])
    font = pygame.Font(None, 22)
    for number, loaded in enumerate(maps):
        row, column = divmod(number, COLUMNS)
        place = Rect((GAP + column * across, GAP + row * down), PICTURE)
        whole = draw_overview(loaded.tiled, loaded.scenario, zones=False)
        middle = whole.subsurface(place.fit(whole.get_rect().scale_by(_SHOWN)))
        page.blit(pygame.transform.smoothscale(middle, PICTURE), place)
        title = font.render(loaded.scenario.title, True, STONE[3])
        page.blit(title, title.get_rect(center=(place.centerx, place.bottom + CAPTION // 2)))
    return page


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.map_sheet", description=__doc__)
    parser.add_argument("output", nargs="?", type=Path, default=SHEET)
    output = parser.parse_args().output
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.font.init()
    paths = [path for folder in ("campaign", "ground") for path in sorted((MAPS / folder).glob("*.tmx"))]
    pygame.image.save(sheet(paths), output)


if __name__ == "__main__":
    main()
