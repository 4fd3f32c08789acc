"""Every death on the chart, and what the killer gains by it."""

from game.rules.core.contract import WILD
from game.rules.sea.diplomacy.declarations import end_treaty
from game.rules.sea.duels.spoils import gain_experience
from game.rules.sea.events import (
    Appeared,
    Enslaved,
    FactionOut,
    Fell,
    GoldenAgeBegan,
    Promoted,
    Sank,
    UnitSnapshot,
)
from game.rules.sea.fog import troop_as_seen
from game.rules.sea.goals import is_quarry, win
from game.rules.sea.launch import launch, muster
from game.rules.sea.play import Play
from game.rules.sea.sailing.rigging import next_rank
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.war.troop import RANKS, Troop
from game.rules.sea.world import Unit


def kill(play: Play, victim: Unit, killer: Unit | None) -> None:
    """By whatever means. A ship takes its passengers with it, and they count as no further kills."""
    world = play.world
    if isinstance(victim, Ship):
        _sink(play, victim)
    else:
        for side in play.witnesses(victim.cell) if victim.aboard is None else [victim.side]:
            play.tell(side, Fell(troop_as_seen(victim, side)))
        world.troops.remove(victim)
    if killer and killer.side != WILD:
        _promote(play, killer)
        _begin_golden_age(play, killer)
        _enslave(play, killer, victim)
        if world.scenario.objective == "slay" and isinstance(victim, Ship) and is_quarry(world, victim):
            win(play, killer.side, "slay")
    if victim.side != WILD:
        strike_off(play, victim.side)


def strike_off(play: Play, side: int) -> None:
    """A faction with no ships, troops or towns is out of the game."""
    world, faction = play.world, play.world.factions[side]
    if faction.out or world.fleet(side) or world.army(side) or world.towns_of(side):
        return
    faction.out = True
    world.wars = tuple(war for war in world.wars if side not in war)
    for treaty in world.treaties:
        if side in treaty.sides:
            end_treaty(play, treaty, "faction_out")
    play.announce(FactionOut(side))


def _sink(play: Play, ship: Ship) -> None:
    world = play.world
    play.show(ship, Sank)
    for passenger in world.passengers(ship):
        kill(play, passenger, None)
    world.ships.remove(ship)
    if ship.lair and ship.lair.every:
        world.respawns[ship.lair.spawn] = world.round + ship.lair.every


def _promote(play: Play, killer: Unit) -> None:
    """A troop gains a rank and its hit point, and a ship's captain the next rank."""
    catalogue = play.world.catalogue
    if not play.chance(catalogue.tuning.war.promotion_percent):
        return
    if isinstance(killer, Troop):
        if killer.rank + 1 < len(RANKS):
            killer.rank, killer.health = killer.rank + 1, killer.health + 1
            play.tell(killer.side, Promoted(killer.id, killer.rank))
    elif killer.captain and (needed := next_rank(catalogue, killer.captain)):
        gain_experience(play, killer, needed - killer.captain.experience)


def _begin_golden_age(play: Play, killer: Unit) -> None:
    catalogue, faction = play.world.catalogue, play.world.factions[killer.side]
    if faction.golden_age is None and catalogue.unit(killer.kind).needs.faction == killer.side:
        faction.golden_age = catalogue.tuning.town.golden_age_turns
        play.tell(killer.side, GoldenAgeBegan(faction.golden_age))


def _enslave(play: Play, killer: Unit, victim: Unit) -> None:
    catalogue = play.world.catalogue
    if not catalogue.unit(killer.kind).enslaves or not _can_keep(play, killer, victim):
        return
    if not play.chance(catalogue.tuning.war.enslave_percent):
        return
    captive: Unit
    if isinstance(victim, Ship):
        kind = victim.kind if victim.kind in catalogue.ships else catalogue.tuning.war.prize
        captive = launch(play.world, killer.side, kind, victim.cell, victim.name if victim.side else "")
        captive.durability, captive.attacked = (captive.durability + 1) // 2, True
        play.show(captive, Appeared)
    else:
        captive = muster(play.world, killer.side, catalogue.tuning.war.captive, killer.cell)
        play.show_mustered(captive)
    play.tell(killer.side, Enslaved(UnitSnapshot.of(captive)))


def _can_keep(play: Play, killer: Unit, victim: Unit) -> bool:
    """Troops ashore take troops, and ships take ships at sea, while their side has room for more."""
    world, tuning = play.world, play.world.catalogue.tuning
    if isinstance(killer, Troop):
        room = len(world.army(killer.side)) < tuning.war.most_troops
        return room and isinstance(victim, Troop) and killer.aboard is None
    room = len(world.fleet(killer.side)) < tuning.port.most_ships
    return room and isinstance(victim, Ship) and bool(victim.captain) and not world.town_at(victim.cell)
