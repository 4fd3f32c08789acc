"""Choosing the board, the factions, the opponent and whether the catalogue is sealed."""

from functools import partial

from game import ui
from game.content.fleet.catalogue import load_catalogue
from game.content.fleet.match_options import FACTION, OPEN_CATALOGUE, TABLE, credits_left, usual_faction
from game.content.loaded import LoadedMap
from game.match.fleet import FleetMatch
from game.match.match_options import PLAYER
from game.rules.fleet.register import Listing, register_of
from game.rules.fleet.scenario import SIDES, Scenario
from game.scenes.app import App
from game.scenes.dropped import begin_triggered
from game.scenes.fleet import match_setup, sheet
from game.scenes.fleet.backdrop import orbit_backdrop
from game.scenes.fleet.map_preview import BoardPreview
from game.scenes.parts.map_setup import MapSetup
from game.scenes.session import begin, new_seed
from game.scenes.theatres import HOTSEAT
from game.ui.theme import OUTLINE
from game.words import tr, tr_later

_OPPONENTS = {
    "random": tr_later("Acts by lot. For trying things out."),
    "easy": tr_later("Closes in and takes the best shot that it can see."),
    "normal": tr_later("Weighs threats, concentrates its fire, and uses locks, interceptors and hangars."),
    "hard": tr_later("Buys to beat your faction, and looks two rounds ahead. It gets no bonuses."),
    HOTSEAT: tr_later(
        "A friend at this keyboard. You watch the battle together, and look at your secrets alone."
    ),
}
_CATALOGUES = {
    "sealed": (
        tr_later("Sealed"),
        tr_later("Ships are known only by their ratings, to the AI as well. Forecasts are ranges."),
    ),
    "open": (tr_later("Open"), tr_later("Every number is exact, and the log shows every roll.")),
}


class Setup(MapSetup[Scenario]):
    theatre, list_title, rows = "fleet", tr_later("Board"), 6
    start_name, start_label = "shipyard", tr_later("To the shipyard")
    unplayable, opponents = tr_later("This board cannot be played."), _OPPONENTS
    table, remembered_as, own_options = TABLE, "fleet", (PLAYER, FACTION, OPEN_CATALOGUE)

    def __init__(self, app: App, after: FleetMatch | None = None) -> None:
        """`after` is the battle that was just fought."""
        super().__init__(app)
        self._register = register_of(load_catalogue())
        if after:
            self.picks.adopt(after)
        self.choose(self.page_of(after.info.map if after else self.picks.last_map) or 0)

    def start(self, *, at_once: bool = False) -> None:
        assert self.loaded
        seed = self.picks.seed_or(new_seed())
        self.remember()
        if self.loaded.triggers:
            begin_triggered(self.app, self.loaded.path, self.picks.seats, seed)
            return
        match = match_setup.new_match(self.agreed, self.picks.opponent, seed)
        match.agree(self.picks.agreed)
        if at_once:
            match_setup.draw_up(match)
        begin(self.app, match)

    def draw_backdrop(self, canvas: ui.Canvas) -> None:
        orbit_backdrop(canvas)

    def summary(self, scenario: Scenario) -> ui.Node:
        terms = tr(
            "{credits} credits · {points} points", credits=scenario.credits, points=scenario.command_points
        )
        return ui.Note(terms, 13)

    def preview_of(self, loaded: LoadedMap[Scenario]) -> BoardPreview:
        return BoardPreview(
            loaded, self._models, lambda side: credits_left(loaded.scenario, self.picks.choices, side)
        )

    def below_list(self) -> ui.Node | None:
        if (key := OPEN_CATALOGUE.key) not in self.picks.sheet.offers:
            return None
        labels = {name: tr(label) for name, (label, _) in _CATALOGUES.items()}
        tips = {name: ui.Tip(tr(label), (tr(meaning),)) for name, (label, meaning) in _CATALOGUES.items()}
        chosen = "open" if self.picks[key] else "sealed"
        choices = ui.choices("", labels, chosen, lambda name: self.pick(key, name == "open"), tips.get)
        return ui.Panel(ui.Row(*choices, gap=4, even=True).tall(36), title=tr("Catalogue"))

    def beside_back(self) -> ui.Node:
        tip = ui.Tip(tr("Fight at once"), (tr("With the suggested fleet, already deployed."),))
        quick = ui.Control("quick", partial(self.start, at_once=True), "slot_1", tip, self.why_not())
        return ui.Button(quick, tr("Fight at once"))

    def forces(self) -> ui.Node | None:
        if FACTION.key_of(SIDES[0]) not in self.picks.sheet.offers:
            return None
        return ui.Column(*map(self._faction, SIDES), gap=10, even=True)

    def _faction(self, side: int) -> ui.Node:
        factions, chosen = self._register.factions, self._faction_of(side)
        alone = tr("You") if side in self.picks.people else tr("The enemy")
        who = tr("Player {number}", number=side) if self.picks.opponent == HOTSEAT else alone
        flagship = [sheet.portrait(one, side, most=2.2).pad(5, 3) for one in self._models(side)[:1]]
        names = {key: tr(faction.name) for key, faction in factions.items()}
        choices = ui.choices(f"side {side}", names, chosen, partial(self.pick, FACTION.key_of(side)))
        return ui.Panel(
            ui.Stack(ui.Fill(OUTLINE), *flagship).grow(),
            ui.Paragraph(tr(factions[chosen].lore)).tall(57).pad(10),
            ui.Row(*choices, gap=4, even=True).tall(38).pad(6, bottom=9),
            title=self.picks.names.get(side, who),
            note=self.seat_name(side),
            inset=(4, 1),
        )

    def _faction_of(self, side: int) -> str:
        return str(FACTION.chosen(self.picks.choices, usual_faction(side), side))

    def _models(self, side: int) -> list[Listing]:
        """Those on sale, the dearest first."""
        roster = self.picks.scenario.roster if self.picks.scenario else ()
        known = self._register.models
        models = (known[key] for key in roster or known if known[key].faction == self._faction_of(side))
        return sorted(models, key=lambda one: -one.price)
