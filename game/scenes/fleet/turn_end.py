"""When a turn has nothing left in it, so that the screen may end it unasked."""

from game.rules.core.grid import king_moves
from game.rules.fleet.battle import View
from game.rules.fleet.classes import BAYS
from game.rules.fleet.combat.gunnery import reach, salvos_left
from game.rules.fleet.combat.targeting import fire_at
from game.rules.fleet.commands import Dock, Escort, Intercept
from game.rules.fleet.legality import check, moves_of, why_not_attack
from game.rules.fleet.options import actions
from game.rules.fleet.scenario import opponent
from game.rules.fleet.squares import destinations, ready_units
from game.rules.fleet.unit import Unit


def nothing_left(view: View) -> bool:
    """From a public view the answer is the same whatever is hidden, so it gives nothing away."""
    battle = view.battle
    if battle.square is None or battle.turn != view.side:
        return False
    ship = battle.find(battle.ship)
    if ship and may_hide_craft(view, ship) and not ship.attacked:
        return False
    return not any(_has_a_use(view, unit) for unit in ready_units(view))


def may_hide_craft(view: View, ship: Unit) -> bool:
    return view.public and ship.on_board and any(map(view.listing(ship).room, BAYS))


def should_intercept(view: View, unit: Unit) -> bool:
    """It is a squadron, and a salvo could still come for a ship in its square this round."""
    battle = view.battle
    ships = [one for one in battle.at(unit.cell) if one.side == unit.side and not view.listing(one).rules.bay]
    if not ships or check(view, Intercept(unit.id)):
        return False
    return any(is_hunted(view, ship) for ship in ships) or any(
        king_moves(enemy.cell, unit.cell) <= moves_of(view, enemy) + reach(weapon.kind)
        for enemy in battle.on_board(opponent(unit.side))
        for weapon in view.listing(enemy).weapons
        if enemy.turn != "done" and weapon.salvos and salvos_left(enemy, weapon)
    )


def is_hunted(view: View, ship: Unit) -> bool:
    locks = (lock for unit in view.battle.units for lock in unit.locks)
    return any(one.target == ship.id for one in view.battle.salvos) or any(
        one.target == ship.id for one in locks
    )


def _has_a_use(view: View, unit: Unit) -> bool:
    if not unit.on_board or unit.turn == "waiting" or destinations(view, unit):
        return True
    if _may_fire(view, unit) or should_intercept(view, unit):
        return True
    options = actions(view, unit)
    deeds = (
        deed for name in ("blast", "dock", "escort") if name in options for deed in options[name].choices
    )
    return any(_is_worth_it(view, unit, deed) for deed in deeds)


def _may_fire(view: View, unit: Unit) -> bool:
    enemies = view.battle.on_board(opponent(view.side))
    if view.public:  # it may have an unlisted weapon
        return not why_not_attack(view, unit) and any(king_moves(unit.cell, one.cell) <= 1 for one in enemies)
    return any(fire_at(view, [unit], enemy).shots for enemy in enemies)


def _is_worth_it(view: View, unit: Unit, deed: object) -> bool:
    battle = view.battle
    match deed:
        case Dock(_, carrier):
            # Whole craft that have only kept their carrier company could have docked before it moved.
            return carrier != battle.ship or unit.craft < view.listing(unit).rules.group
        case Escort(_, ship):
            return any(salvo.unit == ship for salvo in battle.salvos)
    return True
