"""A duel on the chart, as it is played inside a campaign."""

from pygame import Rect

from game import ui
from game.rules.campaign.war import View as War
from game.rules.sea.commands import Command
from game.rules.sea.events import Event
from game.rules.sea.world import View
from game.scenes.app import App
from game.scenes.campaign.boards import chart_board
from game.scenes.campaign.campaign_scene import EmbeddedScene
from game.scenes.campaign.match_adapter import CHART
from game.scenes.campaign.screens import screen_of
from game.scenes.sea.duel_scene import DuelScene
from game.scenes.session import Session


class Duel(EmbeddedScene[View, Command, Event], DuelScene):
    screen, part, music = "chart", CHART, "sea"

    def __init__(self, app: App, session: Session, war: War) -> None:
        super().__init__(app, session, chart_board(session, war))
        self.board.landmarks = lambda canvas: None
        self.banner.show(war.lesson)

    def look_again(self) -> None:
        """A report stays up until it is put away, but a duel gives way to the story."""
        if self.view.world.fight and screen_of(self.war) != "chart":
            self.move_on()
        else:
            super().look_again()

    def draw(self, canvas: ui.Canvas) -> None:
        teaching = self.banner.lesson is not None and self.banner.lesson.until == "card"
        if teaching:
            self.room = Rect(98, 98, 1084, 610)
        super().draw(canvas)
        if teaching and not self.table.reporting:
            self.show_story(canvas, lambda: self._lesson().pad(top=canvas.page.top + 10))

    def _lesson(self) -> ui.Node:
        return ui.Stack(self.lesson_panel()).size(self.room.width, 80).align(ui.CENTRE, ui.TOP)
