"""Each figure that is shown beforehand, against what then happens, in whole games with the stock data."""

import re
from collections import Counter
from copy import copy
from functools import partial
from types import SimpleNamespace

import pytest
from msgspec import json
from msgspec.structs import replace

from game.content.folders import MAPS
from game.content.theatres import load_map
from game.match.match import Match
from game.match.sea import SPEC
from game.rules.core.contract import WILD, Decision
from game.rules.sea import chart, theatre
from game.rules.sea import events as ev
from game.rules.sea.commands import (
    Answer,
    Assault,
    Attack,
    Build,
    EndTurn,
    Hurry,
    March,
    Ply,
    Produce,
    Propose,
    Sail,
    Sell,
)
from game.rules.sea.diplomacy.treaty import deal
from game.rules.sea.enemies import enemies_along
from game.rules.sea.forecast import Prospect, Quote
from game.rules.sea.sailing.navigation import course
from game.rules.sea.sailing.ship import Orders
from game.rules.sea.towns.budget import budget
from game.rules.sea.towns.production import buildable, cost_of, outright_price
from game.rules.sea.towns.schedule import schedule, turns_to_finish, turns_to_grow
from game.rules.sea.trade.estimates import best_run
from game.rules.sea.trade.port import port_of
from game.rules.sea.war.assault_odds import AssaultOdds
from game.rules.sea.war.defence import bonus_ashore
from game.rules.sea.war.footpaths import efforts, march_route
from game.rules.sea.war.gunnery import Aim
from game.rules.sea.world import State
from tests.sea.charts import only
from tests.sea.wars import War

CHARTS = {"siege": 30, "crown-strait": 16}
"""With the rounds that are played at most."""


def copied(state):
    return State(state.world.copy(), copy(state.dice))


@pytest.fixture(scope="module")
def steps():
    """The state before each command, the command, and what each side heard of it."""
    played = []
    for name, rounds in CHARTS.items():
        state = SPEC.open(load_map(MAPS / "sea" / f"{name}.tmx").scenario, 2)
        match = Match(SPEC, state, {1: "normal", 2: "normal", 3: "easy", 4: "easy"}, 2, recorded=False)
        while isinstance(pending := match.pending(), Decision) and pending.round <= rounds:
            before = copied(state)
            while not match.think():
                pass
            played.append((before, match.steps[-1], copied(state)))
    return played


@pytest.fixture(scope="module")
def turns(steps):
    """Every third turn of a faction, as it ends."""
    ends = [(state, step.side) for state, step, _ in steps if step.command == EndTurn() and step.side != WILD]
    return ends[::3]


def forecasts(steps, kind):
    for before, step, after in steps:
        if isinstance(told := theatre.forecast(theatre.view(before, step.side), step.command), kind):
            yield told, before.world, step, after.world


def left_alone(state):
    """Nobody has orders, though engineers finish what they have begun. No news or raider comes."""
    state = copied(state)
    state.world.scenario, state.world.contracts = replace(state.world.scenario, contested=False), ()
    state.world.ships = [ship for ship in state.world.ships if not ship.cruise]
    for ship in state.world.ships:
        ship.orders = None
    for troop in state.world.troops:
        troop.bound, troop.automatic = None, False
    return state


def next_turn(state, side):
    events = theatre.apply(state, EndTurn())[side]
    while state.world.turn != side and not state.world.outcome:
        events += theatre.apply(state, EndTurn())[side]
    return events


def test_the_roll_that_is_needed_is_the_one_that_was_shown(steps):
    """The defender is told the true number. Only a barracks in an open town that is no capital is hidden."""
    tried = Counter()
    for told, world, step, _ in forecasts(steps, Aim | AssaultOdds):
        town = world.town_at(step.command.cell)
        if town and "barracks" in town.buildings and not told.bonus.building:
            continue
        heard = [event for events in step.events.values() for event in events]
        rolled = [*only(ev.Assaulted, heard), *(one for one in only(ev.Bombarded, heard) if not one.support)]
        for needed in {event.needed for event in rolled} - {0}:
            assert needed == told.threshold
            tried[type(told), bool(town and town.capital and told.bonus.building == 25)] += 1
    assert tried[Aim, True] and tried[AssaultOdds, True] and tried[Aim, False]


