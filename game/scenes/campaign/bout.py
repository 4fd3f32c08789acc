"""A duel that the story opens, played in the quick duel's scenes."""

from game import ui
from game.rules.duel.bout import DuelView
from game.rules.duel.commands import Command
from game.rules.duel.events import Event
from game.rules.duel.quick import View
from game.scenes.app import App
from game.scenes.campaign.battles import Battle
from game.scenes.campaign.match_adapter import BOUT
from game.scenes.duel.auto_attack import auto_attack_of
from game.scenes.duel.choosing import Choosing
from game.scenes.duel.table import DuelTable
from game.scenes.duel.table_scene import TableScene
from game.scenes.session import Session
from game.ui.theme import OUTLINE


class InBout(Battle[View, Command, Event]):
    part, music = BOUT, "sea"


class BoutHand(InBout, Choosing):
    pass


class BoutTable(InBout, TableScene[View, Command, Event]):
    """The debrief takes the place of the table's report."""

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session, ui.Controls())
        give = self.give if session.match.people else None
        self.table = DuelTable(self._duel, self.timeline, give, auto_attack_of(app, self.side))

    @property
    def _duel(self) -> DuelView:
        assert self.view.duel
        return DuelView(self.side, self.view.duel, self.view.catalogue)

    def settle(self) -> None:
        self.table.show(self._duel)

    def draw(self, canvas: ui.Canvas) -> None:
        canvas.clear(OUTLINE)
        self.table.draw(canvas, self.controls, menu=self.open_menu)
