"""Cheap tricks on the ground. Each fights as `normal` does, wherever its trick has nothing to say."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain, islice

from game.ai.ground.errands import zone_of
from game.ai.ground.levels import POLICIES
from game.ai.ground.main_policy import next_to_act
from game.ai.ground.means import does, shoots, usable_now
from game.ai.ground.profile import NORMAL
from game.ai.ground.targets import shortlists
from game.ai.ground.worth import Appraiser
from game.ai.policy import Policy, Thinking
from game.rules.core.dice import Dice
from game.rules.core.grid import Cell, disc, distance
from game.rules.ground.battle import Battle, View, other
from game.rules.ground.combat.reach import cells_in_reach, reach_of
from game.rules.ground.commands import Action, Command, Guard, Move, Use
from game.rules.ground.effects import Crater
from game.rules.ground.legality import check
from game.rules.ground.movement import journeys
from game.rules.ground.terrain.footing import can_stand
from game.rules.ground.unit import Unit

Trick = Callable[[Battle, Unit], Action | None]
"""What a unit does next, or None to leave that to `normal`."""

_CHARGE = 9
"""From how far an enemy can be expected to close and strike."""


def camp(battle: Battle, unit: Unit) -> Action | None:
    """Make for the highest ground, and never come down: strike whoever comes in reach, or stand guard."""
    field = battle.field
    firm = [cell for cell in field.cells() if can_stand(battle.catalogue, field[cell], False)]
    top = max(field[cell].floor for cell in firm)
    if field[unit.cell].floor == top:
        return _best_on_the_spot(battle, unit) or Guard(unit.id)
    summit = [cell for cell in firm if field[cell].floor == top]
    return _walk(battle, unit, lambda cell: -_gap(cell, summit)) or _best_on_the_spot(battle, unit)


def kite(battle: Battle, unit: Unit) -> Action | None:
    """Whoever can strike from afar does so, and keeps its last action to back away."""
    if not shoots(battle, unit) or _zone_is_lost(battle, unit):
        return None
    enemies = [enemy.cell for enemy in battle.enemies_of(unit)]
    if battle.actions_left(unit) > 1 or not unit.actions_spent or unit.moved:
        return _best_on_the_spot(battle, unit)
    far = reach_of(battle, unit).cells + battle.kind(unit).speed
    return _walk(battle, unit, lambda cell: min(_gap(cell, enemies), far))


def crater(battle: Battle, unit: Unit) -> Action | None:
    """Dig up the ground just ahead of the nearest enemy, while there is anything left to dig with."""
    enemy = min(battle.enemies_of(unit), key=lambda enemy: distance(enemy.cell, unit.cell))
    for use in usable_now(battle, unit):
        power = battle.catalogue.power(use.power)
        if not does(power.effects, Crater) or distance(enemy.cell, unit.cell) > _CHARGE:
            continue
        spared = {cell for friend in battle.fighters(unit.side) for cell in disc(friend.cell, power.radius)}
        approach = [
            cell
            for cell in cells_in_reach(battle, reach_of(battle, unit, use.power), unit.cell)
            if cell not in spared
            and distance(cell, unit.cell) < distance(enemy.cell, unit.cell)
            and not battle.catalogue.terrains[battle.field[cell].terrain].water
        ]
        if approach:
            return Use(unit.id, use.power, min(approach, key=lambda cell: distance(cell, enemy.cell)))
    return None


def stall(battle: Battle, unit: Unit) -> Action | None:
    """Keep away until the round limit, and step into the zone only when the game would be lost."""
    if _zone_is_lost(battle, unit):
        return None
    enemies, zone = [enemy.cell for enemy in battle.enemies_of(unit)], zone_of(battle, unit.side)
    dash = battle.actions_a_turn(unit) * battle.kind(unit).speed

    def safety(cell: Cell) -> int:
        return min(_gap(cell, enemies), _CHARGE + 1) - 2 * max(0, _gap(cell, zone) - dash + 2)

    blow = _best_on_the_spot(battle, unit) if battle.actions_left(unit) > 1 else None
    return blow or _walk(battle, unit, safety) or _best_on_the_spot(battle, unit) or Guard(unit.id)


def _zone_is_lost(battle: Battle, unit: Unit) -> bool:
    """The enemy needs one more round in it, and no friend is there to stop that."""
    zone, scenario = zone_of(battle, unit.side), battle.scenario
    last_round = battle.held.get(other(unit.side), 0) == scenario.objective_rounds - 1
    manned = any(friend.cell in zone for friend in battle.fighters(unit.side) if friend.id != unit.id)
    return scenario.objective == "hold" and last_round and not manned


def _gap(cell: Cell, cells: Iterable[Cell]) -> int:
    return min((distance(cell, there) for there in cells), default=0)


def _walk(battle: Battle, unit: Unit, liking: Callable[[Cell], int]) -> Move | None:
    """Towards the cell that it likes best of those that it can reach this turn, if that is not its own."""
    walks = journeys(battle, unit, battle.actions_left(unit))
    best = max((unit.cell, *walks), key=liking)
    return Move(unit.id, (*walks[best].stops, best)[0]) if best != unit.cell else None


def _best_on_the_spot(battle: Battle, unit: Unit) -> Action | None:
    """What `normal` would do, if it could not move."""
    appraiser, view = Appraiser(battle, unit, NORMAL), View(unit.side, battle)
    lists = shortlists(battle, unit, 0, None)
    legal = (islice((a for a in shortlist.actions if not check(view, a)), 6) for shortlist in lists)
    worths = {action: appraiser.worth(action, unit.cell) for action in chain.from_iterable(legal)}
    return max((action for action in worths if worths[action] > 0), key=worths.__getitem__, default=None)


def _play(trick: Trick, view: View, dice: Dice) -> Thinking[Command]:
    battle = view.battle
    unit = None if battle.deploying else next_to_act(battle, view.side)
    action = unit and trick(battle, unit)
    return action or (yield from POLICIES["normal"](view, dice))


TRICKS: dict[str, Policy[View, Command]] = {
    trick.__name__: partial(_play, trick) for trick in (camp, kite, crater, stall)
}
