"""Choosing the chart, and who sails for each faction."""

from functools import partial

from pygame import Rect

from game.ai.mind import LEVELS
from game.content.loaded import LoadedMap
from game.content.sea.catalogue import load_catalogue
from game.match.billing import billing_of
from game.match.record import Billing
from game.match.staging import PERSON
from game.rules.sea.scenario import MOST_FACTIONS, Scenario
from game.scenes.app import App, Scene
from game.scenes.atlas import add_random_map, label_of, read_atlas
from game.scenes.backdrop import cover
from game.scenes.dropped import begin_triggered
from game.scenes.sea import wording
from game.scenes.sea.atlas import Page, draw_page
from game.scenes.sea.departure import departure
from game.scenes.sea.port.pictures import figurehead, painting
from game.scenes.sea.port.visit import grid
from game.scenes.sea.primer import Primer
from game.scenes.session import begin, new_seed
from game.scenes.setup_panels import draw_list_foot
from game.scenes.theatres import LEVEL_NAMES
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BAD, BRIGHT, FAINT, GLEAM, PANEL, QUIET, RAISED, SIDE_TEXT
from game.words import tr, tr_later, tr_n

_ROWS, _ROW, _SEAT = 7, 80, 124
_SEATS = {
    PERSON: tr_later("Somebody at this keyboard. Several people take turns, and hand over behind a screen."),
    "random": tr_later("Acts by lot. For trying things out."),
    "easy": tr_later("Trades and fights, without much foresight."),
    "normal": tr_later("Trades well, refits, and picks the fights that it can win."),
    "hard": tr_later("Looks ahead, and plans several moves together. It gets no bonuses."),
}


class Setup(Scene):
    """`Setup(app)` is what the title screen opens. After a game it is given that game's seats and chart."""

    def __init__(self, app: App, seats: dict[int, str] | None = None, after: Billing | None = None) -> None:
        super().__init__(app, Controls(focus="sail"))
        self._seats = dict.fromkeys(range(1, MOST_FACTIONS + 1), "normal") | (seats or {1: PERSON})
        self._catalogue, self._pages = load_catalogue(), read_atlas("sea", Page)
        billings = [page.loaded and billing_of(page.loaded) for page in self._pages]
        self._number = (billings.index(after) + 1) % len(billings) if after and after in billings else 0
        self._top = self._number - self._number % _ROWS

    def draw(self, canvas: Canvas) -> None:
        cover(canvas, painting(in_port=True), dim=True)
        (x, y), page = canvas.page.topleft, self._pages[self._number]
        self._draw_charts(canvas, Rect(x + 12, y + 12, 250, 642))
        draw_page(canvas, self.controls, Rect(x + 272, y + 12, 676, 696), page, self._catalogue)
        why_not = tr("This chart cannot be played.")
        if page.loaded:
            self._draw_seats(canvas, Rect(x + 958, y + 12, 310, 556), page.loaded.scenario)
            manned = any(self._seats[side] == PERSON for side in page.loaded.scenario.sides)
            why_not = "" if manned else tr("Give at least one faction to a person.")
        back = Control("back", Rect(x + 12, y + 664, 250, 44), self.app.pop, "cancel")
        widgets.button(canvas, self.controls, back, tr("Back"))
        primer = Control(
            "primer", Rect(x + 958, y + 580, 310, 46), lambda: self.app.push(Primer(self.app)), "help"
        )
        widgets.button(canvas, self.controls, primer, tr("How to play"))
        sail = Control("sail", Rect(x + 958, y + 638, 310, 70), self._confirm, "proceed", why_not=why_not)
        widgets.button(canvas, self.controls, sail, tr("Set sail"), primary=True, size=24)

    def _confirm(self) -> None:
        if loaded := self._pages[self._number].loaded:
            self.depart(loaded, self._seats)

    def depart(self, loaded: LoadedMap[Scenario], seats: dict[int, str]) -> None:
        if loaded.triggers:
            begin_triggered(self.app, loaded.path, seats)
        else:
            begin(self.app, departure(loaded, seats, new_seed()))

    def _draw_charts(self, canvas: Canvas, rect: Rect) -> None:
        kit.panel(canvas, rect, tr("Chart"))
        for number, page in list(enumerate(self._pages))[self._top : self._top + _ROWS]:
            box = Rect(
                rect.left + 10, rect.top + 43 + (number - self._top) * (_ROW - 1), rect.width - 20, _ROW - 6
            )
            chosen, left, room = number == self._number, box.left + 12, box.width - 20
            control = Control(
                f"chart {label_of(self._pages, number)}", box, partial(setattr, self, "_number", number)
            )
            widgets.tile(canvas, self.controls, control, chosen=chosen)
            canvas.text(
                tr(page.title), (left, box.top + 17), 16, GLEAM if chosen else BRIGHT, "bold", fit=room
            )
            if not page.loaded:
                canvas.text(tr_n("{n} fault", "{n} faults", len(page.faults)), (left, box.top + 38), 13, BAD)
                continue
            scenario = page.loaded.scenario
            canvas.text(wording.objective(scenario), (left, box.top + 38), 13, QUIET, fit=room)
            canvas.text(
                tr_n("{n} round", "{n} rounds", scenario.round_limit),
                (box.right - 10, box.top + 58),
                12,
                FAINT,
                align=RIGHT,
            )
            for side in scenario.sides:
                kit.badge(canvas, side, (left - 12 + side * 17, box.top + 58))
        more = self._turn_page if len(self._pages) > _ROWS else None
        draw_list_foot(canvas, self.controls, rect, self._roll, more)

    def _roll(self) -> None:
        add_random_map("sea", self._pages)
        self._number = self._top = 0

    def _turn_page(self) -> None:
        self._top = self._top + _ROWS if self._top + _ROWS < len(self._pages) else 0

    def _draw_seats(self, canvas: Canvas, rect: Rect, scenario: Scenario) -> None:
        kit.panel(canvas, rect, tr("Factions"), tr("this chart has {count}", count=scenario.factions))
        for side in scenario.sides:
            top = rect.top + 50 + (side - 1) * _SEAT
            kit.framed(canvas, figurehead(self._catalogue, side), Rect(rect.left + 16, top, 82, 106))
            left = rect.left + 110
            kit.badge(canvas, side, (left + 6, top + 10), 5)
            name = tr(self._catalogue.names.factions[side - 1])
            canvas.text(name, (left + 20, top + 10), 19, SIDE_TEXT[side], "title", fit=164)
            boxes = [Rect(left, top + 30, 188, 36), *grid(Rect(left, top + 71, 188, 36), len(LEVELS), 1, 4)]
            for seat, box in zip((PERSON, *LEVELS), boxes, strict=True):
                label = tr("A person") if seat == PERSON else tr(LEVEL_NAMES[seat])
                take = partial(self._seats.__setitem__, side, seat)
                control = Control(f"seat {side} {seat}", box, take, tip=Tip(label, (tr(_SEATS[seat]),)))
                widgets.choice(
                    canvas, self.controls, control, label, chosen=self._seats[side] == seat, size=13
                )
        for empty in range(scenario.factions, MOST_FACTIONS):
            box = Rect(rect.left + 14, rect.top + 48 + empty * _SEAT, rect.width - 26, 110)
            kit.plate(canvas, box, PANEL, RAISED)
            canvas.text(tr("No seat on this chart"), box.center, 14, FAINT, align=CENTRE)
