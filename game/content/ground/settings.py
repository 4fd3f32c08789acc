"""A ground map's settings, and the scenario that they make with its field and pieces."""

from dataclasses import replace

from game.content.form import Form
from game.content.ground import sky
from game.content.ground.approach import warn_of_unreachable
from game.content.ground.devices import read_links, with_devices
from game.content.ground.match_options import GOAL, LARGEST_SETTING, PARTY_POINTS, ROUND_LIMIT
from game.content.ground.pieces import Pieces, check_units, read_pieces
from game.content.ground.reading import Reading
from game.content.ground.side_goals import read_side_goals
from game.content.ground.terrain import read_field
from game.content.ground.zones import deploy_zones, goals
from game.content.lands.catalogue import load_catalogue as load_lands
from game.content.loaded import SHARED_PROPERTIES, title_from_name
from game.reading.findings import Findings
from game.reading.values import truth, whole_number
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.scenario import SIDES, Objective, Scenario
from game.rules.ground.tuning import Tuning
from game.tiled.model import TiledMap

_MOST_SALVOS = 99
_MAP_PROPERTIES = (
    *SHARED_PROPERTIES,
    *sky.MAP_PROPERTIES,
    "land",
    *(f"side_{side}" for side in SIDES),
    "objective",
    "objective_rounds",
    "round_limit",
    "party_points",
    "fire_support",
)


def read_scenario(tiled: TiledMap, catalogue: Catalogue, findings: Findings) -> Scenario:
    reading = Reading(tiled, catalogue, findings, complete=not findings.errors)
    form = reading.form(tiled.properties, "map properties")
    form.warn_of_near_misses(_MAP_PROPERTIES)
    tuning = reading.catalogue.tuning
    field, pieces = read_field(reading), read_pieces(reading)
    if reading.complete and not any(field.cells()):
        reading.error('no cell has terrain; paint with tiles that have the property terrain, such as "grass"')
        reading = replace(reading, complete=False)
    field = with_devices(reading, pieces, field)
    check_units(reading, pieces, field)
    objective = _objective(form, pieces)
    round_limit = ROUND_LIMIT.stated(form) or tuning.round_limit
    scenario = Scenario(
        title=form.text("title") or title_from_name(reading.tiled.path),
        briefing=form.text("briefing"),
        land=form.choice("land", load_lands().lands) or "",
        field=field,
        placements=tuple(unit.placement for unit in pieces.units),
        # Where tiles or objects are missing, faults in the zones would only be echoes of that.
        deploy=deploy_zones(reading, pieces, field) if reading.complete else {},
        objective=objective,
        goals=goals(reading, objective, pieces, field) if reading.complete else {},
        objective_rounds=_objective_rounds(form, objective, round_limit, tuning),
        round_limit=round_limit,
        party_points=_party_points(form, pieces, reading.catalogue),
        fire_support=_salvos(form),
        time_of_day=sky.time_of_day(form),
        weather=sky.weather(form, catalogue),
        side_names={side: name for side in SIDES if (name := form.text(f"side_{side}"))},
        links=read_links(reading, pieces),
        side_goals=read_side_goals(reading, pieces, field) if reading.complete else (),
    )
    if not reading.findings.errors:
        warn_of_unreachable(reading, scenario, pieces)
    return scenario


def _objective(form: Form, pieces: Pieces) -> Objective:
    # Two parties could each wait for the other for ever, unless there is ground to hold.
    usual: Objective = "hold" if len(pieces.party_sides) == len(SIDES) else "rout"
    return GOAL.stated(form) or usual


def _objective_rounds(form: Form, objective: Objective, round_limit: int, tuning: Tuning) -> int:
    usual = {"hold": tuning.hold_rounds, "survive": tuning.survive_rounds}.get(objective)
    if usual is None:
        return 0
    rounds = form.whole("objective_rounds", 1, LARGEST_SETTING) or usual
    if rounds > round_limit:
        report = form.error if objective == "survive" else form.warn
        report(
            f"nobody can {objective} for {rounds} rounds when round_limit is {round_limit}; "
            "lower objective_rounds or raise round_limit"
        )
    return rounds


def _party_points(form: Form, pieces: Pieces, catalogue: Catalogue) -> int:
    points: int = PARTY_POINTS.stated(form) or catalogue.tuning.party_points
    cheapest = min((hero.points for hero in catalogue.heroes.values()), default=0)
    if pieces.deploy and points < cheapest:
        form.error(f"party_points is {points}, too few for any hero; make it at least {cheapest}")
    return points


def _salvos(form: Form) -> int:
    stated = form.properties.get("fire_support")
    if whole_number(stated) is None and (granted := truth(stated)) is not None:
        return int(granted)
    return form.whole("fire_support", 0, _MOST_SALVOS) or 0
