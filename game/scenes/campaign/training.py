"""A member's builds, and from there those of everyone else who has a level to take."""

from game import ui
from game.render import sound
from game.rules.campaign.commands import LevelUp
from game.rules.campaign.port import price_of
from game.rules.ground.character import Character
from game.rules.ground.growth import perks_on_offer
from game.scenes.campaign.tab_context import Host
from game.scenes.ground.build_ladders import BuildLadders
from game.scenes.parts.gold import gold
from game.ui.theme import ACCENT, GOOD
from game.words import tr, tr_n


def waiting(host: Host) -> list[int]:
    """The places of those who could take a level here and now."""
    war = host.war
    data, party = war.progress.story.ground_data, war.company.party if war.company else ()
    return [
        place
        for place, member in enumerate(party)
        if any(not host.why_not(LevelUp(place, perk)) for perk in perks_on_offer(data, member.character))
    ]


def level_up_button(host: Host, size: int) -> ui.Node | None:
    """If anybody is waiting."""
    if not (places := waiting(host)):
        return None
    about = tr_n("{n} hero has a perk to choose.", "{n} heroes have a perk to choose.", len(places))
    tip = ui.Tip(tr("Level up!"), (about,))
    control = ui.Control("level up", lambda: host.app.push(Training(host, places[0])), "technology", tip)
    return ui.Button(control, tip.title, size, primary=True)


class Training(BuildLadders):
    def __init__(self, host: Host, place: int) -> None:
        super().__init__(host.app, host.war.progress.story.ground_data)
        self._host, self._place = host, place
        self._taken = ""
        """Word of the last choice, whose hero may have made way for the next."""

    @property
    def hero(self) -> Character:
        assert self._host.war.company
        return self._host.war.company.party[self._place].character

    def take(self, perk: str) -> None:
        sound.play("level_up")
        self._host.order_now(LevelUp(self._place, perk))
        name = tr(self.catalogue.perks[perk].name)
        self._taken = tr("{hero} learns {perk}.", hero=tr(self.hero.name), perk=name)
        if self._place not in waiting(self._host):
            self._go_to_next()
        self.controls.focus_on(self.first_offer())

    def why_not(self, perk: str) -> str:
        return self._host.why_not(LevelUp(self._place, perk))

    def terms(self, perk: str) -> ui.Node | None:
        price = price_of(self._host.war, LevelUp(self._place, perk))
        return gold(price) if price else super().terms(perk)

    def foot(self) -> list[ui.Child]:
        reasons = [self.why_not(perk) for perk in perks_on_offer(self.catalogue, self.hero)]
        barred = bool(reasons) and all(reasons)
        remark = ui.Text(reasons[0], 14, ACCENT) if barred else ui.Text(self._taken, 14, GOOD)
        others = len(self._others_waiting())
        onward = ui.Control("next hero", self._skip, "next_target")
        button = bool(others) and ui.Button(onward, tr("Next hero ({n} waiting)", n=others), 14).wide(230)
        return [gold(self._host.war.gold, 18), remark.grow(20), button]

    def _others_waiting(self) -> list[int]:
        """From the next one round."""
        others = (place for place in waiting(self._host) if place != self._place)
        return sorted(others, key=lambda place: place < self._place)

    def _go_to_next(self) -> None:
        self._place = next(iter(self._others_waiting()), self._place)

    def _skip(self) -> None:
        sound.play("page")
        self._go_to_next()
        self.controls.focus_on(self.first_offer())
