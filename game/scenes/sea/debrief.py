"""After a game on the chart: the result, the standings, and each person's duels, losses and gains."""

from functools import partial

from pygame import Rect

from game.render.palette import SIDE_TONES
from game.rules.core.contract import ROUND_LIMIT, WILD, Outcome
from game.rules.sea.goals import LAST_AFLOAT
from game.rules.sea.tally import tally
from game.rules.sea.world import View, World
from game.scenes.app import App, Scene
from game.scenes.backdrop import cover
from game.scenes.ending import draw_headline, verdict
from game.scenes.sea import wording
from game.scenes.sea.accounts import accounts, draw_account
from game.scenes.sea.port.pictures import figurehead, painting
from game.scenes.sea.setup import Setup
from game.scenes.session import Session
from game.scenes.sound_cues import fanfare
from game.ui import kit, widgets
from game.ui.canvas import RIGHT, Canvas
from game.ui.controls import Control, Controls
from game.ui.grid import grid
from game.ui.theme import BAD, BRIGHT, GOOD, QUIET, SIDE_TEXT
from game.words import tr, tr_n


class Debrief(Scene):
    """`Debrief(app, session)` is the scene of a game that is over. Nothing is secret any longer."""

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, Controls(focus="onward"))
        self.session: Session = session
        match = session.match
        self._world: World = match.view(session.side).world
        assert self._world.outcome
        self._outcome = outcome = self._world.outcome
        self._views: dict[int, View] = {side: match.view(side) for side in self._world.scenario.sides}
        self.tallies = {side: tally(side, match.events(side)) for side in self._views}
        self._people = match.people or [session.side]
        self.side = outcome.winner if outcome.winner in self._people else self._people[0]

    def enter(self) -> None:
        fanfare(self._outcome, self._people)

    def draw(self, canvas: Canvas) -> None:
        cover(canvas, painting(in_port=False), dim=True)
        x, y = canvas.page.topleft
        world, outcome = self._world, self._outcome
        story = tr(
            "{chart}, round {round}. {ending}",
            chart=tr(world.scenario.title),
            round=outcome.rounds,
            ending=_ending(world, outcome),
        )
        draw_headline(canvas, self.verdict(), story, won=outcome.winner in self._people)
        self._draw_standings(canvas, Rect(x + 60, y + 140, 560, 470))
        counts, name = self.tallies[self.side], wording.faction(world, self.side)
        entries = accounts(self._views[self.side].world, self.side, counts)
        boxes = grid(Rect(x + 632, y + 140, 588, 470), 2, 2, 12)
        for box, (title, lines) in zip(boxes, entries.items(), strict=True):
            draw_account(canvas, self.controls, box, title, name, lines)
        buttons = (
            (
                Control("title", self.app.back_to_title, "cancel", rect=Rect(x + 60, y + 630, 240, 56)),
                tr("Title screen"),
            ),
            (
                Control("again", self.session.start_again, rect=Rect(x + 680, y + 630, 240, 56)),
                tr("Sail it again"),
            ),
            (
                Control("onward", self._go_on, "proceed", rect=Rect(x + 932, y + 630, 288, 56)),
                tr("Next chart"),
            ),
        )
        for control, label in buttons:
            widgets.button(canvas, self.controls, control, label, primary=control.name == "onward", size=18)

    def verdict(self) -> str:
        return verdict(self._outcome, self._people, partial(wording.faction, self._world))

    def _go_on(self) -> None:
        seats = {side: seat for side, seat in self.session.match.seats.items() if side != WILD}
        self.app.switch(Setup(self.app, seats, self.session.match.info))

    def _draw_standings(self, canvas: Canvas, rect: Rect) -> None:
        kit.panel(canvas, rect, tr("Standings"), tr("choose a faction to see its accounts"))
        factions = self._world.factions
        ranked = sorted(
            self._views,
            key=lambda side: (side != self._outcome.winner, factions[side].out, -factions[side].standing),
        )
        rows = grid(Rect(rect.left + 12, rect.top + 46, rect.width - 24, rect.height - 58), 1, len(ranked))
        for side, row in zip(ranked, rows, strict=False):
            control = Control(f"faction {side}", partial(setattr, self, "side", side), rect=row)
            widgets.tile(canvas, self.controls, control, chosen=side == self.side)
            self._draw_faction(canvas, row, side)

    def _draw_faction(self, canvas: Canvas, row: Rect, side: int) -> None:
        world, view = self._world, self._views[side]
        faction, height = world.factions[side], min(150, row.height - 22)
        face = Rect(row.left + 12, row.centery - height // 2, height * 7 // 9, height)
        kit.framed(canvas, figurehead(world.catalogue, side), face, faded=faction.out)
        left, right, y = face.right + 16, row.right - 14, row.centery - 26
        kit.badge(canvas, side, (left + 5, y), 5)
        end = canvas.text(tr(faction.name), (left + 18, y), 20, SIDE_TEXT[side], "title", fit=130)
        if side == self._outcome.winner or faction.out:
            canvas.text(
                tr("Out") if faction.out else tr("Winner"),
                (end + 10, y + 1),
                14,
                BAD if faction.out else GOOD,
                "bold",
                fit=70,
            )
        measure = "points" if self._outcome.reason == ROUND_LIMIT else world.scenario.objective
        canvas.text(
            wording.standing(measure, faction.standing), (right, y), 17, BRIGHT, "bold", RIGHT, fit=130
        )
        most = max(1, *(rival.standing for rival in world.factions))
        kit.bar(canvas, Rect(left, y + 20, right - left, 10), faction.standing / most, SIDE_TONES[side])
        holdings = (
            tr_n("{n} ship", "{n} ships", len(view.fleet)),
            tr_n("{n} troop", "{n} troops", len(view.army)),
            tr_n("{n} town", "{n} towns", len(view.world.towns_of(side))),
        )
        words = "  ·  ".join((*holdings, wording.gold(view.faction.gold)))
        canvas.text(words, (left, y + 50), 14, QUIET, fit=right - left)


def _ending(world: World, outcome: Outcome) -> str:
    if outcome.winner is None:
        afloat = outcome.reason != LAST_AFLOAT
        return tr("The lead is shared.") if afloat else tr("No faction is left afloat.")
    side, scenario = wording.faction(world, outcome.winner), world.scenario
    deeds = {
        "capitals": tr("{side} holds every capital.", side=side),
        "gold": tr("{side} has amassed {gold}.", side=side, gold=wording.gold(scenario.gold)),
        "slay": tr("{side} has slain {quarry}.", side=side, quarry=tr(scenario.quarry)),
        ROUND_LIMIT: tr("{side} leads on points.", side=side),
    }
    return deeds.get(outcome.reason, tr("{side} is the last afloat.", side=side))
