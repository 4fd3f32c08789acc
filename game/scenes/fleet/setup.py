"""Choosing the board, the factions, the opponent and whether the catalogue is sealed."""

from functools import cached_property, partial

from pygame import Rect

from game import ui
from game.content.fleet.catalogue import load_catalogue
from game.render.fleet.lattice import SQUARE, Lattice
from game.render.fleet.sky import Sky
from game.rules.fleet.register import Listing, register_of
from game.rules.fleet.scenario import SIDES, Scenario
from game.scenes.app import App, Scene
from game.scenes.dropped import begin_triggered
from game.scenes.fleet import glossary, match_setup, sheet
from game.scenes.fleet.backdrop import orbit_backdrop
from game.scenes.map_pages import MapPage, read_map_pages
from game.scenes.session import begin, new_seed
from game.scenes.setup_panels import MapList, draw_opponents
from game.scenes.theatres import HOTSEAT
from game.ui import kit, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BAD, BRIGHT, OUTLINE, side_name
from game.words import tr, tr_later

_ROWS = 6
_OPPONENTS = {
    "random": tr_later("Acts by lot. For trying things out."),
    "easy": tr_later("Closes in and takes the best shot that it can see."),
    "normal": tr_later("Weighs threats, concentrates its fire, and uses locks, interceptors and hangars."),
    "hard": tr_later("Buys to beat your faction, and looks two rounds ahead. It gets no bonuses."),
    HOTSEAT: tr_later(
        "A friend at this keyboard. The screen is covered as you change places, until both waive it."
    ),
}
_CATALOGUES = {
    True: (
        tr_later("Sealed"),
        tr_later("Ships are known only by their ratings, to the AI as well. Forecasts are ranges."),
    ),
    False: (tr_later("Open"), tr_later("Every number is exact, and the log shows every roll.")),
}


class _Page(MapPage[Scenario]):
    @cached_property
    def sky(self) -> Sky | None:
        return self.pictured(lambda board: Sky(board.tiled, board.scenario))


def _terms(scenario: Scenario) -> str:
    return tr("{credits} credits · {points} points", credits=scenario.credits, points=scenario.command_points)


