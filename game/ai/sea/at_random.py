"""The `random` level: any legal action, by lot."""

from collections.abc import Callable

from game.ai.duel.levels import PLAYERS
from game.ai.policy import Thinking
from game.rules.core.dice import Dice
from game.rules.sea.commands import Answer, Command, EndTurn
from game.rules.sea.duels.fight import duel_view
from game.rules.sea.options import ship_options, town_options
from game.rules.sea.war.options import diplomacy_commands, realm_commands, shots, troop_commands
from game.rules.sea.world import View

_TROOP_PERCENT, _REALM_PERCENT, _DIPLOMACY_PERCENT = 60, 30, 3
"""How often it gives another order of each sort. Some cost no moves, so a turn must end by lot."""


def decide(view: View, dice: Dice) -> Thinking[Command]:
    """It gives each ship orders until its moves are spent, and never gives up."""
    if duel := duel_view(view):
        return (yield from PLAYERS["random"](duel, dice))
    if view.world.offer:
        return Answer(accept=bool(dice.roll(0, 1)))
    for ship in view.fleet:
        yield
        if (salvos := shots(view, ship)) and dice.roll(0, 1):
            return dice.pick(salvos)
        if (ship.moves or not ship.durability) and (choices := ship_options(view, ship)):
            command = dice.pick(dice.pick(choices).choices)
            if ship.moves or dice.roll(0, 1):
                return command
    ready = [troop for troop in view.army if troop.moves]
    lots: list[tuple[int, Callable[[], list[Command]]]] = [
        (_TROOP_PERCENT, lambda: troop_commands(view, dice.pick(ready)) if ready else []),
        (_REALM_PERCENT, lambda: realm_commands(view)),
        (_DIPLOMACY_PERCENT, lambda: diplomacy_commands(view)),
    ]
    for percent, legal in lots:
        yield
        if dice.roll(1, 100) <= percent and (commands := legal()):
            return dice.pick(commands)
    towns = view.world.towns_of(view.side)
    offers = [command for command, why in town_options(view, dice.pick(towns)) if not why] if towns else []
    return dice.pick(offers) if offers and dice.roll(0, 1) else EndTurn()
