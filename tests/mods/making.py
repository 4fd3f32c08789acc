"""Small mods and maps, made for a test."""

from pathlib import Path

import pygame

from game.content.drafts.field import FieldDraft
from game.content.reports import reports

HEROES, ENEMIES = "data/ground/heroes.toml", "data/ground/enemies.toml"
BRIGAND = '[brigand]\nlike = "raider"\nname = "Brigand"\nhp = 77\n'


def mod(folder, files=None):
    """`files` has a text, bytes or a picture for each path."""
    for place, contents in {"mod.toml": "", **(files or {})}.items():
        file = folder / place
        file.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(contents, pygame.Surface):
            pygame.image.save(contents, file)
        else:
            file.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return folder


def square(colour, size=(40, 60)):
    picture = pygame.Surface(size)
    picture.fill(colour)
    return picture


def duel_map(path, enemy="raider", **properties):
    """A knight against one enemy, on a strip of grass."""
    draft = FieldDraft.drawn("gggg gggg", **properties)
    draft.place("unit", (0, 0), kind="knight", side=1)
    draft.place("unit", (3, 1), kind=enemy, side=2)
    draft.write(path)
    return path


def errors(path):
    """With each file's path from the folder, in forward slashes."""
    faults = (fault for report in reports(path) for fault in report.errors)
    return [
        f"{Path(fault.file).as_posix()}: {fault.message}".removeprefix(f"{path.as_posix()}/")
        for fault in faults
    ]
