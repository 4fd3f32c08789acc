"""Every death on the chart, and what the killer gains by it."""

from game.rules.core.contract import WILD
from game.rules.sea.diplomacy.declarations import end_treaty, end_war
from game.rules.sea.diplomacy.record import record_deed
from game.rules.sea.diplomacy.treaty import pair
from game.rules.sea.events import Enslaved, FactionOut, GoldenAgeBegan, UnitSnapshot
from game.rules.sea.goals import win
from game.rules.sea.lifecycles import lifecycle_of
from game.rules.sea.play import Play
from game.rules.sea.world import Unit


def kill(play: Play, victim: Unit, killer: Unit | None) -> None:
    """By whatever means. A ship takes its passengers with it, and they count as no further kills."""
    world, lifecycle = play.world, lifecycle_of(victim)
    lifecycle.die(play, victim)
    for passenger in world.passengers(victim):
        kill(play, passenger, None)
    world.remove(victim)
    if killer and killer.side != WILD:
        record_deed(world, "killed", killer.side, victim.side)
        if play.chance(world.catalogue.tuning.war.promotion_percent):
            lifecycle_of(killer).promote(play, killer)
        _begin_golden_age(play, killer)
        _enslave(play, killer, victim)
        if world.scenario.objective == "slay" and lifecycle.is_quarry(world, victim):
            win(play, killer.side, "slay")
    if victim.side != WILD:
        strike_off(play, victim.side)


def strike_off(play: Play, side: int) -> None:
    """A faction with no units or towns is out of the game."""
    world, faction = play.world, play.world.factions[side]
    if faction.out or world.units_of(side) or world.towns_of(side):
        return
    faction.out = True
    for other in world.scenario.sides:
        end_war(world, pair(side, other))
    world.truces = tuple(truce for truce in world.truces if side not in truce.sides)
    for treaty in world.treaties:
        if side in treaty.sides:
            end_treaty(play, treaty, "faction_out")
    play.announce(FactionOut(side))


def _begin_golden_age(play: Play, killer: Unit) -> None:
    catalogue, faction = play.world.catalogue, play.world.factions[killer.side]
    if faction.golden_age is None and catalogue.unit(killer.kind).needs.faction == killer.side:
        faction.golden_age = catalogue.tuning.town.golden_age_turns
        play.tell(killer.side, GoldenAgeBegan(faction.golden_age))


def _enslave(play: Play, killer: Unit, victim: Unit) -> None:
    """Ships take ships and troops take troops, while their side has room for more."""
    world, lifecycle = play.world, lifecycle_of(killer)
    if not world.catalogue.unit(killer.kind).enslaves or lifecycle is not lifecycle_of(victim):
        return
    full = lifecycle.check_room(world, killer.side)
    if not full and (captive := lifecycle.take_captive(play, killer, victim)):
        play.tell(killer.side, Enslaved(UnitSnapshot.of(captive)))
