"""What each side may know, and a state that would explain it."""

from collections.abc import Hashable, Set
from copy import copy

from msgspec import structs

from game.rules.core.dice import Dice
from game.rules.fleet.battle import Battle, State, View
from game.rules.fleet.combat.integrity import likely_build
from game.rules.fleet.register import catalogue_like, register_of
from game.rules.fleet.unit import Unit


def view(state: State, side: int) -> View:
    whole = state.battle
    battle = whole.with_only([unit for unit in whole.units if sees(whole, side, unit)])
    known = set(whole.discovered)
    for unit in battle.units:
        if unit.side != side:
            unit.preference = "either"
        elif whole.stage == "turn":
            known.add(unit.model)
    if side != whole.turn:
        battle.basket = {}
    if whole.calls:
        battle.calls = tuple(
            call if call.side == side else structs.replace(call, unit=None) for call in whole.calls
        )
    if whole.stage != "turn":
        battle.commanders = {one: name for one, name in whole.commanders.items() if one == side}
    models = state.catalogue.models
    secrets = frozenset(name for name in known for weapon in models[name].weapons if weapon.unlisted)
    register = register_of(state.catalogue, whole.sealed, secrets)
    if whole.sealed:
        return View(side, register, battle)
    return View(side, register, battle, {at: one for at, one in state.integrity.items() if battle.find(at)})


def imagine(view: View, dice: Dice) -> State:
    """The enemy's hangars and reserve are imagined empty, and every rating at its middle."""
    integrity = dict(view.integrity)
    if view.register.sealed:
        for unit in view.battle.units:
            integrity[unit.id] = likely_build(view.listing(unit)).at_most(unit.condition)
    return State(catalogue_like(view.register), view.battle.copy(), copy(dice), integrity)


def revealed(view: View) -> Set[Hashable]:
    """The enemy's units that are in sight, and the unlisted weapons that are known."""
    enemies = {unit.id for unit in view.battle.units if unit.side != view.side}
    listings = view.register.models.values()
    return enemies | {(one.id, weapon.slot) for one in listings for weapon in one.weapons if weapon.unlisted}


def sees(battle: Battle, side: int, unit: Unit) -> bool:
    return unit.side == side or (battle.stage == "turn" and unit.station not in ("hangar", "reserve"))
