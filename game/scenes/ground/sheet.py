"""A character's sheet, for the setup screen and for inspecting a unit."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from game import ui
from game.render import sound
from game.render.effects import icon
from game.render.figures import likeness
from game.rules.ground.battle import Battle
from game.rules.ground.combat.to_hit import bonus_of, dodge_of, odds
from game.rules.ground.unit import Character, Unit
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.ground import status, wording
from game.scenes.parts.prompts import with_keys
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BRIGHT, OUTLINE, QUIET, TRACK
from game.words import span, tr

_HEIGHT = 440


def sheet(
    canvas: Canvas,
    controls: Controls,
    rect: Rect,
    battle: Battle,
    unit: Unit,
    refit: Callable[[Character], object] | None = None,
) -> None:
    """With `refit`, the class's other weapons and armours are on offer."""
    kit.framed(canvas, likeness(unit.character, unit.side), Rect(rect.left + 2, rect.top + 2, 87, 102))
    beside = Rect(rect.left + 104, rect.top - 2, rect.width - 104, 56)
    canvas.paragraph(tr(battle.kind(unit).text), beside, 13)
    ui.show(canvas, controls, status.gauges(unit, explained=True), beside.move(0, 56))
    _figures(canvas, controls, Rect(rect.left, rect.top + 118, rect.width, 100), battle, unit)
    _gear(canvas, controls, Rect(rect.left, rect.top + 232, rect.width, 130), battle, unit, refit)
    _powers(canvas, controls, Rect(rect.left, rect.top + 366, rect.width, 74), battle, unit)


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
    pace = tr("Cells for each move. It flies.") if kind.flies else tr("Cells for each move.")
    figures = (
        (
            tr("Base"),
            f"{now.base}%",
            tr("The chance to hit that no dodge can take away. Exhaustion halves it."),
        ),
        (
            tr("Bonus"),
            wording.signed(bonus.total),
            tr("Adds to the chances to hit and to be critical, less the target's dodge."),
        ),
        (
            tr("Dodge"),
            now.dodge,
            tr("Cancels an attacker's bonus. Above its base and bonus, a miss is countered."),
        ),
        (tr("Armour"), battle.armour_value(unit), tr("Taken off every hit and blast. It changes no chance.")),
        (
            tr("Actions"),
            battle.actions_a_turn(unit),
            tr("A turn. Each buys a move, attack, spell, throw, item or guard."),
        ),
        (tr("Speed"), kind.speed, pace),
        (tr("Strength"), unit.build.strength, tr("Added to damage in melee.")),
        (
            tr("Dexterity"),
            kind.dexterity,
            tr("Counts once in the bonus and twice in dodge, as far as armour allows."),
        ),
    )
    for number, (name, value, meaning) in enumerate(figures):
        row, column = divmod(number, 4)
        box = Rect(rect.left + column * rect.width // 4, rect.top + row * 50, rect.width // 4 - 3, 47)
        lit = controls.add(Control(f"figure {number}", tip=Tip(name, (meaning,)), rect=box))
        canvas.fill(TRACK if lit else OUTLINE, box)
        canvas.text(name, (box.centerx, box.top + 12), 12, QUIET, align=CENTRE, fit=box.width - 4)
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
        (replace(character, weapon=name), wording.weapon_tip(catalogue, catalogue.weapons[name], name))
        for name in (kind.weapons if refit else (character.weapon,))
    ]
    armours = [
        (replace(character, armour=name), wording.armour_tip(catalogue.armours[name], name))
        for name in (kind.armours if refit else (character.armour,))
    ]
    weapon, armour = battle.weapon(unit), battle.armour(unit)
    damage = tr(
        "{damage} damage, range {cells}",
        damage=span(weapon.damage.least, weapon.damage.most),
        cells=weapon.range,
    )
    rows = ((tr("Weapon"), damage, weapons), (tr("Armour"), tr(wording.WEIGHTS[armour.weight]), armours))
    for row, (title, facts, choices) in enumerate(rows):
        y, step = rect.top + row * 66, rect.width // max(2, len(choices))
        kit.caption(canvas, title, (rect.left, y + 4))
        canvas.text(facts, (rect.right - 3, y + 4), 12, QUIET, align=RIGHT)
        for number, (outfit, tip) in enumerate(choices):
            box = Rect(rect.left + number * step, y + 16, step - 4, 34)
            control = Control(tip.title, partial(refit, outfit) if refit else None, tip=tip, rect=box)
            widgets.choice(canvas, controls, control, tip.title, chosen=bool(refit) and outfit == character)


def _powers(canvas: Canvas, controls: Controls, rect: Rect, battle: Battle, unit: Unit) -> None:
    catalogue = battle.catalogue
    names = dict.fromkeys((*battle.kind(unit).spells, *unit.pack))
    tips = {name: wording.power_tip(catalogue, catalogue.power(name), name) for name in names}
    for condition, kind in zip(unit.conditions, battle.conditions(unit), strict=True):
        lasts = tr("It lasts {until}.", until=wording.lasts(battle, condition.turns))
        tips[condition.name] = Tip(tr(kind.name), (tr(kind.text), lasts), wording.topic(condition.name))
    if not tips:
        return
    kit.caption(canvas, tr("Spells and pack"), (rect.left, rect.top + 4))
    step = min(54, rect.width // len(tips))
    for number, (name, tip) in enumerate(tips.items()):
        box = Rect(rect.left + number * step, rect.top + 16, step - 4, step - 4)
        widgets.tile(canvas, controls, Control(f"about {name}", tip=tip, rect=box))
        canvas.image(icon(name), box.inflate(-8, -8))
        if unit.pack.count(name) > 1:
            at = (box.right - 3, box.bottom - 8)
            canvas.text(f"×{unit.pack.count(name)}", at, 13, BRIGHT, "bold", RIGHT, halo=True)


class Inspection(Popup):
    def __init__(self, app: App, battle: Battle, unit: Unit) -> None:
        super().__init__(app, Controls(focus="close"))
        self._battle, self._unit = battle, unit

    def enter(self) -> None:
        sound.play("page")

    def topic(self) -> str:
        return wording.topic(self._unit.character.kind)

    def draw(self, canvas: Canvas) -> None:
        title, rank = wording.name(self._unit), wording.rank(self._battle, self._unit)
        inside = self.box(canvas, (400, _HEIGHT + 128), title, rank)
        sheet(canvas, self.controls, inside, self._battle, self._unit)
        hint = with_keys(tr("Point at anything for its meaning, or press {panels}."))
        canvas.runs(hint, (inside.left, inside.bottom - 52), 12, fit=inside.width)
        book = Control(
            "encyclopedia",
            self.app.look_up,
            "encyclopedia",
            rect=Rect(inside.left, inside.bottom - 34, 170, 34),
        )
        widgets.button(canvas, self.controls, book, tr("Encyclopedia"))
        self.close_button(canvas, inside)
