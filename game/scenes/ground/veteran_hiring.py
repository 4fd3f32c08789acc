"""Buying a recruit's levels with points, before a quick battle."""

from game import ui
from game.render import sound
from game.rules.ground.builds import is_untried, with_bought_level, without_bought_levels
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.character import Character
from game.rules.ground.muster import budget, check_party, points
from game.rules.ground.scenario import Scenario
from game.scenes.app import App
from game.scenes.ground import wording
from game.scenes.ground.build_ladders import BuildLadders
from game.ui.theme import ACCENT, GLEAM
from game.words import tr, tr_n


class VeteranHiring(BuildLadders):
    def __init__(
        self,
        app: App,
        catalogue: Catalogue,
        scenario: Scenario,
        side: int,
        party: list[Character],
        place: int,
    ) -> None:
        """It changes the `party` in place."""
        super().__init__(app, catalogue)
        self._scenario, self._side, self._party, self._place = scenario, side, party, place

    @property
    def hero(self) -> Character:
        return self._party[self._place]

    def take(self, perk: str) -> None:
        sound.play("level_up")
        self._party[self._place] = with_bought_level(self.hero, perk)

    def why_not(self, perk: str) -> str:
        if not is_untried(self.hero):
            return tr("Whoever has fought earns further levels in battle.")
        if self.hero.level >= self.catalogue.tuning.growth.top_level:
            return tr("There is no higher level.")
        trial = [
            with_bought_level(one, perk) if at == self._place else one for at, one in enumerate(self._party)
        ]
        why_not = wording.refused(check_party(self.catalogue, self._scenario, self._side, trial))
        return why_not and why_not + " " + tr("Dismiss someone first.")

    def terms(self, perk: str) -> ui.Node:
        price = points(self.catalogue, [with_bought_level(self.hero, perk)]) - points(
            self.catalogue, [self.hero]
        )
        return ui.Bold(tr_n("{n} point", "{n} points", price), 13, GLEAM)

    def foot(self) -> list[ui.Child]:
        most = budget(self.catalogue, self._scenario, self._side, self._party)
        spent = tr("{spent} of {budget} points", spent=points(self.catalogue, self._party), budget=most)
        bought = is_untried(self.hero) and self.hero.bought_levels
        again = ui.Control(
            "start again", self._start_again, why_not="" if bought else tr("Nothing to take back.")
        )
        return [
            ui.Bold(spent, 15, ACCENT),
            ui.Note(tr("Each perk comes with a level."), 13).wide(400),
            ui.Button(again, tr("Start again")).wide(150),
        ]

    def _start_again(self) -> None:
        self._party[self._place] = without_bought_levels(self.hero)