def test_a_salvo_goes_to_what_was_shown_and_does_what_was_shown(steps):
    shots = list(forecasts(steps, Aim))
    for told, _, step, _ in shots:
        (salvo,) = only(ev.Bombarded, step.events[step.side])
        assert (salvo.target, salvo.victim and salvo.victim.id) == (
            told.target,
            told.victim and told.victim.id,
        )
        assert salvo.damage == min(told.most_damage, sum(salvo.rolls) * told.damage)
        assert told.target == "town" or salvo.destroyed == told.at_stake * any(salvo.rolls)
    assert len(shots) > 10


def hurried(steps):
    """One more step, since the players may never hurry anything by themselves."""
    for before, step, _ in steps:
        view = theatre.view(before, step.side)
        for command in (Hurry(town.id) for town in view.world.towns):
            if not theatre.check(view, command):
                theatre.apply(after := copied(before), command)
                return before, SimpleNamespace(side=step.side, command=command), after
    raise AssertionError("no town could ever be hurried")


def test_a_price_is_what_is_paid(steps):
    kinds = set()
    for told, _, step, after in forecasts([*steps, hurried(steps)], Quote):
        assert after.factions[step.side].gold == told.gold_left
        kinds.add(type(step.command).__name__)
    assert {"Buy", "Sell", "Build", "Hurry", "Research", "RepairHull", "RepairCard"} <= kinds


def test_a_duel_deals_and_yields_what_was_shown(steps):
    won, told = 0, None
    for before, step, _ in steps:
        if not before.world.fight:
            told, side = theatre.forecast(theatre.view(before, step.side), step.command), step.side
        for event in only(ev.Reported, step.events[side]) if isinstance(told, Prospect) else ():
            duel, spoils = event.report.duel, event.report.spoils
            rival = duel.other(side)
            for one, other, each in ((side, rival, told.dealt), (rival, side, told.taken)):
                for taken in (past for past in duel.rounds if past.winner == one and past.layer != "yielded"):
                    ours, theirs = taken.gain(one), taken.gain(other)
                    assert taken.damage == max(0, each + ours.damage - theirs.block) + theirs.recoil
            if duel.result.winner == side:
                shown = told.if_beaten if duel.durability(rival) else told.if_sunk
                assert (spoils.experience, spoils.renown) == (shown.experience, shown.renown)
                assert spoils == shown or not told.certain
                won += 1
    assert won > 2


def test_a_round_brings_the_income_that_was_shown(turns):
    for state, side in turns:
        state = left_alone(state)
        view = theatre.view(state, side)
        next_turn(state, side)
        gained = state.world.factions[side].gold - view.faction.gold
        assert gained == budget(view.world, side).net or state.world.outcome


def test_towns_make_and_grow_in_the_turns_that_were_shown(turns):
    compared = 0
    for state, side in turns[::2]:
        state, shown = left_alone(state), {}
        for town in state.world.towns_of(side):
            items = [item for item, why in buildable(state.world, town).items() if not why]
            theatre.apply(state, Produce(town.id, tuple(items[state.world.round % 3 :: 4][-3:])))
        known, left = theatre.view(state, side).world, state.world.scenario.round_limit - state.world.round
        for town in known.towns_of(side):
            shown |= {
                (town.id, item): turn for item, turn in zip(town.queue, schedule(known, town), strict=True)
            }
            shown[town.id, "citizen"] = turns_to_grow(known, town)
        happened, horizon = {}, min(left, 12)
        for turn in range(1, horizon + 1):
            for event in only(ev.Produced | ev.Grew, next_turn(state, side)):
                happened.setdefault((event.town, getattr(event, "item", "citizen")), turn)
        assert happened == {what: turn for what, turn in shown.items() if turn and turn <= horizon}
        compared += len(happened)
    assert compared > 30


