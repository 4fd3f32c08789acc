"""The screen behind which two people change places."""

from collections.abc import Callable, Sequence
from typing import Protocol

from game import ui
from game.render import sound
from game.scenes.app import App, OpenGame, Scene
from game.scenes.dialog import Popup
from game.scenes.page import Page
from game.ui.canvas import Run
from game.ui.theme import FAINT, SIDE_TEXT, side_name
from game.words import tr


class SharedGame(OpenGame, Protocol):
    """What a hand-over knows of a `Session`."""

    candid: set[int] | None

    def scene(self) -> Scene: ...


class Cover(Page):
    """It shows only whose eyes the next screen is for."""

    def __init__(self, app: App, side: int, where: str, then: Callable[[], object]) -> None:
        super().__init__(app, ui.Controls(focus="ready"))
        self._side, self._where, self._take_over = side, where, then

    @property
    def announces(self) -> bool:
        return True

    def enter(self) -> None:
        self.app.notices.clear()
        sound.hush()

    def content(self) -> ui.Node:
        side, name = self._side, side_name(self._side)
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
        panel = ui.Panel(words, inset=(20, 34)).wide(520)
        return ui.Column(ui.Space(), panel, ui.Stack(self.below()).grow(), gap=14, x=ui.CENTRE)

    def below(self) -> ui.Child:
        return None


class HandOver(Cover):
    """It takes the last scene's place on the stack."""

    def __init__(self, app: App, session: SharedGame, round: int) -> None:
        where = tr(session.match.info.title)
        if round:
            where = tr("{title}, round {number}", title=where, number=round)
        super().__init__(app, session.side, where, lambda: app.switch(session.scene()))
        self.session: SharedGame = session

    def below(self) -> ui.Child:
        if self.session.candid is None or self._side in self.session.candid:
            return None
        label = tr("I have nothing to hide")
        why = tr(
            "Once everyone has said so, the screen is no longer covered, and all see each other's turns."
        )
        waive = ui.Control("waive", self._waive, "slot_1", ui.Tip(label, (why,)))
        return ui.Button(waive, label, 14).size(280, 36).align(y=ui.TOP)

    def _waive(self) -> None:
        assert self.session.candid is not None
        self.session.candid.add(self.session.side)
        self._take_over()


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
