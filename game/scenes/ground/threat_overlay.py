"""The enemy's threat to one hero, on the field: a pip for each enemy that reaches a cell, and the damage."""

from collections.abc import Iterator
from functools import cached_property

from pygame import Rect

from game import ui
from game.render.effects import icon
from game.render.marks import THREAT_PIPS
from game.rules.core.grid import Cell
from game.rules.ground.battle import Battle
from game.rules.ground.combat.threat import Threats
from game.rules.ground.movement import journeys
from game.rules.ground.terrain.footing import can_stand, drowns
from game.rules.ground.unit import Unit
from game.scenes.ground import wording
from game.scenes.ground.board import Board
from game.scenes.ground.intent import Areas
from game.scenes.parts.forecast import remark
from game.ui.canvas import CENTRE, Canvas
from game.ui.panel_cache import draw_as_sprite
from game.ui.theme import BAD, BRIGHT, GOOD
from game.words import tr, tr_n

_MOST_NAMED = 4
_SMALLEST_CELL = 0.7
"""Of its usual size, for figures to fit."""


class ThreatOverlay:
    """For as long as nothing happens in the battle."""

    def __init__(self, battle: Battle, hero: Unit) -> None:
        self._battle, self.hero, self._threats = battle, hero, Threats(battle, hero)

    @cached_property
    def areas(self) -> Areas:
        """A shade wherever the enemy reaches, and pips where the hero could be by then."""
        battle, counts = self._battle, self._threats.counts
        shaded = frozenset(cell for cell in counts if not drowns(battle.catalogue, battle.field[cell]))
        shown = {
            cell: min(counts[cell], len(THREAT_PIPS)) for cell in self._within(battle.actions_left(self.hero))
        }
        pips = (frozenset(c for c in shown if shown[c] == n) for n in range(1, len(THREAT_PIPS) + 1))
        return [("danger", shaded), *zip(THREAT_PIPS, pips, strict=True)]

    @cached_property
    def _figures(self) -> dict[Cell, int]:
        """Only where the hero can go next: a figure on every cell would be unreadable."""
        cells = self._within(min(1, self._battle.actions_left(self.hero)))
        return {cell: self._threats.damage(cell) for cell in cells if self._threats.on(cell)}

    def _within(self, moves: int) -> list[Cell]:
        battle, hero = self._battle, self.hero
        if battle.deploying:
            return [*battle.scenario.deploy.get(hero.side, ())]
        return [hero.cell, *journeys(battle, hero, moves)]

    def summary(self, cell: Cell) -> str:
        """Nothing, if the cell is safe, or no place to stand."""
        battle = self._battle
        stands = can_stand(battle.catalogue, battle.field[cell], battle.flies(self.hero))
        taken = cell != self.hero.cell and battle.unit_at(cell)
        if taken or not stands or not (dangers := self._threats.on(cell)):
            return ""
        return tr_n(
            "{n} enemy can reach it, for up to {damage} of {hp} HP.",
            "{n} enemies can reach it, for up to {damage} of {hp} HP.",
            len(dangers),
            damage=self._threats.damage(cell),
            hp=self.hero.hp,
        )

    def draw_figures(self, canvas: Canvas, board: Board) -> None:
        if board.camera.zoom / canvas.scale < _SMALLEST_CELL:
            return
        for cell, damage in self._figures.items():
            hidden = cell != self.hero.cell and board.behind_a_figure(cell)
            if not hidden and board.field[cell].floor <= board.renderer.cutaway:
                at = board.place_of(canvas, board.point_of(cell), 5)
                draw_as_sprite(canvas, at, _figure, damage, damage >= self.hero.hp)

    def rows(self, cell: Cell) -> Iterator[ui.Node]:
        """For a card about going there."""
        dangers = sorted(self._threats.on(cell), key=lambda one: -one.damage)
        if not dangers:
            yield remark(tr("No enemy can reach it in the next turn."), GOOD)
            return
        yield remark(self.summary(cell), BAD)
        for one in dangers[:_MOST_NAMED]:
            name = wording.name(self._battle.units[one.enemy])
            blows = tr_n("{damage} in {n} blow", "{damage} in {n} blows", one.blows, damage=one.damage)
            yield ui.Row(ui.Note(name, 12).grow(), ui.Note(blows, 12)).pad(left=10)
        if rest := len(dangers[_MOST_NAMED:]):
            yield ui.Note(tr_n("And {n} more.", "And {n} more.", rest), 12).pad(left=10)


def _figure(canvas: Canvas, x: int, y: int, damage: int, deadly: bool) -> None:
    if deadly:
        canvas.image(icon("skull"), Rect(x - 16, y - 7, 14, 14))
    canvas.text(str(damage), (x + 6 * deadly, y), 12, BAD if deadly else BRIGHT, "bold", CENTRE, halo=True)