class Setup(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app, Controls(focus="shipyard"))
        self._register = register_of(load_catalogue())
        self._pages = read_map_pages("fleet", _Page)
        self._boards = MapList("fleet", tr("Board"), self._pages, _ROWS, _terms)
        self._factions, self._opponent, self._sealed = match_setup.usual_factions(), "normal", True

    @property
    def _page(self) -> _Page:
        return self._pages[self._boards.chosen]

    def draw(self, canvas: Canvas) -> None:
        orbit_backdrop(canvas)
        x, y = canvas.page.topleft
        self._boards.draw(canvas, self.controls, Rect(x + 12, y + 12, 280, 442))
        self._draw_catalogue(canvas, Rect(x + 12, y + 464, 280, 90))
        opponents, oppose = Rect(x + 12, y + 564, 280, 144), partial(setattr, self, "_opponent")
        draw_opponents(canvas, self.controls, opponents, _OPPONENTS, self._opponent, oppose)
        self._draw_board(canvas, Rect(x + 302, y + 12, 596, 696))
        for number, side in enumerate(SIDES):
            self._draw_faction(canvas, Rect(x + 908, y + 12 + number * 286, 360, 276), side)
        why_not = "" if self._page.loaded else tr("This board cannot be played.")
        back = Control("back", self.app.pop, "cancel", rect=Rect(x + 908, y + 584, 130, 44))
        widgets.button(canvas, self.controls, back, tr("Back"))
        tip = Tip(tr("Fight at once"), (tr("With the suggested fleet, already deployed."),))
        quick = Control(
            "quick",
            partial(self._begin, at_once=True),
            "slot_1",
            tip,
            why_not,
            rect=Rect(x + 1048, y + 584, 220, 44),
        )
        widgets.button(canvas, self.controls, quick, tr("Fight at once"))
        buy = Control(
            "shipyard",
            partial(self._begin, at_once=False),
            "proceed",
            why_not=why_not,
            rect=Rect(x + 908, y + 638, 360, 70),
        )
        widgets.button(canvas, self.controls, buy, tr("To the shipyard"), primary=True, size=24)

    def _begin(self, *, at_once: bool) -> None:
        assert self._page.loaded
        if self._page.loaded.triggers:
            begin_triggered(self.app, self._page.loaded.path, {2: self._opponent})
            return
        match = match_setup.new_match(
            self._page.loaded, self._factions, self._opponent, new_seed(), sealed=self._sealed
        )
        if at_once:
            match_setup.draw_up(match)
        begin(self.app, match)

    def _draw_board(self, canvas: Canvas, rect: Rect) -> None:
        page = self._page
        if not page.sky or not page.loaded:
            kit.panel(canvas, rect, page.path.name, tr("cannot be played"))
            canvas.paragraph(
                "\n".join(fault.message for fault in page.faults), rect.inflate(-32, -66).move(0, 16), 14, BAD
            )
            return
        scenario = page.loaded.scenario
        kit.panel(
            canvas,
            rect,
            tr(scenario.title),
            f"{scenario.width}×{scenario.height}",
        )
        frame = canvas.to_pixels(Rect(rect.left + 4, rect.top + kit.TITLE_BAR + 1, rect.width - 8, 430))
        room = Rect((0, 0), frame.size).inflate(-frame.width // 20, -frame.width // 20)
        board = Rect(0, 0, scenario.width * SQUARE[0], scenario.height * SQUARE[1]).fit(room)
        canvas.screen.blit(page.sky.picture(frame.size, board, scenario.terrain), frame)
        self._draw_home_rows(
            canvas,
            Rect(canvas.to_layout(board.move(frame.topleft).topleft), canvas.to_layout(board.size)),
            scenario,
        )
        canvas.paragraph(
            tr(scenario.briefing), Rect(rect.left + 16, rect.top + 474, rect.width - 32, 76), 15, BRIGHT
        )
        terms = {
            "credits": scenario.credits,
            "points": scenario.command_points,
            "rounds": scenario.round_limit,
        }
        for number, (term, figure) in enumerate(terms.items()):
            box = Rect(rect.left + 16 + number * 190, rect.top + 552, 184, 48)
            ui.show(canvas, self.controls, sheet.fact(term, glossary.term(term), figure), box)
        kit.caption(canvas, tr("To win"), (rect.left + 16, rect.top + 617))
        aim = tr(
            "Destroy the enemy fleet, or have the higher score after the last round: the price of what you "
            "have destroyed, and a bounty for each round in which you alone hold the framed centre."
        )
        canvas.paragraph(aim, Rect(rect.left + 16, rect.top + 627, rect.width - 32, 57))

    def _draw_home_rows(self, canvas: Canvas, board: Rect, scenario: Scenario) -> None:
        """Some of each faction's ships, the largest in the middle, to show who begins where."""
        lattice = Lattice.fitting(scenario.width, scenario.height, {})
        for side in SIDES:
            row = sorted(scenario.home_row(side), key=lambda cell: abs(2 * cell[0] + 1 - scenario.width))
            for cell, model in zip(row, self._models(side)[::3], strict=False):
                look = sheet.look_of(model, side, model.rules.group)
                sheet.picture(canvas, look, lattice.square(board, cell).inflate(-8, -8), 0.7)

    def _models(self, side: int) -> list[Listing]:
        """The dearest first."""
        models = (one for one in self._register.models.values() if one.faction == self._factions[side])
        return sorted(models, key=lambda one: -one.price)

    def _draw_faction(self, canvas: Canvas, rect: Rect, side: int) -> None:
        register, chosen = self._register, self._factions[side]
        who = (
            (tr("You"), tr("The enemy"))[side - 1]
            if self._opponent != HOTSEAT
            else tr("Player {number}", number=side)
        )
        kit.panel(canvas, rect, who, side_name(side))
        frame = Rect(rect.left + 4, rect.top + kit.TITLE_BAR + 1, rect.width - 8, 128)
        canvas.fill(OUTLINE, frame)
        for flagship in self._models(side)[:1]:
            sheet.picture(canvas, sheet.look_of(flagship, side), frame.inflate(-10, -6), 2.2)
        canvas.paragraph(
            tr(register.factions[chosen].lore), Rect(rect.left + 14, frame.bottom + 8, rect.width - 28, 56)
        )
        width = (rect.width - 16) // len(register.factions)
        for number, (key, faction) in enumerate(register.factions.items()):
            box = Rect(rect.left + 10 + number * width, rect.bottom - 48, width - 4, 38)
            control = Control(f"side {side} {key}", partial(self._factions.__setitem__, side, key), rect=box)
            widgets.choice(canvas, self.controls, control, tr(faction.name), chosen=key == chosen)

    def _draw_catalogue(self, canvas: Canvas, rect: Rect) -> None:
        kit.panel(canvas, rect, tr("Catalogue"))
        for number, (sealed, (label, meaning)) in enumerate(_CATALOGUES.items()):
            box = Rect(rect.left + 10 + number * 132, rect.top + 44, 128, 36)
            control = Control(
                label.lower(),
                partial(setattr, self, "_sealed", sealed),
                tip=Tip(tr(label), (tr(meaning),)),
                rect=box,
            )
            widgets.choice(canvas, self.controls, control, tr(label), chosen=sealed == self._sealed)
