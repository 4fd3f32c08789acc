"""The chosen unit's actions, along the bottom of the battle."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game import ui
from game.render.effects import icon, weapon_icon
from game.render.palette import VIOLET
from game.rules.ground.battle import Battle
from game.rules.ground.combat import stamina
from game.rules.ground.commands import CallSalvo, Command, Guard, Move, Strike, Use
from game.rules.ground.options import Option
from game.rules.ground.unit import Unit
from game.scenes.ground import wording
from game.scenes.ground.intent import Adviser
from game.scenes.parts.action_bar import Action, action_bar
from game.ui.theme import STAMINA_TONES
from game.words import tr


class Slot(NamedTuple):
    name: str
    label: str
    icon: str
    tip: ui.Tip
    key: str = ""
    """Its own key; the others are numbered."""
    tag: str = ""
    """Its mana, or how many are left."""
    effort: int = 0
    """Its stamina, if it has a cost of its own."""


def slot_for(battle: Battle, unit: Unit, command: Command) -> Slot:
    catalogue = battle.catalogue
    match command:
        case Move():
            cells = battle.speed(unit)
            rule = tr("Up to {cells} cells for each action. A move ends beside an enemy.", cells=cells)
            dots = tr("Yellow dots mark the cells in sight from where you point.")
            return Slot(
                "move", tr("Move"), "move", ui.Tip(tr("Move"), (rule, dots), wording.topic("Actions"))
            )
        case Strike():
            weapon = battle.weapon(unit)
            label = tr("Shoot") if catalogue.weapon_types[weapon.type].missile else tr("Strike")
            tip = wording.weapon_tip(catalogue, weapon, unit.character.weapon)
            return Slot("strike", label, weapon_icon(unit.character.weapon, weapon.type), tip)
        case Use(power=name):
            power = catalogue.power(name)
            tag = str(power.mana or "") if name in catalogue.spells else f"×{unit.pack.count(name)}"
            tip = wording.power_tip(catalogue, power, name)
            effort = stamina.effort(battle, unit, name) if power.stamina else 0
            return Slot(name, tr(power.name), name, tip, "", "" if catalogue.handling(name) else tag, effort)
        case CallSalvo():
            rule = tr("The ship fires at any cell in sight. A shell that hits bursts like a great bomb.")
            left = f"×{battle.salvos[unit.side]}"
            return Slot("salvo", tr("Salvo"), "salvo", ui.Tip(tr("Salvo"), (rule,)), "salvo", left)
        case Guard():
            rule = tr("Strike the first enemy that comes into reach before your next turn.")
            return Slot("guard", tr("Guard"), "guard", ui.Tip(tr("Stand guard"), (rule,)), "guard")
    cost = stamina.cost(battle, unit, "flee")
    rule = tr("Leave the battle alive, from the edge of the map, for {cost} stamina.", cost=cost)
    return Slot("flee", tr("Flee"), "flee", ui.Tip(tr("Flee"), (rule,)), "flee")


def actions_panel(
    battle: Battle, adviser: Adviser, armed: Command | None, choose: Callable[[Command], object]
) -> ui.Node:
    def action(option: Option) -> Action:
        slot, why_not = slot_for(battle, adviser.unit, option.command), wording.refused(option.refusal)
        control = ui.Control(slot.name, partial(choose, option.command), slot.key, slot.tip, why_not)
        costs = ui.Row(
            slot.effort > 0 and ui.Bold(str(slot.effort), 12, None if why_not else STAMINA_TONES[-1]),
            bool(slot.tag) and ui.Bold(slot.tag, 12, None if why_not or "×" in slot.tag else VIOLET[3]),
            gap=4,
        )
        # On a plate, since two figures reach across the picture.
        tag = bool(slot.effort or slot.tag) and ui.Plate(costs, inset=(3, 0))
        return Action(control, slot.label, icon(slot.icon), option.command == armed, tag)

    return ui.Panel(action_bar([*map(action, adviser.options)]).grow(), inset=(9, 8)).align(ui.CENTRE)
