"""The perks and the gear that the company chooses for its heroes."""

from collections.abc import Iterator, Sequence

from game.rules.campaign.commands import Equip
from game.rules.campaign.outfitting import owner_of, slot_of, worth_of
from game.rules.campaign.port import price_of
from game.rules.campaign.war import View
from game.rules.ground.builds import builds_of, leading_build, perk_choices, steps_taken
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.rewards import suits
from game.rules.ground.unit import Character

_TREASURY_TO_PRICE = 4
"""Gear is bought from what can be spared: the same gold has to mend the party and the fleet."""


def chosen_perk(data: Catalogue, heroes: Sequence[Character], place: int) -> str:
    """It finishes one build before it takes anything else. Two of a class go different ways."""
    hero = heroes[place]
    builds, offered = builds_of(data, hero), perk_choices(data, hero)
    followed = [leading_build(data, one) for one in heroes]
    names = list(builds)
    names = names[place % len(names) :] + names[: place % len(names)] if names else []
    for name in sorted(names, key=lambda name: (-steps_taken(builds[name], hero), followed.count(name))):
        if perk := next((perk for perk in builds[name].perks if perk not in hero.perks), None):
            return perk
    return min(offered, key=hero.perks.count)


def gear_wanted(view: View) -> Iterator[Equip]:
    """Each change is for something worth more, so none is ever taken back."""
    assert view.company
    data, party = view.progress.story.ground_data, view.company.party
    for place, member in enumerate(party):
        hero, build = member.character, leading_build(data, member.character)
        finds = [name for name, weapon in data.weapons.items() if weapon.rare and suits(data, hero, name)]
        finds += data.trinkets
        owned = [name for name in finds if owner_of(party, place, name) is not None]
        for name in (*owned, *(data.builds[build].gear if build else ())):
            if (slot := slot_of(data, hero, name)) is None:
                continue
            now, price = getattr(hero, slot), price_of(view, Equip(place, name))
            # Paying for one trinket in place of another gains too little.
            pays = worth_of(data, hero, name) > worth_of(data, hero, now) * (2 if price else 1)
            if pays and price * _TREASURY_TO_PRICE <= view.gold:
                yield Equip(place, name)