def test_a_hurried_item_is_ready_as_the_next_turn_begins(turns):
    hurried = 0
    for state, side in turns:
        state = left_alone(state)
        state.world.factions[side].gold += 2000
        for town in state.world.towns_of(side):
            made = [item for item, why in buildable(state.world, town).items() if not why]
            wonders = [name for name, one in state.world.catalogue.buildings.items() if one.wonder]
            items = [one for one in made if one not in wonders and not outright_price(state.world, town, one)]
            dearest = sorted(items, key=partial(cost_of, state.world.catalogue))[-1:]
            state.world.put_town(replace(town, stock=0))
            theatre.apply(state, Produce(town.id, tuple(dearest)))
        towns = state.world.towns_of(side)
        for town in (one for one in towns if not theatre.check(theatre.view(state, side), Hurry(one.id))):
            theatre.apply(state, Hurry(town.id))
            assert ev.Produced(town.id, town.queue[0]) in next_turn(copied(state), side)
            hurried += 1
    assert hurried > 3


def test_a_run_takes_the_turns_and_makes_the_gold_that_were_shown(steps):
    """Nobody else is at sea, and the market at the far end is as it was last seen."""
    sailed = 0
    calls = [(state, step) for state, step, _ in steps if isinstance(step.command, Sell)]
    for state, step in calls:
        state, side = left_alone(state), step.side
        ship = state.world.ship(step.command.ship)
        state.world.ships, state.world.respawns = [ship], {}
        state.world.troops = [one for one in state.world.army(side) if one.aboard is None]
        view = theatre.view(state, side)
        run = best_run(view, view.world.ship(ship.id), port_of(view.world, ship))
        way = run and course(view, ship, run.town.cell)
        if not run or not ship.durability or None in map(view.world.chart.terrain, way.path):
            continue
        events = [
            event
            for order in (*run.sales, *run.load, run.sail)
            for event in theatre.apply(state, order)[side]
        ]
        for _ in range(run.turns - 1):
            assert ship.cell != run.town.cell
            events += next_turn(state, side)
        assert ship.cell == run.town.cell
        if state.world.town(run.town.id).market == run.town.market:
            for good, crates in ship.cargo.items():
                events += theatre.apply(state, Sell(ship.id, good, crates))[side]
            assert sum(one.gold for one in only(ev.Traded, events)) == run.profit + run.takings
            sailed += 1
    assert sailed > 3


def test_a_march_ends_each_turn_where_it_was_shown_to(turns):
    marched = 0
    for state, side in turns[::2]:
        state = left_alone(state)
        state.world.troops, state.world.wars = state.world.army(side), ()
        view = theatre.view(state, side)
        for troop in [one for one in state.world.troops if one.aboard is None][:1]:
            ground = [cell for cell in efforts(view.world) if not view.world.town_at(cell)]
            routes = [way for cell in ground[::5] if (way := march_route(view, troop, cell))]
            way = max((one for one in routes if one.turns < 5), key=lambda one: one.turns, default=None)
            if way and state.world.round + way.turns <= state.world.scenario.round_limit:
                theatre.apply(state, March(troop.id, way.path[-1]))
                nights = [troop.cell]
                while troop.bound:
                    next_turn(state, side)
                    nights.append(troop.cell)
                assert tuple(nights) == way.nights
                marched += way.turns > 1
    assert marched > 3


