"""The chosen unit's actions, along the bottom of the battle."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.render.effects import icon
from game.render.palette import VIOLET, Colour
from game.rules.ground.battle import Battle
from game.rules.ground.combat import stamina
from game.rules.ground.commands import CallSalvo, Command, Guard, Move, Strike, Use
from game.rules.ground.options import Option
from game.rules.ground.unit import Unit
from game.scenes.ground import wording
from game.ui import keys, kit, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BRIGHT, FAINT, GLEAM, QUIET
from game.words import tr

_SLOT = 80


class Slot(NamedTuple):
    name: str
    label: str
    icon: str
    tip: Tip
    key: str = ""
    """Its own key; the others are numbered."""
    tag: str = ""
    """Its mana, or how many are left."""


def slot_for(battle: Battle, unit: Unit, command: Command) -> Slot:
    catalogue = battle.catalogue
    match command:
        case Move():
            rule = tr(
                "Up to {cells} cells for each action. A move ends beside an enemy.",
                cells=battle.kind(unit).speed,
            )
            return Slot("move", tr("Move"), "move", Tip(tr("Move"), (rule,), wording.topic("Actions")))
        case Strike():
            weapon = battle.weapon(unit)
            label = tr("Shoot") if catalogue.weapon_types[weapon.type].missile else tr("Strike")
            return Slot(
                "strike", label, weapon.type, wording.weapon_tip(catalogue, weapon, unit.character.weapon)
            )
        case Use(power=name):
            power = catalogue.power(name)
            tag = str(power.mana or "") if name in catalogue.spells else f"×{unit.pack.count(name)}"
            return Slot(name, tr(power.name), name, wording.power_tip(catalogue, power, name), tag=tag)
        case CallSalvo():
            rule = tr("The ship fires at any cell in sight. A shell that hits bursts like a great bomb.")
            return Slot(
                "salvo",
                tr("Salvo"),
                "salvo",
                Tip(tr("Salvo"), (rule,)),
                "salvo",
                f"×{battle.salvos[unit.side]}",
            )
        case Guard():
            rule = tr("Strike the first enemy that comes into reach before your next turn.")
            return Slot("guard", tr("Guard"), "guard", Tip(tr("Stand guard"), (rule,)), "guard")
    cost = stamina.cost(battle, unit, "flee")
    rule = tr("Leave the battle alive, from the edge of the map, for {cost} stamina.", cost=cost)
    return Slot("flee", tr("Flee"), "flee", Tip(tr("Flee"), (rule,)), "flee")


def action_bar(
    canvas: Canvas,
    controls: Controls,
    room: Rect,
    battle: Battle,
    unit: Unit,
    options: Sequence[Option],
    armed: Command | None,
    choose: Callable[[Command], object],
) -> None:
    step = min(_SLOT, (room.width - 16) // len(options))
    rect = Rect(0, room.top, step * len(options) + 16, room.height).move_to(centerx=room.centerx)
    kit.panel(canvas, rect)
    controls.shield(rect)
    for number, option in enumerate(options):
        slot, chosen = slot_for(battle, unit, option.command), option.command == armed
        key = slot.key or (f"slot_{number + 1}" if f"slot_{number + 1}" in keys.BINDINGS else "")
        box = Rect(rect.left + 11 + number * step, rect.top + 9, step - 6, 54)
        why_not = wording.refused(option.refusal)
        control = Control(slot.name, partial(choose, option.command), key, slot.tip, why_not, rect=box)
        widgets.tile(canvas, controls, control, chosen=chosen)
        canvas.image(icon(slot.icon), Rect(0, 0, 46, 46).move_to(center=box.center), 70 if why_not else 255)
        if key:
            kit.key_cap(canvas, keys.label(key), (box.left + 8, box.top + 7))
        count_colour = FAINT if why_not else BRIGHT if "×" in slot.tag else VIOLET[3]
        canvas.text(slot.tag, (box.right - 4, box.bottom - 9), 13, count_colour, "bold", RIGHT, halo=True)
        colour = FAINT if why_not else GLEAM if chosen else QUIET
        _label(canvas, slot.label, Rect(box.left - 2, box.bottom, step - 2, 22), colour)


def _label(canvas: Canvas, words: str, rect: Rect, colour: Colour) -> None:
    """On two lines, rather than very small."""
    lines = canvas.wrap(words, 10, rect.width) if " " in words else (words,)
    if len(lines) == 1:
        canvas.text(words, rect.center, 12, colour, align=CENTRE, fit=rect.width)
        return
    for line, y in ((lines[0], rect.top + 6), (" ".join(lines[1:]), rect.top + 16)):
        canvas.text(line, (rect.centerx, y), 10, colour, align=CENTRE, fit=rect.width)
