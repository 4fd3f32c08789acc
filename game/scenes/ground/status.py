"""The panels that are always up: heading, objective, roster and the chosen unit's card."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.render.effects import icon
from game.render.figures import portrait
from game.render.palette import SIDE_TONES
from game.rules.ground.battle import Battle, other
from game.rules.ground.objectives import Progress, progress, rout_progress
from game.rules.ground.unit import Unit
from game.scenes.ground import wording
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas, Run
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BAD, BRIGHT, FAINT, GLEAM, HEADING, MANA_TONES, QUIET, STAMINA_TONES

MARGIN, BAR_HEIGHT, SIDE_WIDTH, CARD_WIDTH = 12, 88, 264, 264

STAMINA_TIP = (
    "Attacking, climbing, wading, marching, being surrounded, defending uphill and being hit all cost "
    "stamina, and it does not come back. At 0: half the base to hit, half the dodge, one action a turn."
)


def heading(canvas: Canvas, controls: Controls, title: str, line: Sequence[Run]) -> None:
    width = max(SIDE_WIDTH, canvas.width(title, 19, "title") + 76, canvas.runs_width(line, 14) + 76)
    rect = Rect(MARGIN, 10, min(width, 340), 54)
    kit.panel(canvas, rect)
    controls.shield(rect)
    canvas.image(icon("starkeel"), Rect(rect.left + 9, rect.top + 7, 40, 40))
    canvas.text(title, (rect.left + 58, rect.top + 18), 19, HEADING, "title", fit=rect.width - 68)
    canvas.runs(line, (rect.left + 58, rect.top + 39))


def objectives(canvas: Canvas, controls: Controls, battle: Battle, side: int) -> Rect:
    scenario, rival = battle.scenario, other(side)
    rows: list[tuple[str, Progress | None]] = []
    if side in scenario.goals:
        rows.append((wording.objective(scenario, side), progress(battle, side)))
    else:
        rows.append((wording.objective(scenario, side), None))
    if scenario.objective != "rout" or side not in scenario.goals:
        rows.append(("Or defeat every enemy", rout_progress(battle, side)))
    if scenario.objective != "rout" and rival in scenario.goals:
        rows.append(("The enemy’s progress", progress(battle, rival)))
    rect = Rect(canvas.area.right - MARGIN - SIDE_WIDTH, 10, SIDE_WIDTH, 36 + 20 * len(rows))
    kit.panel(canvas, rect)
    controls.add(Control("objective", rect, tip=Tip(scenario.title, (scenario.briefing, terms(battle)))))
    kit.caption(canvas, "Objective", (rect.left + 14, rect.top + 16))
    limit = f"Limit: round {scenario.round_limit}"
    near = battle.round >= scenario.round_limit - 2
    canvas.text(limit, (rect.right - 14, rect.top + 16), 11, BAD if near else FAINT, align=RIGHT)
    for number, (words, so_far) in enumerate(rows):
        y = rect.top + 37 + 20 * number
        canvas.text(words, (rect.left + 14, y), 14, QUIET if number else BRIGHT, fit=rect.width - 58)
        if so_far:
            canvas.text(f"{so_far.done}/{so_far.needed}", (rect.right - 14, y), 14, HEADING, "bold", RIGHT)
    return rect


def terms(battle: Battle) -> str:
    hold = "A round counts if, as your turn begins, only your side stands in the zone. "
    limit = "At the round limit a side with an unmet objective loses."
    return hold + limit if battle.scenario.objective == "hold" else limit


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
        why_not = (
            ""
            if unit.fighting
            else f"{unit.character.name} {'has fled' if unit.fate == 'fled' else 'is dead'}."
        )
        control = Control(f"unit {unit.id}", rect, partial(select, unit.id), why_not=why_not)
        widgets.tile(canvas, controls, control, chosen=unit.id == selected)
        face = Rect(rect.left + 4, rect.top + 4, 31, 36)
        canvas.image(portrait(unit.character.kind, unit.side), face, 255 if unit.fighting else 70)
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
        canvas.text(unit.character.name, (left, rect.top + 12), 13, colour, "bold", fit=70)
        if not unit.fighting:
            canvas.text("Fled" if unit.fate == "fled" else "Fallen", (left, rect.top + 30), 12, FAINT)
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
    tip = Tip(wording.rank(battle, unit), ("Click for the whole sheet.", STAMINA_TIP))
    kit.panel(canvas, rect, active=controls.add(Control("card", rect, inspect, tip=tip)))
    kit.framed(canvas, portrait(unit.character.kind, unit.side), Rect(rect.left + 10, rect.top + 10, 58, 68))
    left = rect.left + 80
    canvas.text(unit.character.name, (left, rect.top + 17), 16, GLEAM, "bold", fit=128)
    kit.pips(
        canvas, (rect.right - 12, rect.top + 17), battle.actions_left(unit), battle.actions_a_turn(unit), 6
    )
    gauges(canvas, Rect(left, rect.top + 30, rect.width - 92, 51), unit)


def gauges(canvas: Canvas, rect: Rect, unit: Unit) -> None:
    rows = [("HP", unit.hp, unit.build.hp, SIDE_TONES[unit.side])]
    rows.append(("Stamina", unit.stamina, unit.build.stamina, STAMINA_TONES))
    if unit.build.mana:
        rows.append(("Mana", unit.mana, unit.build.mana, MANA_TONES))
    for number, (label, have, most, tones) in enumerate(rows):
        y = rect.top + round(rect.height * (number + 0.5) / len(rows))
        canvas.text(label, (rect.left, y), 12, QUIET)
        gauge = Rect(rect.left + 50, y - 4, rect.width - 96, 8)
        kit.bar(canvas, gauge, have / most, tones)
        canvas.text(f"{have}/{most}", (rect.right, y), 12, BRIGHT, "bold", RIGHT)
        if label == "Stamina" and unit.exhausted:
            canvas.text("exhausted", gauge.center, 11, BAD, "bold", CENTRE, halo=True)
