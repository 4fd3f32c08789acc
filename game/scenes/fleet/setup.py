"""Choosing the board, the factions, the opponent and whether the catalogue is sealed."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pygame import Rect

from game.ai.fleet.levels import MINDS
from game.content.fleet.catalogue import load_catalogue
from game.content.folders import MAPS
from game.content.loaded import LAST_IN_MENU, LoadedMap
from game.content.theatres import load_map, shipped_maps
from game.faults import BadFile, Fault
from game.render.fleet.lattice import SQUARE
from game.render.fleet.sky import Sky
from game.rules.fleet.register import register_of
from game.rules.fleet.scenario import SIDES, Scenario
from game.scenes.app import App, Scene
from game.scenes.fleet import muster, sheet
from game.scenes.fleet.backdrop import orbit_backdrop
from game.scenes.session import begin, new_seed
from game.scenes.theatres import HOTSEAT
from game.ui import kit, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BAD, BRIGHT, GLEAM, OUTLINE, QUIET, SIDE_NAMES

_ROWS, _ROW = 6, 58
_OPPONENTS = {
    "random": "Acts by lot. For trying things out.",
    "easy": "Closes in and takes the best shot that it can see.",
    "normal": "Weighs threats, concentrates its fire, and uses locks, interceptors and hangars.",
    HOTSEAT: "A friend at this keyboard. The screen is covered whenever you change places.",
}
_CATALOGUES = {
    True: ("Sealed", "Ships are known only by their ratings, to the AI as well. Forecasts are ranges."),
    False: ("Open", "Every number is exact, and the log shows every roll."),
}


@dataclass
class _Page:
    """A board, or the reasons why it cannot be played."""

    path: Path
    board: LoadedMap[Scenario] | None = None
    sky: Sky | None = None
    faults: tuple[Fault, ...] = ()


def _read(path: Path) -> _Page:
    try:
        board = load_map(path)
        if board.theatre != "fleet":
            raise BadFile(Fault(str(path), "its `theatre` property is not fleet"))
        return _Page(path, board, Sky(board.tiled, board.scenario))
    except BadFile as error:
        return _Page(path, faults=error.faults)


class Setup(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app, Controls(focus="shipyard"))
        self._register = register_of(load_catalogue())
        pages = map(_read, shipped_maps("fleet"))
        self._pages = sorted(pages, key=lambda page: page.board.order if page.board else LAST_IN_MENU + 1)
        if not self._pages:
            raise BadFile(Fault(str(MAPS / "fleet"), "there are no maps in this folder"))
        self._page, self._first = self._pages[0], 0
        self._factions, self._opponent, self._sealed = muster.usual_factions(), "normal", True

    def draw(self, canvas: Canvas) -> None:
        orbit_backdrop(canvas)
        x, y = canvas.page.topleft
        self._draw_boards(canvas, Rect(x + 12, y + 12, 250, 442))
        self._draw_catalogue(canvas, Rect(x + 12, y + 464, 250, 90))
        self._draw_opponents(canvas, Rect(x + 12, y + 564, 250, 144))
        self._draw_board(canvas, Rect(x + 272, y + 12, 626, 696))
        for number, side in enumerate(SIDES):
            self._draw_faction(canvas, Rect(x + 908, y + 12 + number * 286, 360, 276), side)
        why_not = "" if self._page.board else "This board cannot be played."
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
        assert self._page.board
        match = muster.new_match(
            self._page.board, self._factions, self._opponent, new_seed(), sealed=self._sealed
        )
        if at_once:
            muster.draw_up(match)
        begin(self.app, match)

    def _draw_boards(self, canvas: Canvas, rect: Rect) -> None:
        kit.panel(canvas, rect, "Board")
        for row, page in enumerate(self._pages[self._first : self._first + _ROWS]):
            box, chosen = (
                Rect(rect.left + 10, rect.top + 43 + row * _ROW, rect.width - 20, _ROW - 5),
                page is self._page,
            )
            widgets.tile(
                canvas,
                self.controls,
                Control(f"map {page.path.stem}", box, partial(setattr, self, "_page", page)),
                chosen=chosen,
            )
            scenario = page.board.scenario if page.board else None
            title = scenario.title if scenario else page.path.name
            terms = (
                f"{scenario.credits} credits · {scenario.command_points} points"
                if scenario
                else "Cannot be played"
            )
            canvas.text(
                title,
                (box.left + 12, box.centery - 9),
                16,
                GLEAM if chosen else BRIGHT,
                "bold",
                fit=box.width - 20,
            )
            canvas.text(
                terms, (box.left + 12, box.centery + 11), 13, QUIET if scenario else BAD, fit=box.width - 20
            )
        if len(self._pages) > _ROWS:
            following = self._first + _ROWS if self._first + _ROWS < len(self._pages) else 0
            more = Control(
                "more maps",
                Rect(rect.left + 10, rect.bottom - 46, rect.width - 20, 34),
                partial(setattr, self, "_first", following),
            )
            widgets.button(canvas, self.controls, more, "More boards", size=14)

    def _draw_board(self, canvas: Canvas, rect: Rect) -> None:
        page = self._page
        if not page.board or not page.sky:
            kit.panel(canvas, rect, page.path.name, "cannot be played")
            canvas.paragraph(
                "\n".join(fault.message for fault in page.faults), rect.inflate(-32, -66).move(0, 16), 14, BAD
            )
            return
        scenario = page.board.scenario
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

    def _draw_opponents(self, canvas: Canvas, rect: Rect) -> None:
        kit.panel(canvas, rect, "Opponent")
        step = (rect.width - 16) // len(MINDS)
        boxes = {
            level: Rect(rect.left + 10 + at * step, rect.top + 46, step - 4, 40)
            for at, level in enumerate(MINDS)
        }
        boxes[HOTSEAT] = Rect(rect.left + 10, rect.top + 92, rect.width - 20, 40)
        for name, box in boxes.items():
            label = "A friend (hotseat)" if name == HOTSEAT else name.title()
            control = Control(
                name, box, partial(setattr, self, "_opponent", name), tip=Tip(label, (_OPPONENTS[name],))
            )
            widgets.choice(canvas, self.controls, control, label, chosen=name == self._opponent)
