"""What a card says of a device, of a marked cell, and of the side goals that an order bears on."""

from collections.abc import Iterator

from game import ui
from game.render.effects import icon
from game.rules.core.grid import Cell
from game.rules.ground.battle import Battle
from game.rules.ground.combat.marked_attacks import due, marks_on
from game.rules.ground.commands import Action, Use
from game.rules.ground.forecast import Forecast
from game.rules.ground.terrain.devices import device_at, linked_to
from game.scenes.ground import sky_wording, wording
from game.scenes.ground.effect_wording import capital, effects_of
from game.scenes.ground.terrain_wording import about_cell, about_order, bursting, changing_ground
from game.scenes.parts.forecast import remark
from game.ui.theme import ACCENT, BAD, BRIGHT, GOOD, QUIET
from game.words import tr, tr_later

_MOST_LISTED = 2


def title(battle: Battle, cell: Cell) -> str:
    device = device_at(battle, cell)
    if not device and (kind := bursting(battle, cell)):
        return tr(kind.name)
    if not device and (terrain := changing_ground(battle, cell)):
        return tr(terrain.name)
    return tr(battle.catalogue.obstacles[device[0]].name) if device else tr("Marked")


def of_cell(battle: Battle, cell: Cell) -> Iterator[ui.Node]:
    yield from _device(battle, cell)
    yield from (remark(sentence, BRIGHT) for sentence in about_cell(battle, cell))
    yield from (remark(sentence, BAD) for sentence in _marks(battle, cell))


def of_order(battle: Battle, order: Action, forecast: Forecast, pointed_at: Cell | None) -> Iterator[ui.Node]:
    if isinstance(order, Use) and battle.catalogue.power(order.power).marked:
        yield remark(
            tr("It is only marked now, and strikes whoever is there when the enemy’s turn ends."), ACCENT
        )
    yield from (remark(sentence, ACCENT) for sentence in about_order(battle, order, forecast))
    yield from (remark(rule, ACCENT) for rule in sky_wording.about_order(battle, order))
    if pointed_at:
        yield from _device(battle, pointed_at)
    yield from _ending_on_marks(battle, order, forecast)
    for settled in forecast.goals:
        sentence = (
            tr_later("Side goal: {goal}.") if settled.met else tr_later("May lose a side goal: {goal}.")
        )
        yield remark(
            tr(sentence, goal=tr(battle.scenario.side_goals[settled.goal].text)), GOOD if settled.met else BAD
        )


def marks_panel(battle: Battle, side: int) -> ui.Child:
    """What each attack that is marked will do, and when."""
    catalogue, rows = battle.catalogue, list[ui.Node]()
    attacks = {(attack.power, attack in due(battle)): None for attack in battle.marked}
    for name, now in list(attacks)[:_MOST_LISTED]:
        title = ui.Bold(wording.power_name(catalogue, name), 14, ACCENT)
        later = tr("after their turn") if battle.turn == side else tr("after your turn")
        when = ui.Text(tr("as this turn ends") if now else later, 11, BAD if now else QUIET)
        rows.append(ui.Row(ui.Image(icon("marked"), 18, 18), title.grow(), when, gap=5, y=ui.CENTRE))
        rows.append(remark(capital(effects_of(catalogue, catalogue.power(name).effects)), BRIGHT, 12))
    return bool(rows) and not battle.outcome and ui.Panel(*rows, gap=1, inset=(12, 7))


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


def _ending_on_marks(battle: Battle, order: Action, forecast: Forecast) -> Iterator[ui.Node]:
    """One line for each side, with the names of those whom the order leaves on a mark."""
    ends = {order.unit: forecast.path[-1]} if forecast.path else {}
    ends |= {one.unit: one.cell for one in forecast.results if one.hp[1]}
    for ours in (True, False):
        units = [battle.units[one] for one, cell in ends.items() if marks_on(battle, cell)]
        units = [one for one in units if (one.side == battle.units[order.unit].side) == ours]
        if units:
            attacks = (attack for one in units for attack in marks_on(battle, ends[one.id]))
            powers = dict.fromkeys(wording.power_name(battle.catalogue, one.power) for one in attacks)
            names = ", ".join(dict.fromkeys(map(wording.name, units)))
            words = tr("Left on a mark ({attacks}): {names}.", attacks=", ".join(powers), names=names)
            yield remark(words, BAD if ours else GOOD)


def _marks(battle: Battle, cell: Cell) -> list[str]:
    sentences = []
    for attack in marks_on(battle, cell):
        effects = effects_of(battle.catalogue, battle.catalogue.power(attack.power).effects)
        if attack in due(battle):
            sentences.append(tr("Marked, for the end of this turn: {effects}.", effects=effects))
        else:
            sentences.append(tr("Marked, for the end of the next turn: {effects}.", effects=effects))
    return list(dict.fromkeys(sentences))
