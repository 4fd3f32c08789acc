"""A campaign's battle or chart, made to look like a match of its own theatre."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from game.ai.policy import Thinking
from game.match.campaign import CampaignMatch
from game.match.match import Match
from game.match.theatres import spec_of
from game.match.worker.worker import Worker
from game.rules.campaign import commands as order
from game.rules.campaign import events as ev
from game.rules.campaign.war import View
from game.rules.core.contract import WILD, Decision, Outcome
from game.rules.core.refusal import Refusal


class Part(NamedTuple):
    """How one theatre lies within a campaign."""

    theatre: str
    view: Callable[[View], Any]
    command: Callable[[Any], order.Command]
    event: type[ev.ChartEvent | ev.FieldEvent | ev.OrbitEvent | ev.BoutEvent]
    opening: type[ev.Event]

    def unwrap(self, events: Iterable[ev.Event]) -> list[Any]:
        return [one.event for one in events if isinstance(one, self.event)]

    def start(self, match: CampaignMatch, side: int) -> int:
        """The step in which the present battle or chart began."""
        return max(0, self.opened_after(match, side) - 1)

    def opened_after(self, match: CampaignMatch, side: int) -> int:
        """How many steps had been taken once it had begun: none, if the game opens with it."""
        steps = match.steps
        for number in reversed(range(len(steps))):
            if any(isinstance(one, self.opening) for one in steps[number].events.get(side, ())):
                return number + 1
        return 0


CHART = Part("sea", lambda war: war.chart, order.OnChart, ev.ChartEvent, ev.ChapterBegan)
FIELD = Part("ground", lambda war: war.field, order.OnField, ev.FieldEvent, ev.BattleBegan)
ORBIT = Part("fleet", lambda war: war.board, order.InOrbit, ev.OrbitEvent, ev.BattleBegan)
BOUT = Part("duel", lambda war: war.bout, order.InDuel, ev.BoutEvent, ev.BattleBegan)


class MatchAdapter(Match[Any, Any, Any, Any]):
    """It has no state of its own, and only one side's eyes. Sides are numbered as the theatre has them."""

    def __init__(self, whole: CampaignMatch, side: int, part: Part) -> None:
        self._whole, self._seat, self._part = whole, side, part
        self.spec, self.seed, self.info = whole.spec, whole.seed, whole.info
        self.steps, self.one_save = whole.steps, whole.one_save
        self._war, self._as_of = whole.view(side), self._last_step
        self._view, self._start = part.view(self._war), part.start(whole, side)
        fight = self._war.fight if part is not CHART else None
        self._inner = {one: fight.inner(one) for one in fight.sides} if fight else {s: s for s in whole.seats}
        self.seats = {inner: whole.seats[outer] for outer, inner in self._inner.items()}
        self.side = self._inner[side]

    @property
    def war(self) -> View:
        if self._as_of is not self._last_step:
            self._war, self._as_of = self._whole.view(self._seat), self._last_step
        return self._war

    @property
    def names(self) -> dict[int, str]:
        return {self._inner[outer]: name for outer, name in self._whole.names.items() if outer in self._inner}

    @property
    def _last_step(self) -> object:
        return self.steps[-1] if self.steps else None

    @property
    def waits_for_ai(self) -> bool:
        return self._whole.waits_for_ai

    def pending(self) -> Decision | Outcome:
        """While anything else is to be decided, none of the theatre's people is asked."""
        pending, war = self._whole.pending(), self.war
        if isinstance(pending, Outcome):
            return pending
        elsewhere = pending.about in ("page", "camp", "route") or (
            self._part is CHART and (war.fight or war.waiting)
        )
        return Decision(
            WILD if elsewhere else self._inner.get(pending.side, WILD), pending.about, pending.round
        )

    def view(self, side: int) -> Any:
        """Once the battle or chart is gone, its last view stays."""
        assert side == self.side
        self._view = self._part.view(self.war) or self._view
        return self._view

    def events(self, side: int, since: int = 0) -> list[Any]:
        assert side == self.side
        return self._part.unwrap(self._whole.events(self._seat, max(since, self._start)))

    def give(self, command: Any) -> None:
        self._whole.give(self._part.command(command))

    def check_undo(self) -> Refusal | None:
        return self._whole.check_undo()

    def undo(self) -> None:
        self._whole.undo()

    def advice(self, view: Any, level: str, worker: Worker | None = None) -> Thinking[Any]:
        """On the chart it may be one of the campaign's own commands, such as a landing."""
        if self._part is not CHART:
            return (yield from self._ask(spec_of(self._part.theatre).policies[level], view, worker))
        command = yield from self._whole.advice(self.war, level, worker)
        return command.command if isinstance(command, order.OnChart) else command

    def think(self, worker: Worker | None = None) -> bool:
        return self._whole.think(worker)
