"""After the battle: the result, the score, losses and luck."""

from collections import Counter
from collections.abc import Mapping

from pygame import Rect

from game import ui
from game.rules.fleet.battle import View
from game.rules.fleet.scenario import SIDES
from game.rules.fleet.score import score
from game.rules.fleet.tally import tally
from game.scenes.app import App, Scene
from game.scenes.ending import draw_headline, verdict
from game.scenes.fleet import glossary, sheet, wording
from game.scenes.fleet.backdrop import orbit_backdrop
from game.scenes.fleet.setup import Setup
from game.scenes.fleet.status import score_tip
from game.scenes.session import Session
from game.scenes.sound_cues import fanfare
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.runs import phrase
from game.ui.theme import (
    BAD,
    BRIGHT,
    GOOD,
    OUTLINE,
    QUIET,
    RAISED,
    SIDE_TEXT,
    side_name,
)
from game.words import tr, tr_n

_COLUMNS = 5
_WRECK_ALPHA = 120


class Debrief(Scene):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, Controls(focus="onward"))
        self.session: Session = session
        self._again, self._people = session.start_again, session.match.people
        self.view: View = session.match.view(session.side)
        self._tallies = tally(session.match.events(session.side))

    def enter(self) -> None:
        assert self.view.battle.outcome
        fanfare(self.view.battle.outcome, self._people)

    def draw(self, canvas: Canvas) -> None:
        orbit_backdrop(canvas)
        (x, y), battle = canvas.page.topleft, self.view.battle
        assert battle.outcome
        story = tr(
            "{title}, round {number}. {ending}",
            title=tr(battle.scenario.title),
            number=battle.outcome.rounds,
            ending=wording.ending(battle.outcome),
        )
        won = battle.outcome.winner in self._people
        draw_headline(canvas, verdict(battle.outcome, self._people), story, won=won)
        for number, side in enumerate(SIDES):
            self._draw_side(canvas, Rect(x + 60 + number * 586, y + 140, 574, 474), side)
        for control, label in (
            (
                Control("title", self.app.back_to_title, "cancel", rect=Rect(x + 60, y + 632, 240, 56)),
                tr("Title screen"),
            ),
            (Control("again", self._again, rect=Rect(x + 680, y + 632, 240, 56)), tr("Fight it again")),
            (
                Control(
                    "onward",
                    lambda: self.app.switch(Setup(self.app)),
                    "proceed",
                    rect=Rect(x + 932, y + 632, 288, 56),
                ),
                tr("Another battle"),
            ),
        ):
            widgets.button(canvas, self.controls, control, label, primary=control.name == "onward", size=18)

    def _draw_side(self, canvas: Canvas, rect: Rect, side: int) -> None:
        view, points = self.view, score(self.view, side)
        kit.panel(canvas, rect, tr(view.register.factions[view.battle.factions[side]].name), side_name(side))
        left, width = rect.left + 18, rect.width - 36
        kit.badge(canvas, side, (left + 10, rect.top + 64), 9)
        canvas.text(str(points.total), (left + 30, rect.top + 64), 34, SIDE_TEXT[side], "bold")
        parts = phrase(
            tr("{destroyed} destroyed + {centre} for the centre"),
            destroyed=(str(points.destroyed), BRIGHT),
            centre=(str(points.centre), BRIGHT),
        )
        canvas.runs(parts, (left + width, rect.top + 64), 15, RIGHT, fit=380)
        self.controls.add(
            Control(f"score {side}", tip=score_tip(view), rect=Rect(left, rect.top + 44, width, 40))
        )
        flying: Counter[str] = Counter()
        for unit in view.battle.on_board(side):
            flying[unit.model] += unit.craft
        lost = view.battle.losses.get(side, {})
        shelves = ((tr("Still flying"), flying, False), (tr("Lost or withdrawn"), lost, True))
        columns = max(_COLUMNS, -(-(len(flying) + len(lost)) // 3))
        rows = [-(-len(craft) // columns) for _, craft, _ in shelves]
        top, height = rect.top + 100, min(104, 232 // max(1, sum(rows)))
        for (caption, craft, wrecked), count in zip(shelves, rows, strict=True):
            if craft:
                kit.caption(canvas, caption, (left, top))
                shelf = Rect(left, top + 11, width, height * count)
                self._draw_craft(canvas, shelf, (columns, count), side, craft, wrecked=wrecked)
                top = shelf.bottom + 12
        self._draw_luck(canvas, Rect(left, rect.top + 376, width, 44), side)
        counts = self._tallies[side]
        kit.caption(canvas, tr("Salvos"), (left, rect.top + 430))
        words = tr(
            "Fired {fired}, {locked} of them locked. Shot down {stopped}.",
            fired=counts.salvos,
            locked=counts.locked_salvos,
            stopped=counts.interceptions + counts.held_fire_stops,
        )
        canvas.text(words, (left, rect.top + 450), 15, QUIET, fit=width)

    def _draw_luck(self, canvas: Canvas, rect: Rect, side: int) -> None:
        counts = self._tallies[side]
        expected = round(counts.expected_hundredths / 100)
        luck = counts.hits - expected
        ui.show(canvas, self.controls, glossary.explained(ui.Space(), "luck"), rect)
        kit.caption(canvas, glossary.term("luck"), (rect.left, rect.top + 8))
        sentence = (
            tr("{hits} in {rolls} rolls; the ratings promised about {expected}")
            if self.view.register.sealed
            else tr("{hits} in {rolls} rolls; the odds promised {expected}")
        )
        hits, y = (tr_n("{n} hit", "{n} hits", counts.hits), BRIGHT), rect.top + 28
        canvas.runs(
            phrase(sentence, hits=hits, rolls=counts.rolls, expected=expected),
            (rect.left, y),
            15,
            fit=rect.width - 60,
        )
        canvas.text(
            f"{luck:+}".replace("-", "−"), (rect.right, y), 20, GOOD if luck >= 0 else BAD, "bold", RIGHT
        )

    def _draw_craft(
        self,
        canvas: Canvas,
        rect: Rect,
        grid: tuple[int, int],
        side: int,
        craft: Mapping[str, int],
        *,
        wrecked: bool,
    ) -> None:
        listings = [one for one in reversed(self.view.register.models.values()) if one.id in craft]
        width, height = (rect.width + 4) // grid[0], rect.height // grid[1]
        for number, listing in enumerate(listings):
            row, column = divmod(number, grid[0])
            box, count = (
                Rect(rect.left + column * width, rect.top + row * height, width - 4, height - 4),
                craft[listing.id],
            )
            words = tr(listing.name) + f" ×{count}" * (count > 1)
            tip = Tip(
                words,
                (tr("Worth {credits} credits.", credits=listing.price * count),),
                wording.topic(listing),
            )
            self.controls.add(Control(f"craft at {box.topleft}", tip=tip, rect=box))
            canvas.fill(OUTLINE if wrecked else RAISED, box)
            frame = Rect(box.left + 4, box.top + 3, box.width - 8, box.height - 21)
            look = sheet.look_of(listing, side, count if listing.rules.bay else 1)
            sheet.picture(canvas, look, frame, 1.4, _WRECK_ALPHA if wrecked else 255)
            canvas.text(
                words,
                (box.centerx, box.bottom - 10),
                12,
                QUIET if wrecked else BRIGHT,
                "bold",
                CENTRE,
                fit=box.width - 4,
            )
