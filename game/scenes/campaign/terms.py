"""What the chart has done to a ground battle, and rows of those who fight it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from pygame import Rect

from game.render.figures import likeness
from game.render.palette import Colour
from game.rules.campaign.war import Battery
from game.rules.fleet.register import Register
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.scenario import Placement
from game.rules.ground.unit import Character
from game.scenes.fleet import sheet
from game.scenes.sea.port.pictures import mark
from game.ui import kit
from game.ui.canvas import RIGHT, Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BRIGHT, FAINT, GOOD, OUTLINE, QUIET
from game.words import tr, tr_n

ROW = 44


class Term(NamedTuple):
    picture: str
    title: str
    figure: str
    favours: bool
    """The side that lands."""
    why: tuple[str, ...]


def terms_of(breached: int, vigour: int, batteries: Sequence[Battery], *, seen: bool = True) -> list[Term]:
    """Of a site that is not `seen`, neither the walls nor the garrison are known."""
    guns = tuple(
        tr_n(
            "{name}: {n} shell of strength {strength}",
            "{name}: {n} shells of strength {strength}",
            gun.shells,
            name=tr(gun.name) or tr("Ships offshore"),
            strength=gun.strength,
        )
        for gun in batteries[:8]
    )
    partly = tr("{percent}% open", percent=breached) if breached else tr("No wall is down")
    breach = tr("Wide open") if breached == 100 else partly
    hurt = tr("At {percent}% of its hit points", percent=vigour) if vigour < 100 else tr("Unhurt")
    if not seen:
        breach = hurt = tr("Out of sight")
    return [
        Term(
            "fortress",
            tr("Breach"),
            breach,
            breached > 0,
            (tr("Walls and fortresses that your guns destroy on the chart are rubble on the field."),),
        ),
        Term(
            "army",
            tr("Garrison"),
            hurt,
            vigour < 100,
            (tr("Shell the troops on the site, and its garrison begins as hurt as they are."),),
        ),
        Term(
            "bombard",
            tr("Fire support"),
            tr_n("{n} salvo", "{n} salvos", len(batteries)) if batteries else tr("No gun is in range"),
            bool(batteries),
            (tr("Each of your ships and guns that has the site in range gives a salvo to call down."), *guns),
        ),
    ]


def draw_terms(canvas: Canvas, controls: Controls, rect: Rect, terms: Iterable[Term]) -> None:
    for number, term in enumerate(terms):
        row = Rect(rect.left, rect.top + number * ROW, rect.width, ROW - 4)
        controls.add(Control(f"term {term.picture}", tip=Tip(term.title, term.why), rect=row))
        canvas.image(mark(term.picture), Rect(row.left, row.top + 2, 36, 36), 255 if term.favours else 130)
        kit.caption(canvas, term.title, (row.left + 46, row.top + 10), row.width - 46)
        colour: Colour = GOOD if term.favours else QUIET
        canvas.text(term.figure, (row.left + 46, row.top + 28), 15, colour, "bold", fit=row.width - 46)


def draw_heads(
    canvas: Canvas,
    controls: Controls,
    row: Rect,
    catalogue: Catalogue,
    people: Iterable[Character | Placement],
    side: int,
) -> None:
    """A portrait for each face, with how many there are."""
    counts = Counter((one.kind, likeness(one, side)) for one in people).most_common(row.width // 30)
    if not counts:
        canvas.text(tr("Nobody"), row.midleft, 14, FAINT)
    width = min(row.height * 6 // 7, row.width // max(1, len(counts)) - 8)
    for number, ((name, face), count) in enumerate(counts):
        box, kind = (
            Rect(row.left + 2 + number * (width + 8), row.top, width, width * 7 // 6),
            catalogue.kind(name),
        )
        tip = Tip(tr(kind.name), (tr(kind.text),), f"ground/{name}")
        controls.add(Control(f"head {side} {number}", tip=tip, rect=box))
        kit.framed(canvas, face, box)
        _draw_count(canvas, box, count)


def draw_hulls(
    canvas: Canvas, controls: Controls, row: Rect, register: Register, craft: Mapping[str, int], side: int
) -> None:
    """A picture of each model, the dearest first."""
    listings = sorted((register.models[model] for model in craft), key=lambda one: -one.price)[
        : row.width // 40
    ]
    if not listings:
        canvas.text(tr("Nothing"), row.midleft, 14, FAINT)
    step = min(row.height * 2, (row.width + 4) // max(1, len(listings)))
    for number, listing in enumerate(listings):
        box = Rect(row.left + number * step, row.top, step - 4, row.height)
        tip = Tip(tr(listing.name), (tr(listing.lore),), f"fleet/{listing.id}")
        controls.add(Control(f"model {side} {listing.id}", tip=tip, rect=box))
        canvas.fill(OUTLINE, box)
        sheet.picture(canvas, sheet.look_of(listing, side), box.inflate(-6, -6), 1.3)
        _draw_count(canvas, box, craft[listing.id])


def _draw_count(canvas: Canvas, box: Rect, count: int) -> None:
    if count > 1:
        canvas.text(f"×{count}", (box.right - 1, box.bottom - 8), 13, BRIGHT, "bold", RIGHT, halo=True)
