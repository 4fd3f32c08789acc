"""The traits that a chapter gives all of its enemies on the ground."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.rules.campaign.script import FOE, Chapter
from game.rules.ground.battle import Battle
from game.rules.ground.catalogue import Catalogue, Perk
from game.rules.ground.unit import build_of
from game.words import tr_later

_PERK = "chapter veteran"
"""No data file can give a perk such an id."""


def with_veterans(data: Catalogue, chapter: Chapter) -> Catalogue:
    if not chapter.garrison_traits:
        return data
    return replace(
        data, perks=data.perks | {_PERK: Perk(name=tr_later("Veteran"), traits=chapter.garrison_traits)}
    )


def make_veterans(battle: Battle, newcomers: Iterable[int]) -> None:
    """Of those that are enemies, before anything has happened to them."""
    for unit in (battle.units[number] for number in newcomers):
        if unit.side == FOE and _PERK in battle.catalogue.perks:
            unit.character = replace(unit.character, perks=(*unit.character.perks, _PERK))
            unit.build = build_of(battle.catalogue, unit.character)
            unit.hp, unit.stamina, unit.mana = unit.build.hp, unit.build.stamina, unit.build.mana
