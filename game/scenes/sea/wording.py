"""The chart's codes and data, put into words."""

from collections.abc import Iterable, Mapping
from typing import assert_never

from game.rules.core.refusal import Refusal, refusal
from game.rules.sea.catalogue import Building, Catalogue, TaskKind, UnitKind
from game.rules.sea.diplomacy.relations import breaks_its_word, partners
from game.rules.sea.diplomacy.treaty import Treaty
from game.rules.sea.events import Hindrance
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.scenario import Scenario
from game.rules.sea.towns.production import twin_of
from game.rules.sea.towns.town import Town
from game.rules.sea.trade.routes import Circuit
from game.rules.sea.war.bombardment import CITIZEN, UNSEEN_BUILDING
from game.rules.sea.war.defence import Bonus
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import Spoils, Unit, View, World
from game.scenes.parts.refusals import worded
from game.scenes.sea.contest.phrases import outlaws_allegiance
from game.scenes.sea.refusals import REFUSALS
from game.words import tr, tr_later, tr_n

_RANKS = (tr_later("Conscript"), tr_later("Regular"), tr_later("Veteran"), tr_later("Elite"))
_SHELTERS = {
    "terrain": tr_later("Terrain"),
    "town": tr_later("Size of the town"),
    "building": tr_later("Best building"),
    "fortified": tr_later("Fortified"),
    "works": tr_later("Fortress"),
}
_HINDRANCES = {
    "enemy": tr_later("{unit} has stopped for an enemy on its way."),
    "ship_in_the_way": tr_later("{unit} has stopped for a ship in its way."),
    "no_way": tr_later("{unit} has stopped, and can find no way on."),
    "port_closed": tr_later("{unit} has stopped: its port is closed."),
}
_RUINS = {CITIZEN: tr_later("A citizen"), UNSEEN_BUILDING: tr_later("A building")}


def refused(why: Refusal | None) -> str:
    return worded(why, REFUSALS, turns=turns(int(why.details.get("turns", 0)))) if why else ""


def turns(count: int) -> str:
    return tr_n("{n} turn", "{n} turns", count)


def gold(amount: int) -> str:
    return tr("{amount} gold", amount=format(amount, ","))


def earnings(route: Circuit) -> str:
    return tr("{gold} a turn", gold=gold(route.profit_a_turn))


def standing(measure: str, amount: int) -> str:
    """How far a faction has come, in what the goal is counted in."""
    if measure == "capitals":
        return tr_n("{n} capital", "{n} capitals", amount)
    return gold(amount) if measure == "gold" else tr_n("{n} point", "{n} points", amount)


def objective(scenario: Scenario) -> str:
    match scenario.objective:
        case "capitals":
            return tr("Hold every capital")
        case "gold":
            return tr("Amass {gold}", gold=gold(scenario.gold))
        case "slay":
            return tr("Slay {quarry}", quarry=tr(scenario.quarry))
        case "points":
            return tr("Lead on points at the end")
    assert_never(scenario.objective)


def terms(world: World) -> list[str]:
    """The small print of the goal."""
    capture = tr("To take a capital, beat its defenders and march a troop into it.")
    limit = tr("After round {round}, the most points win.", round=world.scenario.round_limit)
    return [capture, limit] if world.scenario.objective == "capitals" else [limit]


def faction(world: World, side: int) -> str:
    return tr(world.factions[side].name)


def duty(world: World, unit: Unit) -> str:
    """What one of the player's units is about."""
    return _ships_duty(world, unit) if isinstance(unit, Ship) else _troops_duty(world, unit)


def _ships_duty(world: World, ship: Ship) -> str:
    if not ship.durability:
        return tr("Wrecked: repair it")
    if ship.protection:
        return tr("Protected for {turns}", turns=turns(ship.protection))
    if ship.raiding:
        return tr("Raiding")
    if ship.orders and ship.orders.halted:
        return tr("Halted")
    if orders := ship.orders:
        if (town := world.town_at(orders.cell)) is None:
            return tr("To open water")
        goal = tr(town.name)
        return tr("Trading: {town}", town=goal) if orders.route else tr("To {town}", town=goal)
    if town := world.town_at(ship.cell):
        return tr("In {town}", town=tr(town.name))
    return tr("Awaiting orders") if ship.moves else tr("Done for this turn")


def _troops_duty(world: World, troop: Troop) -> str:
    if ship := world.ship(troop.aboard) if troop.aboard is not None else None:
        return tr("Aboard {ship}", ship=tr(ship.name))
    if troop.job:
        return f"{tr(world.catalogue.tasks[troop.job.task].name)}: {turns(troop.job.turns)}"
    if troop.automatic:
        return tr("Automatic")
    if troop.bound:
        town = world.town_at(troop.bound)
        return tr("To {town}", town=tr(town.name)) if town else tr("On the march")
    if troop.fortified:
        return tr("Fortified")
    return tr("Awaiting orders") if troop.moves else tr("Done for this turn")


