"""Choosing a hand and fighting, as in a quick duel, with the gauntlet's progress and its consequences."""

from typing import cast

from game import ui
from game.rules.duel import quick
from game.rules.duel.bout import DuelView
from game.rules.gauntlet.commands import Command
from game.rules.gauntlet.events import Event
from game.rules.gauntlet.run import View
from game.scenes.app import App
from game.scenes.dialog import Answer
from game.scenes.duel.auto_attack import auto_attack_of
from game.scenes.duel.choosing import Choosing
from game.scenes.duel.table import DuelTable
from game.scenes.duel.table_scene import TableScene
from game.scenes.gauntlet import wording
from game.scenes.gauntlet.results_panel import keep
from game.scenes.session import Session
from game.ui.theme import BAD, OUTLINE, QUIET
from game.words import tr


class GauntletChoosing(Choosing):
    def suits(self, view: quick.View) -> bool:
        return cast(View, view).run.phase == "duel" and super().suits(view)

    def above_the_sea(self) -> ui.Child:
        view = cast(View, self.view)
        chances = ui.Text(wording.chances(view), 14, BAD if wording.chances_left(view) == 1 else QUIET)
        lines = ui.Column(ui.Bold(wording.progress(view), 16), chances, gap=0, x=ui.CENTRE)
        return ui.Panel(lines, inset=(6, 9), solid=False)


class GauntletDuel(TableScene[View, Command, Event]):
    """The report stays up until it is put away."""

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session, ui.Controls(focus=tr("Continue")))
        give, answers = (
            self.give if self.match.people else None,
            [Answer(tr("Continue"), self.move_on, "proceed")],
        )
        self.table = DuelTable(self._duel, self.timeline, give, auto_attack_of(app, self.side), answers)

    @property
    def _duel(self) -> DuelView:
        assert self.view.duel
        return DuelView(self.side, self.view.duel, self.view.catalogue)

    @property
    def awaits_orders(self) -> bool:
        return super().awaits_orders and self.view.run.phase == "duel"

    @property
    def holds_the_ai(self) -> bool:
        return self.view.run.phase != "duel"

    def play(self, before: View, events: list[Event]) -> None:
        super().play(before, events)
        if self._duel.duel.result:
            self.table.spoils = wording.spoils(self.view)
            keep(self.app, self.match)

    def settle(self) -> None:
        self.table.show(self._duel)

    def draw(self, canvas: ui.Canvas) -> None:
        canvas.clear(OUTLINE)
        self.table.draw(canvas, self.controls, menu=self.open_menu)
