"""The forecast: the chance with its parts, the damage, and what may come back."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.render.figures import likeness
from game.render.palette import SIDE_TONES, Colour
from game.rules.ground.battle import Battle
from game.rules.ground.combat.aim import Aim
from game.rules.ground.combat.to_hit import Bonus, Dodge
from game.rules.ground.commands import Move
from game.rules.ground.forecast import Forecast, Result
from game.rules.ground.unit import Unit
from game.scenes.ground import status, wording
from game.scenes.ground.action_bar import slot_for
from game.scenes.ground.intent import Intent
from game.ui import kit
from game.ui.canvas import CENTRE, RIGHT, Canvas, Run, leading
from game.ui.controls import Control, Controls, Tip
from game.ui.runs import phrase
from game.ui.theme import ACCENT, BAD, BRASS_TONES, BRIGHT, GOOD, OUTLINE, QUIET, SIDE_TEXT, TRACK
from game.words import span, tr, tr_later, tr_n

WIDTH = 310
_INNER, _MOST_RESULTS = WIDTH - 28, 6
_PARTS = {
    "level": tr_later("level {bonus}"),
    "dexterity": tr_later("dexterity {bonus}"),
    "weapon_type": tr_later("weapon type {bonus}"),
    "accuracy": tr_later("accuracy {bonus}"),
    "height": tr_later("height {bonus}"),
    "construction": tr_later("armour {bonus}"),
    "cover": tr_later("cover {bonus}"),
}


class ForecastPanel:
    """Built as a list of rows, so that it is only as tall as what it has to say."""

    def __init__(self, canvas: Canvas, battle: Battle, actor: Unit | None, intent: Intent) -> None:
        self._canvas, self._battle = canvas, battle
        self._rows: list[tuple[int, Callable[[Rect], object]]] = []
        self._title = self._note = ""
        self._tips: list[tuple[Rect, Tip]] = []
        if actor and intent.forecast:
            self._describe_plan(actor, intent, intent.forecast)
        elif intent.subject and not (actor and intent.subject.id == actor.id):
            self._describe_unit(intent.subject)
            if "threat" in dict(intent.marks.areas):
                self._say(tr("It could attack the hatched cells in its next turn."), BAD)

    @property
    def size(self) -> tuple[int, int]:
        return WIDTH, kit.TITLE_BAR + 16 + sum(height for height, _ in self._rows)

    def draw(self, rect: Rect, controls: Controls) -> None:
        if not self._rows:
            return
        kit.panel(self._canvas, rect, self._title, self._note)
        y = rect.top + kit.TITLE_BAR + 8
        for height, draw in self._rows:
            draw(Rect(rect.left + 14, y, _INNER, height))
            y += height
        if controls.browsing:  # the mouse cannot come here without leaving what is forecast
            for number, (box, tip) in enumerate(self._tips):
                controls.add(Control(f"forecast {number}", tip=tip, rect=box))

    def _say(self, words: str, colour: Colour = QUIET, size: int = 13) -> None:
        height = len(self._canvas.wrap(words, size, _INNER)) * leading(size)
        self._rows.append((height, lambda rect: self._canvas.paragraph(words, rect, size, colour)))

    def _line(self, *runs: Run) -> None:
        self._rows.append((19, lambda rect: self._canvas.runs(runs, rect.midleft, 13, fit=_INNER)))

    def _describe_unit(self, unit: Unit) -> None:
        battle, kind, weapon = self._battle, self._battle.kind(unit), self._battle.weapon(unit)
        self._title, self._note = wording.name(unit), tr("Level {level}", level=unit.character.level)
        self._rows.append((66, partial(self._draw_gauges, unit)))
        arms, damage = (tr(weapon.name), BRIGHT), span(weapon.damage.least, weapon.damage.most)
        self._line(
            *phrase(tr("{weapon} {damage}, range {cells}"), weapon=arms, damage=damage, cells=weapon.range)
        )
        armour = (tr(battle.armour(unit).name), BRIGHT)
        self._line(*phrase(tr("{armour}, armour {value}"), armour=armour, value=battle.armour_value(unit)))
        if powers := dict.fromkeys((*kind.spells, *unit.pack)):
            self._say(", ".join(tr(battle.catalogue.power(name).name) for name in powers), BRIGHT)
        for condition in battle.conditions(unit):
            self._say(f"{tr(condition.name)}: {tr(condition.text)}", ACCENT)
        if unit.guarding:
            self._say(tr("On guard: strikes the first to come into reach."), ACCENT)
        self._say(tr(kind.text))

    def _describe_plan(self, actor: Unit, intent: Intent, forecast: Forecast) -> None:
        action = intent.plan[-1]
        costs = [tr_n("{n} action", "{n} actions", len(intent.plan))]
        costs += [wording.reserve("stamina", forecast.stamina)] * bool(forecast.stamina)
        self._title, self._note = slot_for(self._battle, actor, action).label, " · ".join(costs)
        if forecast.attack:
            self._describe_attack(forecast.attack, forecast)
        elif isinstance(action, Move):
            names = ", ".join(dict.fromkeys(map(wording.name, intent.prospects)))
            self._say(
                tr("In reach from there: {names}.", names=names)
                if names
                else tr("No enemy in reach from there.")
            )
        else:
            self._describe_area(actor, forecast)
        if forecast.through_fire:
            self._say(tr("The path leads through fire."), BAD)
        if forecast.gives_way:
            self._say(tr("The footing there gives way before your next turn!"), BAD)
        for blow in forecast.guards:
            guard, damage = wording.name(self._battle.units[blow.attacker]), span(*blow.damage_range())
            self._say(
                tr(
                    "{name} is on guard: {chance}% to hit for {damage}.",
                    name=guard,
                    chance=blow.odds.hit,
                    damage=damage,
                ),
                BAD,
            )
        if 0 < actor.stamina <= forecast.stamina:
            self._say(tr("This will exhaust {name}.", name=wording.name(actor)), BAD)

    def _describe_attack(self, aim: Aim, forecast: Forecast) -> None:
        attacker, target = self._battle.units[aim.attacker], self._battle.units[aim.target]
        result = next((result for result in forecast.results if result.unit == target.id), None)
        self._rows.append((62, partial(self._draw_target, target, result)))
        self._rows.append((54, partial(self._draw_chance, aim)))
        self._say(tr("Bonus: {parts}", parts=_parts(aim.bonus)), size=12)
        dodge = (
            tr_later("Dodge: {parts}, halved by exhaustion")
            if target.exhausted
            else tr_later("Dodge: {parts}")
        )
        self._say(tr(dodge, parts=_parts(aim.dodge)), size=12)
        if attacker.exhausted:
            self._say(tr("Base: {base}, halved by exhaustion", base=attacker.build.base), BAD, 12)
        self._rows.append((48, partial(self._draw_figures, aim, forecast.counter)))
        if aim.armour:
            self._say(tr("Damage is after {armour} armour.", armour=aim.armour), size=12)
        if result and (fate := self._fate(result)):
            self._say(tr("On a hit: {fate}.", fate=fate), ACCENT)
        if counter := forecast.counter:
            self._say(
                tr("A miss draws a counterattack for {damage}.", damage=span(*counter.damage_range())), BAD
            )

    def _describe_area(self, actor: Unit, forecast: Forecast) -> None:
        catalogue = self._battle.catalogue
        if forecast.salvo_chance is None:
            self._line((tr("Never misses"), GOOD))
        else:
            chance = (f"{int(forecast.salvo_chance * 100)}%", ACCENT)
            shells = tr_n("{n} shell", "{n} shells", catalogue.tuning.salvo.shells)
            self._line(*phrase(tr("{chance} that one of {shells} hits"), chance=chance, shells=shells))
        # Friends first: they must never be among those for whom there is no room.
        results = sorted(
            forecast.results, key=lambda result: self._battle.units[result.unit].side != actor.side
        )
        for result in results[:_MOST_RESULTS]:
            self._rows.append((36, partial(self._draw_result, actor, result)))
        if len(results) > _MOST_RESULTS:
            self._say(tr_n("And {n} more.", "And {n} more.", len(results) - _MOST_RESULTS))
        for sentence, certain in (
            (tr_later("Breaks: {names}."), True),
            (tr_later("May break: {names}."), False),
        ):
            kinds = Counter(kind for kind, sure in forecast.broken if sure == certain)
            if names := [
                tr(catalogue.obstacles[kind].name) + f" ×{n}" * (n > 1) for kind, n in kinds.items()
            ]:
                self._say(tr(sentence, names=", ".join(names)), ACCENT)
        if not results:
            self._say(tr("Nobody is caught in it."))

    def _fate(self, result: Result) -> str:
        """Whatever befalls a unit besides the damage."""
        unit, drowning = self._battle.units[result.unit], "drowning" in result.causes
        if result.hp[1] == 0:
            return tr("drowns") if drowning else tr("dies")
        words = [tr("falls")] if "fall" in result.causes else [tr("is moved")] * (result.cell != unit.cell)
        words += [tr("slams into something")] * ("slam" in result.causes)
        words += [tr(self._battle.catalogue.conditions[name].name) for name in result.conditions]
        return ", ".join(words + [tr("may drown") if drowning else tr("may die")] * (result.hp[0] == 0))

    def _draw_gauges(self, unit: Unit, rect: Rect) -> None:
        kit.framed(
            self._canvas, likeness(unit.character, unit.side), Rect(rect.left + 2, rect.top + 4, 46, 54)
        )
        status.gauges(self._canvas, Rect(rect.left + 60, rect.top + 3, rect.width - 60, 56), unit)

    def _draw_target(self, target: Unit, result: Result | None, rect: Rect) -> None:
        canvas, left, most = self._canvas, rect.left + 58, target.build.hp
        after = result.hp if result else (target.hp, target.hp)
        kit.framed(canvas, likeness(target.character, target.side), Rect(rect.left + 2, rect.top + 3, 44, 52))
        canvas.text(wording.name(target), (left, rect.top + 10), 16, SIDE_TEXT[target.side], "bold", fit=220)
        gauge = Rect(left, rect.top + 24, rect.right - left, 10)
        kit.bar(canvas, gauge, target.hp / most, SIDE_TONES[target.side], max(0, target.hp - after[0]) / most)
        sentence = tr("HP {now}/{most}   after a hit {after}")
        line = phrase(sentence, now=(str(target.hp), BRIGHT), most=most, after=(span(*after), BRIGHT))
        canvas.runs(line, (left, rect.top + 47), fit=gauge.width)

    def _draw_chance(self, aim: Aim, rect: Rect) -> None:
        canvas, odds, box = self._canvas, aim.odds, Rect(rect.left - 7, rect.top, rect.width + 14, 50)
        canvas.fill(OUTLINE, box)
        end = canvas.text(tr("Hit"), (rect.left, rect.top + 19), 17, BRIGHT, "bold", fit=110)
        end = canvas.text(f"{odds.hit}%", (end + 5, rect.top + 16), 26, ACCENT, "bold")
        left = max(rect.left + 104, round(end) + 8)
        kit.bar(canvas, Rect(left, rect.top + 13, rect.right - left, 7), odds.hit / 100, BRASS_TONES)
        if odds.hit > odds.base:
            formula = tr("= base {base} + (bonus {bonus} − dodge {dodge})")
        else:
            formula = tr("= base {base}; dodge {dodge} cancels bonus {bonus}")
        base, bonus, dodge = (str(odds.base), BRIGHT), (str(odds.bonus), GOOD), (str(odds.dodge), BAD)
        canvas.runs(
            phrase(formula, base=base, bonus=bonus, dodge=dodge), (rect.left, rect.top + 39), fit=_INNER
        )
        meaning = tr("A roll from 1 to 100 hits if it is no more than this.")
        self._tips.append((box, Tip(tr("Hit"), (meaning,), wording.topic("Hitting"))))

    def _draw_figures(self, aim: Aim, counter: Aim | None, rect: Rect) -> None:
        critical = tr("Critical {damage}", damage=span(*aim.damage_range(critical=True)))
        answer = (f"{counter.odds.hit}%", BAD) if counter else (tr("no"), BRIGHT)
        figures = (
            (tr("Damage"), (span(*aim.damage_range()), BRIGHT), tr("What a hit takes off, after armour.")),
            (
                critical,
                (f"{aim.odds.critical}%", BRIGHT),
                tr("The chance that a hit does this greater damage."),
            ),
            (tr("Counter"), answer, tr("After a miss, the chance that the target’s counterattack hits.")),
        )
        step = rect.width // len(figures)
        for number, (name, (value, colour), meaning) in enumerate(figures):
            box = Rect(rect.left + number * step, rect.top + 4, step, 42)
            self._canvas.text(name, (box.centerx, box.top + 10), 12, QUIET, align=CENTRE, fit=step - 4)
            self._canvas.text(value, (box.centerx, box.top + 29), 18, colour, "bold", CENTRE, fit=step - 4)
            self._tips.append((box, Tip(name, (meaning,))))
            if number:
                self._canvas.fill(TRACK, Rect(box.left, box.top + 5, 1, 32))

    def _draw_result(self, actor: Unit, result: Result, rect: Rect) -> None:
        canvas, unit, left = self._canvas, self._battle.units[result.unit], rect.left + 34
        canvas.image(likeness(unit.character, unit.side), Rect(rect.left, rect.top + 3, 26, 30))
        canvas.text(wording.name(unit), (left, rect.top + 11), 14, SIDE_TEXT[unit.side], "bold", fit=140)
        note, colour = self._fate(result) or wording.reserve("hp", unit.hp), QUIET
        if result.causes and unit.side == actor.side:
            note, colour = tr("Your own side! {fate}", fate=note), BAD
        canvas.text(note, (left, rect.top + 27), 12, colour, fit=rect.right - left)
        if result.damage[1]:
            damage = tr("{damage} damage", damage=span(*result.damage))
            canvas.text(damage, (rect.right, rect.top + 11), 14, BRIGHT, "bold", RIGHT, fit=104)
        elif result.restored[1]:
            canvas.text(f"+{span(*result.restored)}", (rect.right, rect.top + 11), 14, GOOD, "bold", RIGHT)


def _parts(terms: Bonus | Dodge) -> str:
    parts = [
        tr(_PARTS[name], bonus=wording.signed(value)) for name, value in terms._asdict().items() if value
    ]
    return ", ".join(parts) or tr("none")
