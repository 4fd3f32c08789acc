"""What is drawn over every scene for the control that is attended: its tip, and a ring for the keys."""

from pygame import Rect

from game.render.palette import EARTH
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.controls import Control, Controls
from game.ui.input import labels
from game.ui.layout.context import Context
from game.ui.layout.panels import Plate
from game.ui.layout.words import Bold, Paragraph
from game.ui.theme import BAD, FAINT, GLEAM, HEADING, OUTLINE, QUIET
from game.words import tr

_WIDEST = 290
_TOO_WIDE_TO_RING = 800  # a dialogue, or a whole table


def focus_ring(canvas: Canvas, controls: Controls) -> None:
    """Marks where the keys are, also on what has no lit look of its own."""
    control = controls.attended
    if control and (controls.browsing or (labels.in_use.pad and control.rect.width < _TOO_WIDE_TO_RING)):
        canvas.outline(GLEAM, control.rect.inflate(6, 6), max(2, 2 / canvas.scale), 4)


def tooltip(canvas: Canvas, control: Control | None) -> None:
    if not control or not (control.tip or control.why_not):
        return
    title, texts = (control.tip.title, control.tip.lines) if control.tip else ("", ())
    worded = [*((text, QUIET) for text in texts), (control.why_not, BAD)]
    if control.tip and control.tip.topic:
        key = labels.label("encyclopedia")
        more = tr("{key}: more in the encyclopedia", key=key) if key else labels.mention("encyclopedia")
        worded.append((more, FAINT))
    lines = (Paragraph(text, 13, colour) for text, colour in worded if text)
    card = Plate(
        title and Bold(title, 15, HEADING).pad(bottom=2), *lines, edge=EARTH[3], gap=0, inset=(10, 7)
    )
    context = Context(canvas, Controls())
    width = card.between(most=_WIDEST).width(context)
    rect = Rect(0, 0, width, card.height(context, width)).move_to(midbottom=control.rect.midtop).move(0, -8)
    if control.tip and control.tip.beside:
        rect.topleft = control.rect.right + 8, control.rect.top
    elif rect.top < 0:
        rect.top = control.rect.bottom + 8
    rect.clamp_ip(canvas.area.inflate(-8, -8))
    shapes.plate(canvas, rect.inflate(2, 2), OUTLINE)
    card.draw(context, rect)
