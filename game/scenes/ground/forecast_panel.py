"""The forecast: the chance with its parts, the damage, and what may come back."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.render.figures import portrait
from game.render.palette import SIDE_TONES, Colour
from game.rules.ground.aim import Aim
from game.rules.ground.battle import Battle
from game.rules.ground.commands import Move
from game.rules.ground.forecast import Forecast, Result
from game.rules.ground.to_hit import Bonus, Dodge
from game.rules.ground.unit import Unit
from game.scenes.ground import status
from game.scenes.ground.action_bar import slot_for
from game.scenes.ground.intent import Intent
from game.ui import kit
from game.ui.canvas import CENTRE, RIGHT, Canvas, Run, leading
from game.ui.theme import ACCENT, BAD, BRASS_TONES, BRIGHT, FAINT, GOOD, OUTLINE, QUIET, SIDE_TEXT, TRACK
from game.words import counted, span

WIDTH = 310
_INNER, _MOST_RESULTS = WIDTH - 28, 6
_PART_NAMES = {"weapon_type": "weapon type", "construction": "armour"}


class ForecastPanel:
    """Built as a list of rows, so that it is only as tall as what it has to say."""

    def __init__(self, canvas: Canvas, battle: Battle, actor: Unit | None, intent: Intent) -> None:
        self._canvas, self._battle = canvas, battle
        self._rows: list[tuple[int, Callable[[Rect], object]]] = []
        self._title = self._note = ""
        if actor and intent.forecast:
            self._describe_plan(actor, intent, intent.forecast)
        elif intent.subject and intent.subject is not actor:
            self._describe_unit(intent.subject)

    @property
    def size(self) -> tuple[int, int]:
        return WIDTH, kit.TITLE_BAR + 16 + sum(height for height, _ in self._rows)

    def draw(self, rect: Rect) -> None:
        if not self._rows:
            return
        kit.panel(self._canvas, rect, self._title, self._note)
        y = rect.top + kit.TITLE_BAR + 8
        for height, draw in self._rows:
            draw(Rect(rect.left + 14, y, _INNER, height))
            y += height

    def _say(self, words: str, colour: Colour = QUIET, size: int = 13) -> None:
        height = len(self._canvas.wrap(words, size, _INNER)) * leading(size)
        self._rows.append((height, lambda rect: self._canvas.paragraph(words, rect, size, colour)))

    def _line(self, *runs: Run) -> None:
        self._rows.append((19, lambda rect: self._canvas.runs(runs, rect.midleft, 13)))

    def _describe_unit(self, unit: Unit) -> None:
        battle, kind = self._battle, self._battle.kind(unit)
        self._title, self._note = unit.character.name, f"Level {unit.character.level}"
        self._rows.append((66, partial(self._draw_gauges, unit)))
        weapon = battle.weapon(unit)
        self._line(
            (weapon.name, BRIGHT), f" {span(weapon.damage.least, weapon.damage.most)}, range {weapon.range}"
        )
        self._line((battle.armour(unit).name, BRIGHT), f", armour {battle.armour_value(unit)}")
        if powers := [
            battle.catalogue.power(name).name for name in dict.fromkeys((*kind.spells, *unit.pack))
        ]:
            self._say(", ".join(powers), BRIGHT)
        for condition in battle.conditions(unit):
            self._say(f"{condition.name}: {condition.text}", ACCENT)
        if unit.guarding:
            self._say("On guard: strikes the first to come into reach.", ACCENT)
        self._say(kind.text, FAINT)

    def _describe_plan(self, actor: Unit, intent: Intent, forecast: Forecast) -> None:
        action = intent.plan[-1]
        self._title = slot_for(self._battle, actor, action).label
        self._note = counted(len(intent.plan), "action") + f" · {forecast.stamina} stamina" * bool(
            forecast.stamina
        )
        if forecast.attack:
            self._describe_attack(forecast.attack, forecast)
        elif isinstance(action, Move):
            names = ", ".join(dict.fromkeys(enemy.character.name for enemy in intent.prospects))
            self._say(f"In reach from there: {names}." if names else "No enemy in reach from there.")
        else:
            self._describe_area(actor, forecast)
        if forecast.through_fire:
            self._say("The path leads through fire.", BAD)
        if forecast.gives_way:
            self._say("The footing there gives way before your next turn!", BAD)
        for blow in forecast.guards:
            guard = self._battle.units[blow.attacker].character.name
            self._say(f"{guard} is on guard: {blow.odds.hit}% to hit for {span(*blow.damage_range())}.", BAD)
        if 0 < actor.stamina <= forecast.stamina:
            self._say(f"This will exhaust {actor.character.name}.", BAD)

    def _describe_attack(self, aim: Aim, forecast: Forecast) -> None:
        attacker, target = self._battle.units[aim.attacker], self._battle.units[aim.target]
        result = next((result for result in forecast.results if result.unit == target.id), None)
        self._rows.append((62, partial(self._draw_target, target, result)))
        self._rows.append((54, partial(self._draw_chance, aim)))
        self._say(f"Bonus: {_parts(aim.bonus)}", size=12)
        self._say(f"Dodge: {_parts(aim.dodge)}" + ", halved by exhaustion" * target.exhausted, size=12)
        if attacker.exhausted:
            self._say(f"Base: {attacker.build.base}, halved by exhaustion", BAD, 12)
        self._rows.append((48, partial(self._draw_figures, aim, forecast.counter)))
        if aim.armour:
            self._say(f"Damage is after {aim.armour} armour.", FAINT, 12)
        if result and (fate := self._fate(result)):
            self._say(f"On a hit: {fate}.", ACCENT)
        if counter := forecast.counter:
            self._say(f"A miss draws a counterattack for {span(*counter.damage_range())}.", BAD)

    def _describe_area(self, actor: Unit, forecast: Forecast) -> None:
        if forecast.salvo_chance is None:
            self._line(("Never misses", GOOD))
        else:
            shells = counted(self._battle.catalogue.tuning.salvo.shells, "shell")
            self._line((f"{int(forecast.salvo_chance * 100)}%", ACCENT), f" that one of {shells} hits")
        # Friends first: they must never be among those for whom there is no room.
        results = sorted(
            forecast.results, key=lambda result: self._battle.units[result.unit].side != actor.side
        )
        for result in results[:_MOST_RESULTS]:
            self._rows.append((36, partial(self._draw_result, actor, result)))
        if len(results) > _MOST_RESULTS:
            self._say(f"And {len(results) - _MOST_RESULTS} more.")
        for verb, certain in (("Breaks", True), ("May break", False)):
            kinds = Counter(kind for kind, sure in forecast.broken if sure == certain)
            names = [
                self._battle.catalogue.obstacles[k].name.lower() + f" ×{n}" * (n > 1)
                for k, n in kinds.items()
            ]
            if names:
                self._say(f"{verb}: {', '.join(names)}.", ACCENT)
        if not results:
            self._say("Nobody is caught in it.")

    def _fate(self, result: Result) -> str:
        """Whatever befalls a unit besides the damage."""
        unit, words = self._battle.units[result.unit], []
        drowning = "drowning" in result.causes
        if result.hp[1] == 0:
            return "drowns" if drowning else "dies"
        words += ["falls"] if "fall" in result.causes else ["is moved"] * (result.cell != unit.cell)
        words += ["slams into something"] * ("slam" in result.causes)
        words += [self._battle.catalogue.conditions[name].name.lower() for name in result.conditions]
        return ", ".join(words + ["may drown" if drowning else "may die"] * (result.hp[0] == 0))

    def _draw_gauges(self, unit: Unit, rect: Rect) -> None:
        kit.framed(
            self._canvas, portrait(unit.character.kind, unit.side), Rect(rect.left + 2, rect.top + 4, 46, 54)
        )
        status.gauges(self._canvas, Rect(rect.left + 60, rect.top + 3, rect.width - 60, 56), unit)

    def _draw_target(self, target: Unit, result: Result | None, rect: Rect) -> None:
        canvas, left, most = self._canvas, rect.left + 58, target.build.hp
        after = result.hp if result else (target.hp, target.hp)
        kit.framed(
            canvas, portrait(target.character.kind, target.side), Rect(rect.left + 2, rect.top + 3, 44, 52)
        )
        canvas.text(target.character.name, (left, rect.top + 10), 16, SIDE_TEXT[target.side], "bold", fit=220)
        gauge = Rect(left, rect.top + 24, rect.right - left, 10)
        kit.bar(canvas, gauge, target.hp / most, SIDE_TONES[target.side], max(0, target.hp - after[0]) / most)
        line: list[Run] = ["HP ", (str(target.hp), BRIGHT), f"/{most}   after a hit ", (span(*after), BRIGHT)]
        canvas.runs(line, (left, rect.top + 47))

    def _draw_chance(self, aim: Aim, rect: Rect) -> None:
        canvas, odds = self._canvas, aim.odds
        canvas.fill(OUTLINE, Rect(rect.left - 7, rect.top, rect.width + 14, 50))
        end = canvas.text("Hit ", (rect.left, rect.top + 19), 17, BRIGHT, "bold")
        canvas.text(f"{odds.hit}%", (end, rect.top + 16), 26, ACCENT, "bold")
        kit.bar(
            canvas, Rect(rect.left + 104, rect.top + 13, rect.width - 104, 7), odds.hit / 100, BRASS_TONES
        )
        base: list[Run] = ["= base ", (str(odds.base), BRIGHT)]
        bonus, dodge = (str(odds.bonus), GOOD), (str(odds.dodge), BAD)
        if odds.hit > odds.base:
            line = [*base, " + (bonus ", bonus, " − dodge ", dodge, ")"]
        else:
            line = [*base, "; dodge ", dodge, " cancels bonus ", bonus]
        canvas.runs(line, (rect.left, rect.top + 39))

    def _draw_figures(self, aim: Aim, counter: Aim | None, rect: Rect) -> None:
        critical = f"{aim.odds.critical}%"
        figures = (
            ("Damage", span(*aim.damage_range()), BRIGHT),
            (f"Critical {span(*aim.damage_range(critical=True))}", critical, BRIGHT),
            ("Counter", f"{counter.odds.hit}%" if counter else "no", BAD if counter else BRIGHT),
        )
        for number, (name, value, colour) in enumerate(figures):
            x = rect.left + rect.width * (number + 0.5) / 3
            self._canvas.text(name, (x, rect.top + 14), 12, QUIET, align=CENTRE)
            self._canvas.text(value, (x, rect.top + 33), 18, colour, "bold", CENTRE)
            if number:
                self._canvas.fill(TRACK, Rect(rect.left + rect.width * number // 3, rect.top + 9, 1, 32))

    def _draw_result(self, actor: Unit, result: Result, rect: Rect) -> None:
        canvas, unit = self._canvas, self._battle.units[result.unit]
        canvas.image(portrait(unit.character.kind, unit.side), Rect(rect.left, rect.top + 3, 26, 30))
        canvas.text(
            unit.character.name, (rect.left + 34, rect.top + 11), 14, SIDE_TEXT[unit.side], "bold", fit=140
        )
        harmed = bool(result.causes)
        notes = ["your own side!"] * (harmed and unit.side == actor.side) + [
            self._fate(result) or f"HP {unit.hp}"
        ]
        colour = BAD if len(notes) > 1 else QUIET
        canvas.text(" ".join(notes), (rect.left + 34, rect.top + 27), 12, colour, fit=rect.width - 34)
        if result.damage[1]:
            canvas.text(
                f"{span(*result.damage)} damage", (rect.right, rect.top + 11), 14, BRIGHT, "bold", RIGHT
            )
        elif result.restored[1]:
            canvas.text(f"+{span(*result.restored)}", (rect.right, rect.top + 11), 14, GOOD, "bold", RIGHT)


def _parts(terms: Bonus | Dodge) -> str:
    parts = [f"{_PART_NAMES.get(name, name)} {value:+}" for name, value in terms._asdict().items() if value]
    return ", ".join(parts).replace("-", "−") or "none"
