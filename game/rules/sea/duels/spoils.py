"""What the winner of a duel takes."""

from msgspec.structs import replace

from game.rules.core.contract import WILD
from game.rules.sea.events import RankGained
from game.rules.sea.play import Play
from game.rules.sea.sailing.rigging import room_aboard, skill_points
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.world import Spoils, World


def spoils_of(world: World, winner: Ship, loser: Ship, *, sunk: bool) -> Spoils:
    """A creature that lives keeps some of its purse and cargo, and yields half the renown."""
    catalogue, tuning = world.catalogue, world.catalogue.tuning.fight
    hull, slain = catalogue.hull(loser.kind), sunk and loser.side == WILD
    if loser.side == WILD:
        gold = loser.purse if slain else loser.purse * tuning.purse_percent // 100
    else:
        gold = min(tuning.most_ransom, world.factions[loser.side].gold * tuning.treasury_percent // 100)
    cargo, room = {}, room_aboard(catalogue, winner)
    for good in sorted(loser.cargo, key=lambda good: (-catalogue.goods[good].price, good)):
        share = loser.cargo[good] if slain else -(-loser.cargo[good] * tuning.cargo_percent // 100)
        if crates := min(room, share):
            cargo[good], room = crates, room - crates
    renown = loser.renown(catalogue)
    return Spoils(gold, cargo, hull.experience, renown if sunk else renown // 2)


def plunder(world: World, winner: Ship, loser: Ship) -> Spoils:
    spoils = spoils_of(world, winner, loser, sunk=not loser.durability)
    for ship, sign in ((winner, 1), (loser, -1)):
        if ship.side == WILD:
            ship.purse += sign * spoils.gold
        else:
            world.factions[ship.side].gold += sign * spoils.gold
        for good, crates in spoils.cargo.items():
            ship.stow(good, sign * crates)
    world.factions[winner.side].renown += spoils.renown
    return spoils


def gain_experience(play: Play, ship: Ship, experience: int) -> None:
    if ship.side == WILD or not (captain := ship.captain):
        return
    ship.captain = replace(captain, experience=captain.experience + experience)
    if skill_points(play.world.catalogue, ship.captain) > skill_points(play.world.catalogue, captain):
        play.tell(ship.side, RankGained(ship.id))
