"""What the last screen of a game has in every theatre: the verdict, and how it came about."""

from collections.abc import Callable, Collection

from game.rules.core.contract import Outcome
from game.ui.canvas import CENTRE, Canvas
from game.ui.theme import BRIGHT, GLEAM, side_name
from game.words import tr


def verdict(outcome: Outcome, people: Collection[int], name_of: Callable[[int], str] = side_name) -> str:
    if outcome.winner is None:
        return tr("A draw")
    if len(people) != 1:
        return tr("{side} wins", side=name_of(outcome.winner))
    return tr("Victory") if outcome.winner in people else tr("Defeat")


def draw_headline(canvas: Canvas, headline: str, story: str, *, won: bool) -> None:
    middle, top = canvas.page.midtop
    colour = GLEAM if won else BRIGHT
    canvas.text(headline, (middle, top + 58), 56, colour, "title", CENTRE, halo=True, fit=1100)
    canvas.text(story, (middle, top + 108), 17, BRIGHT, align=CENTRE, halo=True, fit=1100)
