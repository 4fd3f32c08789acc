"""The card that floats over the board: a unit's page, or the forecast of an attack."""

from collections.abc import Sequence

from pygame import Rect

from game import ui
from game.render.fleet.sprites import emblem
from game.render.palette import Colour
from game.rules.fleet.battle import View
from game.rules.fleet.classes import WEAPON_KINDS
from game.rules.fleet.forecast import FireForecast, ShotForecast, toll
from game.rules.fleet.register import Range
from game.rules.fleet.unit import Unit
from game.scenes.fleet import sheet, wording
from game.ui import kit
from game.ui.canvas import RIGHT, Canvas, Run
from game.ui.runs import phrase
from game.ui.theme import ACCENT, BAD, BRIGHT, FAINT, GLEAM, GOOD, QUIET, TRACK
from game.words import span, tr, tr_n

WIDTH = 300
_HEAD, _SHOT, _BRIEF_SHOT, _NOTE = 102, 36, 20, 18
_MOST_NOTES = 7
_MOST_IN_FULL = 8
"""More batteries than this go without the line that explains each."""


class Card:
    def __init__(self, view: View, unit: Unit, forecast: FireForecast | None = None, hint: str = "") -> None:
        self._view, self._unit, self._forecast = view, unit, forecast
        self.batteries = _batteries(forecast.shots) if forecast else []
        self._brief = len(self.batteries) > _MOST_IN_FULL
        self._step = _BRIEF_SHOT if self._brief else _SHOT
        notes: list[list[Run]] = [*self._outcome(forecast)] if forecast else []
        notes += [[words] for words in wording.doings(view, unit)]
        self._notes = notes[:_MOST_NOTES] + [[(hint, ACCENT)]] * bool(hint)
        rows = len(list(sheet.rating_rows(view.listing(unit))))
        self._body = 18 + self._step * len(self.batteries) if forecast else rows * sheet.RATING_ROW
        self.size = (WIDTH, _HEAD + self._body + _NOTE * len(self._notes) + 18)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        view, unit, listing = self._view, self._unit, self._view.listing(self._unit)
        kit.panel(canvas, rect, tr(listing.name), wording.byline(view, unit), active=bool(self._forecast))
        inside = Rect(rect.left + 14, rect.top + _HEAD, rect.width - 28, self._body)
        sheet.picture(
            canvas,
            sheet.look_of(listing, unit.side, unit.craft),
            Rect(inside.left, rect.top + 42, 92, 54),
            1.3,
        )
        guns = self._forecast and self._forecast.tolls.get(unit.id)
        bars = Rect(inside.left + 102, rect.top + 42, inside.width - 102, 54)
        ui.show(canvas, ui.Controls(), sheet.condition(view, unit, guns.likely.middle if guns else 0), bars)
        if self._forecast:
            self._draw_batteries(canvas, inside)
        else:
            ui.show(canvas, ui.Controls(), sheet.ratings(view, listing, unit), inside)
        if self._notes:
            canvas.fill(TRACK, Rect(inside.left, inside.bottom + 3, inside.width, 1))
        for number, line in enumerate(self._notes):
            at = (inside.left, inside.bottom + 16 + number * _NOTE)
            if len(line) == 1:
                words, colour = (line[0], QUIET) if isinstance(line[0], str) else line[0]
                canvas.text(words, at, 13, colour, fit=inside.width)
            else:
                canvas.runs(line, at, 13, fit=inside.width)

    def _draw_batteries(self, canvas: Canvas, rect: Rect) -> None:
        canvas.text(tr("to hit"), (rect.right - 66, rect.top + 7), 11, FAINT, align=RIGHT)
        canvas.text(tr("damage"), (rect.right, rect.top + 7), 11, FAINT, align=RIGHT, fit=60)
        for number, shots in enumerate(self.batteries):
            first, y = shots[0], rect.top + 26 + number * self._step
            icon = Rect(rect.left + 4, y - 9, 18, 18) if self._brief else Rect(rect.left, y - 7, 26, 26)
            canvas.image(emblem("lock" if first.lock_turns else first.aim.weapon.kind), icon)
            label = wording.weapon(first.shot.slot) + f" ×{len(shots)}" * (len(shots) > 1)
            canvas.text(label, (rect.left + 32, y), 13, BRIGHT, "bold", fit=122)
            chances = [shot.aim.chance for shot in shots]
            chance = Range(min(one.least for one in chances), max(one.most for one in chances))
            canvas.text(wording.percent(chance), (rect.right - 66, y), 13, BRIGHT, align=RIGHT)
            likely = toll(self._view, self._unit, [shot.aim for shot in shots]).likely
            canvas.text(wording.percent(likely), (rect.right, y), 13, GLEAM, "bold", RIGHT)
            if not self._brief:
                words, colour = _explanation(shots)
                canvas.text(words, (rect.left + 32, y + 15), 11, colour, fit=rect.width - 32)

    def _outcome(self, forecast: FireForecast) -> list[list[Run]]:
        lines: list[list[Run]] = []
        if guns := forecast.tolls.get(self._unit.id):
            likely = wording.percent(guns.likely), GLEAM
            lines.append(
                phrase(tr("Guns: likely {likely}, at most {most}%"), likely=likely, most=guns.damage.most)
            )
            if guns.likely.least >= self._view.life(self._unit):
                lines.append([(tr("It is likely to be destroyed"), GOOD)])
            elif guns.may_destroy:
                lines.append([(tr("It may be destroyed"), GOOD)])
            elif guns.craft.most:
                lines.append(
                    [tr("It may lose {number} craft", number=span(guns.craft.least, guns.craft.most))]
                )
        if weakest := min(
            (one.aim.class_percent for one in forecast.shots if one.aim.class_percent < 100), default=0
        ):
            lines.append([tr("Attack I of a larger class keeps only {weakest}%", weakest=weakest)])
        if any(one.aim.weapon.salvos for one in forecast.shots):
            lines.append([tr("Salvos land later, and may be shot down")])
        if forecast.answers:
            attacker, answer = max(forecast.answers.items(), key=lambda one: one[1].likely.most)
            name = wording.name(self._view, self._view.battle.unit(attacker))
            lines.append(
                [
                    (
                        tr(
                            "Held fire: {name} may lose {percent}",
                            name=name,
                            percent=wording.percent(answer.likely),
                        ),
                        BAD,
                    )
                ]
            )
        return lines


