"""Choosing the map, the opponent and the party."""

from game import ui
from game.content.ground.catalogue import load_catalogue
from game.content.loaded import LoadedMap
from game.match.game_info import info_of
from game.match.ground import players_side
from game.match.record import GameInfo
from game.rules.ground.muster import Party
from game.rules.ground.scenario import Scenario
from game.scenes.app import App
from game.scenes.dropped import begin_triggered
from game.scenes.ground.map_preview import FieldPreview
from game.scenes.ground.match_setup import new_match
from game.scenes.ground.party_panel import PartyPanel
from game.scenes.parts.map_setup import MapSetup
from game.scenes.session import begin, new_seed
from game.scenes.theatres import HOTSEAT
from game.words import tr, tr_later, tr_n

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


class Setup(MapSetup[Scenario]):
    theatre, list_title, rows = "ground", tr_later("Battlefield"), 8
    start_name, start_label = "land", tr_later("Go ashore")
    unplayable, opponents = tr_later("This map cannot be played."), _OPPONENTS

    def __init__(
        self,
        app: App,
        opponent: str = "normal",
        company: dict[int, Party] | None = None,
        after: GameInfo | None = None,
        *,
        onward: bool = False,
    ) -> None:
        """`company` is who has come through earlier battles, and `after` the one that was just fought."""
        super().__init__(app, opponent)
        self._catalogue, self._company = load_catalogue(), company or {}
        self._party_panel: PartyPanel | None = None
        self.choose(self._first_choice(after, onward))

    def _first_choice(self, after: GameInfo | None = None, onward: bool = False) -> int:
        maps = {at: page.loaded for at, page in enumerate(self.pages) if page.loaded}
        suited = [at for at, one in maps.items() if _is_versus(one.scenario) == (self.opponent == HOTSEAT)]
        done = next((at for at, one in maps.items() if info_of(one) == after), -1)
        if done >= 0 and not onward:
            return done
        return next((at for at in suited if at > done), suited[0] if suited else 0)

    def oppose(self, opponent: str) -> None:
        """Two people get a map for two parties, unless a map has been picked."""
        untouched = self.chosen == self._first_choice()
        super().oppose(opponent)
        if untouched and self.chosen != self._first_choice():
            self.choose(self._first_choice())

    def choose(self, number: int) -> None:
        """The party comes along to the new map, and veterans who were left out stay on call."""
        super().choose(number)
        for side, party in self._party_panel.parties.items() if self._party_panel else ():
            names = {member.name for member in party}
            left_out = (one for one in self._company.get(side, ()) if one.name not in names)
            self._company[side] = [*party, *(one for one in left_out if one.level > 1 or one.experience)]
        ground = self.loaded
        self._party_panel = PartyPanel(self._catalogue, ground.scenario, self._company) if ground else None

    def why_not(self) -> str:
        return self._party_panel.why_not() if self.loaded and self._party_panel else super().why_not()

    def start(self) -> None:
        if not (self.loaded and self._party_panel):
            return
        parties = self._party_panel.parties
        if self.loaded.triggers:
            begin_triggered(self.app, self.loaded.path, {2: self.opponent}, parties.get(1, ()))
        else:
            begin(self.app, new_match(self.loaded, parties, self.opponent, new_seed()))

    @property
    def busy(self) -> bool:
        preview = self.pages[self.chosen].preview
        return isinstance(preview, FieldPreview) and not preview.painted

    def topic(self) -> str:
        return self._party_panel.topic() if self._party_panel else ""

    def summary(self, scenario: Scenario) -> ui.Node:
        enemies = sum(placed.side != players_side(scenario) for placed in scenario.placements)
        garrison = tr_n("{n} enemy", "{n} enemies", enemies)
        against = tr("party against party") if _is_versus(scenario) else garrison
        return ui.Note(f"{tr(_AIMS[scenario.objective])} · {against}", 13)

    def preview_of(self, loaded: LoadedMap[Scenario]) -> FieldPreview:
        return FieldPreview(loaded, self._catalogue)

    def below_preview(self) -> ui.Node | None:
        return self._party_panel.roster().tall(256) if self.loaded and self._party_panel else None

    def forces(self) -> ui.Node | None:
        return self._party_panel.sheet() if self.loaded and self._party_panel else None


def _is_versus(scenario: Scenario) -> bool:
    return len(scenario.deploy) > 1
