"""Choosing a party, and bringing it to the field."""

from collections.abc import Mapping, Sequence
from itertools import product
from math import ceil

from game.rules.core.dice import Dice
from game.rules.core.grid import Cell, king_moves
from game.rules.core.refusal import Refusal, Refused, refusal
from game.rules.ground.battle import Battle, State, other
from game.rules.ground.builds import as_veteran
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.rewards import armours_for, weapons_for
from game.rules.ground.scenario import LARGEST_PARTY, Scenario
from game.rules.ground.side_goals import opening_standing
from game.rules.ground.unit import Character, build_of, fresh_unit, recruit

Party = Sequence[Character]


def points(catalogue: Catalogue, party: Party) -> int:
    """Levels that were earned cost nothing."""
    a_level = catalogue.tuning.growth.level_price_percent
    return sum(catalogue.kind(one.kind).points + ceil(a_level * one.bought_levels / 100) for one in party)


def budget(catalogue: Catalogue, scenario: Scenario, side: int, party: Party) -> int:
    """The map's points, and those that the party's gold adds."""
    gold = sum(character.purse for character in party)
    return scenario.points_of(side) + gold // catalogue.tuning.growth.gold_per_point


def check_party(catalogue: Catalogue, scenario: Scenario, side: int, party: Party) -> Refusal | None:
    room = min(LARGEST_PARTY, len(_free_zone(scenario, side)))
    if not party:
        return refusal("empty_party")
    if len(party) > room:
        return refusal("party_too_large", most=room)
    for character in party:
        if character.kind not in catalogue.heroes:
            return refusal("not_a_hero", kind=character.kind)
        weapons, armours = weapons_for(catalogue, character), armours_for(catalogue, character)
        if character.weapon not in weapons or character.armour not in armours:
            return refusal("wrong_gear", name=character.name)
    spent, most = points(catalogue, party), budget(catalogue, scenario, side, party)
    return refusal("over_budget", spent=spent, budget=most) if spent > most else None


def hire(catalogue: Catalogue, kind: str, company: Party) -> Character:
    """A new hero, with a name that nobody in the company has."""
    entry, taken = catalogue.heroes[kind], {character.name for character in company}
    numbered = (f"{entry.name} {number}" for number in range(1, len(company) + 2))
    return recruit(catalogue, kind, next(name for name in (*entry.names, *numbered) if name not in taken))


def fill_party(
    catalogue: Catalogue,
    scenario: Scenario,
    side: int,
    kinds: Sequence[str],
    party: Party = (),
    rivals: Party = (),
) -> list[Character]:
    """Add heroes of these kinds while there is room, one of each before any second."""
    members = list(party)
    while True:
        have = [member.kind for member in members]
        candidates = (hire(catalogue, kind, [*members, *rivals]) for kind in sorted(kinds, key=have.count))
        hero = next(
            (c for c in candidates if not check_party(catalogue, scenario, side, [*members, c])), None
        )
        if hero is None:
            return members
        members.append(hero)


def veterans(
    catalogue: Catalogue, scenario: Scenario, side: int, dice: Dice, rivals: Party = ()
) -> list[Character]:
    """Drawn by lot, one fewer than the points would hire. The rest buy levels, each along one build."""
    kinds = dice.shuffled(catalogue.heroes)
    recruits = fill_party(catalogue, scenario, side, kinds, rivals=rivals)
    party = recruits[:-1] or recruits
    builds = [catalogue.heroes[hero.kind].builds for hero in party]
    chosen = {place: dice.pick(names) for place, names in enumerate(builds) if names}
    for _, (place, build) in product(range(catalogue.tuning.growth.top_level), chosen.items()):
        trial = [*party[:place], as_veteran(catalogue, party[place], build, 1), *party[place + 1 :]]
        party = party if check_party(catalogue, scenario, side, trial) else trial
    return party if chosen else recruits


def parties_of(
    catalogue: Catalogue, scenario: Scenario, dice: Dice | None = None
) -> dict[int, list[Character]]:
    """A like party for each side that deploys: the usual one, or with dice, one drawn by lot."""
    kinds = dice.shuffled(catalogue.heroes) if dice else list(catalogue.heroes)
    parties: dict[int, list[Character]] = {}
    for side in sorted(scenario.deploy):
        parties[side] = fill_party(catalogue, scenario, side, kinds, rivals=parties.get(other(side), ()))
    return parties


def open_battle(catalogue: Catalogue, scenario: Scenario, parties: Mapping[int, Party], seed: int) -> State:
    """Parties start drawn up in their zones, so that deployment may be a single command."""
    deploying = tuple(sorted(scenario.deploy))
    for side in deploying:
        if why := check_party(catalogue, scenario, side, parties.get(side, ())):
            raise Refused(why)
    battle = Battle(
        catalogue=catalogue,
        scenario=scenario,
        field=scenario.field,
        units=[],
        deploying=deploying,
        standings=tuple(map(opening_standing, scenario.side_goals)),
        salvos=dict.fromkeys(deploying, scenario.fire_support) if scenario.fire_support else {},
    )
    for side in deploying:
        _draw_up(battle, side, parties[side])
    for placed in scenario.placements:
        character = recruit(catalogue, placed.kind, placed.name, placed.level)
        unit = fresh_unit(catalogue, character, len(battle.units), placed.side, placed.cell)
        unit.role = placed.role
        battle.units.append(unit)
    return State(battle, Dice.seeded(seed))


def _draw_up(battle: Battle, side: int, party: Party) -> None:
    """In open order in the middle of the zone, with the toughest nearest the enemy."""
    scenario, catalogue = battle.scenario, battle.catalogue
    zone = [cell for cell in _free_zone(scenario, side) if not battle.unit_at(cell)]
    if len(zone) < len(party):
        raise Refused(refusal("party_too_large", most=len(zone)))
    enemy = [*scenario.deploy.get(other(side), ()), *(p.cell for p in scenario.placements if p.side != side)]
    free = sorted(zone, key=lambda cell: (_remoteness(cell, zone), _remoteness(cell, enemy)))
    taken: list[Cell] = []
    for _ in party:
        taken.append(min(free, key=lambda cell: sum(king_moves(cell, other) == 1 for other in taken)))
        free.remove(taken[-1])
    ranks = sorted(taken, key=lambda cell: _remoteness(cell, enemy))
    by_toughness = sorted(range(len(party)), key=lambda member: -build_of(catalogue, party[member]).hp)
    for member, character in enumerate(party):
        unit = fresh_unit(catalogue, character, len(battle.units), side, ranks[by_toughness.index(member)])
        unit.in_party = True
        battle.units.append(unit)


def _free_zone(scenario: Scenario, side: int) -> list[Cell]:
    taken = {placed.cell for placed in scenario.placements}
    return [cell for cell in scenario.deploy.get(side, ()) if cell not in taken]


def _remoteness(cell: Cell, cells: Sequence[Cell]) -> int:
    return sum((cell[0] - x) ** 2 + (cell[1] - y) ** 2 for x, y in cells)
