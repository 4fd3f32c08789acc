"""The card that floats over the board: a unit's page, or the forecast of an attack."""

from collections.abc import Callable, Iterator, Sequence

from pygame import Rect

from game import ui
from game.render.fleet.sprites import emblem
from game.rules.fleet.battle import View
from game.rules.fleet.classes import WEAPON_KINDS
from game.rules.fleet.combat.gunnery import held_fire_chance, held_guns, interception_chance
from game.rules.fleet.combat.situation import shakes
from game.rules.fleet.forecast import FireForecast, ShotForecast, toll
from game.rules.fleet.register import Range
from game.rules.fleet.unit import Unit
from game.scenes.fleet import sheet, wording
from game.scenes.parts.forecast import Floating, card, remark, subject
from game.ui.input.labels import mention
from game.ui.runs import phrase
from game.ui.theme import ACCENT, BAD, FAINT, GLEAM, GOOD
from game.words import span, times, tr, tr_n

_MOST_NOTES, _FEWER_NOTES = 8, 5
"""Fewer fit under a long table."""
_MOST_IN_FULL = 6
"""More batteries than this go without the line that explains each."""


def unit_card(
    view: View, unit: Unit, forecast: FireForecast | None = None, hint: str = "", warnings: Sequence[str] = ()
) -> ui.Node:
    listing, guns = view.listing(unit), forecast.tolls.get(unit.id) if forecast else None
    picture = sheet.portrait(listing, unit.side, unit.craft, most=1.3).size(92, 54)
    notes = [*(_outcome(view, unit, forecast) if forecast else ()), *map(remark, wording.doings(view, unit))]
    grouped = batteries(forecast.shots) if forecast else []
    most = _MOST_NOTES if len(grouped) < _MOST_IN_FULL else _FEWER_NOTES
    notes = [*(remark(words, BAD) for words in warnings), *notes][:most] + [remark(hint, ACCENT)] * bool(hint)
    return card(
        tr(listing.name),
        wording.byline(view, unit),
        subject(picture, sheet.condition(view, unit, guns.likely.middle if guns else 0)),
        _table(view, unit, grouped) if forecast else sheet.ratings(view.register, listing, unit),
        ui.Divider().pad(y=3) if notes else None,
        *notes,
        width=300,
        active=bool(forecast),
    )


def _table(view: View, target: Unit, batteries: list[list[ShotForecast]]) -> ui.Node:
    def columns(name: ui.Node, chance: ui.Node, damage: ui.Node) -> ui.Node:
        figures = (ui.Stack(one.align(ui.RIGHT)).wide(60) for one in (chance, damage))
        return ui.Row(name.grow(), *figures, gap=4)

    in_full = len(batteries) <= _MOST_IN_FULL
    rows = [columns(ui.Space(), ui.Text(tr("to hit"), 11, FAINT), ui.Text(tr("damage"), 11, FAINT))]
    for shots in batteries:
        first, aims = shots[0], [shot.aim for shot in shots]
        chance = Range(min(aim.chance.least for aim in aims), max(aim.chance.most for aim in aims))
        figures = columns(
            ui.Bold(times(wording.weapon(first.shot.slot), len(shots)), 13),
            ui.Text(wording.percent(chance), 13),
            ui.Bold(wording.percent(toll(view, target, aims).likely), 13, GLEAM),
        )
        icon = ui.Image(emblem("lock" if first.lock_turns else first.aim.weapon.kind), 26 if in_full else 18)
        rows.append(ui.Row(icon, ui.Column(figures, in_full and _explanation(shots), gap=-1).grow()))
    return ui.Column(*rows, gap=3 if in_full else 2)


