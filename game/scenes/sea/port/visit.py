"""What every tab of the port is drawn with."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import TypeVar

from pygame import Rect, Surface

from game import ui
from game.rules.sea.catalogue import Catalogue
from game.rules.sea.commands import Command
from game.rules.sea.legality import check
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.schedule import schedule, turns_to_finish, turns_to_grow
from game.rules.sea.towns.town import Town
from game.rules.sea.trade.estimates import Run, best_run
from game.rules.sea.world import View, World
from game.scenes.sea.port.pictures import mark
from game.scenes.sea.wording import refused
from game.ui import kit, widgets
from game.ui.canvas import LEFT, RIGHT, Canvas, Point
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BRIGHT, FAINT, GLEAM, GOOD, QUIET, TRACK
from game.words import tr, tr_later, tr_n

T = TypeVar("T")

NO_SHIP = tr_later("None of your ships is in this port.")
LEAVING, LADEN_FOR = "leaving", "laden for"
"""Remembered until the next order: the card that a spare is to replace, and the port that was loaded for."""
_WHEN_NONE = {"hold_full": tr_later("The hold is full."), "not_aboard": tr_later("You have none aboard.")}


@dataclass(frozen=True)
class Visit:
    canvas: Canvas
    controls: Controls
    view: View
    town: Town | None
    """None at sea."""
    ship: Ship | None
    """None in a port that holds no ship of the side's."""
    give: Callable[[Sequence[Command]], None]
    """Carries out commands that one undo takes back."""
    memory: dict[str, int]
    """What the tabs keep from frame to frame."""
    pagers: dict[str, ui.Pager]

    def pager(self, name: str, rows: int, columns: int = 1) -> ui.Pager:
        return self.pagers.setdefault(name, ui.Pager(name, rows, columns))

    @property
    def world(self) -> World:
        return self.view.world

    @property
    def catalogue(self) -> Catalogue:
        return self.view.world.catalogue

    @cached_property
    def run(self) -> Run | None:
        ship, town = self.ship, self.town
        if not (ship and town and town.open_to(ship.side)):
            return None
        return best_run(self.view, ship, town, self.memory.get(LADEN_FOR))

    @cached_property
    def schedule(self) -> list[int | None]:
        assert self.town
        return schedule(self.world, self.town)

    @cached_property
    def turns_to_grow(self) -> int | None:
        assert self.town
        return turns_to_grow(self.world, self.town)

    @cached_property
    def turns_to_finish(self) -> Callable[[str], int | None]:
        assert self.town
        return cache(partial(turns_to_finish, self.world, self.town))

    def order(
        self,
        name: str,
        rect: Rect,
        *commands: Command,
        key: str = "",
        tip: Tip | None = None,
        once: bool = False,
    ) -> Control:
        """A control that gives the commands, and is grey if the first would be refused."""
        why = check(self.view, commands[0])
        why_not = (why and not any(why.details.values()) and tr(_WHEN_NONE.get(why.code, ""))) or refused(why)
        return Control(name, partial(self.give, commands), key, tip, why_not, once, rect=rect)

    def explain(self, name: str, rect: Rect, tip: Tip, why_not: str = "") -> None:
        """Something that only has a tip, which the keys can reach too."""
        if self.controls.add(Control(name, lambda: None, tip=tip, why_not=why_not, rect=rect)):
            kit.plate(self.canvas, rect.inflate(2, 2), TRACK, BRIGHT)

    def priced(self, control: Control, label: str, price: int) -> None:
        """A button with its sum at the right."""
        widgets.button(self.canvas, self.controls, control, "")
        rect, grey = control.rect, bool(control.why_not)
        if price or not grey:
            gold(self.canvas, price, (rect.right - 9, rect.centery - 1), 14, RIGHT, grey=grey)
        self.canvas.text(
            label,
            (rect.left + 10, rect.centery - 1),
            14,
            FAINT if grey else BRIGHT,
            "bold",
            fit=rect.width - 70,
        )

    def offer(self, control: Control, picture: Surface, title: str, about: str, terms: int | str) -> None:
        """A tile that buys something. Its `terms` are a price, or the word for having it."""
        canvas, rect, owned = self.canvas, control.rect, isinstance(terms, str)
        widgets.tile(canvas, self.controls, control, chosen=owned)
        grey, side = bool(control.why_not) and not owned, min(56, rect.height - 12)
        canvas.image(picture, Rect(rect.left + 8, rect.centery - side // 2, side, side), 110 if grey else 255)
        left, top, end = rect.left + side + 16, rect.top + 16, (rect.right - 10, rect.top + 16)
        if isinstance(terms, str):
            canvas.text(terms, end, 12, GOOD, "bold", RIGHT, fit=48)
        elif terms:
            gold(canvas, terms, end, 14, RIGHT, grey=grey)
        room = rect.right - left - (60 if terms else 8)
        canvas.text(title, (left, top), 15, QUIET if grey else BRIGHT, "bold", fit=room)
        words = Rect(left, top + 10, rect.right - left - 8, rect.bottom - top - 12)
        canvas.paragraph(about, words, 13, FAINT if grey else QUIET)

    def page(self, name: str, items: Sequence[T], most: int, corner: Point) -> Sequence[T]:
        """As many as fit. If there are more, a button whose top right is at `corner` turns the page."""
        pages = -(-len(items) // most)
        if pages < 2:
            return items
        number = self.memory.get(name, 0) % pages
        turn = partial(self.memory.__setitem__, name, number + 1)
        control = Control(f"more {name}", turn, rect=Rect(corner[0] - 110, corner[1], 110, 26))
        label = tr("More ({number}/{pages})", number=number + 1, pages=pages)
        widgets.button(self.canvas, self.controls, control, label, primary=True, size=13)
        return items[number * most : (number + 1) * most]

    def panel(self, rect: Rect, title: str, note: str) -> Rect:
        """Returns the room inside it."""
        kit.panel(self.canvas, rect, title)
        left = rect.left + 30 + self.canvas.width(title, 18, "title")
        self.canvas.text(note, (left, rect.top + 19), 13, QUIET, fit=rect.right - left - 124)
        return Rect(rect.left + 12, rect.top + kit.TITLE_BAR + 10, rect.width - 24, rect.height - 56)

    def age(self, town: Town) -> str:
        rounds = self.world.round - self.view.last_seen(town)
        return tr_n("{n} round ago", "{n} rounds ago", rounds) if rounds else tr("this round")


def standing_of(view: View, town: Town) -> str:
    """Of a town that has an owner."""
    if town.side == view.side:
        return tr("Your capital") if town.capital else tr("Your port") if town.port else tr("Your town")
    owner = tr(view.world.factions[town.side or 0].name)
    return tr("{owner}'s capital", owner=owner) if town.capital else tr("{owner}'s port", owner=owner)


def gold(
    canvas: Canvas, amount: int, at: Point, size: int, align: float = LEFT, *, grey: bool = False
) -> None:
    words, coin = f"{amount:,}", size + 3
    left = at[0] - align * (coin + 3 + canvas.width(words, size, "bold"))
    canvas.image(mark("gold"), Rect(left, at[1] - coin / 2, coin, coin), 110 if grey else 255)
    canvas.text(words, (left + coin + 3, at[1]), size, FAINT if grey else GLEAM, "bold")


def pager(panel: Rect) -> Point:
    """Where in a panel's title bar the button for more pages goes."""
    return panel.right - 12, panel.top + 5
