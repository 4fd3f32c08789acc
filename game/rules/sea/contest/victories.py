"""What the defeat of a ship means for raids, privateers, contracts and standing."""

from msgspec.structs import replace

from game.rules.core.contract import WILD
from game.rules.sea.contest.contracts import advance, fulfil
from game.rules.sea.contest.events import PrivateerCaught
from game.rules.sea.contest.raids import patron_of
from game.rules.sea.contest.standing import change_standing, protected_port
from game.rules.sea.diplomacy.record import record_deed
from game.rules.sea.play import Play
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.world import World


def is_a_menace(world: World, ship: Ship) -> bool:
    """A monster or a pirate, and not a merchantman."""
    if ship.side != WILD:
        return False
    pirate = ship.aggressive or ship.kind == world.catalogue.contest.privateer.kind
    return pirate or world.catalogue.wild[ship.kind].monster


def note_defeat(play: Play, loser: Ship, victor: int) -> None:
    """It has lost a duel, or guns are about to sink it."""
    world = play.world
    if not world.scenario.contested:
        return
    loser.raiding = False
    for contract in world.contracts:
        if contract.ship == loser.id and contract.kind == "bounty":
            fulfil(play, contract, victor)
        elif contract.ship == loser.id:
            advance(play, replace(contract, ship=None), loser.side)
    if is_a_menace(world, loser) and (town := protected_port(world, loser.cell)):
        change_standing(play, town.id, victor, world.catalogue.contest.free_port.protection, "protection")
    if loser.cruise and loser.cruise.prey:
        patron = patron_of(world, loser)
        play.announce(PrivateerCaught(victor, loser.cruise.prey, patron))
        if patron:
            world.factions[patron].letter = None
            record_deed(world, "privateer_caught", patron, loser.cruise.prey)
    if loser.cruise:
        loser.cruise = replace(loser.cruise, until=world.round)
