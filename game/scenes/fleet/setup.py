"""Choosing the board, the factions, the opponent and whether the catalogue is sealed."""

from functools import cached_property, partial

from pygame import Rect

from game.content.fleet.catalogue import load_catalogue
from game.render.fleet.lattice import SQUARE
from game.render.fleet.sky import Sky
from game.rules.fleet.register import register_of
from game.rules.fleet.scenario import SIDES, Scenario
from game.scenes.app import App, Scene
from game.scenes.atlas import MapPage, read_atlas
from game.scenes.dropped import begin_triggered
from game.scenes.fleet import muster, sheet
from game.scenes.fleet.backdrop import orbit_backdrop
from game.scenes.session import begin, new_seed
from game.scenes.setup_panels import MapList, draw_opponents
from game.scenes.theatres import HOTSEAT
from game.ui import kit, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BAD, BRIGHT, OUTLINE, SIDE_NAMES

_ROWS = 6
_OPPONENTS = {
    "random": "Acts by lot. For trying things out.",
    "easy": "Closes in and takes the best shot that it can see.",
    "normal": "Weighs threats, concentrates its fire, and uses locks, interceptors and hangars.",
    "hard": "Buys to beat your faction, and looks two rounds ahead. It gets no bonuses.",
    HOTSEAT: "A friend at this keyboard. The screen is covered whenever you change places.",
}
_CATALOGUES = {
    True: ("Sealed", "Ships are known only by their ratings, to the AI as well. Forecasts are ranges."),
    False: ("Open", "Every number is exact, and the log shows every roll."),
}


class _Page(MapPage[Scenario]):
    @cached_property
    def sky(self) -> Sky | None:
        return self.pictured(lambda board: Sky(board.tiled, board.scenario))


def _terms(scenario: Scenario) -> str:
    return f"{scenario.credits} credits · {scenario.command_points} points"


class Setup(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app, Controls(focus="shipyard"))
        self._register = register_of(load_catalogue())
        self._pages = read_atlas("fleet", _Page)
        self._boards = MapList("fleet", "Board", self._pages, _ROWS, _terms)
        self._factions, self._opponent, self._sealed = muster.usual_factions(), "normal", True

    @property
    def _page(self) -> _Page:
        return self._pages[self._boards.chosen]

    def draw(self, canvas: Canvas) -> None:
        orbit_backdrop(canvas)
        x, y = canvas.page.topleft
        self._boards.draw(canvas, self.controls, Rect(x + 12, y + 12, 250, 442))
        self._draw_catalogue(canvas, Rect(x + 12, y + 464, 250, 90))
        opponents, oppose = Rect(x + 12, y + 564, 250, 144), partial(setattr, self, "_opponent")
        draw_opponents(canvas, self.controls, opponents, _OPPONENTS, self._opponent, oppose)
        self._draw_board(canvas, Rect(x + 272, y + 12, 626, 696))
        for number, side in enumerate(SIDES):
            self._draw_faction(canvas, Rect(x + 908, y + 12 + number * 286, 360, 276), side)
        why_not = "" if self._page.loaded else "This board cannot be played."
        back = Control("back", Rect(x + 908, y + 584, 130, 44), self.app.pop, "cancel")
        widgets.button(canvas, self.controls, back, "Back")
        tip = Tip("Fight at once", ("With the suggested fleet, already deployed.",))
        quick = Control(
            "quick",
            Rect(x + 1048, y + 584, 220, 44),
            partial(self._begin, at_once=True),
            "slot_1",
            tip,
            why_not,
        )
        widgets.button(canvas, self.controls, quick, "Fight at once")
        buy = Control(
            "shipyard",
            Rect(x + 908, y + 638, 360, 70),
            partial(self._begin, at_once=False),
            "proceed",
            why_not=why_not,
        )
        widgets.button(canvas, self.controls, buy, "To the shipyard", primary=True, size=24)

    def _begin(self, *, at_once: bool) -> None:
        assert self._page.loaded
        if self._page.loaded.triggers:
            begin_triggered(self.app, self._page.loaded.path, {2: self._opponent})
            return
        match = muster.new_match(
            self._page.loaded, self._factions, self._opponent, new_seed(), sealed=self._sealed
        )
        if at_once:
            muster.draw_up(match)
        begin(self.app, match)

    def _draw_board(self, canvas: Canvas, rect: Rect) -> None:
        page = self._page
        if not page.sky or not page.loaded:
            kit.panel(canvas, rect, page.path.name, "cannot be played")
            canvas.paragraph(
                "\n".join(fault.message for fault in page.faults), rect.inflate(-32, -66).move(0, 16), 14, BAD
            )
            return
        scenario = page.loaded.scenario
        kit.panel(
            canvas,
            rect,
            scenario.title,
            f"{scenario.width}×{scenario.height} · {scenario.round_limit} rounds",
        )
        frame = canvas.to_pixels(Rect(rect.left + 4, rect.top + kit.TITLE_BAR + 1, rect.width - 8, 430))
        room = Rect((0, 0), frame.size).inflate(-frame.width // 20, -frame.width // 20)
        board = Rect(0, 0, scenario.width * SQUARE[0], scenario.height * SQUARE[1]).fit(room)
        canvas.screen.blit(page.sky.picture(frame.size, board, scenario.terrain), frame)
        canvas.paragraph(
            scenario.briefing, Rect(rect.left + 16, rect.top + 478, rect.width - 32, 100), 15, BRIGHT
        )
        kit.caption(canvas, "To win", (rect.left + 16, rect.top + 600))
        aim = (
            "Destroy the enemy fleet, or have the higher score after the last round: the price of what you "
            "have destroyed, and a bounty for each round in which you alone hold the framed centre."
        )
        canvas.paragraph(aim, Rect(rect.left + 16, rect.top + 612, rect.width - 32, 70))

    def _draw_faction(self, canvas: Canvas, rect: Rect, side: int) -> None:
        register, chosen = self._register, self._factions[side]
        who = ("You", "The enemy")[side - 1] if self._opponent != HOTSEAT else f"Player {side}"
        kit.panel(canvas, rect, who, SIDE_NAMES[side])
        frame = Rect(rect.left + 4, rect.top + kit.TITLE_BAR + 1, rect.width - 8, 128)
        canvas.fill(OUTLINE, frame)
        models = [one for one in register.models.values() if one.faction == chosen]
        if models:
            flagship = max(models, key=lambda one: one.price)
            sheet.picture(canvas, sheet.look_of(flagship, side), frame.inflate(-10, -6), 2.2)
        canvas.paragraph(
            register.factions[chosen].lore, Rect(rect.left + 14, frame.bottom + 8, rect.width - 28, 56)
        )
        width = (rect.width - 16) // len(register.factions)
        for number, (key, faction) in enumerate(register.factions.items()):
            box = Rect(rect.left + 10 + number * width, rect.bottom - 48, width - 4, 38)
            control = Control(f"side {side} {key}", box, partial(self._factions.__setitem__, side, key))
            widgets.choice(canvas, self.controls, control, faction.name, chosen=key == chosen)

    def _draw_catalogue(self, canvas: Canvas, rect: Rect) -> None:
        kit.panel(canvas, rect, "Catalogue")
        for number, (sealed, (label, meaning)) in enumerate(_CATALOGUES.items()):
            box = Rect(rect.left + 10 + number * 117, rect.top + 44, 113, 36)
            control = Control(
                label.lower(), box, partial(setattr, self, "_sealed", sealed), tip=Tip(label, (meaning,))
            )
            widgets.choice(canvas, self.controls, control, label, chosen=sealed == self._sealed)
