"""Choosing the chart, and who sails for each faction."""

from functools import partial

from game import ui
from game.ai.policy import LEVELS
from game.content.loaded import LoadedMap
from game.content.sea.catalogue import load_catalogue
from game.match.game_info import info_of
from game.match.record import GameInfo
from game.match.spec import PERSON
from game.rules.sea.scenario import MOST_FACTIONS, Scenario
from game.scenes.app import App
from game.scenes.backdrop import sea_backdrop
from game.scenes.dropped import begin_triggered
from game.scenes.parts.map_setup import MapSetup
from game.scenes.sea import wording
from game.scenes.sea.how_to_play import HowToPlay
from game.scenes.sea.map_preview import ChartPreview
from game.scenes.sea.match_setup import new_match
from game.scenes.sea.pictures import figurehead
from game.scenes.session import begin, new_seed
from game.scenes.theatres import LEVEL_NAMES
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
    """`Setup(app)` is what the title screen opens. After a game it is given that game's seats and chart."""

    theatre, list_title, rows, forces_width = "sea", tr_later("Chart"), 7, 310
    start_name, start_label = "sail", tr_later("Set sail")
    unplayable = tr_later("This chart cannot be played.")

    def __init__(self, app: App, seats: dict[int, str] | None = None, after: GameInfo | None = None) -> None:
        super().__init__(app)
        self._seats = dict.fromkeys(range(1, MOST_FACTIONS + 1), "normal") | (seats or {1: PERSON})
        self._catalogue = load_catalogue()
        infos = [page.loaded and info_of(page.loaded) for page in self.pages]
        if after and after in infos:
            self.choose((infos.index(after) + 1) % len(infos))

    def why_not(self) -> str:
        if self.loaded and all(self._seats[side] != PERSON for side in self.loaded.scenario.sides):
            return tr("Give at least one faction to a person.")
        return super().why_not()

    def start(self) -> None:
        if self.loaded:
            self.depart(self.loaded, self._seats)

    def depart(self, loaded: LoadedMap[Scenario], seats: dict[int, str]) -> None:
        if loaded.triggers:
            begin_triggered(self.app, loaded.path, seats)
        else:
            begin(self.app, new_match(loaded, seats, new_seed()))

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
        labels = {PERSON: tr("A person")} | {level: tr(LEVEL_NAMES[level]) for level in LEVELS}
        tips = {seat: ui.Tip(label, (tr(_SEATS[seat]),)) for seat, label in labels.items()}
        take = partial(self._seats.__setitem__, side)
        person, random, *levels = ui.choices(f"seat {side}", labels, self._seats[side], take, tips.get, 13)
        name = ui.Heading(tr(self._catalogue.names.factions[side - 1]), 19, SIDE_TEXT[side])
        choices = ui.Column(
            ui.Row(ui.Badge(side, 5), name),
            ui.Row(person.grow(3), random.grow(2), gap=4).grow(),
            ui.Row(*levels, gap=4, even=True).grow(),
            gap=4,
        )
        face = ui.Image(figurehead(self._catalogue, side), 82, 106, framed=True)
        return ui.Row(face.pad(2), choices.grow(), gap=8)


def _no_seat() -> ui.Node:
    words = ui.Text(tr("No seat on this chart"), 14, FAINT).align(ui.CENTRE)
    return ui.Plate(words.grow(), colour=PANEL, edge=RAISED)
