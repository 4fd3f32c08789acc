"""Whatever a player presses, and whenever, the game carries on."""

import random

import pygame
import pytest

from game.scenes.theatres import TITLES
from game.ui.keys import BINDINGS

SIZES = ((1280, 720), (700, 600), (640, 360), (200, 120), (1, 1))
ACTS = 120
# Taken seldom, or no game would ever get far.
WAYS_OUT = ("back", "title", "leave", "Leave to the title", "Start again")


class Monkey:
    def __init__(self, player, theatre, seed):
        self.player, self.theatre, self.luck = player, theatre, random.Random(seed)
        self.games = set()

    def act(self):
        """Several inputs may arrive within one frame, as they do after a stall."""
        deeds = {self.press: 30, self.click: 22, self.key: 38, self.wheel: 4, self.idle: 5, self.resize: 2}
        for deed in self.luck.choices(list(deeds), list(deeds.values()), k=self.luck.choice((1, 1, 1, 3))):
            deed()
        self.player.wait()
        if session := self.player.scene.session:
            self.games.add(session.match)

    def press(self):
        controls = [control for control in self.player.controls.values() if control.press]
        if controls:
            (control,) = self.luck.choices(controls, [self._appeal(control) for control in controls])
            self._click_at(self.player.pixel_of(control.name), pygame.BUTTON_LEFT)

    def click(self):
        width, height = self.player.app.canvas.screen.get_size()
        pixel = round(self.luck.triangular(0, width)), round(self.luck.triangular(0, height))
        self._click_at(pixel, self.luck.choice((pygame.BUTTON_LEFT,) * 5 + (pygame.BUTTON_RIGHT,)))

    def key(self):
        key = BINDINGS[self.luck.choice([*BINDINGS, *("confirm", "proceed", "next_target") * 5])][0]
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.player.post(kind, key=key, mod=0)
        self.player.post(pygame.TEXTINPUT, text=self.luck.choice(("a", "../", "Ж", "海")))

    def wheel(self):
        self.player.post(pygame.MOUSEWHEEL, x=0, y=self.luck.choice((-1, 1)))

    def idle(self):
        self.player.wait(3)

    def resize(self):
        width, height = self.luck.choice(SIZES)
        pygame.display.set_mode((width, height), pygame.RESIZABLE)
        self.player.post(pygame.WINDOWSIZECHANGED, x=width, y=height)
        self.player.wait()

    def _appeal(self, control):
        if control.name in WAYS_OUT:
            return 0.1
        return 12 if control.key == "proceed" or control.name == self.theatre else 1

    def _click_at(self, pixel, button):
        self.player.post(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.player.post(kind, pos=pixel, button=button)


def let_loose(player, monkeypatch, theatre, seed):
    """In one theatre, and with no way to quit."""
    monkeypatch.setattr("secrets.randbits", random.Random(seed).getrandbits)
    monkeypatch.setattr("game.scenes.title.TITLES", {theatre: TITLES[theatre]})
    monkeypatch.setattr(player.app, "quit", lambda: None)
    player.wait()
    return Monkey(player, theatre, seed)


@pytest.mark.parametrize("theatre", TITLES)
def test_random_input_from_the_title_screen_breaks_nothing(player, monkeypatch, theatre):
    monkey = let_loose(player, monkeypatch, theatre, seed=1)
    for _ in range(ACTS):
        monkey.act()
    assert any(game.steps for game in monkey.games)
