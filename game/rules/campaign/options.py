"""What can be done, and what it would come to."""

from collections.abc import Iterator

from game.rules.campaign import commands as order
from game.rules.campaign.legality import check
from game.rules.campaign.port import in_port, needs_no_port, offers, price_of
from game.rules.campaign.sites import open_sites, prospect
from game.rules.campaign.sky import aim_strike, check_strike_ready
from game.rules.campaign.war import View
from game.rules.core.choices import Choices, by_kind
from game.rules.duel import theatre as duel_rules
from game.rules.fleet import theatre as fleet_rules
from game.rules.ground import theatre as ground_rules
from game.rules.sea import theatre as sea_rules
from game.rules.sea.fog import visible_cells
from game.rules.sea.forecast import Quote


def options(view: View) -> list[Choices[order.Command]]:
    """All but giving up. A theatre's own options are wrapped one for one."""
    found: list[tuple[order.Command, ...]] = []
    if view.field:
        found = [tuple(map(order.OnField, one.commands())) for one in ground_rules.options(view.field)]
    elif view.board:
        found = [tuple(map(order.InOrbit, one.commands())) for one in fleet_rules.options(view.board)]
    elif view.bout:
        found = [tuple(map(order.InDuel, one.commands())) for one in duel_rules.options(view.bout)]
    elif view.chart:
        found = [tuple(map(order.OnChart, one.commands())) for one in sea_rules.options(view.chart)]
    inner = [Choices(choices) for choices in found if choices and not check(view, choices[0])]
    return inner + own_options(view)


def own_options(view: View) -> list[Choices[order.Command]]:
    """Those that no theatre has by itself."""
    return by_kind(command for command in _candidates(view) if not check(view, command))


def forecast(view: View, command: order.Command) -> object:
    """None for a command that would be refused, or that has nothing to foretell."""
    if check(view, command):
        return None
    match command:
        case order.OnChart() if view.chart:
            return sea_rules.forecast(view.chart, command.command)
        case order.OnField() if view.field:
            return ground_rules.forecast(view.field, command.command)
        case order.InOrbit() if view.board:
            return fleet_rules.forecast(view.board, command.command)
        case order.InDuel() if view.bout:
            return duel_rules.forecast(view.bout, command.command)
        case order.Land() if site := view.progress.site(command.battle):
            return prospect(view, site)
        case order.OrbitalStrike():
            return aim_strike(view, command.cell)
    if isinstance(command, order.Purchase):
        price = price_of(view, command)
        return Quote(price, view.gold - price)
    return None


def _candidates(view: View) -> Iterator[order.Command]:
    yield from (order.Continue(), order.Delegate(), order.SkipLesson(), order.SkipLesson(every=True))
    if view.page and view.page.choice:
        yield from map(order.Choose, range(len(view.page.choice.answers)))
    if view.fight or view.page:
        return
    if crossing := view.progress.crossing:
        yield from map(order.SailTo, range(len(crossing.stops)))
    if view.company:
        ashore = in_port(view)
        yield from (one for one in offers(view) if ashore or needs_no_port(view, one))
        yield from map(order.Dismiss, range(len(view.company.party)))
        yield from (order.Bench(place, not member.benched) for place, member in enumerate(view.company.party))
    if chart := view.chart:
        yield order.Lift()
        yield from (order.Land(site.battle) for site in open_sites(view))
        yield from (order.ShiftFlag(ship.id) for ship in chart.fleet)
        if not check(view, order.Scan((0, 0))):
            yield from map(order.Scan, chart.world.chart.cells())
        if not check_strike_ready(view):
            yield from map(order.OrbitalStrike, sorted(visible_cells(chart)))
