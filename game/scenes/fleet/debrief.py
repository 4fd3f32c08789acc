"""After the battle: the result, the score, losses and luck."""

from pygame import Rect

from game.rules.fleet.battle import View
from game.rules.fleet.scenario import SIDES
from game.rules.fleet.score import score
from game.rules.fleet.tally import tally
from game.scenes.app import App, Scene
from game.scenes.fleet import sheet, wording
from game.scenes.fleet.backdrop import orbit_backdrop
from game.scenes.fleet.setup import Setup
from game.scenes.score import fanfare
from game.scenes.session import Session
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas, Run
from game.ui.controls import Control, Controls
from game.ui.theme import BAD, BRIGHT, FAINT, GLEAM, GOOD, OUTLINE, QUIET, SIDE_NAMES, SIDE_TEXT
from game.words import counted

_COLUMNS = 5


class Debrief(Scene):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, Controls(focus="onward"))
        self._again, self._people = session.start_again, session.match.people
        self.view: View = session.match.view(session.side)
        self._tallies = tally(session.match.events(session.side))

    def enter(self) -> None:
        assert self.view.battle.outcome
        fanfare(self.view.battle.outcome, self._people)

    def draw(self, canvas: Canvas) -> None:
        orbit_backdrop(canvas)
        (x, y), middle, battle = canvas.page.topleft, canvas.page.centerx, self.view.battle
        assert battle.outcome
        colour = GLEAM if battle.outcome.winner in self._people else BRIGHT
        canvas.text(
            wording.verdict(battle.outcome, self._people),
            (middle, y + 58),
            56,
            colour,
            "title",
            CENTRE,
            halo=True,
        )
        story = f"{battle.scenario.title}, round {battle.outcome.rounds}. {wording.ending(battle.outcome)}"
        canvas.text(story, (middle, y + 108), 17, BRIGHT, align=CENTRE, halo=True, fit=1100)
        for number, side in enumerate(SIDES):
            self._draw_side(canvas, Rect(x + 60 + number * 586, y + 140, 574, 474), side)
        for control, label in (
            (
                Control("title", Rect(x + 60, y + 632, 240, 56), self.app.back_to_title, "cancel"),
                "Title screen",
            ),
            (Control("again", Rect(x + 680, y + 632, 240, 56), self._again), "Fight it again"),
            (
                Control(
                    "onward",
                    Rect(x + 932, y + 632, 288, 56),
                    lambda: self.app.switch(Setup(self.app)),
                    "proceed",
                ),
                "Another battle",
            ),
        ):
            widgets.button(canvas, self.controls, control, label, primary=control.name == "onward", size=18)

    def _draw_side(self, canvas: Canvas, rect: Rect, side: int) -> None:
        view, counts, points = self.view, self._tallies[side], score(self.view, side)
        kit.panel(canvas, rect, view.register.factions[view.battle.factions[side]].name, SIDE_NAMES[side])
        left, right = rect.left + 18, rect.right - 18
        kit.badge(canvas, side, (left + 10, rect.top + 70), 9)
        canvas.text(str(points.total), (left + 30, rect.top + 70), 34, SIDE_TEXT[side], "bold")
        parts: list[Run] = [
            (str(points.destroyed), BRIGHT),
            " destroyed  +  ",
            (str(points.centre), BRIGHT),
            " for the centre",
        ]
        canvas.runs(parts, (right, rect.top + 70), 15, RIGHT)
        kit.caption(canvas, "Lost or withdrawn", (left, rect.top + 110))
        self._draw_losses(canvas, Rect(left, rect.top + 122, rect.width - 36, 234), side)
        expected = round(counts.expected_hundredths / 100)
        luck = counts.hits - expected
        kit.caption(canvas, "Luck", (left, rect.top + 376))
        basis = "the ratings promised about" if view.register.sealed else "the odds promised"
        canvas.runs(
            [(counted(counts.hits, "hit"), BRIGHT), f" in {counts.rolls} rolls; {basis} {expected}"],
            (left, rect.top + 398),
            15,
        )
        canvas.text(
            f"{luck:+}".replace("-", "−"),
            (right, rect.top + 398),
            20,
            GOOD if luck >= 0 else BAD,
            "bold",
            RIGHT,
        )
        kit.caption(canvas, "Salvos", (left, rect.top + 426))
        stopped = counts.interceptions + counts.held_fire_stops
        words = f"Fired {counts.salvos}, {counts.locked_salvos} of them locked. Shot down {stopped}."
        canvas.text(words, (left, rect.top + 448), 15, QUIET)

    def _draw_losses(self, canvas: Canvas, rect: Rect, side: int) -> None:
        lost = self.view.battle.losses.get(side, {})
        listings = [one for one in reversed(self.view.register.models.values()) if one.id in lost]
        if not listings:
            canvas.text("Nothing", rect.center, 16, FAINT, align=CENTRE)
            return
        columns = max(_COLUMNS, -(-len(listings) // 3))
        width, height = (rect.width + 4) // columns, min(100, rect.height // -(-len(listings) // columns))
        for number, listing in enumerate(listings):
            box = Rect(
                rect.left + number % columns * width,
                rect.top + number // columns * height,
                width - 4,
                height - 4,
            )
            canvas.fill(OUTLINE, box)
            frame = Rect(box.left + 4, box.top + 3, box.width - 8, box.height - 24)
            sheet.picture(
                canvas, sheet.look_of(listing, side, lost[listing.id] if listing.rules.bay else 1), frame, 1.4
            )
            words = listing.name + f" ×{lost[listing.id]}" * (lost[listing.id] > 1)
            canvas.text(words, (box.centerx, box.bottom - 12), 12, BRIGHT, "bold", CENTRE, fit=box.width - 4)
