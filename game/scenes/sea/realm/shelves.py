"""All that a town could make, on shelves by kind. A press adds to the queue."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.rules.core.refusal import Refusal
from game.rules.sea.catalogue import Building, ShipKind, TroopKind
from game.rules.sea.commands import Produce
from game.rules.sea.towns.production import check_item, cost_of
from game.rules.sea.towns.town import Town
from game.scenes.sea.port.pictures import mark
from game.scenes.sea.port.visit import Visit, pager
from game.scenes.sea.realm.items import Item, figures_of, item_of, picture_of, tip_of
from game.scenes.sea.wording import refused, use_of
from game.ui import keys, kit, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.controls import Control
from game.ui.grid import grid
from game.ui.theme import BAD, BRIGHT, FAINT, GLEAM, GOOD, LABEL, QUIET
from game.words import tr, tr_later, tr_n

_COLUMNS, _ROWS, _PICTURE = 3, 4, 60


class Shelf(NamedTuple):
    title: str
    mark: str
    note: str
    holds: Callable[[Item], bool]


SHELVES = (
    Shelf(
        tr_later("Troops"),
        "army",
        tr_later("They hold towns, take them and work the land."),
        lambda item: isinstance(item, TroopKind) and not item.guns.bombards,
    ),
    Shelf(
        tr_later("Artillery"),
        "bombard",
        tr_later("It breaks walls, garrisons and roads from afar, and needs an escort."),
        lambda item: isinstance(item, TroopKind) and item.guns.bombards,
    ),
    Shelf(
        tr_later("Ships"),
        "shipyard",
        tr_later("A port's shipyard also sells them for gold."),
        lambda item: isinstance(item, ShipKind),
    ),
    Shelf(
        tr_later("Buildings"),
        "town",
        tr_later("They serve this town. Of each wonder there is one in the world."),
        lambda item: isinstance(item, Building) and not item.level and not item.palace,
    ),
    Shelf(
        tr_later("Guilds"),
        "cards",
        tr_later("One of a kind raises the cards of the whole fleet."),
        lambda item: isinstance(item, Building) and bool(item.level),
    ),
)


def draw(visit: Visit, town: Town, rect: Rect) -> None:
    catalogue, shelf = visit.catalogue, SHELVES[visit.memory.get("shelf", 0)]
    panel = Rect(rect.left, rect.top + 44, rect.width, rect.height - 44)
    inside = visit.panel(panel, tr(shelf.title), tr(shelf.note))
    everything = (*catalogue.troops, *catalogue.ships, *catalogue.buildings)
    held = [name for name in everything if shelf.holds(item_of(catalogue, name))]
    names = visit.page(shelf.title, held, _COLUMNS * _ROWS, pager(panel))
    for name, box in zip(names, grid(inside, _COLUMNS, _ROWS), strict=False):
        _draw_item(visit, town, name, box)
    _draw_tabs(visit, Rect(rect.topleft, (rect.width, 38)), shelf)


def _draw_tabs(visit: Visit, row: Rect, chosen: Shelf) -> None:
    canvas = visit.canvas
    for number, (shelf, rect) in enumerate(zip(SHELVES, grid(row, len(SHELVES), 1, 4), strict=True)):
        key, turn = f"slot_{number + 1}", partial(visit.memory.__setitem__, "shelf", number)
        widgets.tile(
            canvas, visit.controls, Control(shelf.title.lower(), turn, key, rect=rect), chosen=shelf is chosen
        )
        canvas.image(mark(shelf.mark), Rect(rect.left + 7, rect.top + 4, 30, 30))
        colour = GLEAM if shelf is chosen else BRIGHT
        canvas.text(
            tr(shelf.title),
            (rect.centerx + 14, rect.centery + 3),
            14,
            colour,
            "bold",
            CENTRE,
            fit=rect.width - 42,
        )
        kit.key_cap(canvas, keys.label(key), (rect.right - 12, rect.top + 1))


def _draw_item(visit: Visit, town: Town, name: str, box: Rect) -> None:
    canvas, catalogue, item = visit.canvas, visit.catalogue, item_of(visit.catalogue, name)
    why, cost = check_item(visit.world, town, name, town.queue), cost_of(catalogue, name)
    had = tr("Built") if name in town.buildings else tr("Queued") if name in town.queue else ""
    tip = tip_of(catalogue, name, tr("It takes {cost} production.", cost=cost))
    control = visit.order(f"make {name}", box, Produce(town.id, (*town.queue, name)), tip=tip)
    if why:
        control = control._replace(
            why_not=_why_not(visit, item, why, queued=name in town.queue and name not in town.buildings),
        )
    widgets.tile(canvas, visit.controls, control, chosen=bool(had))
    grey = bool(why) and not had
    picture = Rect(box.left + 5, box.top + 5, _PICTURE, _PICTURE)
    canvas.image(picture_of(catalogue, name, visit.view.side), picture, 130 if grey else 255)
    words = Rect(picture.right + 5, box.top + 5, box.right - picture.right - 11, _PICTURE)
    canvas.text(
        tr(item.name), (words.left, words.top + 9), 15, QUIET if grey else BRIGHT, "bold", fit=words.width
    )
    if isinstance(item, Building):
        about = Rect(words.left, words.top + 17, words.width, 48)
        canvas.paragraph(use_of(visit.world, town, name), about, 12, FAINT if grey else QUIET)
    else:
        canvas.text(
            tr(item.role), (words.left, words.top + 27), 12, FAINT if grey else LABEL, fit=words.width
        )
        _draw_figures(canvas, item, Rect(words.left, words.top + 38, words.width, 20), grey=grey)
    foot, room = (box.left + 8, box.bottom - 11), box.width - 16
    if why and had and why.code == "already_built":
        canvas.text(had, foot, 12, GOOD, "bold")
    elif why:
        canvas.text(_lack(visit, town, item) or control.why_not, foot, 12, BAD, fit=room)
    else:
        canvas.image(mark("production"), Rect(foot[0], foot[1] - 9, 17, 17))
        canvas.text(str(cost), (foot[0] + 20, foot[1]), 13, BRIGHT, "bold")
        turns = visit.turns_to_finish(name)
        time = had or (tr_n("In {n} turn", "In {n} turns", turns) if turns else tr("Held up"))
        canvas.text(time, (box.right - 8, foot[1]), 13, GOOD if had else GLEAM, "bold", RIGHT, fit=room - 50)


def _draw_figures(canvas: Canvas, item: TroopKind | ShipKind, row: Rect, *, grey: bool) -> None:
    """As many as fit. The tip has them all."""
    left: float = row.left
    for icon, _, value in figures_of(item):
        if left + 19 + canvas.width(value, 13, "bold") > row.right:
            return
        canvas.image(mark(icon), Rect(left, row.top + 1, 18, 18), 130 if grey else 255)
        left = canvas.text(value, (left + 19, row.centery), 13, QUIET if grey else BRIGHT, "bold") + 6


def _why_not(visit: Visit, item: Item, why: Refusal, *, queued: bool) -> str:
    if item.needs.faction not in (None, visit.view.side):
        return tr("Only its own faction can make it.")
    return tr("It is in the queue already.") if queued and why.code == "already_built" else refused(why)


def _lack(visit: Visit, town: Town, item: Item) -> str:
    """All that it waits for, in a few words. A refusal names only the first."""
    catalogue, needs = visit.catalogue, item.needs
    if needs.faction not in (None, visit.view.side):
        return tr("Another faction's own")
    lacks = [
        tr(catalogue.resources[name].name).lower() for name in needs.resources if name not in town.resources
    ]
    if needs.technology and needs.technology not in visit.view.faction.technologies:
        lacks.insert(0, tr(catalogue.technologies[needs.technology].name))
    return tr("Needs {things}", things=", ".join(lacks)) if lacks else ""
