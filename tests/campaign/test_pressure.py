"""What neglecting the links, waiting, losing and falling cost a company."""

import pytest

from game.rules.campaign import commands as order
from game.rules.campaign import theatre
from game.rules.campaign.circumstances import Circumstances
from game.rules.campaign.clock import next_growth
from game.rules.campaign.commands import OnChart, OnField
from game.rules.campaign.forces import defenders
from game.rules.campaign.sites import prospect
from game.rules.campaign.war import Orbit
from game.rules.ground import commands as ground
from game.rules.sea.commands import Bombard, Sail
from game.rules.sea.towns.budget import budget
from tests.campaign import saga
from tests.campaign.saga import FORT, HOME, Saga
from tests.campaign.test_files import errors
from tests.campaign.test_links import fort, rout
from tests.campaign.test_story import CONCEDE, trigger
from tests.content.sketching import piece

HARD_FORT = saga.SCRIPT.replace(
    "[battles.sky]",
    """hardships = [
    { until = "breach", text = "Walls.", levels = 1, forces = 100, wounds = 50 },
    { until = "orbit", text = "Eyes.", levels = 2, salvos = 1 },
]
[battles.sky]""",
)


@pytest.mark.parametrize(
    ("shelled", "aloft", "levels"),
    [(False, False, [4, 4, 4]), (True, False, [3, 3]), (False, True, [2, 2, 2]), (True, True, [1, 1])],
)
def test_a_hardship_lasts_until_its_link_is_used_and_is_forecast_as_it_is_met(
    tmp_path, shelled, aloft, levels
):
    game = Saga(saga.write(tmp_path, script=HARD_FORT))
    if shelled:
        game.with_luck(OnChart(Bombard(game.company.flagship, FORT)), lambda: not fort(game).buildings)
    if aloft:
        game.state.progress.orbit = Orbit(1)
    progress = game.view.progress
    foretold = defenders(progress, "fort", prospect(game.view, progress.site("fort")))
    game.storm()
    assert [unit.character.level for unit in game.state.field.fighters(2)] == levels
    assert [one.level for one in foretold] == levels
    field = game.state.field
    assert [unit.hp == unit.build.hp for unit in field.fighters(1)] == [shelled] * 2
    game.give(OnField(ground.EndTurn()))
    salvo, sky = field.catalogue.tuning.salvo, progress.script.sky
    assert (field.salvos.get(2) == 1 and (salvo.strength, salvo.shells) == (sky.strength, sky.rate)) != aloft


def test_a_hardship_that_nothing_could_end_and_an_errand_off_the_chart_are_reported(tmp_path):
    (found,) = errors(saga.write(tmp_path, script=HARD_FORT.replace('orbit = "sky"', 'closing = ["sky"]')))
    assert "battles.fort.hardships[1]" in found and "a chapter with an orbit" in found
    (found,) = errors(saga.write(tmp_path, 'errands = [{ name = "Far", at = [40, 0] }]'))
    assert "errands[0].at" in found and "off the map" in found


def test_the_next_growth_is_the_one_that_comes(tmp_path):
    grow, ease = '{ do = "strengthen", levels = 1 }', '{ do = "strengthen", levels = -1 }'
    more = trigger("chapters.one", 'when = "round"\nround = 3', grow)
    more += trigger("chapters.one", 'when = "round"\nround = 2\nif = [{ is = "orbit" }]', grow)
    more += trigger("chapters.one", 'when = "round"\nround = 9', ease)
    game = Saga(saga.write(tmp_path, more))
    for _ in range(2):
        assert next_growth(Circumstances.seen_in(game.view)).round == 3
        assert game.view.progress.terms_of("fort").levels == 0
        game.next_round()
    assert game.view.progress.terms_of("fort").levels == 1
    assert next_growth(Circumstances.seen_in(game.view)) is None


@pytest.mark.parametrize(("more", "pays"), [("", True), ("war_cost = 100", False)])
def test_waiting_brings_no_gold_where_the_war_takes_the_taxes(tmp_path, more, pays):
    game = Saga(saga.write(tmp_path, more))
    gold = game.view.gold
    assert bool(budget(game.view.chart.world, 1).net) == pays
    game.next_round(), game.next_round()
    assert (game.view.gold > gold) == pays
    assert budget(game.state.world, 2).net > 0


@pytest.mark.parametrize(("gold", "durability"), [(0, 1), (100, 0)])
def test_a_wrecked_flagship_is_patched_for_nothing_only_if_it_cannot_be_paid_for(tmp_path, gold, durability):
    game = Saga(saga.write(tmp_path, "war_cost = 100", ship=HOME))
    world = game.state.world
    world.factions[1].gold, world.ship(game.company.flagship).durability = gold, 0
    game.next_round()
    assert game.state.world.ship(game.company.flagship).durability == durability


@pytest.mark.parametrize("way_out", [CONCEDE, OnField(ground.Flee(0))])
def test_a_battle_that_is_given_up_earns_no_experience(tmp_path, way_out):
    game = Saga(saga.write(tmp_path))
    game.give(order.Bench(1, benched=True)), game.storm()
    game.state.field.units[0].experience = 50
    game.give(way_out)
    assert not game.state.fight and game.company.party[0].character.experience == 0


def test_an_injury_is_beyond_gold_and_time_and_two_victories_mend_it(tmp_path):
    sites = [piece("site", 0, row, name=f"Cove {row}", map="fort.tmx") for row in (0, 2, 3)]
    game = Saga(saga.write(tmp_path, "", *sites, ship=HOME))
    coves = [site.battle for site in game.view.progress.landmarks.sites if site.town is None]
    game.storm(coves[0])
    mara = game.state.field.units[0]
    game.fell(mara)
    rout(game)
    game.give(order.Heal(0)), game.next_round()
    injuries = [game.company.party[0].wounds]
    assert theatre.check(game.view, order.Heal(0)).code == "injured"
    for cove in coves[1:]:
        game.storm(cove)
        assert game.state.field.units[0].hp == mara.build.hp - injuries[-1]
        rout(game)
        game.give(order.Heal(0)), game.next_round()
        injuries.append(game.company.party[0].wounds)
    assert injuries[0] == mara.build.hp * 2 // 5 and 0 == injuries[2] < injuries[1] < injuries[0]


def lessons(*deeds):
    return [f'{{ do = "lesson", text = "{deed}", until = "{deed}" }}' for deed in deeds]


def waiting(game):
    return [lesson.text for lesson in game.view.scene.lessons]


def test_a_lesson_is_not_set_for_what_the_player_has_done_unasked(tmp_path):
    more = trigger("chapters.one", 'when = "round"\nround = 2', *lessons("hire", "end_turn", "lift"))
    game = Saga(saga.write(tmp_path, more, ship=HOME))
    game.give(order.Hire("mage")), game.next_round()
    assert waiting(game) == ["end_turn", "lift"]


def test_a_lesson_makes_way_when_the_player_runs_ahead_of_it_or_leaves_it_undone(tmp_path):
    more = trigger("chapters.one", 'when = "start"', *lessons("lift", "port", "hire", "scan"))
    game = Saga(saga.write(tmp_path, more))
    game.give(OnChart(Sail(game.company.flagship, HOME)))
    assert waiting(game) == ["hire", "scan", "lift"]
    for _ in range(4):
        assert game.view.lesson.text == "hire"
        game.next_round()
    assert waiting(game) == ["scan", "lift", "hire"]
