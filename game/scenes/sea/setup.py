"""Choosing the chart, and who sails for each faction."""

from functools import partial

from game import ui
from game.content.loaded import LoadedMap
from game.content.sea.catalogue import load_catalogue
from game.content.sea.match_options import LEADER, TABLE
from game.match.match_options import PLAYER
from game.match.sea import SeaMatch
from game.match.spec import PERSON
from game.render.vessels import bust, own_bust
from game.rules.sea.opening import usual_leader
from game.rules.sea.scenario import MOST_FACTIONS, Scenario
from game.scenes.app import App
from game.scenes.backdrop import sea_backdrop
from game.scenes.dropped import begin_triggered
from game.scenes.parts.map_setup import MapSetup
from game.scenes.sea import wording
from game.scenes.sea.how_to_play import HowToPlay
from game.scenes.sea.map_preview import ChartPreview
from game.scenes.sea.match_setup import new_match
from game.scenes.session import begin, new_seed
from game.ui.theme import FAINT, PANEL, RAISED, SIDE_TEXT
from game.words import tr, tr_later, tr_n

_SEATS = {
    PERSON: tr_later("Somebody at this keyboard. Several people take turns, and hand over behind a screen."),
    "random": tr_later("Acts by lot. For trying things out."),
    "easy": tr_later("Trades and fights, without much foresight."),
    "normal": tr_later("Trades well, refits, and picks the fights that it can win."),
    "hard": tr_later("Looks ahead, and plans several moves together. It gets no bonuses."),
}


class Setup(MapSetup[Scenario]):
    """After a game it keeps that game's players, and turns to the next chart."""

    theatre, list_title, rows, forces_width = "sea", tr_later("Chart"), 7, 310
    start_name, start_label = "sail", tr_later("Set sail")
    unplayable = tr_later("This chart cannot be played.")
    table, remembered_as = TABLE, "sea"

    def __init__(self, app: App, after: SeaMatch | None = None) -> None:
        super().__init__(app)
        self._catalogue = load_catalogue()
        if after:
            self.picks.adopt(after)
        last = self.page_of(after.info.map if after else self.picks.last_map)
        self.choose(0 if last is None else (last + bool(after)) % len(self.pages))

    def seat_name(self, side: int) -> str:
        return tr(self._catalogue.names.factions[side - 1])

    def start(self) -> None:
        if self.loaded:
            self.remember()
            self.depart(self.agreed, self.picks.seed_or(new_seed()))

    def depart(self, loaded: LoadedMap[Scenario], seed: int) -> None:
        if loaded.triggers:
            begin_triggered(self.app, loaded.path, self.picks.seats, seed)
        else:
            match = new_match(loaded, self.picks.seats, seed)
            match.agree(self.picks.agreed)
            begin(self.app, match)

    def draw_backdrop(self, canvas: ui.Canvas) -> None:
        sea_backdrop(canvas, in_port=True, dim=True)

    def summary(self, scenario: Scenario) -> ui.Node:
        rounds = ui.Text(tr_n("{n} round", "{n} rounds", scenario.round_limit), 12, FAINT)
        terms = ui.Row(*map(ui.Badge, scenario.sides), ui.Space(), rounds, gap=5)
        return ui.Column(ui.Note(wording.objective(scenario), 13), terms, gap=3)

    def preview_of(self, loaded: LoadedMap[Scenario]) -> ChartPreview:
        return ChartPreview(loaded, self._catalogue)

    def beside_back(self) -> ui.Node:
        return self.help_button(HowToPlay)

    def forces(self) -> ui.Node | None:
        if not self.loaded:
            return None
        count = self.loaded.scenario.factions
        seats = [self._seat(side) if side <= count else _no_seat() for side in range(1, MOST_FACTIONS + 1)]
        note = tr("this chart has {count}", count=count)
        return ui.Panel(ui.Grid(seats, 1, gap=14).grow(), title=tr("Factions"), note=note, inset=(12, 14))

    def _seat(self, side: int) -> ui.Node:
        labels = {seat: PLAYER.kind.shown(seat) for seat in _SEATS}
        tips = {seat: ui.Tip(label, (tr(_SEATS[seat]),)) for seat, label in labels.items()}
        take = partial(self.pick, PLAYER.key_of(side))
        person, random, *levels = ui.choices(
            f"seat {side}", labels, self.picks.seats[side], take, tips.get, 13
        )
        name = ui.Heading(self.picks.names.get(side) or self.seat_name(side), 19, SIDE_TEXT[side])
        leaders = self._catalogue.leaders
        leader = leaders[LEADER.chosen(self.picks.agreed, usual_leader(self._catalogue, side), side)]
        way = self.picks.seats[side] != PERSON and ui.Note(tr(leader.way), 13)
        choices = ui.Column(
            ui.Row(ui.Badge(side, 5), name, ui.Space(), way),
            ui.Row(person.grow(3), random.grow(2), gap=4).grow(),
            ui.Row(*levels, gap=4, even=True).grow(),
            gap=4,
        )
        face = ui.Image(bust(own_bust(leader.name, leader.bust), side), 82, 106, framed=True)
        face.tip(f"leader {side}", ui.Tip(tr(leader.name), (tr(leader.about),)))
        return ui.Row(face.pad(2), choices.grow(), gap=8)


def _no_seat() -> ui.Node:
    words = ui.Text(tr("No seat on this chart"), 14, FAINT).align(ui.CENTRE)
    return ui.Plate(words.grow(), colour=PANEL, edge=RAISED)
