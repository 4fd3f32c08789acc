"""Words for what a forecast says will become of somebody."""

from fractions import Fraction

from game.rules.ground.battle import Battle
from game.rules.ground.play import Throw
from game.rules.ground.results import Result
from game.scenes.ground import wording
from game.words import tr, tr_n


def percent(chance: Fraction, *, exact: bool = True) -> str:
    """Only what is certain reads as 0 or 100."""
    whole = round(chance * 100)
    figure = "<1%" if whole == 0 < chance else ">99%" if whole == 100 and chance < 1 else f"{whole}%"
    return figure if exact else f"~{whole}%"


def fate_of(battle: Battle, result: Result, *, walks: bool = False) -> str:
    """Whatever befalls a unit besides the damage. If it `walks` to where it ends, nothing has moved it."""
    unit, drowning = battle.units[result.unit], "drowning" in result.causes
    if result.hp[1] == 0:
        return tr("drowns") if drowning else tr("dies")
    moved = result.cell != unit.cell and not walks
    words = [tr("takes a fall")] if "fall" in result.causes else [tr("is moved")] * moved
    words += [tr("slams into something")] * ("slam" in result.causes)
    words += [tr(battle.catalogue.conditions[name].name) for name in result.conditions]
    return ", ".join(words + [tr("may drown") if drowning else tr("may die")] * (result.hp[0] == 0))


def throw_label(throw: Throw, *, engulfed: bool) -> str:
    """For the field, where the arrow says the rest."""
    if throw.halt == "drowning":
        return tr("Dies") if engulfed else tr("Drowns")
    if throw.halt == "fall":
        return tr("Falls −{damage}", damage=throw.damage) if throw.damage else tr("Falls")
    if throw.damage:
        return tr("Slam −{damage}", damage=throw.damage)
    return {"steadfast": tr("Immovable"), "spent": tr("Slides") * bool(throw.slid), "centre": ""}.get(
        throw.halt, tr("Blocked")
    )


def throw_sentence(battle: Battle, throw: Throw) -> str:
    cells = max(abs(throw.end[0] - throw.origin[0]), abs(throw.end[1] - throw.origin[1]))
    moved = tr_n("Goes {n} cell.", "Goes {n} cells.", cells) if cells else tr("Stays where it is.")
    if throw.slid:
        moved = tr("Goes {pushed} and slides {slid} more.", pushed=cells - throw.slid, slid=throw.slid)
    return f"{moved} {_ending(battle, throw)}".strip()


def _ending(battle: Battle, throw: Throw) -> str:
    match throw.halt:
        case "spent":
            return ""
        case "drowning":
            if terrain := _engulfing(battle, throw):
                return tr("Falls in and dies: {terrain}.", terrain=terrain)
            return tr("Drowns in deep water.")
        case "fall":
            return tr_n(
                "Falls {n} level, for {damage}.",
                "Falls {n} levels, for {damage}.",
                throw.levels,
                damage=throw.damage,
            )
        case "steadfast":
            return tr("Nothing can push or pull it.")
        case "centre":
            return tr("It stands in the very middle.")
    what = _in_the_way(battle, throw)
    if throw.damage:
        return tr("Slams into {what}, for {damage}.", what=what, damage=throw.damage)
    return tr("In the way: {what}.", what=what)


def _engulfing(battle: Battle, throw: Throw) -> str:
    """The name of what it ends in, unless that is water."""
    terrains = battle.catalogue.terrains
    terrain = terrains[battle.field[throw.end].terrain]
    terrain = terrains.get(terrain.breaks_into, terrain)
    return "" if terrain.water else tr(terrain.name)


def _in_the_way(battle: Battle, throw: Throw) -> str:
    if throw.against is not None and throw.against < len(battle.units):
        return wording.name(battle.units[throw.against])
    cell = (throw.end[0] + throw.way[0], throw.end[1] + throw.way[1])
    if throw.halt == "obstacle" and (obstacle := battle.field[cell].obstacle):
        return tr(battle.catalogue.obstacles[obstacle.kind].name)
    if battle.field[cell].floor > battle.field[throw.end].floor:
        return tr("higher ground")
    return tr("something solid") if cell in battle.field else tr("the edge of the field")
