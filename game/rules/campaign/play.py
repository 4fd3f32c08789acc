"""One command being played out, and who hears of it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from game.rules.campaign.cues import Line
from game.rules.campaign.events import BoutEvent, ChartEvent, Event, FieldEvent, OrbitEvent
from game.rules.campaign.script import PLAYER
from game.rules.campaign.war import Page, PageKind, State
from game.rules.core.contract import WILD
from game.rules.duel import events as duel
from game.rules.fleet import events as fleet
from game.rules.ground import events as ground
from game.rules.ground.play import Play as FieldPlay
from game.rules.sea import events as sea
from game.rules.sea.play import Play as ChartPlay
from game.rules.sea.turns import settle


def sides_of(state: State) -> tuple[int, ...]:
    return (*range(1, state.progress.story.factions + 1), WILD)


class Play:
    def __init__(self, state: State) -> None:
        self.state, self.progress = state, state.progress
        self.events: dict[int, list[Event]] = {side: [] for side in sides_of(state)}
        self.turn_ending: int | None = None
        """On the ground: the side that has ended its turn, if the battle ended before the next began."""

    def tell(self, event: Event, *sides: int) -> None:
        for side in sides:
            self.events[side].append(event)

    def relay_chart(self, seen: Mapping[int, Sequence[sea.Event]]) -> None:
        for side, events in seen.items():
            self.events[side] += map(ChartEvent, events)

    def relay_field(self, events: Sequence[ground.Event]) -> None:
        assert self.state.fight
        for side in self.state.fight.sides:
            self.events[side] += map(FieldEvent, events)

    def relay_orbit(self, seen: Mapping[int, Sequence[fleet.Event]]) -> None:
        assert self.state.fight
        for inner, side in enumerate(self.state.fight.sides, 1):
            self.events[side] += map(OrbitEvent, seen[inner])

    def relay_duel(self, seen: Mapping[int, Sequence[duel.Event]]) -> None:
        assert self.state.fight
        for inner, side in enumerate(self.state.fight.sides, 1):
            self.events[side] += map(BoutEvent, seen[inner])

    @contextmanager
    def on_chart(self) -> Iterator[ChartPlay]:
        """For changing the chart by its own rules, as one of its commands would."""
        assert self.state.world
        play = ChartPlay(self.state.world, self.state.dice)
        yield play
        settle(play)
        self.relay_chart(play.events)

    @contextmanager
    def on_field(self) -> Iterator[FieldPlay]:
        assert self.state.field
        play = FieldPlay(self.state.field, self.state.dice)
        yield play
        self.relay_field(play.events)

    def show(self, kind: PageKind, lines: tuple[Line, ...], title: str = "", side: int = PLAYER) -> None:
        self.progress.pages += (Page(kind=kind, side=side, title=title, lines=lines),)

    def earn(self, side: int, gold: int) -> None:
        """A negative sum is spent."""
        world = self.state.world
        (world.factions[side] if world else self.state.companies[side]).gold += gold

    def new_seed(self) -> int:
        return self.state.dice.roll(0, 2**53)
