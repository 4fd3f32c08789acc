"""Choosing the chart, and who sails for each faction."""

from functools import partial

from pygame import Rect

from game.ai.policy import LEVELS
from game.content.loaded import LoadedMap
from game.content.sea.catalogue import load_catalogue
from game.match.game_info import info_of
from game.match.record import GameInfo
from game.match.spec import PERSON
from game.rules.sea.scenario import MOST_FACTIONS, Scenario
from game.scenes.app import App, Scene
from game.scenes.backdrop import cover
from game.scenes.dropped import begin_triggered
from game.scenes.map_pages import read_map_pages
from game.scenes.sea import wording
from game.scenes.sea.how_to_play import HowToPlay
from game.scenes.sea.map_page import Page, draw_page
from game.scenes.sea.match_setup import new_match
from game.scenes.sea.port.pictures import figurehead, painting
from game.scenes.session import begin, new_seed
from game.scenes.setup_panels import MapList
from game.scenes.theatres import LEVEL_NAMES
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.grid import grid
from game.ui.theme import FAINT, PANEL, RAISED, SIDE_TEXT
from game.words import tr, tr_later, tr_n

_ROWS, _SEAT = 7, 124
_SEATS = {
    PERSON: tr_later("Somebody at this keyboard. Several people take turns, and hand over behind a screen."),
    "random": tr_later("Acts by lot. For trying things out."),
    "easy": tr_later("Trades and fights, without much foresight."),
    "normal": tr_later("Trades well, refits, and picks the fights that it can win."),
    "hard": tr_later("Looks ahead, and plans several moves together. It gets no bonuses."),
}


class Setup(Scene):
    """`Setup(app)` is what the title screen opens. After a game it is given that game's seats and chart."""

    def __init__(self, app: App, seats: dict[int, str] | None = None, after: GameInfo | None = None) -> None:
        super().__init__(app, Controls(focus="sail"))
        self._seats = dict.fromkeys(range(1, MOST_FACTIONS + 1), "normal") | (seats or {1: PERSON})
        self._catalogue, self._pages = load_catalogue(), read_map_pages("sea", Page)
        infos = [page.loaded and info_of(page.loaded) for page in self._pages]
        self._list = MapList("sea", tr("Chart"), self._pages, _ROWS, wording.objective, footnote=_draw_terms)
        if after and after in infos:
            self._list.choose((infos.index(after) + 1) % len(infos))

    def draw(self, canvas: Canvas) -> None:
        cover(canvas, painting(in_port=True), dim=True)
        (x, y), page = canvas.page.topleft, self._pages[self._list.chosen]
        self._list.draw(canvas, self.controls, Rect(x + 12, y + 12, 250, 642))
        draw_page(canvas, self.controls, Rect(x + 272, y + 12, 676, 696), page, self._catalogue)
        why_not = tr("This chart cannot be played.")
        if page.loaded:
            self._draw_seats(canvas, Rect(x + 958, y + 12, 310, 556), page.loaded.scenario)
            manned = any(self._seats[side] == PERSON for side in page.loaded.scenario.sides)
            why_not = "" if manned else tr("Give at least one faction to a person.")
        back = Control("back", self.app.pop, "cancel", rect=Rect(x + 12, y + 664, 250, 44))
        widgets.button(canvas, self.controls, back, tr("Back"))
        how_to_play = Control(
            "help", lambda: self.app.push(HowToPlay(self.app)), "help", rect=Rect(x + 958, y + 580, 310, 46)
        )
        widgets.button(canvas, self.controls, how_to_play, tr("How to play"))
        sail = Control(
            "sail", self._confirm, "proceed", why_not=why_not, rect=Rect(x + 958, y + 638, 310, 70)
        )
        widgets.button(canvas, self.controls, sail, tr("Set sail"), primary=True, size=24)

    def _confirm(self) -> None:
        if loaded := self._pages[self._list.chosen].loaded:
            self.depart(loaded, self._seats)

    def depart(self, loaded: LoadedMap[Scenario], seats: dict[int, str]) -> None:
        if loaded.triggers:
            begin_triggered(self.app, loaded.path, seats)
        else:
            begin(self.app, new_match(loaded, seats, new_seed()))

    def _draw_seats(self, canvas: Canvas, rect: Rect, scenario: Scenario) -> None:
        kit.panel(canvas, rect, tr("Factions"), tr("this chart has {count}", count=scenario.factions))
        for side in scenario.sides:
            top = rect.top + 50 + (side - 1) * _SEAT
            kit.framed(canvas, figurehead(self._catalogue, side), Rect(rect.left + 14, top, 82, 106))
            left = rect.left + 106
            kit.badge(canvas, side, (left + 6, top + 10), 5)
            name = tr(self._catalogue.names.factions[side - 1])
            canvas.text(name, (left + 20, top + 10), 19, SIDE_TEXT[side], "title", fit=164)
            person, random = Rect(left, top + 30, 114, 36), Rect(left + 118, top + 30, 74, 36)
            boxes = [person, random, *grid(Rect(left, top + 71, 192, 36), len(LEVELS) - 1, 1, 4)]
            for seat, box in zip((PERSON, *LEVELS), boxes, strict=True):
                label = tr("A person") if seat == PERSON else tr(LEVEL_NAMES[seat])
                take = partial(self._seats.__setitem__, side, seat)
                control = Control(f"seat {side} {seat}", take, tip=Tip(label, (tr(_SEATS[seat]),)), rect=box)
                widgets.choice(
                    canvas, self.controls, control, label, chosen=self._seats[side] == seat, size=13
                )
        for empty in range(scenario.factions, MOST_FACTIONS):
            box = Rect(rect.left + 14, rect.top + 48 + empty * _SEAT, rect.width - 26, 110)
            kit.plate(canvas, box, PANEL, RAISED)
            canvas.text(tr("No seat on this chart"), box.center, 14, FAINT, align=CENTRE)


def _draw_terms(canvas: Canvas, line: Rect, scenario: Scenario) -> None:
    rounds = tr_n("{n} round", "{n} rounds", scenario.round_limit)
    canvas.text(rounds, line.midright, 12, FAINT, align=RIGHT)
    for side in scenario.sides:
        kit.badge(canvas, side, (line.left - 12 + side * 17, line.centery))
