"""A character's sheet, for the setup screen and for inspecting a unit."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from game.render.effects import icon
from game.render.figures import portrait
from game.rules.ground.battle import Battle
from game.rules.ground.catalogue import Armour
from game.rules.ground.to_hit import bonus_of, dodge_of, odds
from game.rules.ground.unit import Character, Unit
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.ground import status, wording
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BRIGHT, OUTLINE, QUIET, TRACK
from game.words import counted, span

HEIGHT = 440
_WEIGHTS = {
    "light": "Light: no burden.",
    "medium": "Medium: halves dexterity, and raises stamina costs.",
    "heavy": "Heavy: a quarter of dexterity to hit and none to dodge, and the highest stamina costs.",
}


def sheet(
    canvas: Canvas,
    controls: Controls,
    rect: Rect,
    battle: Battle,
    unit: Unit,
    refit: Callable[[Character], object] | None = None,
) -> None:
    """With `refit`, the class's other weapons and armours are on offer."""
    kit.framed(canvas, portrait(unit.character.kind, unit.side), Rect(rect.left + 2, rect.top + 2, 87, 102))
    beside = Rect(rect.left + 104, rect.top - 2, rect.width - 104, 56)
    canvas.paragraph(battle.kind(unit).text, beside, 13)
    status.gauges(canvas, beside.move(0, 56), unit)
    _figures(canvas, controls, Rect(rect.left, rect.top + 118, rect.width, 100), battle, unit)
    _gear(canvas, controls, Rect(rect.left, rect.top + 232, rect.width, 130), battle, unit, refit)
    _powers(canvas, controls, Rect(rect.left, rect.top + 366, rect.width, 74), battle, unit)


def explainer(name: str, rect: Rect, tip: Tip) -> Control:
    """Pressing it does nothing, but lets the keyboard reach the tip."""
    return Control(name, rect, lambda: None, tip=tip)


def _figures(canvas: Canvas, controls: Controls, rect: Rect, battle: Battle, unit: Unit) -> None:
    kind, bonus, dodge = battle.kind(unit), bonus_of(battle, unit, "", 0), dodge_of(battle, unit)
    tired = unit.exhausted
    now = odds(
        battle.catalogue.tuning.hit,
        unit.build.base,
        bonus.total,
        dodge.total,
        attacker_exhausted=tired,
        defender_exhausted=tired,
    )
    figures = (
        (
            "Base",
            f"{now.base}%",
            "The chance to hit that no dodge can take away. Exhaustion halves it.",
        ),
        (
            "Bonus",
            f"{bonus.total:+}",
            "Adds to the chances to hit and to be critical, less the target's dodge.",
        ),
        ("Dodge", now.dodge, "Cancels an attacker's bonus. Above its base and bonus, a miss is countered."),
        ("Armour", battle.armour_value(unit), "Taken off every hit and blast. It changes no chance."),
        (
            "Actions",
            battle.actions_a_turn(unit),
            "A turn. Each buys a move, attack, spell, throw, item or guard.",
        ),
        ("Speed", kind.speed, "Cells for each move." + " It flies." * kind.flies),
        ("Strength", unit.build.strength, "Added to damage in melee."),
        (
            "Dexterity",
            kind.dexterity,
            "Counts once in the bonus and twice in dodge, as far as armour allows.",
        ),
    )
    for number, (name, value, meaning) in enumerate(figures):
        row, column = divmod(number, 4)
        box = Rect(rect.left + column * rect.width // 4, rect.top + row * 50, rect.width // 4 - 3, 47)
        lit = controls.add(explainer(name, box, Tip(name, (meaning,))))
        canvas.fill(TRACK if lit else OUTLINE, box)
        canvas.text(name, (box.centerx, box.top + 12), 12, QUIET, align=CENTRE)
        canvas.text(str(value), (box.centerx, box.top + 32), 18, BRIGHT, "bold", CENTRE)


def _gear(
    canvas: Canvas,
    controls: Controls,
    rect: Rect,
    battle: Battle,
    unit: Unit,
    refit: Callable[[Character], object] | None,
) -> None:
    catalogue, kind, character = battle.catalogue, battle.kind(unit), unit.character
    weapons = [
        (replace(character, weapon=name), wording.weapon_tip(catalogue, catalogue.weapons[name]))
        for name in (kind.weapons if refit else (character.weapon,))
    ]
    armours = [
        (replace(character, armour=name), armour_tip(catalogue.armours[name]))
        for name in (kind.armours if refit else (character.armour,))
    ]
    weapon, armour = battle.weapon(unit), battle.armour(unit)
    damage = f"{span(weapon.damage.least, weapon.damage.most)} damage, range {weapon.range}"
    for row, (title, facts, choices) in enumerate(
        (("Weapon", damage, weapons), ("Armour", armour.weight, armours))
    ):
        y, step = rect.top + row * 66, rect.width // max(2, len(choices))
        kit.caption(canvas, title, (rect.left, y + 4))
        canvas.text(facts, (rect.right - 3, y + 4), 12, QUIET, align=RIGHT)
        for number, (outfit, tip) in enumerate(choices):
            box = Rect(rect.left + number * step, y + 16, step - 4, 34)
            control = (
                Control(tip.title, box, partial(refit, outfit), tip=tip)
                if refit
                else explainer(tip.title, box, tip)
            )
            widgets.choice(canvas, controls, control, tip.title, chosen=bool(refit) and outfit == character)


def armour_tip(armour: Armour) -> Tip:
    return Tip(
        armour.name, (f"Stops {armour.value} damage · dodge {armour.construction:+}", _WEIGHTS[armour.weight])
    )


def _powers(canvas: Canvas, controls: Controls, rect: Rect, battle: Battle, unit: Unit) -> None:
    catalogue = battle.catalogue
    names = dict.fromkeys((*battle.kind(unit).spells, *unit.pack))
    tips = {name: wording.power_tip(catalogue, catalogue.power(name)) for name in names}
    for condition, kind in zip(unit.conditions, battle.conditions(unit), strict=True):
        tips[condition.name] = Tip(kind.name, (kind.text, f"For {counted(condition.turns, 'more turn')}."))
    if not tips:
        return
    kit.caption(canvas, "Spells and pack", (rect.left, rect.top + 4))
    step = min(54, rect.width // len(tips))
    for number, (name, tip) in enumerate(tips.items()):
        box = Rect(rect.left + number * step, rect.top + 16, step - 4, step - 4)
        widgets.tile(canvas, controls, explainer(f"about {name}", box, tip))
        canvas.image(icon(name), box.inflate(-8, -8))
        if unit.pack.count(name) > 1:
            at = (box.right - 3, box.bottom - 8)
            canvas.text(f"×{unit.pack.count(name)}", at, 13, BRIGHT, "bold", RIGHT, halo=True)


class Inspection(Popup):
    def __init__(self, app: App, battle: Battle, unit: Unit) -> None:
        super().__init__(app, Controls(focus="close"))
        self._battle, self._unit = battle, unit

    def draw(self, canvas: Canvas) -> None:
        inside = self.box(
            canvas, (400, HEIGHT + 104), self._unit.character.name, wording.rank(self._battle, self._unit)
        )
        sheet(canvas, self.controls, inside, self._battle, self._unit)
        self.close_button(canvas, inside)
