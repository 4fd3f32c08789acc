"""A row of things to do, each with its key."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import Surface

from game import ui
from game.ui.input.actions import SLOTS
from game.ui.theme import BRIGHT, FAINT, GLEAM

_TILE_WIDTH, _SHORT_LABEL = 80, 6


class Action(NamedTuple):
    control: ui.Control
    """Without a key of its own, it has the number of its place."""
    label: str
    picture: Surface | None = None
    """With one it is a tile, and without one a button."""
    chosen: bool = False
    tag: ui.Child = None
    """In a tile's corner, such as its cost."""


def action_bar(actions: Sequence[Action], *, even: bool = True) -> ui.Node:
    """Unless they are `even`, those with long labels are wider."""
    slots = (
        _slot(action, f"slot_{place}").grow(1 if even else max(_SHORT_LABEL, len(action.label)))
        for place, action in enumerate(actions, 1)
    )
    return ui.Row(*slots, gap=4)


def disabled(actions: Iterable[Action], why_not: str) -> list[Action]:
    return [action._replace(control=action.control._replace(why_not=why_not)) for action in actions]


def _slot(action: Action, number_key: str) -> ui.Node:
    control, label, picture, chosen, tag = action
    if not control.key and number_key in SLOTS:
        control = control._replace(key=number_key)
    if not picture:
        return ui.Button(control, label, 13)
    colour = FAINT if control.why_not else GLEAM if chosen else BRIGHT
    # Several words go on two lines, rather than very small.
    name = ui.Paragraph(label, 11, colour, lines=2) if " " in label else ui.Text(label, 12, colour)
    face = ui.Column(ui.Image(picture).grow(), name.align(ui.CENTRE), gap=0)
    cap = control.key and ui.KeyCap(control.key).align(y=ui.TOP)
    stack = ui.Stack(face, cap, tag and tag.align(ui.RIGHT, ui.TOP).pad(right=2))
    return ui.Tile(control, stack, chosen=chosen, inset=(2, 3)).between(_TILE_WIDTH, _TILE_WIDTH)
