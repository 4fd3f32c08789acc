"""The rules' codes and data, put into words."""

from typing import assert_never

from game.content.lands.catalogue import load_catalogue as load_lands
from game.rules.core.contract import ROUND_LIMIT, Outcome
from game.rules.core.refusal import Refusal
from game.rules.ground.battle import Battle
from game.rules.ground.catalogue import Armour, Catalogue, Kind, Perk, Power, Trinket, Weapon
from game.rules.ground.combat.conditions import runs_out
from game.rules.ground.morale import morale, stands_firm
from game.rules.ground.scenario import SIDES, Scenario
from game.rules.ground.terrain.field import Plot
from game.rules.ground.unit import Unit
from game.scenes.ground.effect_wording import capital, costs_of, effects_of
from game.scenes.ground.effect_wording import reserve as reserve
from game.scenes.ground.trait_wording import sentences
from game.scenes.parts.refusals import worded
from game.ui.controls import Tip
from game.words import signed, span, tr, tr_later, tr_n

WEIGHTS = {"light": tr_later("light"), "medium": tr_later("medium"), "heavy": tr_later("heavy")}
FATES = {"dead": tr_later("Fallen"), "fled": tr_later("Fled"), "captured": tr_later("Captured")}
_BURDENS = {
    "light": tr_later("Light: no burden."),
    "medium": tr_later("Medium: halves dexterity, and raises stamina costs."),
    "heavy": tr_later(
        "Heavy: a quarter of dexterity to hit and none to dodge, and the highest stamina costs."
    ),
}
_SHAPES = {"ring": tr_later("in a ring"), "cross": tr_later("in a cross"), "line": tr_later("in a line")}

REFUSALS = {
    "already_deployed": tr_later("The battle has begun."),
    "already_guarding": tr_later("{name} is already on guard."),
    "already_marked": tr_later("{name} has marked an attack already."),
    "already_worked": tr_later("It has been used in this turn."),
    "battle_over": tr_later("The battle is over."),
    "deep_water": tr_later("The water is too deep to enter."),
    "empty_party": tr_later("Hire at least one hero."),
    "needs_enemy": tr_later("Aim at an enemy."),
    "needs_friend": tr_later("Aim at a friend."),
    "no_actions": tr_later("{name} has no actions left this turn."),
    "no_device": tr_later("{obstacle}: stand beside it first."),
    "no_stamina": tr_later("It takes stamina, and {name} is exhausted."),
    "no_mana": tr_later("It takes {needed} mana, and only {have} is left."),
    "no_footing": tr_later("{terrain}: only fliers can go there."),
    "no_path": tr_later("There is no way to get there in this turn."),
    "no_salvos": tr_later("The ship has no salvos left."),
    "no_sight": tr_later("There is no line of sight."),
    "no_such_unit": tr_later("There is no unit {unit}."),
    "none_left": tr_later("There are none left."),
    "not_a_hero": tr_later("A {kind} cannot be hired."),
    "not_in_party": tr_later("{name} is not of the party, and stays put."),
    "not_on_edge": tr_later("Fleeing is only possible from the edge of the map."),
    "not_your_turn": tr_later("It is not your turn."),
    "not_your_unit": tr_later("{name} does not take your orders."),
    "occupied": tr_later("{name} is in the way."),
    "off_the_field": tr_later("That is off the field."),
    "out_of_range": tr_later("Out of range: it is {distance} cells away, and this reaches {range}."),
    "out_of_the_fight": tr_later("{name} is out of the fight."),
    "outside_zone": tr_later("That is outside your landing zone."),
    "over_budget": tr_later("That makes {spent} points, and the map allows {budget}."),
    "party_too_large": tr_later("There is only room for {most}."),
    "perk_not_on_offer": tr_later("That is not on offer."),
    "rooted": tr_later("{name} is rooted to the spot."),
    "spent_and_exhausted": tr_later("{name} is exhausted, and has only one action a turn."),
    "still_deploying": tr_later("Place the party first."),
    "too_steep": tr_later("Melee reaches one level up or down, not {levels}."),
    "too_sturdy": tr_later("{obstacle}: only spells and bombs can break it."),
    "too_tired_to_flee": tr_later("Fleeing takes {needed} stamina, and only {have} is left."),
    "unbreakable": tr_later("{obstacle}: nothing can break it."),
    "unknown_power": tr_later("This unit has no {power}."),
    "wrong_gear": tr_later("{name} cannot use that gear."),
}


def refused(why: Refusal | None) -> str:
    return worded(why, REFUSALS) if why else ""


def name(unit: Unit) -> str:
    return tr(unit.character.name)