def test_no_standing_order_takes_a_unit_near_an_enemy_that_its_side_saw(turns):
    moved = stopped = 0
    for state, side in turns:
        state = left_alone(state)
        goals = [town.cell for town in state.world.towns if town.side != side]
        for ship in state.world.fleet(side):
            ship.orders = Orders(
                max(state.world.waters.cells(state.world.waters.water), key=partial(chart.steps, ship.cell))
            )
        for troop in state.world.army(side):
            troop.bound = goals[troop.id % len(goals)] if troop.aboard is None and goals else None
        known, events = theatre.view(state, side).world, next_turn(state, side)
        for event in only(ev.Sailed | ev.Marched, events):
            unit = known.unit((event.ship if isinstance(event, ev.Sailed) else event.troop).id)
            assert not enemies_along(known, unit, event.path)
            moved += 1
        stopped += sum(one.why == "enemy" for one in only(ev.Halted | ev.Stopped, events))
    assert moved > 10 and stopped > 10


def test_no_view_event_or_refusal_names_a_town_that_the_side_has_never_seen(steps):
    unseen_somewhere = False
    for state, step, after in steps[::25]:
        for side in state.world.scenario.sides:
            view = theatre.view(after, side)
            unseen = [town for town in after.world.towns if not view.world.town(town.id)]
            probes = [Build(town.id, "market") for town in unseen]
            for town in unseen:
                probes += [Sail(ship.id, town.cell) for ship in view.fleet[:1]]
                probes += [Ply(ship.id, (town.id, view.world.towns[0].id)) for ship in view.fleet[:1]]
                probes += [March(troop.id, town.cell) for troop in view.army[:1]]
            told = json.encode(
                [view, step.events[side], [theatre.check(view, one) for one in probes]]
            ).decode()
            for common in (view.world.scenario.briefing, view.world.catalogue, view.world.armoury):
                told = told.replace(json.encode(common).decode(), "")
            assert not [town.name for town in unseen if re.search(rf"\b{re.escape(town.name)}\b", told)]
            unseen_somewhere |= bool(unseen)
    assert unseen_somewhere


@pytest.mark.parametrize("gold", [500, 0])
def test_the_income_counts_deals_that_can_be_paid_for(gold):
    game = War(at_war=False)
    game.world.round = 2  # nobody is paid in the first
    game.lay((8, 1), "road", resource="iron")
    game.give(Propose(deal(2, 1, "iron")), Answer(accept=True))
    if not gold:
        game.tune("port", tax=0)
    game.world.factions[1].gold = gold
    shown, before = [budget(game.view(side).world, side) for side in (1, 2)], game.gold(2)
    game.next_round()
    assert game.gold() - gold == shown[0].net
    assert (shown[0].purchases, shown[1].sales) == (10 if gold else 0, 10)
    assert not gold or game.gold(2) - before == shown[1].net


def test_the_time_of_an_item_counts_the_queue_before_it_and_what_that_builds():
    game = War()
    game.give(Produce(0, ("star_forge",)))
    shown = turns_to_finish(game.view().world, game.town("1"), "frigate")
    game.give(Produce(0, ("star_forge", "frigate")))
    game.next_round(shown - 1)
    assert (game.world.fleet(1), len(only(ev.Appeared, game.next_round()))) == ([], 1)


def test_an_item_for_which_the_army_will_have_no_room_is_shown_as_held_up():
    game = War()
    game.tune("war", most_troops=1)
    game.give(Produce(0, ("militia", "militia", "walls")))
    assert schedule(game.view().world, game.town("1")) == [2, None, None]


def test_the_defence_shown_for_a_cell_counts_its_fortress():
    game = War()
    game.lay((5, 1), "fortress")
    troop, _ = game.put("militia", 1, (4, 1)), game.put("militia", 2, (5, 1))
    assert (
        bonus_ashore(game.world, (5, 1)).total == game.forecast(Assault(troop.id, (5, 1))).bonus.total == 60
    )


def test_the_spoils_shown_for_a_win_that_must_sink_are_those_of_a_sinking():
    game = War("fc.S")
    crab = game.first(WILD)
    crab.durability = 1
    shown = game.forecast(Attack(game.first().id, crab.id)).if_beaten
    assert shown == only(ev.Reported, game.duel(game.first(), crab))[0].report.spoils
