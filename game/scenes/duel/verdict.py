"""How a round is decided, layer by layer: as a forecast before an answer, and as it happens after."""

from pygame import Rect

from game.rules.duel.bout import Duel, Layer, Round
from game.scenes.duel import wording
from game.scenes.duel.ships_view import MIDDLE
from game.ui import kit
from game.ui.canvas import CENTRE, Canvas
from game.ui.theme import BAD, BRIGHT, FAINT, GLEAM, GOOD, LABEL, OUTLINE, QUIET, RAISED, TRACK
from game.words import tr, tr_later

LAYERS: dict[Layer, str] = {
    "colour": tr_later("Colour"),
    "level": tr_later("Level"),
    "power": tr_later("Power"),
}
_PANEL = Rect(0, 372, 396, 78).move_to(centerx=MIDDLE)
_CELL = Rect(_PANEL.left + 10, _PANEL.top + 9, 122, 40)


def depth_of(decided: Round) -> int:
    """How many layers it took."""
    return (
        list(LAYERS).index(decided.layer) + 1
        if decided.layer in LAYERS
        else len(LAYERS) * (decided.winner is None)
    )


def draw_verdict(canvas: Canvas, duel: Duel, decided: Round, left: int, shown: int = len(LAYERS)) -> None:
    """The side on the `left` comes first in each pair. Only so many layers have been `shown` yet."""
    kit.panel(canvas, _PANEL)
    sides, depth = (left, duel.other(left)), depth_of(decided)
    tone = QUIET if decided.winner is None else GOOD if decided.winner == left else BAD
    cards = [duel.usable(side, decided.slot_of(side)) for side in sides]
    pairs = {
        "colour": [wording.colour_name(card.colour) if card else "–" for card in cards],
        "level": [str(card.level.total) if card else "–" for card in cards],
        "power": [str(duel.combatant(side).power) for side in sides],
    }
    for number, layer in enumerate(LAYERS):
        cell, reached = _CELL.move(number * (_CELL.width + 5), 0), number < min(shown, depth)
        decides = reached and layer == decided.layer
        kit.plate(canvas, cell, OUTLINE if decides else RAISED, tone if decides else TRACK)
        name = tr(LAYERS[layer])
        heading = (
            tr("{layer} decides", layer=name)
            if decides
            else tr("{layer}: even", layer=name)
            if reached
            else name
        )
        colour = tone if decides else LABEL if reached else FAINT
        canvas.text(
            heading.upper(), (cell.centerx, cell.top + 11), 11, colour, "bold", CENTRE, fit=cell.width - 4
        )
        if reached:
            sign = (">" if decided.winner == left else "<") if decides else "·"
            words = f" {sign} ".join(pairs[layer])
            canvas.text(
                words,
                (cell.centerx, cell.top + 28),
                15,
                GLEAM if decides else BRIGHT,
                "bold",
                CENTRE,
                fit=cell.width - 4,
            )
    if shown >= depth:
        words = f"{wording.how_decided(duel, decided)}. " * (decided.layer == "empty") + wording.cost(
            duel, decided
        )
        canvas.text(words, (MIDDLE, _PANEL.bottom - 16), 15, tone, "bold", CENTRE, fit=_PANEL.width - 20)
