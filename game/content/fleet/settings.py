"""Reads a fleet battle's terms from its map's properties."""

import re

from game.content.fleet.board import read_board
from game.content.fleet.goals import read_goals
from game.content.fleet.match_options import COMMAND_POINTS, CREDITS, ROUND_LIMIT, ships_on_sale
from game.content.form import Form
from game.content.loaded import SHARED_PROPERTIES, title_from_name
from game.content.looks import check_backdrop
from game.reading.findings import Findings
from game.reading.values import fold, quoted, suggestion
from game.rules.fleet.catalogue import Catalogue
from game.rules.fleet.classes import CLASSES
from game.rules.fleet.scenario import SIDES, Scenario
from game.rules.fleet.tuning import MOST_WINNING_PERCENT
from game.tiled.model import TiledMap

_MAP_PROPERTIES = (
    *SHARED_PROPERTIES,
    "round_limit",
    "credits",
    "command_points",
    "roster",
    "backdrop",
    "winning_percent",
)


def read_scenario(tiled: TiledMap, catalogue: Catalogue, findings: Findings) -> Scenario:
    terrain, tuning = read_board(tiled, findings), catalogue.tuning
    form = Form(tiled.properties, tiled.path, "map properties", findings)
    form.warn_of_near_misses(_MAP_PROPERTIES)
    check_backdrop(form)
    goals, storms = read_goals(tiled, tuning.goals, findings)
    winning = form.whole("winning_percent", 0, MOST_WINNING_PERCENT)
    scenario = Scenario(
        title=form.text("title") or title_from_name(tiled.path),
        briefing=form.text("briefing"),
        terrain=terrain,
        round_limit=ROUND_LIMIT.stated(form) or tuning.round_limit,
        credits=CREDITS.stated(form) or tuning.credits,
        command_points=COMMAND_POINTS.stated(form) or tuning.command_points,
        roster=_roster(form, catalogue),
        goals=goals,
        storms=storms,
        winning_percent=tuning.goals.winning_percent * bool(goals) if winning is None else winning,
    )
    _check_fleets(form, scenario, catalogue)
    return scenario


def _roster(form: Form, catalogue: Catalogue) -> tuple[str, ...]:
    """Models and whole classes, between commas."""
    models, wanted = catalogue.models, set()
    for name in filter(None, map(fold, re.split(r"[,;\n]", form.text("roster")))):
        named = {key for key, model in models.items() if name in (key, fold(model.name), model.ship_class)}
        if not named and name not in CLASSES:
            form.error(f"the roster has the unknown {quoted(name)}; {suggestion(name, [*models, *CLASSES])}")
        wanted |= named
    return tuple(sorted(wanted))


def _check_fleets(form: Form, scenario: Scenario, catalogue: Catalogue) -> None:
    """The two usual factions must be able to bring a ship. Any other that cannot is not offered."""
    for key, faction in list(catalogue.factions.items())[: len(SIDES)]:
        ships = ships_on_sale(catalogue, scenario, key)
        if not ships:
            form.error(f"the roster has no ship of the {faction.name}; add a corvette or something larger")
        elif not any(
            ship.price <= scenario.credits and ship.command_points <= scenario.command_points
            for ship in ships
        ):
            ship = min(ships, key=lambda one: one.price)
            form.error(
                f"the {faction.name} can bring no ship; "
                f"make credits at least {ship.price} and command_points at least {ship.command_points}"
            )
