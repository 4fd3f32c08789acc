"""Crossing a generated sea: the pursuit, the stops, and what the company carries between them."""

import pytest
from msgspec.structs import replace

from game.ai.ground.errands import calls_to_arms
from game.content.games import load_game
from game.content.generators.fields import landform_of
from game.content.reports import reports
from game.content.voyage.catalogue import VOYAGE
from game.content.voyage.inspection import check_seas
from game.content.voyage.landings import generated_field
from game.content.voyage.routes import FIGHTS, lay_out
from game.content.voyage.seas import with_seas
from game.match.campaign import SPEC
from game.reading.findings import Findings
from game.rules.campaign import cues, events
from game.rules.campaign.commands import (
    Bench,
    Choose,
    Continue,
    GiveUp,
    Hire,
    InDuel,
    InOrbit,
    LevelUp,
    OnField,
    SailTo,
)
from game.rules.campaign.cues import Advantage, Reward, Toll
from game.rules.campaign.feats import feats_earned
from game.rules.campaign.legality import check
from game.rules.campaign.port import price_of
from game.rules.campaign.pursuit import on_arrival, ways_from
from game.rules.campaign.voyage import Stops
from game.rules.core.dice import Dice
from game.rules.duel.commands import ChooseHand
from game.rules.fleet import commands as fleet
from game.rules.ground.builds import perk_choices
from game.rules.ground.commands import Concede, EndTurn, Ready
from tests.campaign import crossing, saga
from tests.campaign.crossing import Crossing


def play_out(game):
    """The battle, by `normal` on both sides."""
    while game.state.fight and not game.state.progress.pages:
        game.match.seats |= {1: "normal", 2: "normal"}
        game.match.think()
    return game.read()


def win_ashore(game):
    game.give(OnField(Ready()))
    game.fell(*game.state.field.fighters(2))
    return game.give(OnField(EndTurn()))