def objective(scenario: Scenario, side: int) -> str:
    """What the side must do, or for a side without the objective, prevent."""
    rounds, ours = scenario.objective_rounds, side in scenario.goals
    match scenario.objective:
        case "rout":
            return tr("Defeat every enemy") if ours else tr("Hold out to the last round")
        case "slay":
            return tr("Slay the enemy leader") if ours else tr("Keep your leader alive")
        case "destroy":
            return tr("Destroy the marked targets") if ours else tr("Defend the marked targets")
        case "reach":
            return tr("Bring everyone to the gold zone") if ours else tr("Bar the way to the gold zone")
        case "survive":
            if ours:
                return tr_n("Survive {n} round", "Survive {n} rounds", rounds)
            return tr_n("Finish them within {n} round", "Finish them within {n} rounds", rounds)
        case "hold":
            if ours:
                return tr_n("Hold the gold zone for {n} round", "Hold the gold zone for {n} rounds", rounds)
            return tr("Contest the gold zone")
        case _:
            assert_never(scenario.objective)


def terms(scenario: Scenario) -> str:
    """The small print of the objective."""
    hold = tr("A round counts if, as your turn begins, only your side stands in the zone.")
    limit = tr("At the round limit a side with an unmet objective loses.")
    return f"{hold} {limit}" if scenario.objective == "hold" else limit


def morale_words(battle: Battle, side: int, *, broken: bool, ours: bool) -> str:
    """Breaking a garrison wins only if none of it stands firm."""
    if ours:
        return tr("You break as your turn begins") if broken else tr("You break at these losses")
    firm = sum(stands_firm(battle, unit) for unit in battle.fighters(side))
    if not firm:
        return tr("They break as their turn begins") if broken else tr("Or slay or exhaust this many")
    if broken:
        return tr_n("They break, but {n} fights on", "They break, but {n} fight on", firm)
    return tr("Losses until they break")


def morale_terms(battle: Battle) -> list[str]:
    """Nothing, where no side can break."""
    tuning = battle.catalogue.tuning.morale
    rule = tr(
        "A garrison breaks once it has lost its leader, or {percent}% of it are slain or exhausted, unless "
        "it has more than {odds} fresh fighters to each of the enemy’s. Those within a move of the edge "
        "flee, and the rest give up. Leaders, the named and the fearless fight on.",
        percent=tuning.losses_percent,
        odds=tuning.heartening_odds,
    )
    return [rule] * any(morale(battle, side) for side in SIDES)


def ending(battle: Battle, outcome: Outcome, reader: int | None = None) -> str:
    """Why the battle ended. The `reader` is the side that is told, if only one is."""
    if not battle.fighters():
        return tr("Nobody was left standing.")
    if outcome.winner is None and outcome.reason in ("rout", "slay", "destroy"):
        return tr("Both sides lost at one stroke.")
    if outcome.reason == "rout":
        beaten = [unit for unit in battle.units if unit.side != outcome.winner]
        return _own_rout(beaten) if reader not in (None, outcome.winner) else _rout(beaten)
    limit = battle.scenario.round_limit
    return {
        "slay": tr("The leader has fallen."),
        "destroy": tr("The targets lie in ruins."),
        "reach": tr("The party broke through."),
        "survive": tr("The party held out."),
        "hold": tr("The ground was held."),
        "concession": tr("The field was given up."),
        ROUND_LIMIT: tr_n("Time ran out after {n} round.", "Time ran out after {n} rounds.", limit),
    }[outcome.reason]


def _rout(beaten: list[Unit]) -> str:
    fates = {unit.fate for unit in beaten}
    slain = any(unit.role == "leader" and unit.fate == "dead" for unit in beaten)
    if "fled" in fates:
        return tr("The leader fell, and the rest ran.") if slain else tr("The beaten side broke and ran.")
    if "captured" in fates:
        return tr("The leader fell, and the rest gave up.") if slain else tr("The beaten side gave up.")
    return tr("The leader has fallen.") if slain else tr("The field was swept clear.")


def _own_rout(beaten: list[Unit]) -> str:
    if all(unit.fate == "dead" for unit in beaten):
        return tr("The last of your fighters fell.")
    return tr("Your side was driven from the field.")


def rank(battle: Battle, unit: Unit) -> str:
    level, kind = unit.character.level, tr(battle.kind(unit).name)
    if unit.role == "leader":
        return tr("{kind}, level {level}, leader", kind=kind, level=level)
    if morale(battle, unit.side) and stands_firm(battle, unit):
        return tr("{kind}, level {level}, never breaks", kind=kind, level=level)
    return tr("{kind}, level {level}", kind=kind, level=level)


def gain(perk: Perk) -> str:
    gains = (
        (tr_later("+{n} base"), perk.base),
        (tr_later("+{n} HP"), perk.hp),
        (tr_later("+{n} stamina"), perk.stamina),
        (tr_later("+{n} mana"), perk.mana),
        (tr_later("+{n} strength"), perk.strength),
    )
    return ", ".join(tr(words, n=amount) for words, amount in gains if amount) or tr(perk.name)


