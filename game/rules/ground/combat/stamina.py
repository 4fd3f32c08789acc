"""Running out of breath. With any stamina left there is no penalty at all."""

from game.rules.ground.battle import Battle
from game.rules.ground.events import Tired
from game.rules.ground.play import Play
from game.rules.ground.terrain.footing import beside
from game.rules.ground.traits.lookup import change
from game.rules.ground.tuning import Drain
from game.rules.ground.unit import Unit


def cost(battle: Battle, unit: Unit, drain: Drain) -> int:
    return _as_borne(battle, unit, drain, getattr(battle.catalogue.tuning.stamina, drain))


def effort(battle: Battle, unit: Unit, power: str = "") -> int:
    """What it costs to use a spell, a bomb, an item or a device, or else to attack with the weapon."""
    if power and (own := battle.catalogue.power(power).stamina):
        return _as_borne(battle, unit, "attack", own)
    return 0 if power in battle.catalogue.items else cost(battle, unit, "attack")


def _as_borne(battle: Battle, unit: Unit, drain: Drain, plain: int) -> int:
    """Heavier armour raises every cost but that of fleeing, rounding up."""
    tuning = battle.catalogue.tuning.stamina
    if plain and (more := change(battle, unit, "stamina", drain)):
        plain = max(0, plain + more)
    weight = battle.armour(unit).weight
    if drain == "flee" or weight == "light":
        return plain
    percent = tuning.heavy_armour_percent if weight == "heavy" else tuning.medium_armour_percent
    return (plain * percent + 99) // 100


def tire(play: Play, unit: Unit, drain: Drain, times: int = 1) -> None:
    if times:
        spend(play, unit, drain, cost(play.battle, unit, drain) * times)


def spend(play: Play, unit: Unit, drain: Drain, amount: int) -> None:
    amount = min(unit.stamina, amount)
    if amount and unit.fighting:
        unit.stamina -= amount
        play.tell(Tired(unit.id, drain, amount, unit.stamina))


def breath_taken(battle: Battle, attacker: Unit, target: Unit) -> int:
    """What a hit would cost the target."""
    from_above = battle.field[attacker.cell].floor > battle.field[target.cell].floor
    return cost(battle, target, "hit") + from_above * cost(battle, target, "uphill")


def surrounded(battle: Battle, unit: Unit) -> bool:
    return sum(beside(battle.field, unit.cell, enemy.cell) for enemy in battle.enemies_of(unit)) >= 2
