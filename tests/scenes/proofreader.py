"""Watches a scene being drawn, and lists text that is cut short, spills, overlaps or is not translated."""

import re
import unicodedata
from collections import defaultdict
from contextlib import contextmanager, nullcontext
from copy import copy
from typing import NamedTuple
from unittest.mock import patch

from pygame import FRect, Surface

from game.scenes.dialog import Popup
from game.scenes.fleet import landmarks
from game.scenes.ground import outcomes
from game.scenes.menus.key_settings import KeySettings
from game.scenes.page import Page
from game.scenes.sea.chart import board
from game.scenes.window import legend
from game.ui import shapes
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import Tip
from game.ui.fonts import font_for
from game.ui.input.labels import in_use
from tests.scenes.pad import ways_from
from tests.scenes.unpainted import Unpainted, closed_screen, without_backgrounds

SETTINGS = (((1280, 720), 0.8), ((1280, 720), 0), ((3840, 2160), 0.8), ((3840, 2160), 0))
"""The smallest and largest window, each at the smallest and largest scale."""

_ON_THE_MAP = {"chip", "draw_tag", "ship_plaque", "stack_plaque"}
"""Labels that move with the map, and so pass under the panels, as does text with a halo."""
_SLACK = 1.5
_PLAIN = re.compile(r"(?<![^\W\d])[A-Za-z]{3,}(?![^\W\d])")
_ACCENTABLE = set("aceinosuyz")


class Mark(NamedTuple):
    kind: str
    rect: FRect
    words: str = ""


