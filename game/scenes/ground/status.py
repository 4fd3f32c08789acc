"""The panels that are always up: heading, objective, roster and the chosen unit's card."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game import ui
from game.render.effects import icon
from game.render.figures import likeness
from game.render.palette import SEA, SIDE_TONES
from game.rules.ground.battle import Battle, other
from game.rules.ground.morale import is_heartened, morale
from game.rules.ground.objectives import progress, rout_progress
from game.rules.ground.scenario import SIDES
from game.rules.ground.unit import Unit
from game.scenes.ground import sky_wording, trait_panels, wording
from game.scenes.ground.side_goals import progress_rows
from game.scenes.parts import roster
from game.scenes.parts.heading import heading_panel
from game.scenes.parts.objective import objective_panel, progress_row
from game.ui.canvas import Run
from game.ui.input.labels import by_device, mention
from game.ui.theme import ACCENT, BAD, BRIGHT, GLEAM, MANA_TONES, STAMINA_TONES, Tones
from game.words import tr, tr_later, tr_n

BAR_HEIGHT, SIDE_WIDTH = 88, 264
_MOST_LINES = 8
"""In the roster. More units than this are an army, and have small tiles."""

_MOST_SIGNS, _MOST_TAGS, _TAGS_ABREAST = 3, 6, 3

_GONE = {
    "dead": tr_later("{name} is dead."),
    "fled": tr_later("{name} has fled."),
    "captured": tr_later("{name} has been taken captive."),
}
_MEANINGS = {
    "hp": tr_later("At 0 a fighter is dead."),
    "stamina": tr_later(
        "Attacking, climbing, wading, marching, being surrounded, defending uphill, falling and being hit "
        "all cost stamina, and it does not come back. At 0: half the base to hit, half the dodge, one action "
        "a turn, no bombs or strong attacks, and far more critical hits taken."
    ),
    "mana": tr_later("Each spell costs some."),
}


def heading(battle: Battle, line: Sequence[Run]) -> ui.Node:
    return heading_panel(battle.scenario.title, line, SIDE_WIDTH)


def objectives(battle: Battle, side: int) -> ui.Node:
    scenario, rival = battle.scenario, other(side)
    own = progress(battle, side) if side in scenario.goals else None
    aims = [(ui.Text(wording.objective(scenario, side)), own)]
    if scenario.objective != "rout" or side not in scenario.goals:
        aims.append((ui.Note(tr("Or defeat every enemy")), rout_progress(battle, side)))
    if scenario.objective != "rout" and rival in scenario.goals:
        aims.append((ui.Note(tr("The enemy’s progress")), progress(battle, rival)))
    rows = (progress_row(words, f"{so_far.done}/{so_far.needed}" if so_far else "") for words, so_far in aims)
    spirits = (_morale(battle, one, ours=one == side) for one in (rival, side))
    limit = tr("Limit: round {round}", round=scenario.round_limit)
    late = battle.round >= scenario.round_limit - 2
    weather = (ui.Text(rule, 13, SEA[4]) for rule in sky_wording.rules(battle.weather))
    panel = objective_panel(
        tr("Objective"), limit, *rows, *spirits, *progress_rows(battle, side), *weather, late=late
    )
    terms = wording.terms(scenario), *wording.morale_terms(battle), *sky_wording.in_full(battle.weather)
    tip = ui.Tip(
        tr(scenario.title), (tr(scenario.briefing), *filter(None, [wording.land_rule(scenario)]), *terms)
    )
    return panel.tip("objective", tip).wide(SIDE_WIDTH)


def _morale(battle: Battle, side: int, *, ours: bool) -> ui.Child:
    if not (now := morale(battle, side)):
        return None
    words = wording.morale_words(battle, side, broken=now.broken, ours=ours)
    line: ui.Node = ui.Bold(words, 13, BAD if ours else GLEAM)
    if not now.broken:
        line = progress_row(ui.Note(words), f"{now.down}/{now.breaking_point}")
    if ours or not is_heartened(battle, side):
        return line
    return ui.Column(line, ui.Text(tr("More if one of yours tires or falls"), 12, BAD), gap=0)


def party(
    pages: roster.Roster,
    battle: Battle,
    units: Sequence[Unit],
    selected: int | None,
    select: Callable[[int], object],
) -> ui.Node:
    army = len(units) > _MOST_LINES

    def entry(unit: Unit) -> ui.Node:
        name, chosen = wording.name(unit), unit.id == selected
        control, face = _choice(battle, unit, select), ui.Image(likeness(unit.character, unit.side), 31, 36)
        health = ui.Bar(unit.hp / unit.build.hp, SIDE_TONES[unit.side], 6)
        if army:
            left = battle.actions_left(unit) * unit.fighting
            pips = ui.Pips(left, left, 3).align(ui.RIGHT, ui.TOP).pad(1, 1)
            return roster.tile(control, face.size(27, 32).pad(top=1), health, pips, chosen=chosen)
        if not unit.fighting:
            fate = ui.Note(tr(wording.FATES[unit.fate]), 12)
            return roster.line(control, face, name, None, fate, chosen=chosen)
        bars = health.pad(top=2), ui.Bar(unit.stamina / unit.build.stamina, STAMINA_TONES, 4).pad(top=2)
        moves = ui.Row(signs(battle, unit, 15), _actions(battle, unit, 4), gap=3)
        return roster.line(control, face, name, moves, *bars, chosen=chosen)

    return pages.of([] if army else units, units if army else [], entry, selected)


def card(battle: Battle, unit: Unit, inspect: Callable[[], object]) -> ui.Node:
    how = tr("Click or press {key} for the whole sheet.", key=mention("inspect"))
    tip = _tip(battle, unit, by_device(how, tr("{key} opens the whole sheet.", key=mention("confirm"))))
    top = ui.Row(ui.Bold(wording.name(unit), 16, GLEAM).grow(), _actions(battle, unit, 6))
    face = ui.Image(likeness(unit.character, unit.side), 58, 68, framed=True)
    row = ui.Row(face, ui.Column(top, gauges(unit).grow(), gap=0).grow(), gap=12)
    panel = ui.Panel(row.grow(), inset=(11, 7)).size(SIDE_WIDTH, BAR_HEIGHT)
    return ui.Column(_tags(battle, unit), panel.control(ui.Control("card", inspect, tip=tip)), gap=4)


def signs(battle: Battle, unit: Unit, size: int = 18) -> ui.Child:
    """An icon for each state that it is in."""
    names = ["exhausted"] * unit.exhausted + ["guard"] * unit.guarding + [one.name for one in unit.conditions]
    return bool(names) and ui.Row(*(ui.Image(icon(name), size, size) for name in names[:_MOST_SIGNS]), gap=0)


def _tags(battle: Battle, unit: Unit) -> ui.Child:
    """Its conditions with the rounds that are left of them, and then its traits. Each has a tip."""
    traits, tags = trait_panels.described(battle, unit), []
    for condition, kind in zip(unit.conditions, battle.conditions(unit), strict=True):
        name, rounds = tr(kind.name), -(-condition.turns // len(SIDES))
        left = tr_n("{n} round left", "{n} rounds left", rounds)
        tags.append((f"{name} {rounds}", ACCENT, ui.Tip(name, (traits.pop(name, tr(kind.text)), left))))
    tags += [(name, BRIGHT, ui.Tip(name, (text,))) for name, text in traits.items()]
    if len(tags) > _MOST_TAGS:
        rest = tags[_MOST_TAGS - 1 :]
        tags[_MOST_TAGS - 1 :] = [(f"+{len(rest)}", BRIGHT, ui.Tip("", tuple(words for words, *_ in rest)))]
    plates = [
        ui.Plate(ui.Bold(words, 11, colour).align(ui.CENTRE), inset=(4, 1)).tip(f"tag {number}", tip)
        for number, (words, colour, tip) in enumerate(tags)
    ]
    rows = -(-len(plates) // _TAGS_ABREAST)
    return bool(plates) and ui.Grid(plates, _TAGS_ABREAST, gap=3).size(SIDE_WIDTH, 22 * rows - 3)


def gauges(unit: Unit, *, explained: bool = False) -> ui.Node:
    """If they are `explained`, each has a tip."""

    def gauge(what: str, label: str, have: int, most: int, tones: Tones) -> ui.Node:
        row = ui.gauge(label, have / most, tones, f"{have}/{most}", widths=(58, 40))
        if what == "stamina" and unit.exhausted:
            row = ui.Stack(row, ui.Bold(tr("exhausted"), 11, BAD, halo=True).align(ui.CENTRE))
        return row.tip(what, ui.Tip(label, (tr(_MEANINGS[what]),)) if explained else None)

    return ui.Column(
        gauge("hp", tr("HP"), unit.hp, unit.build.hp, SIDE_TONES[unit.side]),
        gauge("stamina", tr("Stamina"), unit.stamina, unit.build.stamina, STAMINA_TONES),
        unit.build.mana > 0 and gauge("mana", tr("Mana"), unit.mana, unit.build.mana, MANA_TONES),
        gap=1,
        even=True,
    )


def _choice(battle: Battle, unit: Unit, select: Callable[[int], object]) -> ui.Control:
    name, press = f"unit {unit.id}", partial(select, unit.id)
    if unit.fighting:
        return ui.Control(name, press, tip=replace(_tip(battle, unit), beside=True))
    return ui.Control(name, press, why_not=tr(_GONE[unit.fate], name=wording.name(unit)))


def _actions(battle: Battle, unit: Unit, radius: int) -> ui.Node:
    return ui.Pips(battle.actions_left(unit), battle.actions_a_turn(unit), radius)


def _tip(battle: Battle, unit: Unit, *more: str) -> ui.Tip:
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
    return ui.Tip(wording.name(unit), (*lines, *more), wording.topic(unit.character.kind))
