"""What deployment and battle have in common: the board in orbit."""

from game.rules.fleet.battle import View
from game.rules.fleet.commands import Command
from game.rules.fleet.events import Event
from game.rules.fleet.unit import Unit
from game.scenes.app import App
from game.scenes.fleet import advice
from game.scenes.fleet.layout import ROOM
from game.scenes.fleet.table import Table
from game.scenes.game_scene import GameScene
from game.scenes.hint import Preview, draw_mark
from game.scenes.session import Session
from game.tiled.model import TiledMap
from game.ui.canvas import Canvas
from game.ui.controls import Controls


class BoardScene(GameScene[View, Command, Event]):
    offers = (*GameScene.offers, "hint")
    room = ROOM
    hint_top: int | None = 420

    def __init__(
        self, app: App, session: Session, tiled: TiledMap | None, controls: Controls | None = None
    ) -> None:
        super().__init__(app, session, controls)
        self.table = Table(tiled, self.view, self.room, stretch=True)
        self._advised: Command | None = None

    @property
    def busy(self) -> bool:
        return super().busy or self.table.gliding

    @property
    def advised(self) -> Command | None:
        """The order of the hint that is showing."""
        return self._advised if self.hinted else None

    def settle(self) -> None:
        self.table.show(self.view)

    def rest(self) -> None:
        super().rest()
        self.table.rest()

    def preview(self, command: Command) -> Preview:
        self._advised = command
        return advice.preview(self.view, command)

    def draw_over(self, canvas: Canvas) -> None:
        if self.hinted and self.hinted.cell:
            square = self.table.square(self.hinted.cell)
            draw_mark(canvas, (square.centerx, square.top + 14))
        super().draw_over(canvas)

    def move_scenery(self, seconds: float) -> None:
        self.table.update(seconds)

    def unit_named(self, control: str, *kinds: str) -> Unit | None:
        """The one that a control such as "unit 3" stands for, if it is of one of these kinds."""
        kind, _, number = control.partition(" ")
        return self.view.battle.find(int(number)) if kind in kinds else None
