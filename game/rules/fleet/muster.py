"""Opening a battle, and making units of what a side has bought."""

from collections.abc import Container, Mapping

from game.rules.core.dice import Dice
from game.rules.fleet.battle import Battle, State, View
from game.rules.fleet.catalogue import Catalogue
from game.rules.fleet.combat.integrity import Condition
from game.rules.fleet.purchase import groups
from game.rules.fleet.scenario import SIDES, Scenario
from game.rules.fleet.unit import Unit

_IDS_PER_SIDE = 1_000_000


def open_battle(
    catalogue: Catalogue, scenario: Scenario, factions: Mapping[int, str], seed: int, sealed: bool = True
) -> State:
    """It begins with side 1's purchase. `factions` has each side's; they may be the same."""
    battle = Battle(scenario=scenario, sealed=sealed, factions={side: factions[side] for side in SIDES})
    battle.goals = scenario.goals
    if catalogue.commanders:
        battle.commanders = dict.fromkeys(SIDES, next(iter(catalogue.commanders)))
    return State(catalogue, battle, Dice.seeded(seed))


def muster(view: View, dice: Dice) -> list[Unit]:
    """The largest first, all in reserve. The dice only lend their secret, and are not rolled."""
    lots = Dice.seeded(dice.state, view.side)
    units: dict[int, Unit] = {}
    for listing in reversed(view.register.models.values()):
        for craft in groups(listing, view.battle.basket.get(listing.id, 0)):
            number = new_number(lots, view.side, units)
            condition = Condition(craft, 100 if listing.shields.rating else 0, 100)
            units[number] = Unit(
                id=number, side=view.side, model=listing.id, formed=craft, condition=condition
            )
    return list(units.values())


def new_number(lots: Dice, side: int, taken: Container[int]) -> int:
    while (number := side * _IDS_PER_SIDE + lots.roll(0, _IDS_PER_SIDE - 1)) in taken:
        pass
    return number
