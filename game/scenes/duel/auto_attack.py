"""Auto attack: the AI picks for a person, from that person's view."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from weakref import WeakKeyDictionary

from game import ui
from game.ai.duel.levels import AUTO_ATTACK, PLAYERS
from game.ai.policy import Thinking
from game.match.worker.worker import Worker
from game.rules.core.dice import Dice
from game.rules.duel.bout import DuelView
from game.rules.duel.catalogue import Catalogue
from game.rules.duel.commands import DuelCommand
from game.scenes.app import App
from game.words import tr

KEY = "pan_left"
"""The A key, which has nothing to pan in a duel."""
PAUSE = 0.8
"""Before each pick, in seconds, so that there is time to cancel."""


@dataclass
class AutoAttack:
    """Keep one for each person, and it stays as set from duel to duel."""

    worker: Worker = field(default_factory=Worker)
    on: bool = False
    _waited: float = 0
    _thinking: tuple[DuelView, Thinking[DuelCommand]] | None = None

    def toggle(self) -> None:
        self.on, self._waited = not self.on, 0

    def is_due(self, seconds: float) -> bool:
        """Call it each frame in which the person must decide. True when the pause is over."""
        self._waited += seconds * self.on
        due = self._waited >= PAUSE
        self._waited *= not due
        return due

    def think(self, view: DuelView, seconds: float, give: Callable[[DuelCommand], object]) -> None:
        """One step a frame, once the pause is over."""
        if not self.on or not self._thinking or self._thinking[0] != view:
            due = self.is_due(seconds)
            self._thinking = (view, self._pick(view)) if due else None
            return
        try:
            next(self._thinking[1])
        except StopIteration as decided:
            self._thinking = None
            give(decided.value)

    def _pick(self, view: DuelView) -> Thinking[DuelCommand]:
        return self.worker.decision(partial(PLAYERS[AUTO_ATTACK], view, Dice.seeded(view.side)), (Catalogue,))

    def button(self) -> ui.Node:
        label = tr("Cancel auto attack") if self.on else tr("Auto attack")
        return ui.Button(ui.Control("auto attack", self.toggle, KEY), label, primary=self.on)


_SWITCHES: WeakKeyDictionary[App, dict[int, AutoAttack]] = WeakKeyDictionary()


def auto_attack_of(app: App, side: int) -> AutoAttack:
    """For quick duels, each of which is a game of its own: it lasts as long as the window."""
    return _SWITCHES.setdefault(app, {}).setdefault(side, AutoAttack(app.worker))
