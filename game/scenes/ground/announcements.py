"""The latest lines of the log and the banners, kept off the figures and cells that they are about."""

from collections.abc import Iterable

from pygame import Rect

from game import ui
from game.render.palette import Colour
from game.rules.core.grid import Cell
from game.rules.ground.events import Broke, Event, TurnBegan
from game.scenes.ground import clearance, status
from game.scenes.ground.board import Board
from game.scenes.ground.log import Log
from game.scenes.log import Line
from game.scenes.parts.prompts import BANNER_HEIGHT, banner

_TURN_SECONDS = 1.1
_BANNER_PLACES = (0.2, 0.11, 0.6, 0.3, 0.5, 0.4)
"""How far down the window, best first. None is where the log may be."""
_FAINT = 0.3
"""The strength of a banner once the camera has brought its subject under it."""
_LOG_SIZE, _LOG_TOP = (600, 62), 10
_ABOVE_THE_HINTS = status.BAR_HEIGHT + 72


class LatestLines:
    """At the top of the window or above the hints. They stay where they are until they hide something."""

    def __init__(self, board: Board) -> None:
        self._board, self._below = board, False

    def place(self, canvas: ui.Canvas, log: Log, aimed_at: Iterable[Cell] = ()) -> list[Line]:
        """Sets the log's `top`, and gives the lines."""
        now, sprites = self._board.timeline.now, self._board.sprites
        if not (subjects := log.recent_subjects(now)):
            self._below = False
            return []
        figures = {sprites[unit].unit.cell for one in subjects for unit in one.units if unit < len(sprites)}
        cells = {*aimed_at, *(cell for one in subjects for cell in one.cells)}
        about = clearance.bodies(canvas, self._board, cells, figures)
        top = Rect((0, _LOG_TOP), _LOG_SIZE).move_to(centerx=canvas.area.centerx)
        places = top, top.move_to(bottom=canvas.area.height - _ABOVE_THE_HINTS)
        here, there = (clearance.covered(places[below], about) for below in (self._below, not self._below))
        self._below ^= there < here / 2
        log.top = places[self._below].top
        return [log.lines[at] for at in log.recent_places(now)]


class Banner:
    """Of a turn that begins, a garrison that breaks, or the verdict."""

    _place: int | None

    def __init__(self, board: Board, turn: TurnBegan) -> None:
        self._board, self.turn, self.breaking = board, turn, False
        self._raise(turn.side)

    def hear(self, event: Event) -> None:
        if isinstance(event, TurnBegan):
            self.turn, self.breaking = event, False
            self._raise(event.side)
        elif isinstance(event, Broke):
            self.breaking = True
            self._raise(event.side)

    def conclude(self) -> None:
        self._raise(None)

    def node(self, canvas: ui.Canvas, words: str, colour: Colour) -> ui.Node:
        seconds = self._board.timeline.now - self._since
        share = seconds / _TURN_SECONDS
        strength = seconds * 5 if self._side is None else min(share * 8, (1 - share) * 4)
        if strength <= 0:
            return ui.Space()
        standing = [sprite.unit for sprite in self._board.sprites if sprite.alpha]
        everyone = clearance.bodies(canvas, self._board, (), [unit.cell for unit in standing])
        about = [box for box, unit in zip(everyone, standing, strict=True) if self._side in (None, unit.side)]
        width, height = canvas.area.size
        bands = [Rect(0, place * height, width, BANNER_HEIGHT) for place in _BANNER_PLACES]
        if self._place is None:
            hidden = [(clearance.covered(band, about), clearance.covered(band, everyone)) for band in bands]
            self._place = hidden.index(min(hidden))
            self._hidden = hidden[self._place][0]
        band = bands[self._place]
        if clearance.covered(band, about) > self._hidden:
            strength = min(strength, _FAINT)
        return banner(words, colour, strength).align(y=ui.TOP).pad(top=band.top)

    def _raise(self, side: int | None) -> None:
        self._side, self._since, self._hidden = side, self._board.timeline.now, 0
        self._place = None
