"""The theatres' scenes by name. Each is imported when it is first played."""

from collections.abc import Collection
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol, TypeVar, cast

import pygame

from game.ai.policy import LEVEL_NAMES
from game.render.timeline import Timeline
from game.scenes.app import App, Scene
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.words import tr, tr_later

if TYPE_CHECKING:
    from game.content.loaded import LoadedMap
    from game.match.match import Match
    from game.match.record import GameInfo

_Session = TypeVar("_Session", contravariant=True)

HOTSEAT = "hotseat"
"""As an opponent, in place of an AI's level."""

TITLES = {
    "campaign": tr_later("Campaign"),
    "ground": tr_later("Ground battle"),
    "fleet": tr_later("Fleet battle"),
    "sea": tr_later("Sea chart"),
    "duel": tr_later("Card duel"),
}
"""In the order of the title screen."""
THEATRE_NAMES = TITLES | {"gauntlet": tr_later("The gauntlet")}


class ReplayView(Protocol):
    """A theatre's picture in the replay viewer, whose own bar covers the lowest 100 units of the screen."""

    @property
    def timeline(self) -> Timeline:
        """The viewer advances it, and plays the next step when it is idle."""

    def show(self, view: Any) -> None:
        """Show this view at once. It may be of any moment of the game."""

    def play(self, before: Any, events: list[Any], after: Any) -> None:
        """Put one step's events on the timeline. `show(after)` follows when they are over."""

    def handle(self, event: pygame.Event) -> None: ...

    def update(self, seconds: float) -> None: ...

    def draw(self, canvas: Canvas, controls: Controls) -> None: ...


class Flow(Protocol[_Session]):
    """A theatre's `flow` module."""

    SECRET: bool
    """Sides have secrets from each other, which no saved picture or unfinished replay may show."""

    def audience(self, view: Any) -> Collection[int]:
        """The sides that may watch the screen of this view. From the rest it is covered."""

    def name_of(self, view: Any) -> str:
        """What the theatre's screens call the side whose view it is."""

    def side_names(self, view: Any) -> dict[int, str]:
        """Of the sides that go by more than their colours. Those that players typed come before these."""

    def setup(self, app: App) -> Scene:
        """What the title screen opens. It makes a match and calls `session.begin`."""

    def quick_match(self, loaded: "LoadedMap[Any]", opponent: str, seed: int) -> "Match[Any, Any, Any, Any]":
        """For `starkeel play MAP`: with the usual choices. A theatre without maps needs none."""

    def resume(self, app: App, session: _Session) -> Scene:
        """The scene for the game as `session.side` now sees it, in any phase; when over, the debrief."""

    def replay_view(self, app: App, info: "GameInfo", view: Any) -> ReplayView:
        """A new one is made for each side whose view is chosen."""

    def how_to_play(self, app: App) -> Scene:
        """How to play."""


def ai_seats(opponent: str, *sides: int) -> dict[int, str]:
    """The opponent's level for each of its sides, or nothing in hotseat."""
    return {} if opponent == HOTSEAT else dict.fromkeys(sides, opponent)


def ai_name(level: str) -> str:
    return tr("{level} AI", level=tr(LEVEL_NAMES.get(level, level)))


def flow_of(theatre: str) -> Flow[Any]:
    return cast(Flow[Any], import_module(f"game.scenes.{theatre}.flow"))
