"""After a game on the chart: the result, the standings, and each person's duels, losses and gains."""

from functools import partial

from game import ui
from game.render.palette import SIDE_TONES
from game.rules.core.contract import ROUND_LIMIT, Outcome
from game.rules.sea.goals import LAST_AFLOAT
from game.rules.sea.tally import tally
from game.rules.sea.world import View, World
from game.scenes.app import App
from game.scenes.backdrop import sea_backdrop
from game.scenes.parts.debrief_screen import DebriefScreen, story_line
from game.scenes.sea import wording
from game.scenes.sea.accounts import account_panel, accounts
from game.scenes.sea.graphs import graphs
from game.scenes.sea.pictures import figurehead
from game.scenes.sea.setup import Setup
from game.scenes.session import Session
from game.ui.theme import BAD, BRIGHT, GOOD, SIDE_TEXT
from game.words import tr, tr_n


class Debrief(DebriefScreen):
    """Nothing is secret any longer."""

    def __init__(self, app: App, session: Session) -> None:
        match = session.match
        self._world: World = match.view(session.side).world
        super().__init__(app, session, self._world.outcome)
        self._views: dict[int, View] = {side: match.view(side) for side in self._world.scenario.sides}
        self._page = "graphs"
        self.tallies = {side: tally(side, match.events(side)) for side in self._views}

    def draw_backdrop(self, canvas: ui.Canvas) -> None:
        sea_backdrop(canvas, in_port=False, dim=True)

    def name_of(self, side: int) -> str:
        return wording.faction(self._world, side)

    def story(self) -> str:
        return story_line(self._world.scenario.title, self.outcome.rounds, _ending(self._world, self.outcome))

    def onward(self) -> tuple[ui.Control, str]:
        return ui.Control("onward", self._go_on, "proceed"), tr("Next chart")

    def _go_on(self) -> None:
        self.app.load(lambda: self.app.switch(Setup(self.app, self.session.match)))

    def results(self) -> ui.Node:
        factions, winner = self._world.factions, self.outcome.winner
        ranked = sorted(
            self._views, key=lambda side: (side != winner, factions[side].out, -factions[side].standing)
        )
        rows = ui.Grid(map(self._faction, ranked), columns=1)
        hint = tr("choose a faction to see its accounts")
        standings = ui.Panel(rows.grow(), title=tr("Standings"), note=hint, inset=(12, 12))
        entries = accounts(self._views[self.side].world, self.side, self.tallies[self.side])
        panels = (account_panel(title, self.name_of(self.side), lines) for title, lines in entries.items())
        histories = {side: view.faction.history for side, view in self._views.items()}
        page = (
            ui.Grid(panels, 2, gap=12) if self._page == "accounts" else ui.Grid(graphs(histories), 1, gap=6)
        )
        pages = ui.Tab("graphs", tr("Graphs")), ui.Tab("accounts", tr("Accounts"))
        tabs = ui.tabs("page", pages, self._page, partial(setattr, self, "_page")).tall(32)
        return ui.Row(ui.Column(standings.grow(), tabs).wide(560), page.grow(), gap=12)

    def _show_accounts(self, side: int) -> None:
        self.side, self._page = side, "accounts"

    def _faction(self, side: int) -> ui.Node:
        world, view, faction = self._world, self._views[side], self._world.factions[side]
        winner = side == self.outcome.winner and ui.Bold(tr("Winner"), 14, GOOD)
        measure = "points" if self.outcome.reason == ROUND_LIMIT else world.scenario.objective
        heading = ui.Row(
            ui.Badge(side, 5),
            ui.Heading(tr(faction.name), 20, SIDE_TEXT[side]),
            ui.Bold(tr("Out"), 14, BAD) if faction.out else winner,
            ui.Space(),
            ui.Bold(wording.standing(measure, faction.standing), 17, BRIGHT),
        )
        holdings = (
            tr_n("{n} ship", "{n} ships", len(view.fleet)),
            tr_n("{n} troop", "{n} troops", len(view.army)),
            tr_n("{n} town", "{n} towns", len(view.world.towns_of(side))),
            wording.gold(view.faction.gold),
        )
        most = max(1, *(rival.standing for rival in world.factions))
        bar = ui.Bar(faction.standing / most, SIDE_TONES[side], 10)
        words = ui.Column(heading, bar, ui.Note("  ·  ".join(holdings)), gap=8).align(y=ui.CENTRE)
        face = ui.Image(figurehead(world, side), framed=True, faded=faction.out)
        control = ui.Control(f"faction {side}", partial(self._show_accounts, side))
        row = ui.Row(face.grow(2), words.grow(3 + 2 * len(self._views)), gap=16)  # more factions, lower faces
        return ui.Tile(control, row, chosen=side == self.side, inset=(13, 10))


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