def halt(catalogue: Catalogue, unit: Unit, why: Hindrance, other: Unit | None) -> str:
    if other:
        return tr("{unit} has stopped for {other}.", unit=name(catalogue, unit), other=name(catalogue, other))
    return tr(_HINDRANCES[why], unit=name(catalogue, unit))


def allegiance(world: World, ship: Ship) -> str:
    if ship.side:
        return faction(world, ship.side)
    if ship.cruise:
        return outlaws_allegiance(world, ship)
    if world.catalogue.wild[ship.kind].monster:
        return tr("Aggressive monster") if ship.aggressive else tr("Passive monster")
    return tr("Aggressive neutral ship") if ship.aggressive else tr("Passive neutral ship")


def name(catalogue: Catalogue, unit: Unit) -> str:
    return tr(unit.title(catalogue))


def rank(place: int) -> str:
    return tr(_RANKS[place])


def guns(kind: UnitKind) -> str:
    """Nothing for a kind without any."""
    guns = kind.guns
    if not guns.bombards:
        support = tr("Fires in defence of its stack, with strength {strength}.", strength=guns.strength)
        return support if guns.supports else ""
    numbers = tr_n(
        "Strength {strength}, range {range}, {n} roll a salvo.",
        "Strength {strength}, range {range}, {n} rolls a salvo.",
        guns.rate,
        strength=guns.strength,
        range=guns.range,
    )
    traits = {
        tr("Kills troops."): guns.lethal_land,
        tr("Sinks ships."): guns.lethal_sea,
        tr("Blitz."): kind.blitz,
    }
    return " ".join([numbers, *(trait for trait, has in traits.items() if has)])


def shelters(bonus: Bonus) -> list[tuple[str, int]]:
    """The parts of a defender's bonus, each with its percent."""
    return [(tr(_SHELTERS[part]), percent) for part, percent in bonus._asdict().items() if percent]


def use_of(world: World, town: Town, building: str) -> str:
    if building not in town.buildings and (twin := twin_of(world, town, building)):
        return refused(refusal("built_elsewhere", town=twin.name))
    return tr(world.catalogue.buildings[building].about)


def cost_of_war(view: View, rival: int) -> str:
    world, tuning = view.world, view.world.catalogue.tuning.diplomacy
    cost = tr(
        "War with {faction} costs {percent}% of your taxes, lasts at least {turns}, and ends any treaty "
        "between you.",
        faction=faction(world, rival),
        percent=tuning.aggressor_percent,
        turns=turns(tuning.least_war_rounds),
    )
    if breaks_its_word(world, view.side, rival):
        shame = tr(
            "You would break your word: you lose {renown} renown, and all know it.", renown=tuning.dishonour
        )
        cost = f"{cost} {shame}"
    if allies := [faction(world, side) for side in partners(world, rival) if side != view.side]:
        warning = tr("If you strike its territory, its pact brings in {allies}.", allies=listed(allies))
        return f"{cost} {warning}"
    return cost


def listed(names: Iterable[str]) -> str:
    *most, last = names
    return tr("{most} and {last}", most=", ".join(most), last=last) if most else last


def ruins(catalogue: Catalogue, destroyed: Iterable[str]) -> str:
    """What a salvo destroyed."""
    known: dict[str, Building | TaskKind] = {**catalogue.buildings, **catalogue.tasks}
    return listed(tr(known[each].name if each in known else _RUINS[each]) for each in destroyed)


def treaty(catalogue: Catalogue, terms: Treaty) -> str:
    if terms.kind == "deal":
        return tr("a deal in {resource}", resource=tr(catalogue.resources[terms.resource].name))
    return {"peace": tr("peace"), "tribute": tr("a truce"), "pact": tr("a pact")}[terms.kind]


def cargo(catalogue: Catalogue, crates: Mapping[str, int]) -> str:
    return ", ".join(f"{count} {tr(catalogue.goods[good].name)}" for good, count in crates.items())


def spoils(catalogue: Catalogue, taken: Spoils) -> str:
    parts = (
        gold(taken.gold) if taken.gold else "",
        cargo(catalogue, taken.cargo),
        tr("{amount} experience", amount=taken.experience) if taken.experience else "",
        tr("{amount} renown", amount=taken.renown) if taken.renown else "",
    )
    return ", ".join(filter(None, parts))
