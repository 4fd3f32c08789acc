"""What a card says of a device, of a marked cell, and of the side goals that an order bears on."""

from collections.abc import Iterator

from game import ui
from game.rules.core.grid import Cell
from game.rules.ground.battle import Battle
from game.rules.ground.combat.marked_attacks import due, marks_on
from game.rules.ground.commands import Action, Use
from game.rules.ground.forecast import Forecast
from game.rules.ground.terrain.devices import device_at, linked_to
from game.scenes.ground import wording
from game.scenes.ground.effect_wording import effects_of
from game.scenes.parts.forecast import remark
from game.ui.theme import ACCENT, BAD, BRIGHT, GOOD
from game.words import tr, tr_later


def title(battle: Battle, cell: Cell) -> str:
    device = device_at(battle, cell)
    return tr(battle.catalogue.obstacles[device[0]].name) if device else tr("Marked")


def of_cell(battle: Battle, cell: Cell) -> Iterator[ui.Node]:
    yield from _device(battle, cell)
    yield from _marks(battle, cell)


def of_order(battle: Battle, order: Action, forecast: Forecast, pointed_at: Cell | None) -> Iterator[ui.Node]:
    if isinstance(order, Use) and battle.catalogue.power(order.power).marked:
        yield remark(
            tr("It is only marked now, and strikes whoever is there when the enemy’s turn ends."), ACCENT
        )
    if pointed_at:
        yield from _device(battle, pointed_at)
    for cell in dict.fromkeys((*forecast.path[-1:], *(one.cell for one in forecast.results if one.hp[1]))):
        yield from _marks(battle, cell)
    for settled in forecast.goals:
        sentence = (
            tr_later("Side goal: {goal}.") if settled.met else tr_later("May lose a side goal: {goal}.")
        )
        yield remark(
            tr(sentence, goal=tr(battle.scenario.side_goals[settled.goal].text)), GOOD if settled.met else BAD
        )


def _device(battle: Battle, cell: Cell) -> Iterator[ui.Node]:
    if not (device := device_at(battle, cell)):
        return
    catalogue, use = battle.catalogue, device[1]
    text, effects, facts = wording.power_tip(catalogue, use).lines
    yield remark(f"{tr(use.name)}: {text}", BRIGHT)
    if effects:
        yield remark(f"{effects} · {facts}", size=12)
    if not use.by_hand:
        yield remark(tr("Only a lever works it."), ACCENT)
    linked = filter(None, (device_at(battle, other) for other in linked_to(battle, cell)))
    if names := dict.fromkeys(
        f"{tr(catalogue.obstacles[kind].name)} ({tr(its.name)})" for kind, its in linked
    ):
        yield remark(tr("It works: {devices}.", devices=", ".join(names)), ACCENT)


def _marks(battle: Battle, cell: Cell) -> Iterator[ui.Node]:
    for attack in marks_on(battle, cell):
        effects = effects_of(battle.catalogue, battle.catalogue.power(attack.power).effects)
        if attack in due(battle):
            yield remark(tr("Marked, for the end of this turn: {effects}.", effects=effects), BAD)
        else:
            yield remark(tr("Marked, for the end of the next turn: {effects}.", effects=effects), BAD)
