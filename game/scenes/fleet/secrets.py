"""Whether a screen that two people share shows what both know, or one player's own view."""

from collections.abc import Callable
from functools import partial

from game import ui
from game.rules.fleet.room import command_points
from game.scenes.app import Scene
from game.scenes.fleet.board_scene import BoardScene
from game.scenes.hand_over import LookAway
from game.words import tr


class Secrets:
    def __init__(self, scene: BoardScene) -> None:
        self._scene = scene
        self._shown_to: int | None = None
        self._for_one_page = False
        self.hidden_at: int | None = None
        """The number of steps when they were last put away."""

    @property
    def hidden(self) -> bool:
        session = self._scene.session
        return session.shares_screen and self._shown_to != session.side and not session.private.get("candid")

    def ask(self, page: Callable[[], Scene] | None = None) -> None:
        """Show them once the other player has looked away: for as long as the page is open, or the turn."""
        scene = self._scene
        if self.hidden:
            show, waive = partial(self._show, page), partial(self._waive, page)
            scene.app.push(LookAway(scene.app, scene.session.side, scene.session.name, show, waive))
        elif page:
            scene.app.push(page())

    def page_closed(self) -> None:
        if self._for_one_page:
            self._hide()

    def turn_passed(self) -> None:
        self._shown_to, self._for_one_page, self.hidden_at = None, False, None
        self._scene.app.notices.clear()

    def button(self) -> ui.Node:
        wait = "" if self._scene.awaits_orders else tr("Wait for your turn.")
        if self.hidden:
            what = tr(
                "Your command points, what your ships carry and hold their fire for, and any unlisted "
                "weapon, which fires only from there."
            )
            control = ui.Control("secrets", self.ask, "inspect", ui.Tip(tr("Private view"), (what,)), wait)
            return ui.Button(control, tr("Private view"), 14)
        control = ui.Control("secrets", self._hide, "inspect", why_not=wait)
        points = command_points(self._scene.view)
        used = tr("{used} of {limit} command points in use", used=points.used, limit=points.limit)
        hide = ui.Button(control, tr("Hide my secrets"), 14, primary=True)
        return ui.Column(hide.grow(), ui.strip([used], 12), gap=2)

    def _show(self, page: Callable[[], Scene] | None) -> None:
        self._shown_to, self._for_one_page = self._scene.session.side, page is not None
        self._scene.look_again()
        self.ask(page)

    def _waive(self, page: Callable[[], Scene] | None) -> None:
        self._scene.session.private["candid"] = True
        self._scene.look_again()
        self.ask(page)

    def _hide(self) -> None:
        scene = self._scene
        self.turn_passed()
        scene.session.private["candid"], self.hidden_at = False, len(scene.match.steps)
        scene.look_again()
