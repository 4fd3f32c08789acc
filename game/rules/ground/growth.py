"""Experience and levels. Characters grow between battles, never in one."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.rules.core.refusal import Refused, refusal
from game.rules.ground.battle import Battle
from game.rules.ground.builds import is_owed_a_perk, perk_choices
from game.rules.ground.catalogue import Catalogue, Power
from game.rules.ground.events import Afflicted, Event, Recovered, Restored
from game.rules.ground.rewards import finds_after, reward_of, with_shares
from game.rules.ground.unit import Character, Unit


def kill_experience(catalogue: Catalogue, victim: Character) -> int:
    return catalogue.kind(victim.kind).points * victim.level * catalogue.tuning.growth.experience_per_point


def share_capture(battle: Battle, captive: Unit, side: int) -> None:
    """A captive is worth a kill, in equal shares to those of the side who are still fighting."""
    captors = battle.fighters(side) if captive.summoner is None else []
    for captor in captors:
        captor.experience += kill_experience(battle.catalogue, captive.character) // len(captors)


def support_experience(battle: Battle, user: Unit, power: Power, events: Iterable[Event]) -> int:
    """For what a spell or an item did for others of the user's side."""
    tuning = battle.catalogue.tuning.growth
    friends = {unit.id for unit in battle.fighters(user.side)} - {user.id}
    total = 0
    for event in events:
        if isinstance(event, Restored) and event.unit in friends:
            total += event.amount * tuning.healing_percent // 100
        elif isinstance(event, Afflicted | Recovered) and event.unit in friends and power.target == "friend":
            total += tuning.support_experience
    return total


def earned(battle: Battle, unit: Unit) -> int:
    """For its deeds, and for the victory if it lived to see one. A captive loses even what it had saved."""
    if unit.fate == "captured":
        return -unit.character.experience
    won = battle.outcome is not None and battle.outcome.winner == unit.side and unit.fate != "dead"
    victory = battle.catalogue.tuning.growth.victory_experience + reward_of(battle, unit.side).experience
    return unit.experience + (victory if won else 0)


def veteran(battle: Battle, unit: Unit) -> Character:
    """As it leaves the field. It puts on a trinket that it has won, if it wears none."""
    experience = unit.character.experience + earned(battle, unit)
    finds, character = finds_after(battle, unit), unit.character
    won = (name for name in finds if name in battle.catalogue.trinkets and name not in character.finds)
    return replace(character, experience=experience, finds=finds, trinket=character.trinket or next(won, ""))


def survivors(battle: Battle, side: int) -> dict[int, Character]:
    """The side's party as it leaves the field, by unit id. Captives and those who fled are among them."""
    party = [unit for unit in battle.units if unit.side == side and unit.in_party and unit.fate != "dead"]
    paid = with_shares([veteran(battle, unit) for unit in party], reward_of(battle, side).gold)
    return {unit.id: character for unit, character in zip(party, paid, strict=True)}


def next_level_costs(catalogue: Catalogue, character: Character) -> int:
    return catalogue.tuning.growth.experience_per_level * character.level


def perks_on_offer(catalogue: Catalogue, character: Character) -> tuple[str, ...]:
    """Nothing until a level has been earned."""
    at_the_top = character.level >= catalogue.tuning.growth.top_level
    has_earned = not at_the_top and character.experience >= next_level_costs(catalogue, character)
    return perk_choices(catalogue, character) if has_earned or is_owed_a_perk(catalogue, character) else ()


def level_up(catalogue: Catalogue, character: Character, perk: str) -> Character:
    """A perk that is owed comes first, and takes no experience."""
    if perk not in perks_on_offer(catalogue, character):
        raise Refused(refusal("perk_not_on_offer", perk=perk))
    taught = replace(character, perks=(*character.perks, perk))
    if is_owed_a_perk(catalogue, character):
        return taught
    left = character.experience - next_level_costs(catalogue, character)
    return replace(taught, level=character.level + 1, experience=left)
