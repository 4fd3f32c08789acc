"""Rolling an attack, and the counterattack that a clumsy miss draws."""

from game.rules.core.grid import Cell
from game.rules.ground.battle import Battle
from game.rules.ground.combat.aim import Aim, aim, encounters, traits_in
from game.rules.ground.combat.blast import Impact, take_effect
from game.rules.ground.combat.reach import reach_of, reaches
from game.rules.ground.combat.stamina import effort, spend, tire
from game.rules.ground.combat.wounds import hurt
from game.rules.ground.events import Attacked, Occasion, Triggered, Used
from game.rules.ground.play import Play
from game.rules.ground.terrain.wreckage import batter
from game.rules.ground.traits.cues import cue
from game.rules.ground.traits.lookup import use_up
from game.rules.ground.unit import Unit


def attack(play: Play, attacker: Unit, target: Unit, power: str = "", occasion: Occasion = "action") -> None:
    """The odds are fixed before any stamina is paid: the last breath still strikes at full strength."""
    aimed = aim(play.battle, attacker, target, power)
    roll = play.dice.roll(1, 100)
    rolled = Attacked(
        unit=attacker.id,
        target=target.id,
        power=power,
        occasion=occasion,
        chance=aimed.odds.hit,
        roll=roll,
        critical_chance=aimed.odds.critical,
        critical_roll=play.dice.roll(1, 100) if roll <= aimed.odds.hit else None,
    )
    play.tell(rolled)
    commit(play, aimed)
    exert(play, aimed, free=occasion == "counter")
    if rolled.hit:
        land_blow(play, aimed, rolled.critical)
        return
    miss(play, aimed)
    if occasion != "counter" and draws_counter(play.battle, aimed):
        attack(play, target, attacker, occasion="counter")


def commit(play: Play, aimed: Aim) -> None:
    """Name the traits that came into the attack, and use up those that are limited."""
    if not aimed.parts:
        return
    parties = play.battle.units[aimed.attacker], play.battle.units[aimed.target]
    for unit, traits in zip(parties, traits_in(play.battle, *parties, aimed.power), strict=True):
        for one in traits:
            if one.trait.when != "always":
                use_up(unit, one)
                play.tell(Triggered(unit.id, one.name, in_roll=True))


def miss(play: Play, aimed: Aim) -> None:
    attacker, target = play.battle.units[aimed.attacker], play.battle.units[aimed.target]
    dealt, taken = encounters(play.battle, attacker, target, aimed.power)
    cue(play, "miss", attacker, dealt)
    cue(play, "dodged", target, taken)


def exert(play: Play, aimed: Aim, *, free: bool = False) -> None:
    """The stamina that an attack takes of both, hit or miss."""
    attacker, target = play.battle.units[aimed.attacker], play.battle.units[aimed.target]
    if not free:
        spend(play, attacker, "attack", effort(play.battle, attacker, aimed.power))
    if play.battle.field[attacker.cell].floor > play.battle.field[target.cell].floor:
        tire(play, target, "uphill")


def land_blow(play: Play, aimed: Aim, critical: bool = False) -> None:
    attacker, target = play.battle.units[aimed.attacker], play.battle.units[aimed.target]
    play.culprit = attacker
    dealt, taken = encounters(play.battle, attacker, target, aimed.power)
    cue(play, "hit", attacker, dealt)
    if critical:
        cue(play, "critical", attacker, dealt)
    cue(play, "struck", target, taken)
    if aimed.span:
        damage = aimed.damage(play.dice.roll(aimed.span.least, aimed.span.most), critical)
        hurt(play, target, damage, "blow", critical)
    tire(play, target, "hit")
    take_effect(play, aimed.effects, Impact(attacker, target.cell, (target.cell,), (target,)))


def draws_counter(battle: Battle, aimed: Aim) -> bool:
    attacker, defender = battle.units[aimed.attacker], battle.units[aimed.target]
    return aimed.odds.counter and reaches(battle, reach_of(battle, defender), defender.cell, attacker.cell)


def smash(play: Play, unit: Unit, cell: Cell) -> None:
    """A weapon cannot miss an obstacle."""
    damage = play.battle.weapon(unit).damage
    strength = unit.build.strength if reach_of(play.battle, unit).manner == "melee" else 0
    play.tell(Used(unit.id, "", cell))
    tire(play, unit, "attack")
    batter(play, cell, play.dice.roll(damage.least, damage.most) + strength)
