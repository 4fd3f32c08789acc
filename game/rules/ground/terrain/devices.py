"""Obstacles that can be used: where they are, and who has one at hand."""

from game.rules.core.grid import Cell, around
from game.rules.core.refusal import Refusal, refusal
from game.rules.ground.battle import Battle
from game.rules.ground.catalogue import Handling
from game.rules.ground.terrain.footing import beside


def device_at(battle: Battle, cell: Cell) -> tuple[str, Handling] | None:
    obstacle = battle.field[cell].obstacle
    use = obstacle and battle.catalogue.handling(obstacle.kind)
    return (obstacle.kind, use) if obstacle and use else None


def at_hand(battle: Battle, stand: Cell) -> dict[Cell, str]:
    """The devices that can be used by hand from there, with their kinds, even if not again in this turn."""
    found = ((cell, device_at(battle, cell)) for cell in around(stand))
    return {
        cell: one[0] for cell, one in found if one and one[1].by_hand and beside(battle.field, stand, cell)
    }


def device_for(battle: Battle, stand: Cell, name: str, target: Cell | None = None) -> Cell | None:
    """The one of that kind which would be used from there. Unless it has a range, it is its own target."""
    aimed = target is None or battle.catalogue.power(name).range > 0
    ready = (
        cell for cell, kind in at_hand(battle, stand).items() if kind == name and cell not in battle.worked
    )
    return next((cell for cell in ready if aimed or cell == target), None)


def check_device(battle: Battle, stand: Cell, name: str) -> Refusal | None:
    if device_for(battle, stand, name):
        return None
    if name in at_hand(battle, stand).values():
        return refusal("already_worked")
    return refusal("no_device", obstacle=battle.catalogue.obstacles[name].name)


def linked_to(battle: Battle, lever: Cell) -> list[Cell]:
    return [link.device for link in battle.scenario.links if link.lever == lever]
