"""Choosing the map, the opponent and the party."""

from game import ui
from game.content.ground.catalogue import load_catalogue
from game.content.ground.match_options import GOAL, TABLE
from game.content.loaded import LoadedMap
from game.match.ground import GroundMatch, players_side
from game.rules.ground.muster import Party
from game.rules.ground.scenario import SIDES, Scenario
from game.scenes.app import App
from game.scenes.dropped import begin_triggered
from game.scenes.ground import wording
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


class Setup(MapSetup[Scenario]):
    theatre, list_title, rows = "ground", tr_later("Battlefield"), 8
    start_name, start_label = "land", tr_later("Go ashore")
    unplayable, opponents = tr_later("This map cannot be played."), _OPPONENTS
    table, remembered_as = TABLE, "ground"

    def __init__(
        self,
        app: App,
        after: GroundMatch | None = None,
        company: dict[int, Party] | None = None,
        *,
        onward: bool = False,
    ) -> None:
        """`after` is the battle that was just fought, and `company` who has come through it."""
        super().__init__(app)
        self._catalogue, self._company = load_catalogue(), company or {}
        self._party_panel: PartyPanel | None = None
        self._hired_for: object = None
        if after:
            home = players_side(after.view(SIDES[0]).battle.scenario)
            seat = after.people[0] if len(after.people) == 1 else home
            self.picks.adopt(after, seat)
            if seat != home:  # whoever has swapped sides with the AI leads the party again
                self._company = {home: self._company.get(seat, ())}
        last = self.page_of(after.info.map if after else self.picks.last_map)
        self.choose(self._first_choice(last) if onward or last is None else last)

    def _first_choice(self, done: int | None = None) -> int:
        maps = {at: page.loaded for at, page in enumerate(self.pages) if page.loaded}
        suited = [
            at for at, one in maps.items() if _is_versus(one.scenario) == (self.picks.opponent == HOTSEAT)
        ]
        return next((at for at in suited if done is None or at > done), suited[0] if suited else 0)

    def home_side(self, scenario: Scenario) -> int:
        return players_side(scenario)

    def oppose(self, opponent: str) -> None:
        """Two people get a map for two parties, unless a map has been picked."""
        untouched = self.chosen == self._first_choice()
        super().oppose(opponent)
        if untouched and self.chosen != self._first_choice():
            self.choose(self._first_choice())

    def options_changed(self) -> None:
        """The party comes along to a new map or budget, and veterans who were left out stay on call."""
        super().options_changed()
        scenario: Scenario | None = self.picks.scenario
        terms = self.pages[self.chosen].path, scenario and [scenario.points_of(side) for side in SIDES]
        if terms == self._hired_for:
            return
        for side, party in self._party_panel.own_parties().items() if self._party_panel else ():
            names = {member.name for member in party}
            left_out = (one for one in self._company.get(side, ()) if one.name not in names)
            self._company[side] = [*party, *(one for one in left_out if one.level > 1 or one.experience)]
        self._party_panel = (
            PartyPanel(self.app, self._catalogue, scenario, self._company) if scenario else None
        )
        self._hired_for = terms

    def why_not(self) -> str:
        return super().why_not() or (self._party_panel.why_not() if self._party_panel else "")

    def start(self) -> None:
        if not (self.loaded and self._party_panel):
            return
        parties, seed = self._party_panel.parties, self.picks.seed_or(new_seed())
        self.remember()
        if self.loaded.triggers:
            begin_triggered(self.app, self.loaded.path, self.picks.seats, seed, parties.get(1, ()))
        else:
            match = new_match(self.agreed, parties, self.picks.opponent, seed)
            match.agree(self.picks.agreed)
            begin(self.app, match)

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
        land = "" if _is_versus(scenario) else wording.land_name(scenario)
        return ui.Note(" · ".join(filter(None, (GOAL.kind.shown(scenario.objective), against, land))), 13)

    def preview_of(self, loaded: LoadedMap[Scenario]) -> FieldPreview:
        return FieldPreview(loaded, self._catalogue)

    def below_preview(self) -> ui.Node | None:
        return (
            self._party_panel.roster(self.picks.people).tall(256)
            if self.loaded and self._party_panel
            else None
        )

    def forces(self) -> ui.Node | None:
        return self._party_panel.sheet() if self.loaded and self._party_panel else None


def _is_versus(scenario: Scenario) -> bool:
    return len(scenario.deploy) > 1