class Proofreader:
    def __init__(self, app):
        self.app = app
        self.faults = set()
        self.english = set()
        """Words that the pseudo-locale would have accented."""
        self.scenes = set()
        self._marks = defaultdict(list)
        self._inside = []

    def read_at_every_size(self):
        """A kind of scene is also painted at each, the first time that it is met."""
        usual = self.app.canvas
        kind, screen = (
            (Unpainted, closed_screen) if type(self.app.scene) in self.scenes else (Canvas, Surface)
        )
        if isinstance(self.app.scene, Page | Popup) and not self.app.scene.busy:
            self._compare_with_a_fresh_drawing()
        with without_backgrounds() if kind is Unpainted else nullcontext():
            for size, scale in SETTINGS:
                self.app.canvas = kind(screen(size), scale)
                self.read()
            self.app.canvas = kind(screen((1280, 800)), footer=legend.HEIGHT)
            self._read_with_a_controller()
        self.app.canvas = usual
        self.app.frame(0)

    def _read_with_a_controller(self):
        """On a handheld's screen: no talk of a mouse or keys, and a way to everything that can be pressed."""
        scene = self.app.scene
        with patch.object(in_use, "pad", new=True):
            self.read()
            controls = copy(scene.controls)
            controls.browsing |= not controls.steered
            controls.keep_focus()
            reached = ways_from(controls) if controls.attended in controls.choices() else {}
            lost = [one.name for one in controls.choices() if one.press and one.name not in reached]
        tips = (
            line for one in controls.listed.values() for line in (one.why_not, *(one.tip or Tip("")).lines)
        )
        said = [*tips, *(mark.words for marks in self._marks.values() for mark in marks)]
        faults = [f"a controller cannot reach {name!r}" for name in lost]
        if not isinstance(scene, KeySettings):
            faults += [f"{words!r} is no use with a controller" for words in said if _names_a_device(words)]
        self.faults |= {f"{type(scene).__name__}: {fault}" for fault in faults}

    def read(self):
        """The top scene, as it is now."""
        scene, canvas = self.app.scene, self.app.canvas
        self._marks.clear()
        with self._watching():
            scene.controls.begin()
            # A new canvas has no pictures kept.
            scene.draw(type(canvas)(canvas.screen, canvas.scale, canvas.footer.height))
        self.scenes.add(type(scene))
        for drawn_on, marks in self._marks.items():
            for fault in _faults(marks, FRect(drawn_on.area)):
                self.faults.add(f"{type(scene).__module__}.{type(scene).__name__}: {fault}")

    def _compare_with_a_fresh_drawing(self):
        scene, usual, pictures = self.app.scene, self.app.canvas, []
        for canvas in (usual, Canvas(usual.screen, usual.scale)):
            canvas.screen.fill("black")
            scene.controls.begin()
            scene.draw(canvas)
            pictures.append(canvas.screen.get_buffer().raw)
        if pictures[0] != pictures[1]:
            self.faults.add(f"{type(scene).__name__}: what was cached is out of date")

    @contextmanager
    def _watching(self):
        def text(canvas, words, at, size=14, colour=(255, 255, 255), face="body", align=LEFT, **how):
            shown, pixels = canvas.fitted(words, size, face, how.get("fit", 0))
            width, height = font_for(shown, face, pixels).size(shown)[0] / canvas.scale, pixels / canvas.scale
            rect = FRect(at[0] - width * align, at[1] - 0.4 * height, width, 0.8 * height)
            if words.strip() and not how.get("halo") and _ON_THE_MAP.isdisjoint(self._inside):
                self._marks[canvas].append(Mark("text" if shown == words else "cut", rect, words))
            if "key_cap" not in self._inside:
                self.english |= {word for word in _PLAIN.findall(words) if _ACCENTABLE & set(word.lower())}
            return real_text(canvas, words, at, size, colour, face, align, **how)

        def watched(module, name, mark=None):
            real = getattr(module, name)

            def draw(canvas, *args, **how):
                if mark and _ON_THE_MAP.isdisjoint(self._inside):
                    self._marks[canvas].append(mark(*args))
                if mark is ground and isinstance(canvas, Unpainted):
                    return None
                self._inside.append(name)
                try:
                    return real(canvas, *args, **how)
                finally:
                    self._inside.pop()

            return patch.object(module, name, draw)

        def ground(rect, *_):
            return Mark("trim" if "button" in self._inside else "ground", FRect(rect))

        real_text = Canvas.text
        with (
            patch.object(Canvas, "text", text),
            watched(shapes, "plate", ground),
            watched(shapes, "panel", ground),
            watched(shapes, "chip"),
            watched(board, "ship_plaque"),
            watched(board, "stack_plaque"),
            watched(outcomes, "draw_tag"),
            watched(landmarks, "draw_tag"),
            watched(shapes, "key_cap"),
            watched(shapes, "button", lambda rect, *_: Mark("button", FRect(rect), "a button")),
        ):
            yield


def _names_a_device(words):
    plain = unicodedata.normalize("NFKD", words).encode("ascii", "ignore").decode()
    return re.search(r"\b([Cc]licks?|[Mm]ouse|arrows pick|Esc|Enter|Tab|F[359]|F11)\b", plain)


def _faults(marks, area):
    marks = [mark for mark in marks if mark.kind != "trim"]
    for at, (kind, rect, words) in enumerate(marks):
        if kind == "ground":
            continue
        core = rect.inflate(-2 * _SLACK, -2 * _SLACK)
        if kind == "cut":
            yield f"{words!r} is cut short"
        if not area.contains(core):
            yield f"{words!r} leaves the screen"
        grounds = [mark.rect for mark in marks[:at] if mark.kind in ("ground", "button")]
        if kind != "button":
            under = next((ground for ground in reversed(grounds) if ground.colliderect(core)), area)
            if not under.contains(core):
                yield f"{words!r} crosses the edge of a box"
        for later in marks[at + 1 :]:
            if later.kind == "ground" and later.rect.contains(core):
                break  # wholly hidden, by a box that is meant to lie over it
            if later.rect.colliderect(core) and not (kind == "button" and rect.contains(later.rect)):
                yield f"{words!r} is overlapped by {repr(later.words) if later.words else 'a box'}"
                break