@pytest.mark.parametrize("seed", range(12))
def test_every_stop_can_be_reached_and_no_course_visits_all(seed):
    kinds = Stops(landing=2, duel=2, orbit=1, port=2, event=5).kinds
    layout, ways = lay_out(kinds, Dice.seeded(seed))
    assert sorted(layout) == sorted(kinds) and "port" not in layout[:3]
    assert {to for onward in ways for to in onward} == set(range(3, 13))
    assert all(to // 3 == at // 3 + 1 for at, onward in enumerate(ways) for to in onward)
    assert all(len(set(layout[at : at + 3])) > 1 for at in range(0, 12, 3))
    assert any(layout[at] in FIGHTS for at in range(3, 12))


def test_sailing_abeam_costs_a_day_and_cannot_be_done_without_one():
    game = Crossing()
    game.state.progress.passage = replace(game.passage, track=(1,))
    assert ways_from(game.view.progress, (1,)) == dict.fromkeys(game.stops[1].onward, 0) | {0: 1, 2: 1}
    assert check(game.view, SailTo(6)).code == "no_way_there"
    game.give(SailTo(0))
    assert game.passage.lead == 0
    game = Crossing()
    game.state.progress.passage = replace(game.passage, track=(1,), lead=0)
    assert check(game.view, SailTo(0)).code == "pursuit_too_close"


@pytest.mark.parametrize(("delay", "first", "caught"), [(0, "fort", 0), (1, "hunter", 1)])
def test_the_pursuit_catches_a_company_that_comes_to_the_boss_without_a_day_in_hand(delay, first, caught):
    game = Crossing()
    game.happen(Toll(days=delay))
    foreseen = on_arrival(game.view.progress, game.stops[-1]).terms_of("fort")
    game.call_at("boss")
    assert (game.state.fight.battle, game.passage.caught, game.passage.lead) == (first, caught, 0)
    assert game.view.progress.terms_of("fort") == foreseen and foreseen.levels == caught


def test_a_victory_pays_its_gold_and_offers_unlike_rewards_of_which_one_is_taken():
    game = Crossing()
    game.call_at("landing")
    win_ashore(game)
    offers = [one.then for one in game.view.page.choice.answers]
    assert len(offers) == 3 == len(set(map(str, offers)))
    assert {one[0].gold for one in offers[:2]} == {11, 22}
    assert {one.text for one in game.view.page.choice.answers[:2]} == {"Purse", "Fat"}
    game.give(Choose(0))
    assert game.view.gold == 100 + 40 + offers[0][0].gold
    assert game.match.pending().about == "route"


def test_a_lost_landing_costs_a_day_and_a_lost_party_or_boss_ends_the_voyage():
    game = Crossing()
    game.call_at("landing")
    game.give(OnField(Ready()), OnField(Concede()))
    assert (game.passage.lead, game.state.progress.outcome) == (0, None)
    game = Crossing()
    game.call_at("landing")
    game.give(OnField(Ready()))
    game.fell(*game.state.field.fighters(1))
    game.give(OnField(EndTurn()))
    assert game.state.progress.outcome.reason == "all_hands"
    game = Crossing()
    game.call_at("boss")
    game.give(OnField(Ready()), OnField(Concede()))
    assert game.state.progress.outcome.winner == 2


def test_withdrawing_from_orbit_costs_a_day_against_another_commander_than_ones_own():
    game = Crossing()
    game.call_at("orbit")
    assert len(set(game.state.board.commanders.values())) == 2
    game.give(InOrbit(fleet.Concede()))
    assert (game.passage.lead, game.state.progress.outcome) == (0, None)


@pytest.mark.parametrize("won", [True, False])
def test_only_a_routes_party_lands_and_the_rest_are_healed_by_its_victory(won):
    game = Crossing()
    game.happen(Reward(recruits=(cues.Recruit(kind="mage"),) * 2), Toll(wounds=50))
    game.give(Bench(1, True))
    game.call_at("landing")
    assert game.state.fight.party == (0, 2, 3)
    game = Crossing()
    game.happen(Reward(recruits=(cues.Recruit(kind="mage"),) * 2), Toll(wounds=50))
    game.call_at("landing")
    assert game.state.fight.party == (0, 1, 2)
    win_ashore(game) if won else game.give(OnField(Ready()), OnField(Concede()))
    assert [bool(one.wounds) for one in game.company.party] == [True, True, True, not won]


def test_a_chart_chapter_keeps_its_maps_points_in_a_campaign_that_has_a_route(tmp_path):
    route = crossing.SCRIPT[crossing.SCRIPT.index("[prizes") :].replace("chapters.one", "chapters.two")
    route = route.replace(', { do = "battle", battle = "hunter" }', "")
    ship = '[company.ship]\ncards = ["fireship"]\n'
    game = saga.Saga(saga.write(tmp_path, f'next = "two"\n{ship}{route}'))
    assert game.state.progress.story.crossings
    written = load_game(tmp_path / "fort.tmx").scenario.party_points
    assert game.state.progress.ground("fort").scenario.party_points == written


def test_a_battles_leader_ends_it_by_falling_and_an_alarm_rouses_him(tmp_path):
    script = saga.SCRIPT.replace('map = "fort.tmx"', 'map = "fort.tmx"\nleader = "Grim"\nalarmed = true')
    game = saga.Saga(saga.write(tmp_path, script=script))
    game.storm()
    battle = game.state.field
    (grim,) = (one for one in battle.units if one.role == "leader")
    assert grim.character.name == "Grim" and calls_to_arms(battle, 2)
    assert battle.scenario.briefing == "Over the wall."
    game.fell(grim)
    game.give(OnField(EndTurn()))
    assert game.state.progress.results[-1].reason == "slay"


@pytest.mark.parametrize(
    ("battle", "line", "fault"),
    [("fort", 'leader = "Grimm"', '"Grim"'), ("sky", "alarmed = true", "only a ground battle")],
)
def test_check_finds_a_leader_who_is_not_there_and_an_alarm_in_orbit(tmp_path, battle, line, fault):
    script = saga.SCRIPT.replace(f"[battles.{battle}]", f"[battles.{battle}]\n{line}")
    (report,) = reports(saga.write(tmp_path, script=script))
    (error,) = report.errors
    assert f"battles.{battle}.{line.split()[0]}" in str(error) and fault in str(error)


def test_beating_the_last_boss_wins_and_earns_feats_that_giving_up_does_not():
    game = Crossing()
    game.call_at("boss")
    win_ashore(game)
    assert game.match.pending().winner == 1 and "landfall" in feats_earned(game.view)
    game = Crossing()
    game.give(GiveUp())
    assert game.match.pending().winner == 2 and "landfall" not in feats_earned(game.view)


def test_a_duels_damage_lasts_and_a_sunk_ship_ends_the_voyage():
    game = Crossing()
    game.happen(Toll(hull=4))
    game.call_at("duel")
    assert game.view.bout.scenario.attacker.combatant.durability == 16
    play_out(game)
    assert game.company.damage > 4
    game = Crossing()
    game.happen(Toll(hull=19), Advantage(what="card_levels", by=-9))
    game.call_at("duel")
    play_out(game)
    assert game.state.progress.outcome.reason == "sunk"


def test_a_port_sells_and_a_perk_is_free_anywhere():
    game = Crossing()
    game.happen(Reward(experience=80))
    perk = perk_choices(game.view.progress.story.ground_data, game.company.party[0].character)[0]
    assert check(game.view, Hire("mage")).code == "not_in_port"
    game.give(LevelUp(0, perk))
    game.call_at("port")
    full = price_of(game.view, Hire("mage"))
    game.happen(Advantage(what="discount", by=50))
    game.give(Hire("mage"), Continue())
    assert (game.view.gold, len(game.company.party)) == (100 - full // 2, 3)
    assert game.match.pending().about == "route"


def test_an_event_happens_once():
    game = Crossing()
    for _ in range(12):
        game.happen(cues.Happen())
    titles = [page.title for page in game.state.progress.pages]
    assert len(titles) == len(set(titles)) == len(game.passage.events) > 0


def test_a_company_without_ships_sails_past_a_fight_for_orbit():
    game = Crossing()
    game.company.fleet = ()
    assert [page.kind for page in game.call_at("orbit")] == ["talk"]
    assert game.match.pending().about == "route"


def test_a_relic_comes_aboard_once_and_acts_when_its_conditions_hold():
    game = Crossing()
    game.happen(Reward(relics=("gun", "log")), Reward(relics=("gun",)))
    assert game.company.advantages == (Advantage(what="salvos", by=2, name="Gun"),)
    game.call_at("port")
    game.give(Continue())
    assert game.view.gold == 100
    game.call_at("port")
    assert game.view.gold == 105 and events.RelicActed("log") in game.match.events(1)


def test_a_relics_traits_and_pack_are_lent_for_a_battle_and_not_kept():
    plain, game = Crossing(), Crossing()
    game.happen(Reward(relics=("mail",)))
    for one in (plain, game):
        one.call_at("landing")
    hero = game.state.field.units[0]
    assert hero.build.hp == plain.state.field.units[0].build.hp + 30 and "rocket" in hero.pack
    hero.hp = 1
    win_ashore(game)
    member = game.company.party[0]
    assert (member.character.perks, member.wounds) == ((), plain.state.field.units[0].build.hp - 1)


def _own(game):
    return game.state.bout.scenario.attacker


MEASURES = {
    "salvos": ("landing", lambda game: len(game.state.fight.batteries), 2),
    "shells": ("landing", lambda game: game.state.field.catalogue.tuning.salvo.shells, 2),
    "weaken": ("landing", lambda game: game.state.fight.vigour, -2),
    "card_levels": ("duel", lambda game: _own(game).aboard[0].level.total, 2),
    "power": ("duel", lambda game: _own(game).combatant.power, 2),
    "armour": ("duel", lambda game: _own(game).combatant.armour, 2),
    "sabotage": ("duel", lambda game: game.state.bout.scenario.defender.combatant.durability, -1),
    "command_points": ("orbit", lambda game: game.state.board.scenario.command_points_of(1), 2),
}


@pytest.mark.parametrize("what", MEASURES)
def test_an_advantage_changes_its_battle(what):
    kind, measure, change = MEASURES[what]
    plain, game = Crossing(), Crossing()
    game.happen(Advantage(what=what, by=2))
    for one in (plain, game):
        one.happen(Advantage(what="salvos"))
        one.call_at(kind)
    assert measure(game) - measure(plain) == change


def test_jamming_leaves_the_enemy_in_orbit_damaged():
    game = Crossing()
    game.happen(Advantage(what="jamming", by=30))
    game.call_at("orbit")
    game.match.seats[1] = "normal"
    while not (theirs := [one for one in game.state.board.units if one.side == 2]):
        game.match.think()
    assert [one.condition.hull for one in theirs] == [70]


def test_an_advantage_for_one_battle_is_kept_for_a_battle_in_which_it_counts():
    game = Crossing()
    kept, used = (Advantage(what=what, until="battle") for what in ("power", "salvos"))
    game.happen(kept, used)
    game.call_at("landing")
    win_ashore(game)
    assert game.company.advantages == (kept,)


def test_the_foe_in_a_duel_sees_no_cards_that_are_not_played():
    game = Crossing()
    game.call_at("duel")
    game.give(InDuel(ChooseHand((0, 1, 2))))
    assert game.match.view(2).bout.scenario.attacker.aboard == ()
    assert game.match.view(2).company is None


@pytest.fixture(scope="module")
def stock():
    return load_game(VOYAGE).scenario


def test_the_stock_voyage_has_three_seas_in_other_lands_with_garrisons_that_can_be_reached(stock):
    story = with_seas(stock, 5).story
    assert len({one.sea for one in story.crossings.values()}) == 3
    assert len(story.script.relics) >= 30 and len(story.script.events) >= 40
    generated = {name: one.scenario for name, one in story.grounds.items() if name.startswith("generated/")}
    assert len(generated) == 6
    forms = [landform_of(int(name.split("/")[2]), name.split("/")[1]) for name in generated]
    assert forms[0] != forms[1] and len(set(forms)) >= 4
    findings = Findings()
    check_seas(story, VOYAGE, findings)
    assert not findings.errors
    name, field = next(iter(generated.items()))
    assert generated_field(name).scenario.field == field.field
    assert list(SPEC.rules.flaws(SPEC.open(replace(stock, story=story), 5))) == []


def test_a_seed_gives_the_same_sea_whatever_has_been_unlocked(tmp_path):
    written = load_game(saga.write(tmp_path, script=crossing.SCRIPT)).scenario
    same, other = with_seas(replace(written, feats=("landfall",)), 1), with_seas(written, 2)
    assert same.story.crossings == crossing.scenario().story.crossings != other.story.crossings


def test_check_names_the_seas_of_a_seed(tmp_path):
    (report,) = reports(saga.write(tmp_path, script=crossing.SCRIPT), 7)
    assert not report.errors and report.summary.endswith("seed 7 crosses Pond")


def test_check_finds_a_generated_garrison_that_cannot_be_walked_to():
    story, findings = crossing.scenario().story, Findings()
    name, ground = next(one for one in story.grounds.items() if one[0].startswith("generated/"))
    at_sea = replace(
        ground.scenario, placements=(replace(ground.scenario.placements[0], kind="harpy", cell=(0, 0)),)
    )
    check_seas(replace(story, grounds={name: replace(ground, scenario=at_sea)}), VOYAGE, findings)
    assert ["cannot walk to all" in one.message for one in findings.errors] == [True]
