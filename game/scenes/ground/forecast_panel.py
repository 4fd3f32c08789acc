"""The forecast: the chance with its parts, the damage, and what may come back."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game import ui
from game.render.effects import icon
from game.render.figures import likeness
from game.render.palette import SIDE_TONES, Colour
from game.rules.core.grid import Cell
from game.rules.ground.battle import Battle
from game.rules.ground.combat.aim import Aim
from game.rules.ground.combat.reach import reach_of
from game.rules.ground.combat.to_hit import Bonus, Dodge
from game.rules.ground.commands import Action, Move, Strike, Use
from game.rules.ground.forecast import Forecast
from game.rules.ground.results import Result
from game.rules.ground.traits.index import traits_of
from game.rules.ground.unit import Unit
from game.scenes.ground import field_notes, stakes, status, trait_panels, wording
from game.scenes.ground.action_bar import slot_for
from game.scenes.ground.fate_wording import fate_of, percent, throw_sentence
from game.scenes.ground.intent import Intent
from game.scenes.ground.terrain_wording import when_broken
from game.scenes.ground.threat_overlay import ThreatOverlay
from game.scenes.parts.forecast import card, chance, remark, subject
from game.ui.runs import phrase
from game.ui.theme import ACCENT, BAD, BRIGHT, GOOD, QUIET, SIDE_TEXT, STAMINA_TONES
from game.words import signed, span, times, tr, tr_later, tr_n

CARD_WIDTH, _MOST_RESULTS, _FEW_RESULTS = 310, 6, 2
_PARTS = {
    "level": tr_later("level {bonus}"),
    "dexterity": tr_later("dexterity {bonus}"),
    "weapon_type": tr_later("weapon type {bonus}"),
    "accuracy": tr_later("accuracy {bonus}"),
    "height": tr_later("height {bonus}"),
    "opening": tr_later("exhausted target {bonus}"),
    "construction": tr_later("armour {bonus}"),
    "cover": tr_later("cover {bonus}"),
}


def forecast_card(
    battle: Battle,
    actor: Unit | None,
    intent: Intent,
    threat: ThreatOverlay | None,
    *,
    explained: bool,
    brief: bool = False,
) -> ui.Node | None:
    """If it is `explained`, its figures have tips. Only the keys can reach them and keep the target.

    A `brief` one, for when the whole would not fit, lists fewer bystanders and not the parts of the roll.
    """
    if actor and (forecast := intent.forecast):
        last, aimed_at = intent.plan[-1], [forecast.attack.target] if forecast.attack else []
        rows: list[ui.Child] = [stakes.cost(actor, intent.plan, forecast)]
        most = _FEW_RESULTS if brief else _MOST_RESULTS
        others = [one for one in forecast.results if one.unit not in aimed_at and _is_news(battle, one)]
        # Friends first: they must never be among those for whom there is no room.
        others.sort(key=lambda one: battle.units[one.unit].side != actor.side)
        if forecast.attack:
            rows += _attack(battle, forecast.attack, forecast, explained, brief)
            rows += _results(battle, actor, forecast, others, most)
        elif isinstance(last, Move):
            names = ", ".join(dict.fromkeys(map(wording.name, intent.prospects)))
            prospects = tr("In reach from there: {names}.", names=names)
            rows.append(remark(prospects if names else tr("No enemy in reach from there.")))
            rows += threat.rows(last.cell) if threat else ()
            others = others if forecast.reactions else []
            rows += _results(battle, actor, forecast, others, most)
        elif forecast.area or forecast.broken or forecast.battered[1] or not intent.cell:
            rows += _area(battle, last, forecast, _results(battle, actor, forecast, others, most))
        rows += stakes.rows(battle, actor, forecast, {*aimed_at, *(one.unit for one in others[:most])})
        rows += trait_panels.in_forecast(battle, forecast)
        rows += field_notes.of_order(battle, last, forecast, intent.cell)
        rows += [remark(danger, BAD) for danger in _dangers(battle, forecast)]
        return card(
            slot_for(battle, actor, last).label,
            stakes.actions(intent.plan, forecast),
            *rows,
            width=CARD_WIDTH,
        )
    notes = [*field_notes.of_cell(battle, intent.cell)] if intent.cell else []
    if (unit := intent.subject) and not (actor and unit.id == actor.id):
        hatched = "threat" in dict(intent.marks.areas)
        reach = hatched and remark(tr("It could attack the hatched cells in its next turn."), BAD)
        rank = tr_later("Leader, level {level}") if unit.role == "leader" else tr_later("Level {level}")
        level = tr(rank, level=unit.character.level)
        under = intent.cell and ui.Caption(field_notes.title(battle, intent.cell)).pad(top=5)
        return card(wording.name(unit), level, *_unit(battle, unit), reach, under, *notes, width=CARD_WIDTH)
    if intent.cell:
        return card(field_notes.title(battle, intent.cell), "", *notes, width=CARD_WIDTH)
    return None


def _unit(battle: Battle, unit: Unit) -> Iterator[ui.Node]:
    kind, weapon = battle.kind(unit), battle.weapon(unit)
    yield subject(_portrait(unit), status.gauges(unit).tall(52))
    arms, damage = (tr(weapon.name), BRIGHT), span(weapon.damage.least, weapon.damage.most)
    sentence = tr("{weapon} {damage}, range {cells}")
    yield ui.Line(phrase(sentence, weapon=arms, damage=damage, cells=reach_of(battle, unit).cells), 13)
    armour = (tr(battle.armour(unit).name), BRIGHT)
    yield ui.Line(phrase(tr("{armour}, armour {value}"), armour=armour, value=battle.armour_value(unit)), 13)
    if powers := dict.fromkeys((*battle.spells(unit), *unit.pack)):
        yield remark(", ".join(tr(battle.catalogue.power(name).name) for name in powers), BRIGHT)
    for condition in battle.conditions(unit):
        if not traits_of(condition):
            yield remark(f"{tr(condition.name)}: {tr(condition.text)}", ACCENT)
    yield from trait_panels.on_card(battle, unit)
    if unit.guarding:
        yield remark(tr("On guard: strikes the first to come into reach."), ACCENT)
    yield remark(tr(kind.text))


def _dangers(battle: Battle, forecast: Forecast) -> Iterator[str]:
    if forecast.through_fire:
        yield tr("The path leads through fire.")
    if forecast.gives_way:
        yield tr("The footing there gives way before your next turn!")
    for blow in forecast.guards:
        guard, damage = wording.name(battle.units[blow.attacker]), span(*blow.damage_range())
        sentence = tr_later("{name} is on guard: {chance}% to hit for {damage}.")
        yield tr(sentence, name=guard, chance=blow.odds.hit, damage=damage)


def _attack(battle: Battle, aim: Aim, forecast: Forecast, explained: bool, brief: bool) -> Iterator[ui.Node]:
    attacker, target = battle.units[aim.attacker], battle.units[aim.target]
    result = next((result for result in forecast.results if result.unit == target.id), None)
    yield _target(battle, target, result)
    yield _chance(aim, forecast, explained)
    dodge = (
        tr_later("Dodge: {parts}, halved by exhaustion") if target.exhausted else tr_later("Dodge: {parts}")
    )
    if not brief:
        yield remark(tr("Bonus: {parts}", parts=_parts(aim, "bonus", aim.bonus)), size=12)
        yield remark(tr(dodge, parts=_parts(aim, "dodge", aim.dodge)), size=12)
    if attacker.exhausted:
        yield remark(tr("Base: {base}, halved by exhaustion", base=attacker.build.base), BAD, 12)
    yield _figures(aim, forecast.counter, explained)
    if added := _by_traits(aim, "damage"):
        yield remark(tr("Damage: {parts}", parts=", ".join(added)), size=12)
    if added := _by_traits(aim, "armour"):
        sentence = tr_later("Damage is after {armour} armour, with {parts}.")
        yield remark(tr(sentence, armour=aim.armour, parts=", ".join(added)), size=12)
    elif aim.armour:
        yield remark(tr("Damage is after {armour} armour.", armour=aim.armour), size=12)
    if result:
        yield from (remark(sentence, ACCENT) for sentence in _throws(battle, result))
        conditions = ", ".join(tr(battle.catalogue.conditions[name].name) for name in result.conditions)
        if fate := conditions if result.throws else fate_of(battle, result):
            yield remark(tr("On a hit: {fate}.", fate=fate), ACCENT)


def _area(battle: Battle, order: Action, forecast: Forecast, caught: Iterable[ui.Node]) -> Iterator[ui.Node]:
    catalogue = battle.catalogue
    aimed = not isinstance(order, Use) or catalogue.power(order.power).range > 0
    if forecast.salvo_chance is not None:
        figure = (percent(forecast.salvo_chance), ACCENT)
        shells = tr_n("{n} shell", "{n} shells", catalogue.tuning.salvo.shells)
        yield ui.Line(phrase(tr("{chance} that one of {shells} hits"), chance=figure, shells=shells), 13)
    elif aimed:
        yield ui.Bold(tr("Never misses"), 13, GOOD)
    if isinstance(order, Strike) and (obstacle := battle.field[order.cell].obstacle):
        sentence, kind = (
            tr_later("{obstacle} loses {damage} of its {hp} HP."),
            catalogue.obstacles[obstacle.kind],
        )
        yield remark(
            tr(sentence, obstacle=tr(kind.name), damage=span(*forecast.battered), hp=obstacle.hp), BRIGHT
        )
        yield from map(remark, when_broken(catalogue, kind))
    yield from caught
    for sentence, certain in ((tr_later("Breaks: {names}."), True), (tr_later("May break: {names}."), False)):
        kinds = Counter(kind for kind, sure in forecast.broken if sure == certain)
        if names := [times(tr(catalogue.obstacles[kind].name), n) for kind, n in kinds.items()]:
            yield remark(tr(sentence, names=", ".join(names)), ACCENT)
    if not (forecast.results or forecast.summoned or isinstance(order, Strike)):
        yield remark(tr("Nobody is caught in it."))


def _results(
    battle: Battle, actor: Unit, forecast: Forecast, results: list[Result], most: int
) -> Iterator[ui.Node]:
    for result in results[:most]:
        yield _result(battle, actor, forecast, result)
    if rest := [wording.name(battle.units[one.unit]) for one in results[most:]]:
        yield remark(tr("Also: {names}.", names=", ".join(times(*entry) for entry in Counter(rest).items())))


def _is_news(battle: Battle, result: Result) -> bool:
    """A healing that finds somebody whole is none."""
    unit = battle.units[result.unit]
    touched = result.damage[1] or result.restored[1] or result.conditions or result.causes or result.throws
    return bool(touched) or result.cell != unit.cell or result.stamina[0] < unit.stamina


def _portrait(unit: Unit) -> ui.Node:
    return ui.Image(likeness(unit.character, unit.side), 46, 54, framed=True).pad(left=2)


def _target(battle: Battle, target: Unit, result: Result | None) -> ui.Node:
    hp, stamina = (result.hp, result.stamina) if result else ((target.hp,) * 2, (target.stamina,) * 2)
    most, breath, sentence = (
        target.build.hp,
        target.build.stamina,
        tr("HP {now}/{most}   after a hit {after}"),
    )
    return subject(
        _portrait(target),
        ui.Row(
            ui.Bold(wording.name(target), 16, SIDE_TEXT[target.side]).grow(), status.signs(battle, target)
        ),
        ui.Bar(target.hp / most, SIDE_TONES[target.side], 10, max(0, target.hp - hp[0]) / most),
        ui.Bar(target.stamina / breath, STAMINA_TONES, 5, max(0, target.stamina - stamina[0]) / breath),
        ui.Line(phrase(sentence, now=(str(target.hp), BRIGHT), most=most, after=(span(*hp), BRIGHT))),
        hp[1] > 0 and stamina[0] < target.stamina and _stamina_after(target, stamina),
    )


def _stamina_after(target: Unit, left: tuple[int, int]) -> ui.Node:
    now, after = (str(target.stamina), BRIGHT), (span(*left), BRIGHT)
    sentence = tr("Stamina {now}/{most}   then {after}")
    return ui.Line(phrase(sentence, now=now, most=target.build.stamina, after=after), 12)


def _death(forecast: Forecast, unit: int, size: int) -> ui.Child:
    if not (dies := forecast.chances.of(unit).dies):
        return None
    figure = ui.Bold(percent(dies, exact=forecast.chances.exact), size, BAD)
    return ui.Row(ui.Image(icon("skull"), size, size), figure, gap=4, y=ui.CENTRE)


def _throws(battle: Battle, result: Result) -> list[str]:
    """Two from one cell are ways that the dice choose between."""
    sentences: dict[Cell, list[str]] = {}
    for throw in result.throws:
        sentences.setdefault(throw.origin, []).append(throw_sentence(battle, throw))
    return [f" {tr('Or:')} ".join(dict.fromkeys(ways)) for ways in sentences.values()]


def _chance(aim: Aim, forecast: Forecast, explained: bool) -> ui.Node:
    odds = aim.odds
    if odds.hit > odds.base:
        formula = tr("= base {base} + (bonus {bonus} − dodge {dodge})")
    else:
        formula = tr("= base {base}; dodge {dodge} cancels bonus {bonus}")
    base, bonus, dodge = (str(odds.base), BRIGHT), (str(odds.bonus), GOOD), (str(odds.dodge), BAD)
    working = ui.Line(phrase(formula, base=base, bonus=bonus, dodge=dodge))
    meaning = tr("A roll from 1 to 100 hits if it is no more than this.")
    counted = tr("The chance to kill counts misses, criticals, falls and traits.")
    tip = ui.Tip(tr("Hit"), (meaning, counted), wording.topic("Hitting")) if explained else None
    death = _death(forecast, aim.target, 22)
    kill = death and ui.Row(death, ui.Note(tr("to kill")).pad(top=7), gap=6)
    return chance(f"{odds.hit}%", tr("to hit"), odds.hit / 100, working, kill).tip("forecast 0", tip)


def _figures(aim: Aim, counter: Aim | None, explained: bool) -> ui.Node:
    def figure(number: int, name: str, value: str, meaning: str, colour: Colour = BRIGHT) -> ui.Node:
        tip = ui.Tip(name, (meaning,)) if explained else None
        return ui.figure(name, value, colour).grow().tip(f"forecast {number}", tip)

    critical = tr("Critical {damage}", damage=span(*aim.damage_range(critical=True)))
    answer, colour = (f"{counter.odds.hit}%", BAD) if counter else (tr("no"), BRIGHT)
    answered = tr("After a miss, the chance that the target’s counterattack hits.")
    return ui.Row(
        figure(1, tr("Damage"), span(*aim.damage_range()), tr("What a hit takes off, after armour.")),
        ui.Divider().pad(y=6),
        figure(2, critical, f"{aim.odds.critical}%", tr("The chance that a hit does this greater damage.")),
        ui.Divider().pad(y=6),
        figure(3, tr("Counter"), answer, answered, colour),
        gap=0,
    ).pad(y=2)


def _result(battle: Battle, actor: Unit, forecast: Forecast, result: Result) -> ui.Node:
    unit, colour = battle.units[result.unit], QUIET
    fate = fate_of(battle, result, walks=result.cell in forecast.path[-1:] and unit.id == actor.id)
    note = " ".join(_throws(battle, result)) or fate or wording.reserve("hp", unit.hp)
    if result.causes and unit.side == actor.side:
        note, colour = tr("Your own side! {fate}", fate=note), BAD
    if result.damage[1]:
        amount = ui.Bold(tr("{damage} damage", damage=span(*result.damage)), 13)
    else:
        amount = ui.Bold(f"+{span(*result.restored)}" if result.restored[1] else "", 14, GOOD)
    name = ui.Bold(wording.name(unit), 14, SIDE_TEXT[unit.side])
    top = ui.Row(name.grow(), _death(forecast, unit.id, 14), amount, gap=10)
    face = ui.Image(likeness(unit.character, unit.side), 26, 30).align(y=ui.TOP)
    return ui.Row(face, ui.Column(top, remark(note, colour, 12), gap=0).grow(), gap=8)


def _parts(aim: Aim, term: str, terms: Bonus | Dodge) -> str:
    own = terms._replace(traits=0)._asdict()
    parts = [tr(_PARTS[name], bonus=signed(value)) for name, value in own.items() if value]
    return ", ".join(parts + _by_traits(aim, term)) or tr("none")


def _by_traits(aim: Aim, term: str) -> list[str]:
    return [f"{tr(part.name)} {signed(part.by)}" for part in aim.parts if part.term == term]
