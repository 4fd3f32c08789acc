"""After the battle: the result, the score, losses and luck."""

from collections import Counter
from collections.abc import Mapping
from math import ceil

from game import ui
from game.rules.fleet.battle import View
from game.rules.fleet.register import Listing
from game.rules.fleet.scenario import SIDES
from game.rules.fleet.score import score
from game.rules.fleet.tally import Tally, tally
from game.scenes.app import App
from game.scenes.fleet import sheet, wording
from game.scenes.fleet.backdrop import orbit_backdrop
from game.scenes.fleet.setup import Setup
from game.scenes.fleet.status import score_tip
from game.scenes.parts.debrief_screen import DebriefScreen, story_line
from game.scenes.parts.luck import Luck, luck_panel
from game.scenes.session import Session
from game.ui.runs import phrase
from game.ui.theme import BRIGHT, OUTLINE, QUIET, RAISED, SIDE_TEXT, side_name
from game.words import times, tr, tr_n

_COLUMNS, _ROWS = 4, 4
"""Of a side's craft. More kinds than fit get more columns."""
_WRECK_ALPHA = 120


class Debrief(DebriefScreen):
    def __init__(self, app: App, session: Session) -> None:
        self.view: View = session.match.view(session.side)
        super().__init__(app, session, self.view.battle.outcome)
        self._tallies = tally(session.match.events(session.side))

    def draw_backdrop(self, canvas: ui.Canvas) -> None:
        orbit_backdrop(canvas)

    def story(self) -> str:
        return story_line(self.view.battle.scenario.title, self.outcome.rounds, wording.ending(self.outcome))

    def onward(self) -> tuple[ui.Control, str]:
        return ui.Control("onward", self._go_on, "proceed"), tr("Another battle")

    def _go_on(self) -> None:
        self.app.load(lambda: self.app.switch(Setup(self.app, self.session.match)))

    def results(self) -> ui.Node:
        luck = {side: luck_of(counts) for side, counts in self._tallies.items()}
        both_sides = ui.Column(
            ui.Panel(*map(self._salvos, SIDES), title=tr("Salvos"), inset=(16, 11)).grow(),
            luck_panel(luck, {side: side_name(side) for side in SIDES}, sealed=self.view.register.sealed),
            gap=12,
        )
        return ui.Row(*(self._side(side).grow() for side in SIDES), both_sides.wide(300), gap=12)

    def _side(self, side: int) -> ui.Node:
        view, points = self.view, score(self.view, side)
        parts = phrase(
            tr("{destroyed} destroyed + {held} from goals")
            if view.battle.goals
            else tr("{destroyed} destroyed + {held} held"),
            destroyed=(str(points.destroyed), BRIGHT),
            held=(str(points.centre + points.goals), BRIGHT),
        )
        total = ui.Bold(str(points.total), 34, SIDE_TEXT[side])
        scored = ui.Row(ui.Badge(side, 9), total, ui.Line(parts, 15).align(ui.RIGHT).grow())
        return ui.Panel(
            scored.tip(f"score {side}", score_tip(view)),
            self._shelves(side).grow(),
            title=tr(view.register.factions[view.battle.factions[side]].name),
            note=side_name(side),
        )

    def _shelves(self, side: int) -> ui.Node:
        def shelf(caption: str, craft: Mapping[str, int], *, wrecked: bool) -> list[ui.Node]:
            listings = [one for one in reversed(self.view.register.models.values()) if one.id in craft]
            cells = ui.Grid((_craft(one, side, craft[one.id], wrecked) for one in listings), columns, gap=4)
            return [ui.Caption(caption), cells.grow(ceil(len(craft) / columns))] if craft else []

        flying: Counter[str] = Counter()
        for unit in self.view.battle.on_board(side):
            flying[unit.model] += unit.craft
        lost = self.view.battle.losses.get(side, {})
        columns = max(_COLUMNS, ceil((len(flying) + len(lost)) / _ROWS))
        empty_rows = _ROWS - ceil(len(flying) / columns) - ceil(len(lost) / columns)
        return ui.Column(
            *shelf(tr("Still flying"), flying, wrecked=False),
            *shelf(tr("Lost or withdrawn"), lost, wrecked=True),
            empty_rows > 0 and ui.Space().grow(empty_rows),
        )

    def _salvos(self, side: int) -> ui.Node:
        counts = self._tallies[side]
        words = tr(
            "Fired {fired}, of which {locked} locked. Shot down {stopped} of the enemy's.",
            fired=counts.salvos,
            locked=counts.locked_salvos,
            stopped=counts.interceptions + counts.held_fire_stops,
        )
        return ui.Column(ui.Bold(side_name(side), 14, SIDE_TEXT[side]), ui.Paragraph(words), gap=2).grow()


def luck_of(counts: Tally) -> Luck:
    rolls = tr_n("{n} roll", "{n} rolls", counts.rolls)
    return Luck(counts.hits, counts.expected_hundredths / 100, counts.rolls, rolls)


def _craft(listing: Listing, side: int, count: int, wrecked: bool) -> ui.Node:
    words = times(tr(listing.name), count)
    craft, alpha = count if listing.rules.bay else 1, _WRECK_ALPHA if wrecked else 255
    picture = sheet.portrait(listing, side, craft, most=1.4, alpha=alpha).pad(2)
    name = ui.Bold(words, 12, QUIET if wrecked else BRIGHT).align(ui.CENTRE)
    cell = ui.Stack(ui.Fill(OUTLINE if wrecked else RAISED), ui.Column(picture.grow(), name, gap=0).pad(2, 3))
    worth = tr("Worth {credits} credits.", credits=listing.price * count)
    name_of_tip = f"{'lost' if wrecked else 'flying'} {side} {listing.id}"
    return cell.tip(name_of_tip, ui.Tip(words, (worth,), wording.topic(listing)))
