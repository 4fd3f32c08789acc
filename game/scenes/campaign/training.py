"""A member's builds, from the company's screen."""

from game import ui
from game.render import sound
from game.rules.campaign.commands import LevelUp
from game.rules.campaign.port import price_of
from game.rules.ground.character import Character
from game.rules.ground.growth import perks_on_offer
from game.scenes.campaign.tab_context import Host
from game.scenes.ground.build_ladders import BuildLadders
from game.scenes.parts.gold import gold
from game.ui.theme import ACCENT


class Training(BuildLadders):
    def __init__(self, host: Host, place: int) -> None:
        super().__init__(host.app, host.war.progress.story.ground_data)
        self._host, self._place = host, place

    @property
    def hero(self) -> Character:
        assert self._host.war.company
        return self._host.war.company.party[self._place].character

    def take(self, perk: str) -> None:
        sound.play("level_up")
        self._host.order_now(LevelUp(self._place, perk))

    def why_not(self, perk: str) -> str:
        return self._host.why_not(LevelUp(self._place, perk))

    def terms(self, perk: str) -> ui.Node | None:
        price = price_of(self._host.war, LevelUp(self._place, perk))
        return gold(price) if price else super().terms(perk)

    def foot(self) -> list[ui.Child]:
        reasons = [self.why_not(perk) for perk in perks_on_offer(self.catalogue, self.hero)]
        barred = bool(reasons) and all(reasons)
        return [gold(self._host.war.gold, 18), barred and ui.Text(reasons[0], 14, ACCENT)]
