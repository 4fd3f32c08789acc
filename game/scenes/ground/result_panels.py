"""The debrief's two small panels: each side's losses, and its luck."""

from collections import Counter
from collections.abc import Sequence

from pygame import Rect

from game import ui
from game.render.palette import SIDE_TONES
from game.rules.ground.battle import Battle, other
from game.rules.ground.events import Event
from game.rules.ground.tally import tally
from game.scenes.ground import status
from game.ui import kit
from game.ui.canvas import RIGHT, Canvas, Run
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BAD, BRASS_TONES, BRIGHT, GOOD, QUIET, SIDE_TEXT, side_name
from game.words import tr, tr_n

_MOST_KINDS = 9


class ResultPanels:
    def __init__(self, battle: Battle, events: Sequence[Event], people: Sequence[int]) -> None:
        self._battle, self._people = battle, people
        self._tallies = tally(battle, events)
        self._sides = (people[0], other(people[0]))

    def draw_losses(self, canvas: Canvas, controls: Controls, rect: Rect) -> None:
        kit.panel(canvas, rect, tr("Losses"))
        for number, side in enumerate(self._sides):
            units, top = (
                [unit for unit in self._battle.units if unit.side == side],
                rect.top + 54 + number * 86,
            )
            dead, fled = ([unit for unit in units if unit.fate == fate] for fate in ("dead", "fled"))
            losses = [tr("{dead} of {all} lost", dead=len(dead), all=len(units))]
            losses += [tr_n("{n} fled", "{n} fled", len(fled))] * bool(fled)
            canvas.runs([self._name(side), "  ", ", ".join(losses)], (rect.left + 16, top), fit=240)
            damage = tr("{damage} damage taken", damage=self._tallies[side].damage_taken)
            canvas.text(damage, (rect.right - 16, top), 13, QUIET, align=RIGHT, fit=130)
            kinds = Counter(unit.character.kind for unit in dead).most_common(_MOST_KINDS)
            for at, (kind, count) in enumerate(kinds):
                box = Rect(rect.left + 18 + at * 42, top + 18, 34, 40)
                ui.show(canvas, controls, status.head_count(self._battle.catalogue, kind, side, count), box)

    def draw_luck(self, canvas: Canvas, controls: Controls, rect: Rect) -> None:
        kit.panel(canvas, rect, tr("Luck"), tr("hits against expected hits"))
        meaning = tr(
            "The expected hits are the chances of all the attacks, added up. Luck is the hits beyond them."
        )
        controls.add(Control("luck", tip=Tip(tr("Luck"), (meaning,)), rect=rect))
        for number, side in enumerate(self._sides):
            rolls, top = self._tallies[side], rect.top + 56 + number * 92
            expected = rolls.chances / 100
            attacks = tr_n("{n} attack", "{n} attacks", rolls.attacks)
            canvas.runs([self._name(side), "  ", attacks], (rect.left + 16, top), fit=240)
            canvas.runs(_luck(round(rolls.hits - expected, 1)), (rect.right - 16, top), align=RIGHT, fit=130)
            rows = (
                (tr("Hits"), rolls.hits, str(rolls.hits), SIDE_TONES[side]),
                (tr("Expected"), expected, f"{expected:.1f}", BRASS_TONES),
            )
            for line, (label, value, words, tones) in enumerate(rows):
                y, share = top + 25 + line * 21, value / max(1, rolls.attacks)
                canvas.text(label, (rect.left + 16, y), 13, QUIET, fit=66)
                kit.bar(canvas, Rect(rect.left + 86, y - 5, rect.width - 144, 10), share, tones)
                canvas.text(words, (rect.right - 16, y), 14, BRIGHT, "bold", RIGHT)

    def _name(self, side: int) -> Run:
        alone = tr("You") if side in self._people else tr("The enemy")
        return side_name(side) if len(self._people) > 1 else alone, SIDE_TEXT[side]


def _luck(hits: float) -> list[Run]:
    verdict = (
        (tr("lucky"), GOOD) if hits >= 1 else (tr("unlucky"), BAD) if hits <= -1 else (tr("fair"), BRIGHT)
    )
    return [f"{hits:+.1f}  ".replace("-", "−"), verdict]
