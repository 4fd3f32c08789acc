"""Sends seeded random clicks, keys and resizes through the game: python -m tests.scenes.monkey"""

import argparse
import os
import random
from collections import Counter
from contextlib import contextmanager
from functools import partial
from itertools import count, cycle
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame

from game.scenes.theatres import TITLES
from game.ui.input.keys import KEYED, bindings
from game.words import tr
from tests.scenes.driver import Player
from tests.scenes.proofreader import Proofreader

SIZES = ((1280, 720), (1280, 720), (1500, 740), (700, 600), (640, 360), (200, 120), (1, 1))
SITTING = 1000
"""Inputs, after which it starts afresh with the next seed."""
# Taken seldom, or no game would ever get far.
WAYS_OUT = ("back", "title", "leave", "Leave to the title", "Start again", "Settings", "settings")


class Monkey:
    def __init__(self, player, theatre, seed):
        self.player, self.theatre, self.luck = player, theatre, random.Random(seed)
        self.games = set()
        self.inputs = 0

    def act(self):
        """Several inputs may arrive within one frame, as they do after a stall."""
        if self.luck.random() < 0.8:
            self.player.look()
        deeds = {
            self.press: 30,
            self.click: 22,
            self.key: 30,
            self.pad: 8,
            self.wheel: 4,
            self.idle: 5,
            self.resize: 2,
        }
        for deed in self.luck.choices(list(deeds), list(deeds.values()), k=self.luck.choice((1, 1, 1, 3))):
            deed()
            self.inputs += deed != self.idle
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
        staying = [action for action in KEYED if action != "quit"]
        action = self.luck.choice([*staying, *("confirm", "proceed", "next_target") * 5])
        key, mod = bindings.table[action][0]
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.player.post(kind, key=key, mod=mod)
        self.player.post(pygame.TEXTINPUT, text=self.luck.choice(("a", "../", "Ж", "海")))

    def pad(self):
        post = partial(self.player.post, instance_id=0)
        for _ in range(self.luck.randint(1, 4)):
            button, axis = self.luck.randrange(15), self.luck.randrange(6)
            post(pygame.CONTROLLERAXISMOTION, axis=axis, value=self.luck.choice((-32768, 0, 0, 32767)))
            post(pygame.CONTROLLERBUTTONDOWN, button=button)
            post(pygame.CONTROLLERBUTTONUP, button=button)
        if self.luck.random() < 0.3:
            post(pygame.CONTROLLERDEVICEREMOVED)

    def wheel(self):
        self.player.scroll(up=self.luck.choice((-1, 1)))

    def idle(self):
        self.player.wait(3)

    def resize(self):
        self.player.resize(self.luck.choice(SIZES))

    def _appeal(self, control):
        if control.name in (*WAYS_OUT, *map(tr, WAYS_OUT)):
            return 0.1
        return 12 if control.key == "proceed" or control.name == self.theatre else 1

    def _click_at(self, pixel, button):
        self.player.post(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.player.post(kind, pos=pixel, button=button)


@contextmanager
def let_loose(player, seed, theatre=None):
    """With no way to quit. Given a theatre, the title screen offers no other."""
    titles = {theatre: TITLES[theatre]} if theatre else TITLES
    with (
        patch("secrets.randbits", random.Random(seed).getrandbits),
        patch("game.scenes.game_scene.perf_counter", count(step=0.0002).__next__),
        patch("game.scenes.menus.title.TITLES", titles),
        patch.object(player.app, "quit", lambda: None),
        patch("webbrowser.open"),
    ):
        player.wait()
        yield Monkey(player, theatre, seed)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--theatre", choices=TITLES, help="stay in this one")
    parser.add_argument("--proofread", action="store_true", help="list faults of layout in the pseudo-locale")
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    sent, seen, faults, english = 0, Counter(), set(), set()
    for seed, theatre in enumerate(cycle([args.theatre] if args.theatre else [*TITLES, None]), args.seed):
        with TemporaryDirectory() as home, patch.dict(os.environ, STARKEEL_HOME=home):
            print(f"seed {seed} in {theatre or 'every theatre'}, after {sent} inputs", flush=True)
            player = Player()
            reader = Proofreader(player.app)
            with let_loose(player, seed, theatre) as monkey:
                while monkey.inputs < min(SITTING, args.inputs - sent):
                    monkey.act()
                    seen[f"{type(player.scene).__module__}.{type(player.scene).__name__}"] += 1
                    if args.proofread and player.app.canvas.scale >= 1:
                        if player.app.settings.language != "pseudo":
                            player.app.prefer(language="pseudo")
                        reader.read()
            player.app.saver.finish()
        sent, faults, english = sent + monkey.inputs, faults | reader.faults, english | reader.english
        if sent >= args.inputs:
            break
    print(*(f"{frames:6} {scene}" for scene, frames in sorted(seen.items())), *sorted(faults), sep="\n")
    if english:
        print("Left in English:", *sorted(english))
    print(f"{sent} inputs in {len(seen)} scenes, without an error")


if __name__ == "__main__":
    main()
