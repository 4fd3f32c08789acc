"""Experience and levels. Characters grow between battles, never in one."""

from msgspec.structs import replace

from game.rules.core.refusal import Refused, refusal
from game.rules.ground.battle import Battle
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.unit import Character, Unit


def kill_experience(catalogue: Catalogue, victim: Character) -> int:
    return catalogue.kind(victim.kind).points * victim.level * catalogue.tuning.growth.experience_per_point


def earned(battle: Battle, unit: Unit) -> int:
    """For its kills, and for the victory if it lived to see one."""
    won = battle.outcome is not None and battle.outcome.winner == unit.side and unit.fate != "dead"
    return unit.experience + (battle.catalogue.tuning.growth.victory_experience if won else 0)


def survivors(battle: Battle, side: int) -> dict[int, Character]:
    """The side's party as it leaves the field, by unit id. Those who fled are among them."""
    return {
        unit.id: replace(unit.character, experience=unit.character.experience + earned(battle, unit))
        for unit in battle.units
        if unit.side == side and unit.in_party and unit.fate != "dead"
    }


def next_level_costs(catalogue: Catalogue, character: Character) -> int:
    return catalogue.tuning.growth.experience_per_level * character.level


def perks_of_class(catalogue: Catalogue, character: Character) -> tuple[str, ...]:
    return catalogue.kind(character.kind).perks or tuple(catalogue.perks)


def perks_on_offer(catalogue: Catalogue, character: Character) -> tuple[str, ...]:
    """Nothing until a level has been earned."""
    at_the_top = character.level >= catalogue.tuning.growth.top_level
    if at_the_top or character.experience < next_level_costs(catalogue, character):
        return ()
    return perks_of_class(catalogue, character)


def level_up(catalogue: Catalogue, character: Character, perk: str) -> Character:
    if perk not in perks_on_offer(catalogue, character):
        raise Refused(refusal("perk_not_on_offer", perk=perk))
    return replace(
        character,
        level=character.level + 1,
        experience=character.experience - next_level_costs(catalogue, character),
        perks=(*character.perks, perk),
    )
