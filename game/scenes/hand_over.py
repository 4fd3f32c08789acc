"""The screens behind which people change places, or look at their secrets."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from game import ui
from game.render import sound
from game.scenes.app import App, Scene
from game.scenes.dialog import Popup
from game.scenes.page import Page
from game.scenes.window.base_scene import OpenGame
from game.ui.canvas import Run
from game.ui.theme import FAINT, SIDE_TEXT
from game.words import tr


class SharedGame(OpenGame, Protocol):
    """What a hand-over knows of a `Session`."""

    @property
    def name(self) -> str: ...

    def scene(self) -> Scene: ...


class Cover(Page):
    """It shows only whose eyes the next screen is for."""

    covers = True

    def __init__(self, app: App, side: int, name: str, where: str, then: Callable[[], object]) -> None:
        super().__init__(app, ui.Controls(focus="ready"))
        self._side, self._name, self._where, self._take_over = side, name, where, then

    @property
    def announces(self) -> bool:
        return True

    def enter(self) -> None:
        self.app.notices.clear()
        sound.hush()

    def content(self) -> ui.Node:
        side, name = self._side, self._name
        ready = ui.Button(
            ui.Control("ready", self._take_over, "confirm"), tr("I am {side}", side=name), 20, primary=True
        )
        words = ui.Column(
            ui.Badge(side, 20),
            ui.Heading(tr("{side} to play", side=name), 40, SIDE_TEXT[side]).pad(y=8),
            ui.Text(self._where, 16),
            ui.Note(tr("Everyone else, look away."), 16),
            ready.size(280, 56).pad(top=28),
            x=ui.CENTRE,
        )
        return ui.Panel(words, inset=(20, 34)).wide(520).align(ui.CENTRE, ui.CENTRE)


class HandOver(Cover):
    """It takes the last scene's place on the stack."""

    def __init__(self, app: App, session: SharedGame, round: int) -> None:
        where = tr(session.match.info.title)
        if round:
            where = tr("{title}, round {number}", title=where, number=round)
        super().__init__(app, session.side, session.name, where, partial(app.load, self._give_way))
        self.session: SharedGame = session

    def _give_way(self) -> None:
        self.app.switch(self.session.scene())


class LookAway(Popup):
    """Comes before one person's secrets, on a screen that others are watching."""

    covers = True

    def __init__(
        self, app: App, side: int, name: str, show: Callable[[], object], waive: Callable[[], object]
    ) -> None:
        super().__init__(app, ui.Controls(focus="show"))
        self._side, self._name, self._show, self._waive = side, name, show, waive

    def content(self) -> ui.Node:
        show = ui.Control("show", partial(self._answer, self._show), "confirm")
        label, why = tr("I have nothing to hide"), tr("Your turns show your own view, until you hide it.")
        waive = ui.Control("waive", partial(self._answer, self._waive), tip=ui.Tip(label, (why,)))
        back = ui.Control("close", self.app.pop, "cancel")
        words = ui.Column(
            ui.Badge(self._side, 14),
            ui.Heading(tr("For {side} alone", side=self._name), 32, SIDE_TEXT[self._side]).pad(y=4),
            ui.Note(tr("Everyone else, look away."), 16),
            ui.Button(show, tr("Show me"), 20, primary=True).size(280, 52).pad(y=14),
            ui.Row(ui.Button(waive, label, 14), ui.Button(back, tr("Cancel"), 14), even=True).size(440, 34),
            x=ui.CENTRE,
        )
        return ui.Panel(words, inset=(20, 24)).wide(520)

    def _answer(self, then: Callable[[], object]) -> None:
        self.app.pop()
        then()


class Recap(Popup):
    """What a side could see of the turns that it sat out."""

    announces = True
    _MOST = 20

    def __init__(self, app: App, lines: Sequence[Sequence[Run]]) -> None:
        super().__init__(app, ui.Controls(focus="close"))
        self._lines = list(lines[-self._MOST :])
        if earlier := len(lines) - len(self._lines):
            self._lines.insert(0, [(tr("And {number} more before this.", number=earlier), FAINT)])

    def content(self) -> ui.Node:
        lines = ui.Column(*map(ui.Line, self._lines), gap=3)
        return self.panel(tr("While you were away"), lines, self.footer(), gap=14).between(420, 1100)
