"""What side goals bring to the party that wins."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.ground.battle import Battle
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.scenario import Reward
from game.rules.ground.side_goals import goals_of
from game.rules.ground.unit import Character, Unit, supplies_of


def gear_names(catalogue: Catalogue) -> dict[str, str]:
    """Everything that a reward can give, with what it is called."""
    tables = (catalogue.weapons, catalogue.armours, catalogue.trinkets, catalogue.bombs, catalogue.items)
    return {name: entry.name for table in tables for name, entry in table.items()}


def reward_of(battle: Battle, side: int) -> Reward:
    """Of all the goals that were met. It takes a victory."""
    won = battle.outcome is not None and battle.outcome.winner == side
    met = [goal.reward for goal, so_far in goals_of(battle, side) if won and so_far.verdict == "met"]
    gear = tuple(name for one in met for name in one.gear)
    return Reward(sum(one.experience for one in met), sum(one.gold for one in met), gear)


def takers(battle: Battle, side: int) -> list[tuple[str, Unit]]:
    """Who gets each piece of gear: someone with a use for it, and of those, whoever has least."""
    party = [unit for unit in battle.units if unit.side == side and unit.in_party and unit.fate != "dead"]
    taken: list[tuple[str, Unit]] = []
    for name in reward_of(battle, side).gear if party else ():
        taken.append((name, _taker(battle, name, party, Counter(unit.id for _, unit in taken))))
    return taken


def finds_after(battle: Battle, unit: Unit) -> tuple[str, ...]:
    """What it has not used up, and what it has won. Its class's own pack is used first."""
    finds = Counter(unit.character.finds)
    for name in supplies_of(battle.catalogue, unit.character):
        finds[name] = min(finds[name], unit.pack.count(name))
    return (*finds.elements(), *(name for name, taker in takers(battle, unit.side) if taker is unit))


def with_shares(party: Sequence[Character], gold: int) -> list[Character]:
    """The gold, shared out as evenly as it goes."""
    shares = ((gold + number) // len(party) for number in range(len(party)))
    return [replace(one, purse=one.purse + share) for one, share in zip(party, shares, strict=True)]


def weapons_for(catalogue: Catalogue, character: Character) -> tuple[str, ...]:
    found = (name for name in character.finds if name in catalogue.weapons)
    return tuple(dict.fromkeys((*catalogue.kind(character.kind).weapons, *found)))


def armours_for(catalogue: Catalogue, character: Character) -> tuple[str, ...]:
    found = (name for name in character.finds if name in catalogue.armours)
    return tuple(dict.fromkeys((*catalogue.kind(character.kind).armours, *found)))


def trinkets_for(catalogue: Catalogue, character: Character) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for name in character.finds if name in catalogue.trinkets))


def suits(catalogue: Catalogue, character: Character, gear: str) -> bool:
    """It is like what the class carries, or a trinket for someone who wears none."""
    kind = catalogue.kind(character.kind)
    if gear in catalogue.weapons:
        return any(catalogue.weapons[own].type == catalogue.weapons[gear].type for own in kind.weapons)
    if gear in catalogue.armours:
        return any(catalogue.armours[own].weight == catalogue.armours[gear].weight for own in kind.armours)
    return gear not in catalogue.trinkets or not character.trinket


def _taker(battle: Battle, name: str, party: list[Unit], given: Counter[int]) -> Unit:
    def rank(unit: Unit) -> tuple[bool, int]:
        return not suits(battle.catalogue, unit.character, name), len(unit.pack) + given[unit.id]

    return min(party, key=rank)
