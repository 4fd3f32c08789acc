"""A character's sheet, for the setup screen and for inspecting a unit."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game import ui
from game.render import sound
from game.render.effects import icon
from game.render.figures import likeness
from game.rules.ground.battle import Battle
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.combat.reach import reach_of
from game.rules.ground.combat.to_hit import bonus_of, dodge_of, odds
from game.rules.ground.rewards import armours_for, weapons_for
from game.rules.ground.scenario import Scenario
from game.rules.ground.traits.lookup import change
from game.rules.ground.unit import Character, Unit, fresh_unit
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.ground import status, trait_panels, wording
from game.scenes.ground.trait_wording import sentences
from game.scenes.parts.pictures import with_count
from game.scenes.parts.prompts import with_keys
from game.ui.input.labels import by_device
from game.ui.theme import OUTLINE
from game.words import signed, span, tr

Refit = Callable[[Character], object]


def sheet(battle: Battle, unit: Unit, refit: Refit | None = None, *, brief: bool = False) -> ui.Node:
    """With `refit`, the class's other weapons and armours are on offer. `brief` saves room on its traits."""
    face = ui.Image(likeness(unit.character, unit.side), 87, 102, framed=True).pad(2, 2)
    about = ui.Paragraph(tr(battle.kind(unit).text), 13).tall(54)
    top = ui.Row(face, ui.Column(about, status.gauges(unit, explained=True).grow(), gap=0).grow(), gap=13)
    traits = trait_panels.in_a_line if brief else trait_panels.on_sheet
    means = *_gear(battle, unit, refit), _powers(battle, unit), traits(battle, unit)
    return ui.Column(top, _figures(battle, unit), *means, gap=12)


def alone(catalogue: Catalogue, scenario: Scenario, character: Character, side: int) -> tuple[Battle, Unit]:
    """What a `sheet` needs, for somebody who is in no battle."""
    unit = fresh_unit(catalogue, character, 0, side, (0, 0))
    return Battle(catalogue=catalogue, scenario=scenario, field=scenario.field, units=[unit]), unit


def _figures(battle: Battle, unit: Unit) -> ui.Node:
    kind, bonus = battle.kind(unit), bonus_of(battle, unit, "", 0, change(battle, unit, "bonus"))
    dodge = dodge_of(battle, unit, traits=change(battle, unit, "dodge"))
    tired = unit.exhausted
    now = odds(
        battle.catalogue.tuning.hit,
        unit.build.base,
        bonus.total,
        dodge.total,
        attacker_exhausted=tired,
        defender_exhausted=tired,
    )
    pace = tr("Cells for each move. It flies.") if battle.flies(unit) else tr("Cells for each move.")
    base = tr("The chance to hit that no dodge can take away. Exhaustion halves it.")
    adds = tr("Adds to the chances to hit and to be critical, less the target's dodge.")
    cancels = tr("Cancels an attacker's bonus. Above its base and bonus, a miss is countered.")
    actions = tr("A turn. Each buys a move, attack, spell, throw, item or guard.")
    dexterity = tr("Counts once in the bonus and twice in dodge, as far as armour allows.")
    figures = (
        (tr("Base"), f"{now.base}%", base),
        (tr("Bonus"), signed(bonus.total), adds),
        (tr("Dodge"), now.dodge, cancels),
        (tr("Armour"), battle.armour_value(unit), tr("Taken off every hit and blast. It changes no chance.")),
        (tr("Actions"), battle.actions_a_turn(unit), actions),
        (tr("Speed"), battle.speed(unit), pace),
        (tr("Strength"), unit.build.strength, tr("Added to damage in melee.")),
        (tr("Dexterity"), kind.dexterity, dexterity),
    )
    boxes = (
        ui.Stack(ui.Fill(OUTLINE), ui.figure(name, str(value))).tip(
            f"figure {number}", ui.Tip(name, (meaning,))
        )
        for number, (name, value, meaning) in enumerate(figures)
    )
    return ui.Grid(boxes, 4, gap=3).tall(97)


def _gear(battle: Battle, unit: Unit, refit: Refit | None) -> list[ui.Node]:
    catalogue, character = battle.catalogue, unit.character

    def choice(outfit: Character, tip: ui.Tip) -> ui.Node:
        control = ui.Control(tip.title, partial(refit, outfit) if refit else None, tip=tip)
        return ui.Choice(control, tip.title, chosen=bool(refit) and outfit == character)

    def group(title: str, facts: str, choices: list[ui.Node]) -> ui.Node:
        heading = ui.Row(ui.Caption(title).grow(), ui.Note(facts, 12))
        return ui.Column(heading, ui.Grid(choices, max(2, len(choices)), gap=4).tall(34), gap=4)

    weapons = [
        choice(replace(character, weapon=name), wording.weapon_tip(catalogue, catalogue.weapons[name], name))
        for name in (weapons_for(catalogue, character) if refit else (character.weapon,))
    ]
    armours = [
        choice(replace(character, armour=name), wording.armour_tip(catalogue, catalogue.armours[name], name))
        for name in (armours_for(catalogue, character) if refit else (character.armour,))
    ]
    weapon, weight = battle.weapon(unit), tr(wording.WEIGHTS[battle.armour(unit).weight])
    damage = span(weapon.damage.least, weapon.damage.most)
    reach = tr("{damage} damage, range {cells}", damage=damage, cells=reach_of(battle, unit).cells)
    return [group(tr("Weapon"), reach, weapons), group(tr("Armour"), weight, armours)]


def _powers(battle: Battle, unit: Unit) -> ui.Child:
    def tile(name: str) -> ui.Node:
        picture = with_count(unit.pack.count(name), ui.Image(icon(name)))
        return ui.Tile(ui.Control(f"about {name}", tip=tips[name]), picture, inset=(4, 4))

    catalogue = battle.catalogue
    names = dict.fromkeys((*battle.spells(unit), *unit.pack))
    tips = {name: wording.power_tip(catalogue, catalogue.power(name), name) for name in names}
    for condition, kind in zip(unit.conditions, battle.conditions(unit), strict=True):
        lasts = tr("It lasts {until}.", until=wording.lasts(battle, condition.turns))
        tips[condition.name] = ui.Tip(
            tr(kind.name), (tr(kind.text), *sentences(catalogue, kind), lasts), wording.topic(condition.name)
        )
    tiles = ui.Grid(map(tile, tips), max(6, len(tips)), gap=4)
    return bool(tips) and ui.Column(ui.Caption(tr("Spells and pack")), tiles, gap=4)


class Inspection(Popup):
    def __init__(self, app: App, battle: Battle, unit: Unit) -> None:
        super().__init__(app, ui.Controls(focus="close"))
        self._battle, self._unit = battle, unit

    def enter(self) -> None:
        sound.play("page")

    def topic(self) -> str:
        return wording.topic(self._unit.character.kind)

    def content(self) -> ui.Node:
        battle, unit = self._battle, self._unit
        pointing = tr("Point at anything for its meaning, or press {panels}.")
        hint = ui.Line(with_keys(by_device(pointing, tr("{panels} explains each figure."))), 12)
        book = ui.Button(ui.Control("encyclopedia", self.app.look_up, "encyclopedia"), tr("Encyclopedia"))
        parts = sheet(battle, unit), hint.pad(top=6), self.footer(book.wide(170))
        return self.panel(wording.name(unit), *parts, note=wording.rank(battle, unit)).wide(400)
