"""The time of day and the weather in words, with the weather's rules."""

from game.content.ground.match_options import HOURS
from game.rules.ground.battle import Battle
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.combat.reach import reach_of
from game.rules.ground.commands import Action, CallSalvo, Strike, Use
from game.rules.ground.effects import Afflict, Ignite
from game.rules.ground.scenario import Scenario
from game.rules.ground.sky import FAIR, Weather
from game.words import tr


def summary(catalogue: Catalogue, scenario: Scenario) -> str:
    """Nothing for a clear day."""
    weather = catalogue.weathers.get(scenario.weather, FAIR)
    named = rules(weather) or [tr(weather.name)] * (weather is not FAIR)
    return " · ".join([tr(HOURS[scenario.time_of_day])] * (scenario.time_of_day != "day") + named)


def rules(weather: Weather) -> list[str]:
    """Each short enough for a line of a panel."""
    return [*_of_fire(weather), *_of_sight(weather)]


def in_full(weather: Weather) -> list[str]:
    more = tr("Height still adds to a shot’s range, and what is lobbed flies as far as ever.")
    return [f"{rule}." for rule in rules(weather)] + [more] * bool(weather.sight)


def about_order(battle: Battle, order: Action) -> list[str]:
    """The rules that bear on it."""
    if not isinstance(order, Strike | Use | CallSalvo):
        return []
    catalogue, unit, weather = battle.catalogue, battle.units[order.unit], battle.weather
    if isinstance(order, CallSalvo):
        effects, cells, sighted = catalogue.tuning.salvo.blast.effects, battle.field.width, True
    else:
        power = order.power if isinstance(order, Use) else ""
        means = catalogue.power(power) if power else battle.weapon(unit)
        effects, cells = means.effects, means.range
        sighted = reach_of(battle, unit, power).manner in ("missile", "spell")
    burning = catalogue.tuning.field.fire_condition
    fiery = any(
        isinstance(one, Ignite) or (isinstance(one, Afflict) and one.condition == burning) for one in effects
    )
    shortened = sighted and weather.shortened(cells) < cells
    return [f"{rule}." for rule in _of_fire(weather) * fiery + _of_sight(weather) * shortened]


def _of_fire(weather: Weather) -> list[str]:
    return [tr("{weather}: nothing catches fire", weather=tr(weather.name))] * weather.quenches


def _of_sight(weather: Weather) -> list[str]:
    if not weather.sight:
        return []
    return [tr("{weather}: shots and spells reach {cells}", weather=tr(weather.name), cells=weather.sight)]
