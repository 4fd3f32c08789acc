"""Whose unit a `fall` trigger means, when units of several sides may go by its name."""

from collections.abc import Iterable, Iterator, Mapping

from game.rules.campaign import cues
from game.rules.campaign.script import FOE, PLAYER, BattlePlan, Script
from game.rules.core.contract import WILD
from game.rules.fleet.catalogue import Model
from game.rules.ground.catalogue import Catalogue as GroundCatalogue
from game.rules.ground.scenario import Placement as GroundPlacement
from game.rules.ground.scenario import Scenario as GroundScenario
from game.rules.sea.catalogue import Catalogue as SeaCatalogue
from game.rules.sea.scenario import MOST_FACTIONS
from game.rules.sea.scenario import Placement as SeaPlacement
from game.rules.sea.scenario import Scenario as SeaScenario

Named = tuple[str, int]
"""A name that the map or the script gives to a unit, and the unit's side."""

_EVERYONE = frozenset(range(WILD, MOST_FACTIONS + 1))


def bearers(name: str, cast: Iterable[Named]) -> frozenset[int]:
    return frozenset(side for borne, side in cast if borne.casefold() == name.casefold())


def sides_meant(trigger: cues.Fall, cast: Iterable[Named]) -> frozenset[int]:
    """Left unsaid, it is whoever has the name. If the player has it too, only a `lose` means theirs."""
    if trigger.side is not None:
        return frozenset([trigger.side])
    sides = bearers(trigger.name, cast)
    if not sides:  # a hired hero, or a ship from another chart
        return _EVERYONE
    if PLAYER not in sides or len(sides) == 1:
        return sides
    return frozenset([PLAYER]) if trigger.does(cues.Lose) else sides - {PLAYER}


def on_field(
    script: Script, data: GroundCatalogue, scenario: GroundScenario, arrivals: Iterable[cues.Arrival]
) -> Iterator[Named]:
    yield from ((hero.name, PLAYER) for hero in (*script.company.party, *script.recruits) if hero.name)
    kinds = data.heroes | data.enemies
    units: list[GroundPlacement | cues.Arrival] = [*scenario.placements, *arrivals]
    for one in units:
        if one.kind in kinds:
            yield one.name or kinds[one.kind].name, one.side


def in_orbit(
    script: Script, models: Mapping[str, Model], plan: BattlePlan, arrivals: Iterable[cues.Arrival]
) -> Iterator[Named]:
    """A side may have any model that it can buy."""
    gifts = [model for reward in script.rewards for model in reward.fleet]
    yield from ((model, PLAYER) for model in (*script.company.fleet, *gifts))
    yield from ((model, FOE) for model in plan.fleet)
    yield from ((one.kind, one.side) for one in arrivals)
    for name, model in models.items():
        if model.faction == script.company.faction:
            yield name, PLAYER
        if model.faction == plan.faction and not plan.fleet:
            yield name, FOE


def on_chart(data: SeaCatalogue, scenario: SeaScenario, arrivals: Iterable[cues.Arrival]) -> Iterator[Named]:
    units: list[SeaPlacement | cues.Arrival] = [*scenario.placements, *arrivals]
    for one in units:
        if one.name:
            yield one.name, one.side
        elif one.side == WILD and one.kind in data.wild:
            yield data.wild[one.kind].name, WILD
    yield from ((spawn.name or data.wild[spawn.kind].name, WILD) for spawn in scenario.spawns)
