"""The layout of a theatre's one page on how to play."""

from collections.abc import Callable, Sequence

from pygame import Surface

from game import ui
from game.render import sound
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.ui.input.labels import by_device, in_use, is_indirect, mention, way_to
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
        super().__init__(app, ui.Controls(focus="close"))
        self._icon, self.rules, self._mouse, self._bindings = icon, rules, mouse, bindings

    def enter(self) -> None:
        sound.play("page")

    def content(self) -> ui.Node:
        rules = ui.Grid((self._rule(*rule) for rule in self.rules), columns=1, rows=5)
        bound = (_meaning(_caps(actions), meaning) for actions, meaning in (*self._bindings, _PANELS))
        device = ui.Caption(by_device(tr("Keys"), tr("Controller"))).pad(top=14)
        controls = ui.Column(self.above_keys(), device, *bound, gap=3)
        body = ui.Row(rules.grow(), controls.wide(346), gap=34)
        return self.panel(tr(self.heading), body.grow(), self.footer(*self.links())).size(996, 580)

    def links(self) -> list[ui.Node]:
        """To other pages."""
        return []

    def above_keys(self) -> ui.Node:
        if in_use.pad:
            return ui.Paragraph(
                tr(
                    "{step} steps to what has no button of its own, and {more} lists the rest.",
                    step=mention("next_action"),
                    more=mention("more"),
                )
            )
        gestures = (_meaning(ui.Bold(tr(gesture), 14, HEADING), meaning) for gesture, meaning in self._mouse)
        return ui.Column(ui.Caption(tr("Mouse")), *gestures, gap=5)

    def _rule(self, picture: str, title: str, text: str) -> ui.Node:
        words = ui.Column(ui.Heading(tr(title), 18), ui.Paragraph(tr(text)), gap=1)
        return ui.Row(ui.Image(self._icon(picture), 60).align(y=ui.TOP).pad(top=8), words.grow(), gap=16)


def _caps(actions: Sequence[str]) -> ui.Node:
    """Dots follow a button that only leads to the action."""
    caps = (way_to(action) + "…" * is_indirect(action) for action in actions)
    return ui.Row(*map(ui.KeyCap.saying, dict.fromkeys(caps)), gap=3)


def _meaning(control: ui.Node, meaning: str) -> ui.Node:
    return ui.Row(control.wide(130), ui.Note(tr(meaning)).grow())
