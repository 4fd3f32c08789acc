"""Lanes, contracts, standing and troubles, drawn on the chart."""

from collections.abc import Callable, Sequence

from pygame import Rect

from game.render.palette import SIDE_TONES, Colour
from game.render.sea.markings import Markings
from game.rules.core.grid import Cell
from game.rules.sea.chart import within
from game.rules.sea.contest.records import Contract
from game.rules.sea.contest.standing import is_courted, standing_needed
from game.rules.sea.towns.town import Town
from game.rules.sea.world import View
from game.scenes.sea.contest import phrases
from game.ui import shapes
from game.ui.canvas import Canvas, Point
from game.ui.theme import BAD, FAINT, GLEAM, GOOD, SIDE_TEXT
from game.words import tr, tr_n

_BAR_WIDTH, _BAR_STEP = 40, 4
_NAME_LIFT, _OVER_THE_NAME, _CHIP_STEP = 32, 26, 18

Place = Callable[[Cell, int], Point]
"""Where a cell is in the layout, so many units lower."""


def mark_waters(markings: Markings, view: View, towns: Sequence[Town]) -> None:
    """Under the ships. A lane that is cut is drawn in grey, with a mark where the raider lay."""
    world = view.world
    for town in sorted(towns, key=lambda town: town.cut is not None):
        if town.lane and town.side:
            markings.lane((town.cell, *town.lane), FAINT if town.cut else SIDE_TEXT[town.side])
        if town.cut and town.side == view.side:
            markings.ring(town.cut.cell, BAD, 0.42)
    for contract in world.contracts:
        if contract.wreck:
            markings.ring(contract.wreck, GLEAM, 0.3, sights=True)
        elif contract.kind == "wreck":
            area = within(world.chart, contract.cell, world.catalogue.contest.contract.search_steps)
            markings.limit(
                area,
                {*within(world.chart, contract.cell, world.catalogue.contest.contract.search_steps + 1)}
                - area,
                GLEAM,
                1,
            )


def label_places(canvas: Canvas, view: View, towns: Sequence[Town], place: Place) -> None:
    """Each side's standing under a free port, and chips for contracts, news and troubles."""
    chips: dict[Cell, list[tuple[str, Colour]]] = {}
    for town in towns:
        if words := phrases.trouble(town):
            chips.setdefault(town.cell, []).append((words, BAD))
        if is_courted(view.world, town):
            _standing_bars(canvas, view, town, place(town.cell, 23))
    for news in view.world.news:
        if news.good and (port := view.world.town(news.town)) and port.open_to(view.side):
            good, glut = tr(view.world.catalogue.goods[news.good].name), news.kind == "glut"
            words = tr("{good} glut", good=good) if glut else tr("{good} shortage", good=good)
            chips.setdefault(port.cell, []).append((words, GOOD))
    for contract in view.world.contracts:
        cell, words = _errand(view, contract)
        left = tr_n("{n} round", "{n} rounds", contract.until - view.world.round + 1)
        chips.setdefault(cell, []).append((f"{words} · {left}", GLEAM))
    for cell, stack in chips.items():
        x, y = place(cell, -_NAME_LIFT)
        y -= _OVER_THE_NAME if view.world.town_at(cell) else 0
        for number, (words, colour) in enumerate(stack):
            shapes.chip(canvas, words, (x, y - number * _CHIP_STEP), colour, 10)


def goal_of(view: View, contract: Contract) -> Cell:
    """Where the side must go next for it."""
    ship = None if contract.ship is None else view.world.ship(contract.ship)
    if contract.kind == "escort":
        port = view.world.town(contract.town)
        return port.cell if port and contract.ship is not None else contract.cell
    return ship.cell if ship else contract.wreck or contract.cell


def _errand(view: View, contract: Contract) -> tuple[Cell, str]:
    words = tr(phrases.TITLES[contract.kind])
    if contract.good:
        words = tr("Wants {good}", good=tr(view.world.catalogue.goods[contract.good].name))
    return goal_of(view, contract), words


def _standing_bars(canvas: Canvas, view: View, town: Town, at: Point) -> None:
    sides = [side for side, have in town.standing.items() if have]
    for number, side in enumerate(sides):
        rect = Rect(0, 0, _BAR_WIDTH, 2).move_to(midtop=(at[0], at[1] + number * _BAR_STEP))
        shapes.bar(
            canvas,
            rect,
            min(1, town.standing[side] / standing_needed(view.world, town, side)),
            SIDE_TONES[side],
        )
