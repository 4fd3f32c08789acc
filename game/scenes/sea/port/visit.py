"""What the panels of a port or a town are built from: the side's view, the town and the ship."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, partial

from game import ui
from game.rules.sea.catalogue import Catalogue
from game.rules.sea.commands import Command
from game.rules.sea.legality import check
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.schedule import schedule, turns_to_finish, turns_to_grow
from game.rules.sea.towns.town import Town
from game.rules.sea.trade.estimates import Run, best_run
from game.rules.sea.world import View, World
from game.scenes.parts.shop import Orders
from game.scenes.sea.wording import refused
from game.words import tr, tr_later, tr_n

NO_SHIP = tr_later("None of your ships is in this port.")
_WHEN_NONE = {"hold_full": tr_later("The hold is full."), "not_aboard": tr_later("You have none aboard.")}


@dataclass
class Memory:
    """What a screen's panels keep from one visit to the next."""

    pagers: dict[str, ui.Pager] = field(default_factory=dict)
    leaving: int | None = None
    """The card that a spare is to replace."""
    laden_for: int | None = None
    """The port that the cargo was bought for."""

    def forget_plans(self) -> None:
        self.leaving = self.laden_for = None


@dataclass(frozen=True)
class Visit(Orders[Command]):
    """It lasts until the game changes, so that its sums are done once."""

    view: View
    town: Town | None
    """None at sea."""
    ship: Ship | None
    """None in a port that holds no ship of the side's."""
    memory: Memory
    carry_out: Callable[[Sequence[Command]], None]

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
        return best_run(self.view, ship, town, self.memory.laden_for)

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

    def give(self, commands: Sequence[Command]) -> None:
        self.carry_out(commands)

    def why_not(self, command: Command) -> str:
        why = check(self.view, command)
        return (why and not any(why.details.values()) and tr(_WHEN_NONE.get(why.code, ""))) or refused(why)

    def pager(self, name: str, rows: int, columns: int = 1) -> ui.Pager:
        return self.memory.pagers.setdefault(name, ui.Pager(name, rows, columns))

    def age(self, town: Town) -> str:
        rounds = self.world.round - self.view.last_seen(town)
        return tr_n("{n} round ago", "{n} rounds ago", rounds) if rounds else tr("this round")


def standing_of(view: View, town: Town) -> str:
    """Of a town that has an owner."""
    if town.side == view.side:
        return tr("Your capital") if town.capital else tr("Your port") if town.port else tr("Your town")
    owner = tr(view.world.factions[town.side or 0].name)
    return tr("{owner}'s capital", owner=owner) if town.capital else tr("{owner}'s port", owner=owner)


def inert(name: str, tip: ui.Tip | None = None, why_not: str = "", key: str = "") -> ui.Control:
    """It does nothing, but the keys can reach it, for its tip or its reason."""
    return ui.Control(name, lambda: None, key, tip, why_not)
