"""What the window asks of a scene, and the answers of one that does nothing."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

import pygame

from game import ui
from game.ui.input.actions import Listening

if TYPE_CHECKING:
    from game.match.match import Match


class OpenGame(Protocol):
    """What the window knows of a `Session`."""

    match: "Match[Any, Any, Any, Any]"
    side: int
    music: str

    def leave(self, then: Callable[[], object], thumbnail: bytes) -> None: ...

    def rescue(self) -> Path: ...


class BaseScene:
    overlay = False
    """The scene below shows through."""
    veil = 0
    """How much it dims that scene, up to 255."""
    covers = False
    """Secrets lie behind it, so more of the press that brought it up must not pass it."""
    listening: Listening = "actions"
    """Or for the text that is typed, or for whichever key or button is pressed next."""
    offers: tuple[str, ...] = ()
    """The actions that its `handle` takes. A controller's legend and its list of more are made from them."""
    session: OpenGame | None = None
    """The game that it belongs to."""
    music = ""
    """The theme that plays under it, if not that of its game or of the scene below."""
    ambience = ""
    """The sound of the place that it shows, which goes on under whatever is opened over it."""

    def __init__(self, controls: ui.Controls | None = None) -> None:
        self.controls = controls or ui.Controls()

    @property
    def busy(self) -> bool:
        """Something is under way that needs every frame, though nobody touches anything."""
        return False

    @property
    def prompt(self) -> object:
        """What it asks: a double press cannot span a change of this. None while a press would only skip."""
        return ""

    @property
    def announces(self) -> bool:
        """It shows a result, a cover or the like, which a press as it opens must not dismiss."""
        return self.session is not None and not self.overlay

    @property
    def shows(self) -> object:
        """Whatever can change its cached panels without any input. While it is `busy`, anything can."""
        return object() if self.busy else None

    def topic(self) -> str:
        """The encyclopedia's article on whatever is chosen or under the cursor."""
        return ""

    def enter(self) -> None:
        """It has just been put on the stack, and may already hand over to another."""

    def uncovered(self) -> None:
        """It is the top scene again."""

    def rest(self) -> None:
        """It has left the stack: give back its large pictures, as the collector may not come for a while."""

    def thumbnail(self) -> bytes:
        """For the save that is written as its game is left."""
        return b""

    def handle(self, event: pygame.Event) -> None:
        """Input that no control has taken."""

    def update(self, seconds: float) -> None:
        """Only the top scene moves."""

    def draw(self, canvas: ui.Canvas) -> None:
        raise NotImplementedError

    def draw_over(self, canvas: ui.Canvas) -> None:
        """After `draw`, while it is the top scene: what a base class lays over whatever its heirs draw."""