def lasts(battle: Battle, turns: int) -> str:
    number, side = runs_out(battle, turns)
    if number > battle.scenario.round_limit:
        return tr("until the battle ends")
    if side == SIDES[-1]:
        return tr("until round {round} ends", round=number)
    return tr("until halfway through round {round}", round=number)


def ground(battle: Battle, plot: Plot) -> str:
    catalogue = battle.catalogue
    terrain = catalogue.terrains[plot.terrain]
    parts = [tr(terrain.name), tr("height {level}", level=plot.floor)]
    if plot.frost:
        parts.append(tr("ice {until}", until=lasts(battle, plot.frost)))
    elif plot.fire:
        parts.append(tr("on fire"))
    elif not plot.obstacle:
        traits = {
            tr("wading costs stamina"): terrain.wade,
            tr("drowns") if terrain.water else tr("kills whoever falls in"): terrain.deep,
            tr("a push slides on"): terrain.slick,
            tr("gives way"): bool(terrain.breaks_into),
            tr("erupts"): bool(terrain.erupts),
            tr("can be brought down"): bool(terrain.collapses),
            tr("burns"): terrain.burns,
        }
        parts += [trait for trait, true in traits.items() if true]
        parts += sentences(catalogue, terrain)
    if plot.obstacle:
        kind = catalogue.obstacles[plot.obstacle.kind]
        shapes = {"tall": tr("blocks sight"), "low": tr("cover"), "deck": tr("walkable")}
        role = tr("explodes") if kind.blast else shapes[kind.shape]
        strength = tr("unbreakable") if kind.unbreakable else reserve("hp", plot.obstacle.hp)
        parts.append(f"{tr(kind.name)}: {role}, {strength}")
    return "  ·  ".join(parts)


def land_name(scenario: Scenario) -> str:
    return tr(load_lands().land(scenario.land).name)


def land_rule(scenario: Scenario) -> str:
    """How its land is played, if that needs saying."""
    return tr(load_lands().land(scenario.land).text)


def kind_tip(kind: Kind, about: str) -> Tip:
    return Tip(tr(kind.name), (tr(kind.text),), topic(about))


def perk_tip(catalogue: Catalogue, perk: Perk | Trinket, about: str) -> Tip:
    return Tip(tr(perk.name), (tr(perk.text), *sentences(catalogue, perk)), topic(about))


def weapon_tip(catalogue: Catalogue, weapon: Weapon, about: str = "") -> Tip:
    kind, damage = catalogue.weapon_types[weapon.type], span(weapon.damage.least, weapon.damage.most)
    facts = (
        tr("Damage {damage}", damage=damage)
        if kind.missile
        else tr("Damage {damage} + strength", damage=damage),
        tr("range {cells}", cells=weapon.range),
        tr("accuracy {bonus}", bonus=signed(kind.accuracy + weapon.accuracy)),
    )
    return Tip(
        tr(weapon.name), (tr(weapon.text), " · ".join(facts), *sentences(catalogue, weapon)), topic(about)
    )


def armour_tip(catalogue: Catalogue, armour: Armour, about: str = "") -> Tip:
    facts = tr(
        "Stops {damage} damage · dodge {bonus}", damage=armour.value, bonus=signed(armour.construction)
    )
    return Tip(
        tr(armour.name), (facts, tr(_BURDENS[armour.weight]), *sentences(catalogue, armour)), topic(about)
    )


def power_tip(catalogue: Catalogue, power: Power, about: str = "") -> Tip:
    facts = [tr("Range {cells}", cells=power.range) if power.range else tr("On the spot")]
    facts.append(tr("rolls to hit") if power.target == "enemy" else tr("never misses"))
    facts += [tr("radius {cells}", cells=power.radius)] * bool(power.radius)
    facts += [tr(_SHAPES[power.shape])] if power.shape in _SHAPES else []
    facts += [tr("at every enemy in range")] * power.volley + [tr("marked a turn ahead")] * power.marked
    facts += costs_of(power)
    facts += [tr("needs no line of sight")] * (not power.needs_sight)
    lines = (tr(power.text), capital(effects_of(catalogue, power.effects)), " · ".join(facts))
    return Tip(tr(power.name), lines, topic(about))


def power_name(catalogue: Catalogue, name: str) -> str:
    """A device goes by its own name, and not by what is done with it."""
    return tr((catalogue.obstacles[name] if catalogue.handling(name) else catalogue.power(name)).name)


def topic(about: str) -> str:
    """The encyclopedia's article on an id of the data, or on a rule of the help page."""
    return about and f"ground/{about}"
