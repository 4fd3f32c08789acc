"""A sum of gold, and what carries one: a priced button, and a tile that sells something."""

from pygame import Surface

from game import ui
from game.render.palette import Colour
from game.scenes.parts.pictures import mark
from game.ui.theme import DISABLED, FAINT, GLEAM, GOOD, QUIET

Terms = int | str | None
"""A price, or the word for having the thing already."""


class _Sum(ui.Bold):
    def usual_colour(self, context: ui.Context) -> Colour:
        return FAINT if context.theme is DISABLED else GLEAM


class OfferName(ui.Bold):
    """What cannot be had yet still has a name that is easily read."""

    def usual_colour(self, context: ui.Context) -> Colour:
        return QUIET if context.theme is DISABLED else context.theme.strong


def gold(amount: int, size: int = 14, *, grey: bool = False) -> ui.Node:
    """It is always grey on a disabled control."""
    coin = ui.Image(mark("gold"), size + 3, faded=grey)
    return ui.Row(coin, _Sum(f"{amount:,}", size, FAINT if grey else None), gap=3)


def price_tag(terms: Terms, size: int = 14) -> ui.Node | None:
    if isinstance(terms, str):
        return ui.Bold(terms, size - 1, GOOD)
    return None if terms is None else gold(terms, size)


def priced_button(control: ui.Control, label: str, price: int | None) -> ui.Node:
    """A button that is disabled does not say that it is free."""
    tag = None if control.why_not and not price else price_tag(price)
    return ui.Button(control, ui.Row(ui.Bold(label).grow(), tag, gap=4).pad(6), 14)


def offer_tile(control: ui.Control, picture: Surface, title: str, about: str, terms: Terms) -> ui.Node:
    head = ui.Row(OfferName(title, 15).grow(), price_tag(terms))
    words = ui.Column(head, ui.Paragraph(about, 13).grow(), gap=0)
    body = ui.Row(ui.Image(picture, 56), words.grow(), gap=8)
    return ui.Tile(control, body, chosen=isinstance(terms, str))
