"""What the field and marked attacks will do by themselves before the side now playing has its next turn."""

from typing import Literal

from game.rules.core.dice import HIGHEST
from game.rules.ground.battle import Battle
from game.rules.ground.events import SINKINGS, Died, Fell
from game.rules.ground.play import Play
from game.rules.ground.scenario import SIDES
from game.rules.ground.terrain.fire import burn_and_thaw
from game.rules.ground.terrain.thin_ground import next_stage, weigh_down
from game.rules.ground.turns import end_turn

Peril = Literal["falls", "drowns", "dies", "marked"]
_BY_CAUSE: dict[str, Peril] = {"drowning": "drowns", "engulfed": "falls"}


def about_to_fall(battle: Battle) -> set[int]:
    """The units whose footing will go."""
    precarious = (battle.field[unit.cell] for unit in battle.fighters())
    if not any(plot.frost or plot.obstacle or next_stage(battle.catalogue, plot) for plot in precarious):
        return set()
    play = Play(battle.copy(), HIGHEST)
    weigh_down(play)
    for _ in SIDES:
        burn_and_thaw(play)
    drowned = {event.unit for event in play.events if isinstance(event, Died) and event.cause in SINKINGS}
    return drowned | {event.unit for event in play.events if isinstance(event, Fell)}


def perils(battle: Battle) -> dict[int, Peril]:
    """For the side's own units, if it ends its turn, the enemy does nothing, and the dice do their worst."""
    play = Play(battle.copy(), HIGHEST)
    for _ in SIDES:
        if not play.battle.outcome:
            end_turn(play)
    found: dict[int, Peril] = {event.unit: "falls" for event in play.events if isinstance(event, Fell)}
    for event in play.events:
        if isinstance(event, Died):
            found[event.unit] = _BY_CAUSE.get(event.cause, "dies")
    marked = {cell for attack in battle.marked for cell in attack.cells}
    found |= {unit.id: "marked" for unit in battle.fighters() if unit.cell in marked}
    return {unit: peril for unit, peril in found.items() if battle.units[unit].side == battle.turn}
