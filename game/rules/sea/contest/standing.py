"""What free ports think of each faction.

For the screens: `is_courted`, `standing_needed`, `sale_standing`.
"""

from msgspec.structs import replace

from game.rules.core.grid import Cell
from game.rules.sea.chart import steps
from game.rules.sea.contest.events import Cause, StandingChanged
from game.rules.sea.play import Play
from game.rules.sea.towns.town import Town
from game.rules.sea.world import World


def is_courted(world: World, town: Town) -> bool:
    """Whether it is a free port that keeps a standing with each faction."""
    return world.scenario.contested and town.side is None and town.port


def free_ports(world: World) -> list[Town]:
    return [town for town in world.towns if is_courted(world, town)]


def standing_needed(world: World, town: Town, side: int) -> int:
    """With so much, the port joins the side as the next round begins."""
    tuning = world.catalogue.contest.free_port
    rivals = (have for other, have in town.standing.items() if other != side)
    return max(tuning.joins_at, max(rivals, default=0) + tuning.lead)


def crates_brought(town: Town, good: str, crates: int) -> int:
    """How many crates of a sale count. As many as were lately bought there do not."""
    return max(0, crates - town.market[good].bought)


def sale_standing(world: World, town: Town, good: str, crates: int) -> int:
    if good not in town.imports or not is_courted(world, town):
        return 0
    return crates_brought(town, good, crates) * world.catalogue.contest.free_port.crate


def protected_port(world: World, cell: Cell) -> Town | None:
    """The free port that is grateful for a victory there."""
    reach = world.catalogue.contest.free_port.protection_steps
    near = (town for town in free_ports(world) if steps(town.cell, cell) <= reach)
    return min(near, key=lambda town: steps(town.cell, cell), default=None)


def change_standing(play: Play, number: int, side: int, change: int, cause: Cause) -> None:
    """It never falls below 0."""
    town = play.world.town(number)
    assert town
    had = town.standing.get(side, 0)
    if change := max(change, -had):
        standing = dict(sorted((town.standing | {side: had + change}).items()))
        play.world.put_town(replace(town, standing=standing))
        play.revise(
            side, number, lambda known: replace(known, standing=known.standing | {side: had + change})
        )
        if play.knows(side, number):
            play.tell(side, StandingChanged(number, change, cause))


def offend(play: Play, side: int, cell: Cell) -> None:
    """Whoever shells or assaults a free port loses all standing there."""
    if (town := play.world.town_at(cell)) and is_courted(play.world, town):
        change_standing(play, town.id, side, -town.standing.get(side, 0), "force")


def outrage(play: Play, side: int) -> None:
    """After the side has taken a free town by force."""
    for town in free_ports(play.world):
        change_standing(play, town.id, side, -play.world.catalogue.contest.free_port.outrage, "force")
