"""A whole state that fits a view. What the side does not know of is simply not there."""

from copy import copy

from msgspec.structs import replace

from game.rules.core.contract import WILD
from game.rules.core.dice import Dice
from game.rules.duel.bout import DuelView
from game.rules.duel.secrecy import imagine_duel
from game.rules.sea.launch import new_cards
from game.rules.sea.sailing.rigging import fill_hand
from game.rules.sea.sailing.ship import Stowed
from game.rules.sea.world import State, View


def imagine(view: View, dice: Dice) -> State:
    """A rival's ship is taken to carry the cards that it was built with."""
    world, dice = view.world.copy(), copy(dice)
    for faction in world.factions:
        faction.chart, faction.land = world.chart, world.land
    if fight := world.fight:
        world.fight = replace(fight, duel=imagine_duel(DuelView(view.side, fight.duel), world.armoury, dice))
    for ship in world.ships:
        if ship.side in (view.side, WILD):
            continue
        ship.cards = new_cards(world, ship.kind)
        if (fight := world.fight) and ship.id in (fight.attacker, fight.defender):
            held = [card for card in fight.duel.combatant(ship.side).cards if card]
            ship.cards = tuple(Stowed(card.kind, card.durability) for card in held)
        fill_hand(ship)
    return State(world, dice)
