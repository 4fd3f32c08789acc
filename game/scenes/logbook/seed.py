"""A voyage's seed, as it is typed or passed on through the clipboard."""

import pygame

from game import ui
from game.match.match_options import SEED
from game.reading.findings import Malformed
from game.scenes.app import App
from game.scenes.saves.background_saver import Notice
from game.words import tr


def seed_in(text: str) -> int | None:
    try:
        seed = SEED.kind.read(text, SEED.key)
    except Malformed:
        return None
    assert isinstance(seed, int)
    return seed


def why_no_seed(text: str) -> str:
    return tr("A seed is a whole number, of up to 18 digits.") if seed_in(text) is None else ""


def pasted_seed() -> int | None:
    try:
        return seed_in(pygame.scrap.get_text()[:100])
    except (pygame.error, UnicodeError):
        return None


def copy_control(app: App, seed: int) -> ui.Control:
    def copy() -> None:
        try:
            pygame.scrap.put_text(str(seed))
        except pygame.error:
            app.notify(Notice(tr("There is no clipboard to copy it to."), bad=True))
        else:
            app.notify(Notice(tr("The seed {seed} is copied.", seed=seed)))

    tip = ui.Tip(tr("Copy the seed"), (tr("A friend who types it sails the same seas."),))
    return ui.Control("copy seed", copy, tip=tip)
