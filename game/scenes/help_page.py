"""The layout of a theatre's one page on how to play."""

from collections.abc import Callable, Sequence

from pygame import Surface

from game import ui
from game.render import sound
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.ui.controls import Controls
from game.ui.theme import HEADING
from game.words import tr, tr_later

_PANELS = (("panels",), tr_later("Go round the panels and tips"))


class HelpPage(Popup):
    heading = tr_later("How to play")

    def __init__(
        self,
        app: App,
        icon: Callable[[str], Surface],
        rules: Sequence[tuple[str, str, str]],
        mouse: Sequence[tuple[str, str]],
        bindings: Sequence[tuple[Sequence[str], str]],
    ) -> None:
        """There is room for five rules, each the name of an icon, a title and three lines of text.

        All the words are English, and are translated here.
        """
        super().__init__(app, Controls(focus="close"))
        self._icon, self.rules, self._mouse, self._bindings = icon, rules, mouse, bindings

    def enter(self) -> None:
        sound.play("page")

    def content(self) -> ui.Node:
        rules = ui.Grid((self._rule(*rule) for rule in self.rules), columns=1, rows=5)
        bound = (
            _meaning(ui.Row(*map(ui.KeyCap, bindings), gap=3), meaning)
            for bindings, meaning in (*self._bindings, _PANELS)
        )
        controls = ui.Column(self.above_keys(), ui.Caption(tr("Keys")).pad(top=14), *bound, gap=3)
        body = ui.Row(rules.grow(), controls.wide(330), gap=34)
        return self.panel(tr(self.heading), body.grow(), self.footer(*self.links())).size(980, 580)

    def links(self) -> list[ui.Node]:
        """To other pages."""
        return []

    def above_keys(self) -> ui.Node:
        gestures = (_meaning(ui.Bold(tr(gesture), 14, HEADING), meaning) for gesture, meaning in self._mouse)
        return ui.Column(ui.Caption(tr("Mouse")), *gestures, gap=5)

    def _rule(self, picture: str, title: str, text: str) -> ui.Node:
        words = ui.Column(ui.Heading(tr(title), 18), ui.Paragraph(tr(text)), gap=1)
        return ui.Row(ui.Image(self._icon(picture), 60).align(y=ui.TOP).pad(top=8), words.grow(), gap=16)


def _meaning(control: ui.Node, meaning: str) -> ui.Node:
    return ui.Row(control.wide(114), ui.Note(tr(meaning)).grow())
