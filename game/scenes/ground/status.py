"""The panels that are always up: heading, objective, roster and the chosen unit's card."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from game import ui
from game.render.figures import likeness, portrait
from game.render.palette import SIDE_TONES
from game.rules.ground.battle import Battle, other
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.objectives import progress, rout_progress
from game.rules.ground.unit import Unit
from game.scenes.ground import wording
from game.scenes.heading import heading_panel
from game.ui import keys, kit, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas, Run
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BAD, BRIGHT, FAINT, GLEAM, HEADING, MANA_TONES, QUIET, STAMINA_TONES
from game.words import tr, tr_later, tr_n

MARGIN, BAR_HEIGHT, SIDE_WIDTH, CARD_WIDTH = 12, 88, 264, 264

_MEANINGS = {
    "hp": tr_later("At 0 a fighter is dead."),
    "stamina": tr_later(
        "Attacking, climbing, wading, marching, being surrounded, defending uphill and being hit all cost "
        "stamina, and it does not come back. At 0: half the base to hit, half the dodge, one action a turn."
    ),
    "mana": tr_later("Each spell costs some."),
}


def heading(canvas: Canvas, controls: Controls, title: str, line: Sequence[Run]) -> None:
    ui.show(canvas, controls, heading_panel(title, line, SIDE_WIDTH).pad(12, 10))


def objectives(canvas: Canvas, controls: Controls, battle: Battle, side: int) -> Rect:
    scenario, rival = battle.scenario, other(side)
    rows = [(wording.objective(scenario, side), progress(battle, side) if side in scenario.goals else None)]
    if scenario.objective != "rout" or side not in scenario.goals:
        rows.append((tr("Or defeat every enemy"), rout_progress(battle, side)))
    if scenario.objective != "rout" and rival in scenario.goals:
        rows.append((tr("The enemy’s progress"), progress(battle, rival)))
    rect = Rect(canvas.area.right - MARGIN - SIDE_WIDTH, 10, SIDE_WIDTH, 36 + 20 * len(rows))
    kit.panel(canvas, rect)
    tip = Tip(tr(scenario.title), (tr(scenario.briefing), wording.terms(scenario)))
    controls.add(Control("objective", tip=tip, rect=rect))
    kit.caption(canvas, tr("Objective"), (rect.left + 14, rect.top + 16), fit=100)
    limit = tr("Limit: round {round}", round=scenario.round_limit)
    near = battle.round >= scenario.round_limit - 2
    canvas.text(limit, (rect.right - 14, rect.top + 16), 11, BAD if near else QUIET, align=RIGHT, fit=130)
    for number, (words, so_far) in enumerate(rows):
        y = rect.top + 37 + 20 * number
        canvas.text(words, (rect.left + 14, y), 14, QUIET if number else BRIGHT, fit=rect.width - 66)
        if so_far:
            canvas.text(f"{so_far.done}/{so_far.needed}", (rect.right - 14, y), 14, HEADING, "bold", RIGHT)
    return rect


def roster(
    canvas: Canvas,
    controls: Controls,
    battle: Battle,
    units: Sequence[Unit],
    selected: int | None,
    select: Callable[[int], object],
) -> None:
    """A card for each of a party, and small tiles for an army."""
    columns, size = (1, (150, 44)) if len(units) <= 8 else (3, (46, 52))
    for number, unit in enumerate(units):
        row, column = divmod(number, columns)
        rect = Rect((MARGIN + column * (size[0] + 4), 72 + row * (size[1] + 4)), size)
        name, fled = wording.name(unit), unit.fate == "fled"
        gone = (
            ""
            if unit.fighting
            else tr("{name} has fled.", name=name)
            if fled
            else tr("{name} is dead.", name=name)
        )
        tip = replace(_tip(battle, unit), beside=True) if unit.fighting else None
        control = Control(f"unit {unit.id}", partial(select, unit.id), tip=tip, why_not=gone, rect=rect)
        widgets.tile(canvas, controls, control, chosen=unit.id == selected)
        face = Rect(rect.left + 4, rect.top + 4, 31, 36)
        canvas.image(likeness(unit.character, unit.side), face, 255 if unit.fighting else 70)
        if columns > 1:
            kit.bar(
                canvas,
                Rect(rect.left + 5, rect.bottom - 8, 36, 4),
                unit.hp / unit.build.hp,
                SIDE_TONES[unit.side],
            )
            for action in range(battle.actions_left(unit) * unit.fighting):
                kit.pips(canvas, (rect.right - 3, rect.top + 9 + action * 9), 1, 1, 3)
            continue
        left, colour = face.right + 7, GLEAM if unit.id == selected else BRIGHT if unit.fighting else FAINT
        canvas.text(name, (left, rect.top + 12), 13, colour, "bold", fit=70)
        if not unit.fighting:
            canvas.text(tr("Fled") if fled else tr("Fallen"), (left, rect.top + 30), 12, FAINT, fit=101)
            continue
        kit.pips(
            canvas, (rect.right - 6, rect.top + 12), battle.actions_left(unit), battle.actions_a_turn(unit), 4
        )
        kit.bar(canvas, Rect(left, rect.top + 24, 101, 6), unit.hp / unit.build.hp, SIDE_TONES[unit.side])
        kit.bar(canvas, Rect(left, rect.top + 34, 101, 4), unit.stamina / unit.build.stamina, STAMINA_TONES)


def card(
    canvas: Canvas, controls: Controls, battle: Battle, unit: Unit, inspect: Callable[[], object]
) -> None:
    rect = Rect(MARGIN, canvas.area.bottom - BAR_HEIGHT - 10, CARD_WIDTH, BAR_HEIGHT)
    tip = _tip(battle, unit, tr("Click or press {key} for the whole sheet.", key=keys.label("inspect")))
    kit.panel(canvas, rect, active=controls.add(Control("card", inspect, tip=tip, rect=rect)))
    kit.framed(canvas, likeness(unit.character, unit.side), Rect(rect.left + 10, rect.top + 10, 58, 68))
    left = rect.left + 80
    canvas.text(wording.name(unit), (left, rect.top + 17), 16, GLEAM, "bold", fit=128)
    kit.pips(
        canvas, (rect.right - 12, rect.top + 17), battle.actions_left(unit), battle.actions_a_turn(unit), 6
    )
    gauges(canvas, Rect(left, rect.top + 30, rect.width - 92, 51), unit)


def gauges(canvas: Canvas, rect: Rect, unit: Unit, controls: Controls | None = None) -> None:
    """With `controls`, each has a tip."""
    rows = [("hp", tr("HP"), unit.hp, unit.build.hp, SIDE_TONES[unit.side])]
    rows.append(("stamina", tr("Stamina"), unit.stamina, unit.build.stamina, STAMINA_TONES))
    if unit.build.mana:
        rows.append(("mana", tr("Mana"), unit.mana, unit.build.mana, MANA_TONES))
    indent = round(min(64, max(50, *(canvas.width(label, 12) + 4 for _, label, *_ in rows))))
    for number, (what, label, have, most, tones) in enumerate(rows):
        y = rect.top + round(rect.height * (number + 0.5) / len(rows))
        canvas.text(label, (rect.left, y), 12, QUIET, fit=indent - 3)
        gauge = Rect(rect.left + indent, y - 4, rect.width - indent - 46, 8)
        kit.bar(canvas, gauge, have / most, tones)
        canvas.text(f"{have}/{most}", (rect.right, y), 12, BRIGHT, "bold", RIGHT, fit=44)
        if what == "stamina" and unit.exhausted:
            canvas.text(
                tr("exhausted"), gauge.center, 11, BAD, "bold", CENTRE, fit=gauge.width + 8, halo=True
            )
        if controls:
            tip = Tip(label, (tr(_MEANINGS[what]),))
            controls.add(Control(what, tip=tip, rect=Rect(rect.left, y - 9, rect.width, 18)))


def head_count(
    canvas: Canvas, controls: Controls, box: Rect, catalogue: Catalogue, kind: str, side: int, count: int
) -> None:
    """One portrait for all those of a kind."""
    controls.add(
        Control(f"{kind} of side {side}", tip=wording.kind_tip(catalogue.kind(kind), kind), rect=box)
    )
    kit.framed(canvas, portrait(kind, side), box)
    if count > 1:
        canvas.text(f"×{count}", (box.right, box.bottom - 7), 13, BRIGHT, "bold", RIGHT, halo=True)


def _tip(battle: Battle, unit: Unit, *more: str) -> Tip:
    left = battle.actions_left(unit)
    reserves = (
        wording.reserve("hp", f"{unit.hp}/{unit.build.hp}"),
        wording.reserve("stamina", f"{unit.stamina}/{unit.build.stamina}"),
    )
    lines = (
        wording.rank(battle, unit),
        " · ".join(reserves),
        tr_n("{n} action left", "{n} actions left", left),
    )
    return Tip(wording.name(unit), (*lines, *more), wording.topic(unit.character.kind))
