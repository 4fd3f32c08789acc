"""The line under every screen that tells what a controller's buttons do there."""

from collections.abc import Collection, Iterator

from game import ui
from game.ui.input.actions import Listening
from game.ui.input.labels import way_to
from game.ui.theme import OUTLINE
from game.words import tr

HEIGHT = 24

Entry = tuple[tuple[str, ...], str]


def entries(controls: ui.Controls, offers: Collection[str], listening: Listening) -> Iterator[Entry]:
    """Only what works now. Buttons that the screen itself shows are not repeated."""
    if listening in ("key", "button"):
        return
    if controls.steered:
        yield ("confirm",), tr("Choose")
        if controls.browsing or "cancel" in offers:
            yield ("cancel",), tr("Back")
        if controls.tabs and not controls.browsing:
            yield ("previous", "next"), tr("Tabs")
    else:
        for actions, words in (
            (("confirm",), tr("Act")),
            (("next_target",), tr("Next target")),
            (("previous", "next"), tr("Units")),
            (("pan_up",), tr("Pan")),
            (("zoom_out", "zoom_in"), tr("Zoom")),
        ):
            if actions[-1] in offers:
                yield actions, words
    if controls.shortcuts():
        yield ("previous_action", "next_action"), tr("Actions")
    if not controls.browsing and controls.has_more_to_browse():
        yield ("panels",), tr("Tips") if controls.steered else tr("Panels")
    yield ("more",), tr("More")


def legend(shown: Collection[Entry]) -> ui.Node:
    def entry(actions: tuple[str, ...], words: str) -> ui.Node:
        caps = map(ui.KeyCap.saying, dict.fromkeys(map(way_to, actions)))
        return ui.Row(*caps, ui.Note(words, 13).pad(left=2), gap=3, y=ui.CENTRE)

    row = ui.Row(*(entry(*one) for one in shown), gap=24, y=ui.CENTRE)
    return ui.Stack(ui.Fill(OUTLINE), row.align(ui.CENTRE))
