"""A generated field with a garrison on it. Its name is all that is needed to make its picture again."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from game.content.generators.fields import random_field
from game.content.lands.catalogue import load_catalogue as load_lands
from game.content.loaded import LoadedMap
from game.content.theatres import load_map
from game.rules.campaign.script import FOE, PLAYER
from game.rules.campaign.voyage import Danger, Sea
from game.rules.core.dice import Dice
from game.rules.core.grid import Cell, distance, king_moves
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.movement import ways_to
from game.rules.ground.muster import open_battle
from game.rules.ground.scenario import Objective, Placement, Role, Scenario
from game.words import tr_later

_NAME = re.compile(r"generated/([^/]+)/(\d{1,18})")
_NEAREST, _FURTHEST = 7, 12
"""A garrison's steps from the landing: out of reach at first, and not a march away."""
_SQUAD = 3
_MOST_ALIKE = 3
_BRIEFINGS: dict[Objective, str] = {
    "rout": tr_later("The Court has a post here. Drive its garrison off."),
    "slay": tr_later("The garrison will hold for as long as its leader does."),
    "hold": tr_later("Take the marked ground, and keep it for three rounds."),
}


def field_name(land: str, seed: int) -> str:
    return f"generated/{land}/{seed}"


def generated_field(name: str) -> LoadedMap[Scenario] | None:
    """None if that is no such name, or its land is not in the data. Raises BadFile."""
    if not (parts := _NAME.fullmatch(name)) or parts[1] not in load_lands().lands:
        return None
    with TemporaryDirectory() as folder:
        path = Path(folder).resolve() / "field.tmx"
        random_field(int(parts[2]), parts[1]).write(path, None)
        return load_map(path)


def garrisoned(data: Catalogue, field: Scenario, sea: Sea, danger: Danger, dice: Dice) -> Scenario:
    """The field was made for two parties, and the garrison takes the place of the second."""
    possible: dict[Objective, object] = {"rout": True, "slay": sea.leaders, "hold": field.goals.get(PLAYER)}
    objective = dice.pick([one for one, can_be in possible.items() if can_be])
    leaders = [dice.pick(sea.leaders)] if objective == "slay" else []
    kinds = _recruits(data, sea, danger.points, leaders, dice)
    placements = []
    for number, (kind, cell) in enumerate(zip(kinds, _posts(data, field, len(kinds), dice), strict=False)):
        role: Role = "leader" if number < len(leaders) else "attack"
        placements.append(
            Placement(
                kind, FOE, cell, min(data.tuning.growth.top_level, danger.level + (role == "leader")), role
            )
        )
    return replace(
        field,
        briefing=_BRIEFINGS[objective],
        placements=tuple(placements),
        deploy={PLAYER: field.deploy[PLAYER]},
        objective=objective,
        goals={PLAYER: field.goals[PLAYER] if objective == "hold" else ()},
    )


def _recruits(data: Catalogue, sea: Sea, points: int, first: list[str], dice: Dice) -> list[str]:
    kinds = list(first)
    while True:
        left = points - sum(data.enemies[one].points for one in kinds)
        fitting = [
            one for one in sea.garrison if data.enemies[one].points <= left and kinds.count(one) < _MOST_ALIKE
        ]
        if not fitting:
            return kinds or [sea.garrison[0]]
        kinds.append(dice.pick(fitting))


def _posts(data: Catalogue, field: Scenario, count: int, dice: Dice) -> list[Cell]:
    """In squads, on harmless ground that can be walked from. The first is the furthest back."""
    battle, zone = open_battle(data, replace(field, deploy={}), {}, 0).battle, field.deploy[PLAYER]

    def is_safe(cell: Cell) -> bool:
        terrain = data.terrains[field.field[cell].terrain]
        return not (
            terrain.water
            or terrain.traits
            or terrain.erupts
            or terrain.breaks_into
            or field.field[cell].obstacle
        )

    def range_of(cell: Cell) -> int:
        return min(king_moves(cell, one) for one in zone)

    cells = dice.shuffled(one for one in ways_to(battle, zone[0], False) if one not in zone and is_safe(one))
    cells.sort(key=lambda cell: max(0, _NEAREST - range_of(cell), range_of(cell) - _FURTHEST))
    free = cells[: max(count * _SQUAD, sum(_NEAREST <= range_of(one) <= _FURTHEST for one in cells))]
    posts: list[Cell] = []
    while free and len(posts) < count:
        if not posts:
            post = max(free, key=lambda cell: (range_of(cell), field.field[cell].floor))
        elif len(posts) % _SQUAD:
            post = min(
                free,
                key=lambda cell: (min(king_moves(cell, one) for one in posts) < 2, distance(cell, posts[-1])),
            )
        else:
            post = free[0]
        posts.append(post)
        free.remove(post)
    return posts
