"""The `random` level: any legal action, by lot."""

from game.ai.duel.levels import PLAYERS
from game.ai.mind import Thinking
from game.rules.core.dice import Dice
from game.rules.sea.commands import Command, EndTurn
from game.rules.sea.fight import duel_view
from game.rules.sea.options import ship_options, town_options
from game.rules.sea.world import View


def decide(view: View, dice: Dice) -> Thinking[Command]:
    """It gives each ship orders until its moves are spent, and never gives up."""
    if duel := duel_view(view):
        return (yield from PLAYERS["random"](duel, dice))
    for ship in view.fleet:
        yield
        if (ship.moves or not ship.durability) and (choices := ship_options(view, ship)):
            command = dice.pick(dice.pick(choices).choices)
            if ship.moves or dice.roll(0, 1):
                return command
    towns = view.world.towns_of(view.side)
    offers = [command for command, why in town_options(view, dice.pick(towns)) if not why] if towns else []
    return dice.pick(offers) if offers and dice.roll(0, 1) else EndTurn()
