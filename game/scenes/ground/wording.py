"""The rules' codes and data, put into words."""

from typing import assert_never

from game.rules.core.contract import ROUND_LIMIT, Outcome
from game.rules.core.refusal import Refusal
from game.rules.ground import effects as do
from game.rules.ground.battle import Battle
from game.rules.ground.catalogue import Catalogue, Power, Weapon
from game.rules.ground.field import Plot
from game.rules.ground.scenario import Scenario
from game.rules.ground.unit import Unit
from game.ui.controls import Tip
from game.ui.theme import SIDE_NAMES
from game.words import counted, span

RESERVES = {"hp": "HP", "stamina": "stamina", "mana": "mana"}

REFUSALS = {
    "already_deployed": "The battle has begun.",
    "already_guarding": "{name} is already on guard.",
    "battle_over": "The battle is over.",
    "deep_water": "The water is too deep to enter.",
    "empty_party": "Hire at least one hero.",
    "needs_enemy": "Aim at an enemy.",
    "needs_friend": "Aim at a friend.",
    "no_actions": "{name} has no actions left this turn.",
    "no_mana": "It takes {needed} mana, and only {have} is left.",
    "no_path": "There is no way to get there in time.",
    "no_salvos": "The ship has no salvos left.",
    "no_sight": "There is no line of sight.",
    "no_such_unit": "There is no unit {unit}.",
    "none_left": "There are none left.",
    "not_a_hero": "A {kind} cannot be hired.",
    "not_in_party": "{name} is not of the party, and stays put.",
    "not_on_edge": "Fleeing is only possible from the edge of the map.",
    "not_your_turn": "It is not your turn.",
    "not_your_unit": "{name} does not take your orders.",
    "occupied": "{name} is in the way.",
    "off_the_field": "That is off the field.",
    "out_of_range": "Out of range: it is {distance} cells away, and this reaches {range}.",
    "out_of_the_fight": "{name} is out of the fight.",
    "outside_zone": "That is outside your landing zone.",
    "over_budget": "That makes {spent} points, and the map allows {budget}.",
    "party_too_large": "There is only room for {most}.",
    "perk_not_on_offer": "That is not on offer.",
    "rooted": "{name} is rooted to the spot.",
    "spent_and_exhausted": "{name} is exhausted, and has only one action a turn.",
    "still_deploying": "Place the party first.",
    "too_steep": "Melee reaches one level up or down, not {levels}.",
    "too_sturdy": "{obstacle}: only spells and bombs can break it.",
    "too_tired_to_flee": "Fleeing takes {needed} stamina, and only {have} is left.",
    "unbreakable": "{obstacle}: nothing can break it.",
    "unknown_power": "This unit has no {power}.",
    "wrong_gear": "{name} cannot use that gear.",
}


def refused(refusal: Refusal | None) -> str:
    return REFUSALS[refusal.code].format(**refusal.details) if refusal else ""


def objective(scenario: Scenario, side: int) -> str:
    """What the side must do, or for a side without the objective, prevent."""
    rounds, ours = counted(scenario.objective_rounds, "round"), side in scenario.goals
    match scenario.objective:
        case "rout":
            return "Defeat every enemy" if ours else "Hold out to the last round"
        case "slay":
            return "Slay the enemy leader" if ours else "Keep your leader alive"
        case "destroy":
            return "Destroy the marked targets" if ours else "Defend the marked targets"
        case "reach":
            return "Bring everyone to the gold zone" if ours else "Bar the way to the gold zone"
        case "survive":
            return f"Survive {rounds}" if ours else f"Finish them within {rounds}"
        case "hold":
            return f"Hold the gold zone for {rounds}" if ours else "Contest the gold zone"
        case _:
            assert_never(scenario.objective)


def verdict(outcome: Outcome, people: list[int]) -> str:
    if outcome.winner is None:
        return "A draw"
    if len(people) > 1:
        return f"{SIDE_NAMES[outcome.winner]} wins"
    return "Victory" if outcome.winner in people else "Defeat"


def ending(battle: Battle, outcome: Outcome) -> str:
    """Why the battle ended."""
    if outcome.reason == "rout":
        return "Nobody was left standing." if outcome.winner is None else "The field was swept clear."
    return {
        "slay": "The leader has fallen.",
        "destroy": "The targets lie in ruins.",
        "reach": "The party broke through.",
        "survive": "The party held out.",
        "hold": "The ground was held.",
        "concession": "The field was given up.",
        ROUND_LIMIT: f"Time ran out after {counted(battle.scenario.round_limit, 'round')}.",
    }[outcome.reason]


def rank(battle: Battle, unit: Unit) -> str:
    leader = ", leader" if unit.role == "leader" else ""
    return f"Level {unit.character.level} {battle.kind(unit).name.lower()}{leader}"


def ground(catalogue: Catalogue, plot: Plot) -> str:
    terrain = catalogue.terrains[plot.terrain]
    parts = [terrain.name, f"level {plot.floor}"]
    if plot.frost:
        parts.append(f"ice, thaws in {counted(plot.frost, 'turn')}")
    elif plot.fire:
        parts.append("on fire")
    elif not plot.obstacle:
        traits = {"wading costs stamina": terrain.wade, "drowns": terrain.deep, "burns": terrain.burns}
        parts += [trait for trait, true in traits.items() if true]
    if plot.obstacle:
        kind = catalogue.obstacles[plot.obstacle.kind]
        role = (
            "explodes"
            if kind.blast
            else {"tall": "blocks sight", "low": "cover", "deck": "walkable"}[kind.shape]
        )
        parts.append(
            f"{kind.name}: {role}, {'unbreakable' if kind.unbreakable else f'{plot.obstacle.hp} HP'}"
        )
    return "  ·  ".join(parts)


def weapon_tip(catalogue: Catalogue, weapon: Weapon) -> Tip:
    kind = catalogue.weapon_types[weapon.type]
    damage = span(weapon.damage.least, weapon.damage.most) + ("" if kind.missile else " + strength")
    facts = f"Damage {damage} · range {weapon.range} · accuracy {kind.accuracy + weapon.accuracy:+}"
    return Tip(weapon.name, (weapon.text, facts))


def power_tip(catalogue: Catalogue, power: Power) -> Tip:
    facts = [f"Range {power.range}", "rolls to hit" if power.target == "enemy" else "never misses"]
    facts += [f"radius {power.radius}"] * bool(power.radius) + [f"{power.mana} mana"] * bool(power.mana)
    effects = ", ".join(_effect(catalogue, effect) for effect in power.effects)
    return Tip(power.name, (power.text, effects[:1].upper() + effects[1:], " · ".join(facts)))


def _effect(catalogue: Catalogue, effect: do.Effect) -> str:
    match effect:
        case do.Damage():
            return f"{span(effect.amount.least, effect.amount.most)} damage"
        case do.Shatter():
            return f"{effect.amount} more to obstacles"
        case do.Restore():
            amount = f"+{span(effect.amount.least, effect.amount.most)} {RESERVES[effect.what]}"
            return amount + " to the user" * effect.user
        case do.Afflict():
            return (
                f"{catalogue.conditions[effect.condition].name.lower()} for {counted(effect.rounds, 'round')}"
            )
        case do.Cure():
            return f"ends {catalogue.conditions[effect.condition].name.lower()}"
        case do.Push() | do.Pull():
            return f"{'pushes' if isinstance(effect, do.Push) else 'pulls'} {counted(effect.cells, 'cell')}"
        case do.Crater():
            return "lowers the ground"
        case do.Ignite():
            return "starts fires"
        case do.Freeze():
            return "freezes water"
        case _:
            assert_never(effect)
