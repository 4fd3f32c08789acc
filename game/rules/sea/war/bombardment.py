"""Salvos: a bombardment, and a shot in another's defence."""

from msgspec.structs import replace

from game.rules.core.grid import Cell
from game.rules.core.salvo import FACES
from game.rules.sea.contest.standing import offend
from game.rules.sea.contest.victories import note_defeat
from game.rules.sea.diplomacy.declarations import invoke_pacts
from game.rules.sea.diplomacy.record import record_deed
from game.rules.sea.events import Bombarded, Target, UnitSnapshot
from game.rules.sea.play import Play
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.town import Town
from game.rules.sea.war.defence import support_threshold, supporter
from game.rules.sea.war.gunnery import Aim, aim, destructible
from game.rules.sea.war.kills import kill
from game.rules.sea.world import Unit

CITIZEN, UNSEEN_BUILDING = "citizen", "building"


class Volley:
    """Rolls against one threshold, which are kept for the log."""

    def __init__(self, play: Play, threshold: int) -> None:
        self._play, self.needed = play, threshold
        self.dice: tuple[int, ...] = ()

    @property
    def hits(self) -> tuple[bool, ...]:
        return tuple(face >= self.needed for face in self.dice)

    def roll(self) -> bool:
        self.dice += (self._play.dice.roll(0, FACES - 1),)
        return self.dice[-1] >= self.needed

    def salvo(self, cell: Cell, target: Target) -> Bombarded:
        return Bombarded(None, cell, target, self.hits, dice=self.dice, needed=self.needed)


def bombard(play: Play, unit: Unit, cell: Cell) -> None:
    shot = aim(play.world, unit, cell)
    assert isinstance(shot, Aim)
    unit.moves, unit.attacked = unit.moves - 1, True
    victim = shot.victim
    _report(play, unit, _shell_unit(play, shot, victim) if victim else _shell_place(play, unit, shot, cell))
    record_deed(play.world, "shelled", unit.side, shot.side)
    invoke_pacts(play, unit.side, cell)
    offend(play, unit.side, cell)
    if victim and not victim.hit_points:
        play.world.factions[unit.side].renown += victim.renown(play.world.catalogue)
        if isinstance(victim, Ship):
            note_defeat(play, victim, unit.side)
        kill(play, victim, unit)


def fire_in_support(play: Play, attacker: Unit, defender: Unit) -> None:
    """One roll at the attacker, if the defender has a supporter. It never kills."""
    world = play.world
    helper = supporter(world, attacker, defender)
    if helper is None:
        return
    helper.supported = True
    volley = Volley(play, support_threshold(world, helper, attacker))
    hit = volley.roll()
    damage = hit * min(attacker.damage_from_a_hit(world.catalogue), attacker.hit_points - 1)
    attacker.wound(damage)
    salvo = volley.salvo(attacker.cell, attacker.noun)
    _report(play, helper, replace(salvo, victim=UnitSnapshot.of(attacker), damage=damage, support=True))


def _shell_unit(play: Play, shot: Aim, victim: Unit) -> Bombarded:
    volley = Volley(play, shot.threshold)
    while len(volley.dice) < shot.rolls and sum(volley.hits) * shot.damage < shot.most_damage:
        volley.roll()
    damage = min(shot.most_damage, sum(volley.hits) * shot.damage)
    victim.wound(damage)
    return replace(volley.salvo(victim.cell, shot.target), victim=UnitSnapshot.of(victim), damage=damage)


def _shell_place(play: Play, unit: Unit, shot: Aim, cell: Cell) -> Bombarded:
    world = play.world
    volley = Volley(play, shot.threshold)
    hit = any(volley.roll() for _ in range(shot.rolls))
    lost = shot.at_stake if hit else ()
    if hit and (town := world.town_at(cell)):
        lost = lost or _casualty(play, town)
        standing = tuple(name for name in town.buildings if name not in lost)
        world.put_town(replace(town, citizens=town.citizens - (CITIZEN in lost), buildings=standing))
    elif hit:
        plot = world.land.plot(cell)
        crater = plot.crater or world.catalogue.unit(unit.kind).guns.craters
        left = plot._replace(improvements=plot.improvements.difference(lost), crater=crater)
        world.land = world.land.altered({cell: left})
    return replace(volley.salvo(cell, shot.target), destroyed=lost)


def _casualty(play: Play, town: Town) -> tuple[str, ...]:
    """A citizen or a building, by lot where there are both to lose."""
    catalogue, buildings = play.world.catalogue, destructible(play.world, town)
    if town.citizens > 1 and (not buildings or play.chance(catalogue.tuning.war.citizens_percent)):
        return (CITIZEN,)
    return (play.dice.pick(buildings),) if buildings else ()


def _report(play: Play, shooter: Unit, salvo: Bombarded) -> None:
    town, buildings = play.world.town_at(salvo.cell), play.world.catalogue.buildings
    public = tuple(
        UNSEEN_BUILDING if town and name in buildings and not buildings[name].guards else name
        for name in salvo.destroyed
    )
    for side in play.witnesses(salvo.cell):
        destroyed = salvo.destroyed if town and town.side == side else public
        told = replace(salvo, shooter=play.glimpse(side, shooter), destroyed=destroyed)
        play.tell(
            side, told if play.knows_odds(side, shooter, salvo.cell) else replace(told, dice=(), needed=0)
        )
