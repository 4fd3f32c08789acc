"""The layout kit, the theme, key bindings and text. A screen writes `from game import ui`."""

from game.ui.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.layout.boxes import Column, Deferred, Fitting, Grid, Pinned, Row, Space, Stack
from game.ui.layout.buttons import Button, Choice, Highlight, Tile, choices
from game.ui.layout.context import Context
from game.ui.layout.node import BOTTOM, TOP, Child, Node, show
from game.ui.layout.paging import Pager
from game.ui.layout.panels import Panel, Plate
from game.ui.layout.parts import Tab, figure, gauge, meter, strip, tabs
from game.ui.layout.pictures import Badge, Bar, Chip, Divider, Drawing, Fill, Image, KeyCap, Pips
from game.ui.layout.words import Bold, Caption, Heading, Line, Note, Paragraph, Text, TextField

__all__ = [
    "BOTTOM",
    "CENTRE",
    "LEFT",
    "RIGHT",
    "TOP",
    "Badge",
    "Bar",
    "Bold",
    "Button",
    "Canvas",
    "Caption",
    "Child",
    "Chip",
    "Choice",
    "Column",
    "Context",
    "Control",
    "Controls",
    "Deferred",
    "Divider",
    "Drawing",
    "Fill",
    "Fitting",
    "Grid",
    "Heading",
    "Highlight",
    "Image",
    "KeyCap",
    "Line",
    "Node",
    "Note",
    "Pager",
    "Panel",
    "Paragraph",
    "Pinned",
    "Pips",
    "Plate",
    "Row",
    "Space",
    "Stack",
    "Tab",
    "Text",
    "TextField",
    "Tile",
    "Tip",
    "choices",
    "figure",
    "gauge",
    "meter",
    "show",
    "strip",
    "tabs",
]
