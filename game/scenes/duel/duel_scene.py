"""A quick duel being fought, and its report."""

from collections.abc import Sequence
from functools import partial

from game.match.rematch import series_of
from game.rules.duel.bout import Duel, DuelView
from game.rules.duel.commands import Command
from game.rules.duel.events import Event, RoundDecided
from game.rules.duel.quick import View
from game.scenes.app import App
from game.scenes.dialog import Answer
from game.scenes.duel import wording
from game.scenes.duel.auto_attack import auto_attack_of
from game.scenes.duel.table import DuelTable
from game.scenes.duel.table_scene import TableScene
from game.scenes.match_options.wording import contestants, score
from game.scenes.session import Session
from game.ui.canvas import Canvas, Run
from game.ui.controls import Controls
from game.ui.theme import BRIGHT, OUTLINE, side_name
from game.words import tr


class QuickDuelScene(TableScene[View, Command, Event]):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session, Controls())
        answers = [
            Answer(tr("Rematch"), session.start_again, "proceed"),
            Answer(tr("Swap sides"), partial(session.start_again, swapped=True)),
            Answer(tr("New duel"), self._set_up_another),
            Answer(tr("Leave"), app.back_to_title, "cancel"),
        ]
        give = self.give if self.match.people else None
        auto = auto_attack_of(app, self.side)
        self.table = DuelTable(
            DuelView(self.side, self._duel, self.view.catalogue), self.timeline, give, auto, answers
        )
        self.table.impartial = len(self.match.people) != 1

    @property
    def _duel(self) -> Duel:
        assert self.view.duel
        return self.view.duel

    def _set_up_another(self) -> None:
        self.app.leave_game(lambda: self.app.close_to_title(self.session.flow.setup(self.app)))

    def settle(self) -> None:
        self.table.auto = auto_attack_of(self.app, self.side)
        self.table.show(DuelView(self.side, self._duel, self.view.catalogue))
        if self._duel.result:
            players = contestants(self.match.seats, self.match.choices, side_name)
            self.table.spoils = [tr("The series: {score}", score=score(series_of(self.match), players))]

    def recap(self, events: list[Event]) -> Sequence[Sequence[Run]]:
        duel = self._duel
        return [
            [
                tr("Round {number}", number=duel.rounds.index(one) + 1) + ": ",
                (wording.how_decided(duel, one), BRIGHT),
                f". {wording.score(duel, one)}. {wording.cost(duel, one)}.",
            ]
            for one in (event.round for event in events if isinstance(event, RoundDecided))
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.clear(OUTLINE)
        self.table.draw(canvas, self.controls, menu=self.open_menu)
