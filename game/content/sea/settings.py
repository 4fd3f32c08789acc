"""Reads a map as a game on the chart."""

from game.content.form import Form
from game.content.loaded import SHARED_PROPERTIES, title_from_name
from game.content.looks import check_climate
from game.content.sea.berths import check_berths, check_troops, warn_of_landlocked
from game.content.sea.match_options import AT_WAR, CONTESTED, GOAL, ROUND_LIMIT, has_capitals_to_take
from game.content.sea.pieces import Pieces, listed, read_pieces
from game.content.sea.terrain import read_chart
from game.reading.findings import Findings
from game.reading.values import fold, quoted, suggestion
from game.rules.sea.catalogue import Catalogue
from game.rules.sea.sailing.waters import waters_of
from game.rules.sea.scenario import FEWEST_FACTIONS, MOST_FACTIONS, Objective, Scenario, Spawn
from game.tiled.model import TiledMap

_MOST_GOLD = 9_999_999
_MAP_PROPERTIES = (
    *SHARED_PROPERTIES,
    "factions",
    "round_limit",
    "objective",
    "gold",
    "quarry",
    "at_war",
    "contested",
    "climate",
    "technologies",
)


def read_scenario(tiled: TiledMap, catalogue: Catalogue, findings: Findings) -> Scenario:
    """As much as can be made of the map. It is fit to play only if the `findings` have no errors."""
    complete = not findings.errors  # if not, what seems to be lacking may only be unread
    form = Form(tiled.properties, tiled.path, "map properties", findings)
    form.warn_of_near_misses(_MAP_PROPERTIES)
    check_climate(form)
    chart, land, legible = read_chart(tiled, catalogue, findings)
    pieces = read_pieces(tiled, catalogue, findings)
    waters = waters_of(catalogue, chart)
    if complete and legible and not waters.water:
        findings.error(tiled.path, "", 'no cell is water; paint with tiles whose terrain is, say, "sea"')
    elif complete and legible:
        check_berths(pieces, chart, waters, tiled.origin)
        check_troops(pieces, chart, catalogue, tiled.origin)
    objective: Objective = GOAL.stated(form) or "points"
    quarry = _quarry(form, pieces, complete) if objective == "slay" else None
    scenario = Scenario(
        title=form.text("title") or title_from_name(tiled.path),
        briefing=form.text("briefing"),
        chart=chart,
        factions=_factions(form, pieces, complete),
        objective=objective,
        capitals=sum(town.capital for town, _ in pieces.towns),
        gold=_sum_to_reach(form, catalogue) if objective == "gold" else 0,
        quarry=quarry.name if quarry else "",
        lair=quarry.cell if quarry else None,
        round_limit=ROUND_LIMIT.stated(form) or catalogue.tuning.goal.round_limit,
        safe=tuple(
            waters.cells(waters.area(cell for cells, _ in pieces.safe for cell in cells) & waters.water)
        ),
        at_war=bool(AT_WAR.stated(form)),
        contested=CONTESTED.stated(form) is not False,
        technologies=listed(form, "technologies", catalogue.technologies),
        land=land,
        towns=tuple(town for town, _ in pieces.towns),
        placements=tuple(unit for unit, _ in (*pieces.ships, *pieces.troops)),
        spawns=tuple(spawn for spawn, _ in pieces.spawns),
    )
    if complete and objective == "capitals" and not has_capitals_to_take(scenario):
        form.error('the objective "capitals" needs capitals of two sides; set capital = true on their towns')
    if quarry and quarry.cell in scenario.safe:
        form.error(f"{quarry.name} appears in safe water, where it cannot be attacked; move its spawn point")
    if not findings.errors:
        warn_of_landlocked(pieces, waters)
    return scenario


def _factions(form: Form, pieces: Pieces, complete: bool) -> int:
    owned = [(piece.side, source) for piece, source in pieces.possessions if piece.side]
    sides = {side for side, _ in owned}
    factions = form.whole("factions", FEWEST_FACTIONS, MOST_FACTIONS) or max({FEWEST_FACTIONS, *sides})
    for side, source in owned:
        if side > factions:
            source.error(f"side is {side}, but the map has {factions} factions; lower it or raise factions")
    for side in range(1, factions + 1):
        if complete and side not in sides:
            cure = f'add an object of class "unit" or "town" with side = {side}'
            form.findings.error(form.file, "", f"side {side} has neither ships nor towns; {cure}")
    return factions


def _sum_to_reach(form: Form, catalogue: Catalogue) -> int:
    return form.whole("gold", catalogue.tuning.starting_gold + 1, _MOST_GOLD) or catalogue.tuning.goal.gold


def _quarry(form: Form, pieces: Pieces, complete: bool) -> Spawn | None:
    name = form.text("quarry")
    named = [spawn for spawn, _ in pieces.spawns if name and fold(spawn.name) == fold(name)]
    if not name:
        form.error('the objective "slay" needs a quarry; name a spawn object, and set quarry to that name')
    elif len(named) > 1:
        form.error(f"{len(named)} spawn objects are named {quoted(name)}; rename all but the quarry")
    elif not named and complete:
        cure = suggestion(name, [spawn.name for spawn, _ in pieces.spawns if spawn.name])
        form.error(f"the quarry {quoted(name)} is not the name of a spawn object; {cure}")
    return named[0] if named else None