def _batteries(shots: Sequence[ShotForecast]) -> list[list[ShotForecast]]:
    """Weapons of one kind and attack share a line."""
    alike: dict[object, list[ShotForecast]] = {}
    for one in sorted(shots, key=lambda one: (WEAPON_KINDS.index(one.aim.weapon.kind), one.shot.slot)):
        alike.setdefault((one.shot.slot, one.lock_turns, one.aim.range_percent), []).append(one)
    return list(alike.values())


def _explanation(battery: Sequence[ShotForecast]) -> tuple[str, Colour]:
    first = battery[0]
    if first.out_of_range:
        return tr("Out of range: only {percent}% of its damage", percent=first.aim.range_percent), BAD
    if first.lock_turns:
        return tr_n(
            "Locks for {n} turn, and then cannot miss",
            "Locks for {n} turns, and then cannot miss",
            first.lock_turns,
        ), FAINT
    return wording.chance_parts(*(shot.aim for shot in battery)), FAINT


def clear_corner(room: Rect, size: tuple[int, int], vital: Sequence[Rect], busy: Sequence[Rect]) -> Rect:
    """The place along the room's edge that hides least: above all, nothing that is `vital`."""

    def hidden(place: Rect) -> tuple[int, int]:
        first, second = (
            sum(place.clip(one).w * place.clip(one).h for one in rects) for rects in (vital, busy)
        )
        return first, second

    card = Rect((0, 0), size)
    corners = [
        card.move_to(**{name: getattr(room, name)})
        for name in ("topright", "bottomright", "topleft", "bottomleft")
    ]
    return min(corners, key=hidden)
