"""Opens small games on the chart, and works them by input events."""

from game.match.match import Match
from game.match.sea import SPEC
from game.scenes.dialog import Dialog
from game.scenes.hand_over import HandOver, Recap
from game.scenes.sea.chart_scene import ChartScene
from game.scenes.sea.duel_scene import DuelScene
from game.scenes.session import begin
from tests.scenes.driver import Player


class Sailor(Player):
    def embark(self, game, rivals=None):
        """`game` is one of `tests.sea.charts`. With no `rivals`, people play every faction."""
        self.match = Match(SPEC, game.state, rivals or {}, seed=1)
        begin(self.app, self.match)
        self.app.notices.clear()  # these games have no map file, and say so
        self.wait()
        return self

    @property
    def world(self):
        return self.scene.view.world

    @property
    def ship(self):
        return self.scene.selection.ship

    def click_cell(self, cell):
        self.wait(3)  # for the camera to come to rest
        self.look()
        self.click(self.scene.board.pixel_of(cell))

    def until_orders(self):
        self.until(lambda: isinstance(self.scene, ChartScene) and self.scene.awaits_orders)

    def end_turn(self):
        self.key("e")
        if isinstance(self.scene, Dialog):
            self.key("e")

    def take_over(self):
        self.until_in(HandOver)
        self.key("return")
        self.app.notices.clear()
        if isinstance(self.scene, Recap):
            self.key("escape")

    def until_card_or_report(self):
        """Clicks through the animations. True if a card is wanted."""
        self.until_in(DuelScene)
        table = self.scene.table
        while not (table.awaits_card or table.reporting):
            self.click((4, 4))
        self.wait()
        return table.awaits_card

    def play_a_card(self):
        self.press(next(name for name in self.controls if name.startswith("card ")))

    def fight(self):
        while self.until_card_or_report():
            self.play_a_card()