def _outcome(view: View, target: Unit, forecast: FireForecast) -> Iterator[ui.Node]:
    if guns := forecast.tolls.get(target.id):
        sentence, likely = tr("Guns: likely {likely}, at most {most}%"), (wording.percent(guns.likely), GLEAM)
        yield ui.Line(phrase(sentence, likely=likely, most=guns.damage.most), 13)
        if guns.likely.least >= view.life(target):
            yield remark(tr("It is likely to be destroyed"), GOOD)
        elif guns.may_destroy:
            yield remark(tr("It may be destroyed"), GOOD)
        elif guns.craft.most:
            yield remark(tr("It may lose {number} craft", number=span(guns.craft.least, guns.craft.most)))
    gunners = (view.battle.unit(one.shot.unit) for one in forecast.shots if not one.aim.weapon.salvos)
    if any(shakes(view, unit, target) for unit in gunners):
        chance = view.register.tuning.fire.shaken_chance
        yield remark(tr("A hit shakes it: −{chance} to hit for one turn", chance=chance), GOOD)
    if 0 < (weakest := min((one.aim.class_percent for one in forecast.shots), default=100)) < 100:
        yield remark(tr("Attack I of a larger class keeps only {weakest}%", weakest=weakest))
    if salvos := [one for one in forecast.shots if one.aim.weapon.salvos]:
        yield from _about_salvos(view, target, salvos)
    if forecast.answers:
        attacker, answer = max(forecast.answers.items(), key=lambda one: one[1].likely.most)
        name, percent = wording.name(view, view.battle.unit(attacker)), wording.percent(answer.likely)
        yield remark(tr("Held fire: {name} may lose {percent}", name=name, percent=percent), BAD)


def _about_salvos(view: View, target: Unit, salvos: Sequence[ShotForecast]) -> Iterator[ui.Node]:
    friends = [one for one in view.battle.at(target.cell) if one.side == target.side]
    chances = [interception_chance(view, one) for one in friends if one.intercepting]
    chances += [held_fire_chance(view, one.side) for one in friends if held_guns(view, one)]
    if chances:
        tries = ", ".join(f"{chance}%" for chance in chances)
        yield remark(tr("Screened: {tries} to shoot a salvo down", tries=tries), BAD)
    else:
        yield remark(tr("Salvos land later. Nothing screens it now"))
    if (kept := salvos[0].aim.situation.salvo_percent) < 100:
        yield remark(tr("In debris, salvos keep only {percent}%", percent=kept), BAD)
    if splashed := {ship for one in salvos for ship in one.splash}:
        share = view.register.tuning.fire.splash_percent
        words = tr_n(
            "{share}% splashes {n} ship beside it",
            "{share}% splashes each of {n} ships beside it",
            len(splashed),
            share=share,
        )
        yield remark(words, GOOD)
    if any(not one.lock_turns for one in salvos):
        yield remark(tr("Locked first, a salvo could not miss ({key})", key=mention("salvo")))


def batteries(shots: Sequence[ShotForecast]) -> list[list[ShotForecast]]:
    """Weapons of one kind and attack share a line."""
    alike: dict[object, list[ShotForecast]] = {}
    for one in sorted(shots, key=lambda one: (WEAPON_KINDS.index(one.aim.weapon.kind), one.shot.slot)):
        alike.setdefault((one.shot.slot, one.lock_turns, one.aim.range_percent), []).append(one)
    return list(alike.values())


def _explanation(battery: Sequence[ShotForecast]) -> ui.Node:
    first, turns = battery[0], battery[0].lock_turns
    if first.out_of_range:
        return ui.Text(
            tr("Out of range: only {percent}% of its damage", percent=first.aim.range_percent), 11, BAD
        )
    if turns:
        words = tr_n(
            "Locks for {n} turn, and then cannot miss", "Locks for {n} turns, and then cannot miss", turns
        )
    else:
        words = wording.chance_parts(*(shot.aim for shot in battery))
    return ui.Paragraph(words, 11, FAINT, lines=2)


def show_card(canvas: ui.Canvas, card: ui.Node, place: Callable[[tuple[int, int]], Rect]) -> None:
    """Its tips are left out of the scene's controls, or they would keep the mouse off the board."""
    ui.show(canvas, ui.Controls(), Floating(card, place))


def clear_corner(room: Rect, vital: Sequence[Rect], busy: Sequence[Rect], size: tuple[int, int]) -> Rect:
    """The corner of the room that hides least: above all, nothing that is `vital`."""

    def hidden(place: Rect) -> list[int]:
        return [sum(place.clip(one).w * place.clip(one).h for one in rects) for rects in (vital, busy)]

    inside, corners = room.inflate(-8, -8), ("topright", "bottomright", "topleft", "bottomleft")
    return min((Rect((0, 0), size).move_to(**{name: getattr(inside, name)}) for name in corners), key=hidden)
