"""Choosing the map, the opponent and the party."""

from pygame import Rect

from game.content.ground.catalogue import load_catalogue
from game.match.game_info import info_of
from game.match.ground import players_side
from game.match.record import GameInfo
from game.rules.ground.muster import Party
from game.rules.ground.scenario import Scenario
from game.scenes.app import App, Scene
from game.scenes.backdrop import backdrop
from game.scenes.dropped import begin_triggered
from game.scenes.ground.map_page import Page
from game.scenes.ground.map_panel import MapPanel
from game.scenes.ground.match_setup import new_match
from game.scenes.ground.party_panel import PartyPanel
from game.scenes.map_pages import read_map_pages
from game.scenes.session import begin, new_seed
from game.scenes.setup_panels import MapList, draw_opponents
from game.scenes.theatres import HOTSEAT
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control, Controls
from game.words import tr, tr_later, tr_n

_ROWS = 8
_OPPONENTS = {
    "random": tr_later("Acts by lot. For trying things out."),
    "easy": tr_later("Takes the best blow that it can see, and looks no further."),
    "normal": tr_later("Weighs threats and position, and gangs up on the weak."),
    "hard": tr_later("Looks ahead, and plans several moves together. It gets no bonuses."),
    HOTSEAT: tr_later("A friend at this keyboard, with a party of their own or the map's garrison."),
}
_AIMS = {
    "rout": tr_later("Rout"),
    "slay": tr_later("Slay"),
    "destroy": tr_later("Destroy"),
    "reach": tr_later("Reach"),
    "survive": tr_later("Survive"),
    "hold": tr_later("Hold"),
}


class Setup(Scene):
    def __init__(
        self,
        app: App,
        opponent: str,
        company: dict[int, Party] | None = None,
        after: GameInfo | None = None,
        *,
        onward: bool = False,
    ) -> None:
        """`company` is who has come through earlier battles, and `after` the one that was just fought."""
        super().__init__(app, Controls(focus="land"))
        self._opponent, self._company = opponent, company or {}
        self._catalogue = load_catalogue()
        self._pages = read_map_pages("ground", Page)
        self._maps = MapList("ground", tr("Battlefield"), self._pages, _ROWS, _summary, self._muster)
        self._map_panel = MapPanel(self._catalogue)
        self._party_panel: PartyPanel | None = None
        self._maps.choose(self._first_choice(after, onward))

    def _first_choice(self, after: GameInfo | None = None, onward: bool = False) -> int:
        pages = list(enumerate(self._pages))
        suited = [at for at, page in pages if page.versus == (self._opponent == HOTSEAT)]
        done = next((at for at, page in pages if page.loaded and info_of(page.loaded) == after), -1)
        if done >= 0 and not onward:
            return done
        return next((at for at in suited if at > done), suited[0] if suited else 0)

    def _oppose(self, opponent: str) -> None:
        """Two people get a map for two parties, unless a map has been picked."""
        untouched = self._maps.chosen == self._first_choice()
        self._opponent = opponent
        if untouched and self._maps.chosen != self._first_choice():
            self._maps.choose(self._first_choice())

    def _muster(self) -> None:
        for side, party in self._party_panel.parties.items() if self._party_panel else ():
            names = {member.name for member in party}
            veterans = [
                c
                for c in self._company.get(side, ())
                if c.name not in names and (c.level > 1 or c.experience)
            ]
            self._company[side] = [*party, *veterans]
        ground = self._pages[self._maps.chosen].loaded
        self._party_panel = PartyPanel(self._catalogue, ground.scenario, self._company) if ground else None

    def _confirm(self) -> None:
        ground = self._pages[self._maps.chosen].loaded
        if ground and self._party_panel and ground.triggers:
            begin_triggered(self.app, ground.path, {2: self._opponent}, self._party_panel.parties.get(1, ()))
        elif ground and self._party_panel:
            begin(self.app, new_match(ground, self._party_panel.parties, self._opponent, new_seed()))

    @property
    def busy(self) -> bool:
        return self._map_panel.busy

    def topic(self) -> str:
        return self._party_panel.topic() if self._party_panel else ""

    def draw(self, canvas: Canvas) -> None:
        backdrop(canvas, dim=True)
        x, y = canvas.page.topleft
        page = self._pages[self._maps.chosen]
        self._maps.draw(canvas, self.controls, Rect(x + 12, y + 12, 250, 542))
        opponents = Rect(x + 12, y + 564, 250, 144)
        draw_opponents(canvas, self.controls, opponents, _OPPONENTS, self._opponent, self._oppose)
        self._map_panel.draw(canvas, self.controls, Rect(x + 272, y + 12, 626, 430), page)
        why_not = tr("This map cannot be played.")
        if page.loaded and self._party_panel:
            party, sheet = Rect(x + 272, y + 452, 626, 256), Rect(x + 908, y + 12, 360, 560)
            self._party_panel.draw(canvas, self.controls, party, sheet)
            why_not = self._party_panel.why_not()
        back = Control("back", self.app.pop, "cancel", rect=Rect(x + 908, y + 584, 360, 44))
        widgets.button(canvas, self.controls, back, tr("Back"))
        land = Control(
            "land", self._confirm, "proceed", why_not=why_not, rect=Rect(x + 908, y + 638, 360, 70)
        )
        widgets.button(canvas, self.controls, land, tr("Go ashore"), primary=True, size=24)


def _summary(scenario: Scenario) -> str:
    enemies = sum(placed.side != players_side(scenario) for placed in scenario.placements)
    versus = len(scenario.deploy) > 1
    against = tr("party against party") if versus else tr_n("{n} enemy", "{n} enemies", enemies)
    return f"{tr(_AIMS[scenario.objective])} · {against}"
