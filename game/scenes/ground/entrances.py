"""A boss's entrance: the camera finds it, and a card says who it is and how it fights."""

from pygame import Rect

from game import ui
from game.render.comfort import allowed
from game.render.figures import likeness
from game.rules.ground.battle import Battle
from game.rules.ground.unit import Unit
from game.scenes.ground.board import Board
from game.scenes.parts.spots import raised
from game.ui.input.labels import by_device, mention
from game.ui.theme import BRIGHT, GLEAM, OUTLINE, SIDE_TEXT
from game.words import tr

_TRAVEL, _PUSH, _SECONDS, _SLIDE = 0.5, 0.45, 4.2, 0.25
_BAR, _CARD = 56, 150


def awaited(board: Board, battle: Battle) -> Unit | None:
    """A boss on the field who has not made its entrance."""
    bosses = (unit for unit in battle.fighters() if battle.catalogue.kind(unit.character.kind).boss)
    return None if battle.outcome else next((unit for unit in bosses if unit.id not in board.entered), None)


class Entrance:
    def __init__(self, board: Board, battle: Battle, boss: Unit) -> None:
        """It puts itself on the board's timeline."""
        timeline, camera, spot = board.timeline, board.camera, board.spot_of(boss.cell)
        self._timeline, self._boss, self._kind = timeline, boss, battle.catalogue.kind(boss.character.kind)
        self._start, self._end = timeline.now, timeline.now + _SECONDS
        board.entered.add(boss.id)
        was, found = camera.centre, self._start + _TRAVEL
        travel = camera.glide_to if allowed.motion else camera.jump_to
        travel(board.renderer.spot(*spot))
        board.close_up.push(raised(spot, 1), found, found + _PUSH, self._end)
        timeline.sound(found, "alarm")
        timeline.at(found + _PUSH, board.sprites[boss.id].play, "cast", found + _PUSH)
        board.effects.shake(found + _PUSH + board.sprites[boss.id].figure.impact("cast"))
        timeline.at(self._end, travel, was)

    @property
    def playing(self) -> bool:
        return self._timeline.now < self._end

    def draw(self, canvas: ui.Canvas, controls: ui.Controls) -> None:
        share = min(1, (self._timeline.now - self._start) / _SLIDE) if allowed.motion else 1
        width, height = canvas.area.size
        canvas.fill(OUTLINE, Rect(0, 0, width, _BAR * share))
        card = Rect(0, height - _CARD * share, width, _CARD)
        canvas.fill(OUTLINE, card)
        canvas.fill(SIDE_TEXT[self._boss.side], card.move_to(height=2))
        if share == 1:
            ui.show(canvas, controls, self._card(), card)

    def _card(self) -> ui.Node:
        boss, kind = self._boss, self._kind
        words = ui.Column(
            boss.character.name != kind.name and ui.Caption(tr(kind.name)),
            ui.Heading(tr(boss.character.name), 38, GLEAM),
            ui.Paragraph(tr(kind.text), 17, BRIGHT).grow(),
            gap=0,
        )
        face = ui.Image(likeness(boss.character, boss.side), 145, 170, framed=True).pad(top=-46)
        skip = by_device(tr("Click to skip ahead."), tr("{key} skips ahead.", key=mention("confirm")))
        row = ui.Row(face, words.grow(), ui.Note(skip, 13).align(y=ui.BOTTOM), gap=22)
        return row.wide(1000).pad(y=12).align(ui.CENTRE)
