"""A cause in one theatre, and its effect in another."""

import pytest
from msgspec.structs import replace

from game.rules.campaign import commands as order
from game.rules.campaign import theatre
from game.rules.campaign.commands import InOrbit, Land, OnChart, OnField
from game.rules.campaign.company import Vessel
from game.rules.campaign.events import ChartEvent, FieldEvent
from game.rules.campaign.nesting import board_state
from game.rules.core.contract import WILD
from game.rules.core.salvo import cell_threshold
from game.rules.fleet import commands as fleet
from game.rules.fleet.combat.losses import damage, withdraw
from game.rules.fleet.deployment import automatic_deployment
from game.rules.fleet.play import Play
from game.rules.ground import commands as ground
from game.rules.ground.events import ShellFired
from game.rules.sea.commands import Bombard, DeclareWar
from game.rules.sea.events import Bombarded
from game.rules.sea.fog import visible_cells
from tests.campaign import saga
from tests.campaign.saga import FORT, HOME, Saga
from tests.content.sketching import piece

MILITIA = piece("unit", *FORT, kind="militia", side=2)


@pytest.fixture
def game(tmp_path):
    return Saga(saga.write(tmp_path))


def walls(game):
    return [cell for cell in game.state.field.field.cells() if game.state.field.field[cell].obstacle]


def fort(game):
    return game.state.world.town_at(FORT)


def told(game, wrapper, kind, side=1):
    return [
        one.event
        for one in game.match.events(side)
        if isinstance(one, wrapper) and isinstance(one.event, kind)
    ]


def refused(game, command):
    return theatre.check(game.view, command).code


def rout(game):
    game.fell(*game.state.field.fighters(2))
    return game.give(OnField(ground.EndTurn()))


def deploy_fleets(game):
    for _ in range(2):
        board = game.match.view(game.match.pending().side).board
        game.give(InOrbit(automatic_deployment(board)), InOrbit(fleet.Ready()))


def win_orbit(game):
    game.give(order.Lift())
    deploy_fleets(game)
    game.give(InOrbit(fleet.EndRound()), InOrbit(fleet.Concede()))


def test_a_victory_ashore_takes_the_town_and_fills_the_treasury(tmp_path):
    game = Saga(saga.write(tmp_path, "", MILITIA, script=saga.SCRIPT.replace('win = ["fort"]', "")))
    gold = game.view.gold
    game.storm()
    (debrief,) = rout(game)
    assert (debrief.result.won, debrief.result.prize, debrief.result.gold) == (True, "town", 200)
    assert (fort(game).side, game.state.world.troops, game.view.gold) == (1, [], gold + 200)
    assert refused(game, Land("fort")) == "site_closed"


def test_a_raid_opens_the_walls_and_a_ruin_gives_a_recruit(tmp_path):
    saga.field(tmp_path, name="ruin.tmx")
    script = saga.SCRIPT.replace('win = ["fort"]', "").replace('"fort.tmx"', '"fort.tmx"\nprize = "walls"')
    ruin = piece("site", 7, 0, name="Ruin", map="ruin.tmx", recruit="mage")
    game = Saga(saga.write(tmp_path, "", ruin, script=script, ship=(6, 1)))
    game.storm(), rout(game)
    assert (fort(game).side, fort(game).buildings) == (2, ())
    assert refused(game, Land("ruin")) == "already_landed"
    game.next_round(), game.storm("ruin"), rout(game)
    assert [member.character.kind for member in game.company.party] == ["knight", "ranger", "mage"]


def test_a_fortress_shelled_on_the_chart_is_rubble_on_the_field(tmp_path):
    spared, shelled = Saga(saga.write(tmp_path)), Saga(saga.write(tmp_path))
    shelled.with_luck(OnChart(Bombard(shelled.company.flagship, FORT)), lambda: not fort(shelled).buildings)
    assert theatre.forecast(shelled.view, Land("fort")).breached == 100
    spared.storm(), shelled.storm()
    assert (len(walls(spared)), walls(shelled)) == (3, [])
    assert shelled.state.field.field[3, 0].scar == "rubble"


def test_a_breach_object_chooses_the_walls_that_fall(tmp_path):
    path = saga.write(tmp_path)
    saga.field(tmp_path, piece("breach", 3, 1))
    game = Saga(path)
    game.with_luck(OnChart(Bombard(game.company.flagship, FORT)), lambda: not fort(game).buildings)
    game.storm()
    assert walls(game) == [(3, 0), (3, 2)]


def test_a_garrison_shelled_on_the_chart_is_hurt_on_the_field(tmp_path):
    game = Saga(saga.write(tmp_path, "", MILITIA))
    game.state.world.put_town(replace(fort(game), buildings=()))
    game.next_round()
    game.with_luck(
        OnChart(Bombard(game.company.flagship, FORT)), lambda: game.state.world.troops[0].health == 2
    )
    game.storm()
    assert {unit.hp for unit in game.state.field.fighters(2)} == {
        game.state.field.units[-1].build.hp * 66 // 100
    }


def test_a_garrison_hurt_in_a_battle_that_was_fought_out_is_hurt_on_the_chart(tmp_path):
    game = Saga(saga.write(tmp_path, "", MILITIA))
    game.storm()
    game.fell(game.state.field.units[-1], *game.state.field.fighters(1)[1:])
    game.state.field.scenario = replace(game.state.field.scenario, round_limit=1)
    game.give(OnField(ground.EndTurn()), OnField(ground.EndTurn()))
    assert (game.state.world.troops[0].health, fort(game).side, game.state.progress.setbacks) == (2, 2, 1)


def test_a_hero_who_fled_comes_home_whole_and_a_captive_badly_hurt(tmp_path):
    game = Saga(saga.write(tmp_path, "", MILITIA))
    game.storm()
    captive = game.state.field.units[1]
    game.give(OnField(ground.Flee(0)), OnField(ground.Concede()))
    assert [member.wounds for member in game.company.party] == [0, captive.build.hp * 3 // 4]


def test_each_ship_in_range_gives_a_salvo_of_its_own_strength(tmp_path):
    ketch, far = piece("unit", 4, 1, kind="bomb_ketch", side=1), piece("unit", 1, 3, kind="frigate", side=1)
    game = Saga(saga.write(tmp_path, "", ketch, far))
    guns = [game.state.world.catalogue.ships[kind].guns for kind in ("bomb_ketch", "frigate")]
    game.storm()
    assert game.state.field.salvos == {1: 2}
    for unit, gun in enumerate(guns):
        before, tuning = len(told(game, FieldEvent, ShellFired)), game.state.field.catalogue.tuning.salvo
        game.give(OnField(ground.CallSalvo(unit, (2, 3))))
        assert tuning.shells == gun.rate
        assert told(game, FieldEvent, ShellFired)[before].threshold == cell_threshold(
            tuning.base, 0, gun.strength
        )
    assert refused(game, OnField(ground.CallSalvo(0, (2, 3)))) == "no_salvos"


def test_a_landing_needs_the_flagship_near_and_a_war(tmp_path):
    assert refused(Saga(saga.write(tmp_path, ship=(4, 1))), Land("fort")) == "too_far_to_land"
    game = Saga(saga.write(tmp_path, at_war=False))
    assert refused(game, Land("fort")) == "at_peace"
    game.give(OnChart(DeclareWar(2)), Land("fort"))
    assert game.view.field


def test_wounds_and_deaths_outlast_a_battle_and_the_fled_live(tmp_path):
    script = saga.SCRIPT.replace('name = "Finn" }', 'name = "Finn" }, { kind = "mage", name = "Ise" }')
    game = Saga(saga.write(tmp_path, script=script))
    game.storm()
    mara, finn, ise = game.state.field.units[:3]
    ise.hp -= 7
    game.fell(mara, finn)
    (debrief,) = game.give(OnField(ground.Flee(ise.id)))
    assert (debrief.result.fallen, debrief.result.carried_off) == (("Finn",), ("Mara",))
    game.next_round(), game.storm()
    mara, ise = game.state.field.fighters(1)
    assert (ise.character.name, ise.build.hp - ise.hp) == ("Ise", 7 - 2)
    assert mara.hp < mara.build.hp // 2


def test_whoever_is_benched_stays_aboard_and_in_the_company(game):
    game.give(order.Bench(0, benched=True))
    game.storm()
    assert [unit.character.name for unit in game.state.field.fighters(1)] == ["Finn"]
    game.give(OnField(ground.Concede()))
    assert [member.character.name for member in game.company.party] == ["Mara", "Finn"]


def test_the_charts_gold_hires_trains_and_equips_only_in_port(tmp_path):
    assert refused(Saga(saga.write(tmp_path)), order.Hire("mage")) == "not_in_port"
    game = Saga(saga.write(tmp_path, ship=HOME))
    data, mara = game.state.progress.story.ground_data, game.company.party[0]
    game.company.party = (replace(mara, character=replace(mara.character, experience=999), wounds=5),)
    first, second = data.heroes["knight"].weapons[:2]
    perk = (data.heroes["knight"].perks or tuple(data.perks))[0]
    game.give(order.Hire("mage"), order.LevelUp(0, perk), order.Heal(0))
    game.give(order.Equip(0, second), order.Equip(0, first), order.Equip(0, second))
    sword = 30 * data.weapons[second].worth // 100
    assert game.state.world.factions[1].gold == 500 - 6 * data.heroes["mage"].points - 15 - 5 - sword
    game.state.world.ships[0].cell = saga.ROADS
    game.storm()
    mara, mage = game.state.field.fighters(1)
    assert (mara.character.level, mara.character.weapon, mara.hp) == (2, second, mara.build.hp)
    assert mage.character.kind == "mage"


def test_a_fleets_damage_and_losses_last_until_it_is_refitted_and_the_withdrawn_return(tmp_path):
    game = Saga(saga.write(tmp_path, ship=HOME))
    game.give(order.Lift())
    deploy_fleets(game)
    play = Play(board_state(game.state))
    narwhal, petrel, terns = (unit for unit in game.state.board.units if unit.side == 1)
    while narwhal.condition.hull > 60:
        damage(play, narwhal, 500, "laser")
    while terns.craft > 2:
        damage(play, terns, 100, "laser")
    withdraw(play, petrel)
    (debrief,) = game.give(InOrbit(fleet.Concede()))
    assert debrief.result.craft_lost == {"tern": 1}
    assert game.company.fleet[:2] == (Vessel("narwhal", hull=narwhal.condition.hull), Vessel("petrel"))
    game.give(order.Repair(2))
    assert game.view.gold < 500
    game.next_round(), game.give(order.Lift())
    hulls = [(unit.craft, unit.condition.hull) for unit in game.state.board.units]
    assert hulls == [
        (1, narwhal.condition.hull),
        (1, 100),
        (game.view.register.models["tern"].rules.group, 100),
    ]
    assert refused(game, InOrbit(fleet.Reconsider())) == "fleet_is_brought"


def test_a_victory_in_orbit_lets_its_holder_see_the_chart_for_a_turn(tmp_path):
    game = Saga(saga.write(tmp_path, "", piece("unit", 7, 3, kind="sloop", side=2), ship=HOME))
    assert refused(game, order.Scan((7, 3))) == "orbit_not_held"
    win_orbit(game)
    assert len(game.view.chart.world.ships) == 1
    game.give(order.Scan((7, 3)))
    assert len(game.view.chart.world.ships) == 2
    assert refused(game, order.Scan((7, 3))) == "already_scanned"
    game.next_round()
    assert (7, 3) not in visible_cells(game.view.chart)


def test_a_strike_from_orbit_is_a_bombardment_that_breaches_the_field(game):
    win_orbit(game)
    data, aim = game.state.world.catalogue, theatre.forecast(game.view, order.OrbitalStrike(FORT))
    assert (aim.target, aim.strength, aim.rolls) == ("guard", 12, 3)
    game.with_luck(order.OrbitalStrike(FORT), lambda: not fort(game).buildings)
    (salvo,) = told(game, ChartEvent, Bombarded, side=2)
    assert (salvo.shooter, salvo.destroyed, game.state.world.catalogue) == (None, ("coastal_fortress",), data)
    assert theatre.check(game.view, order.OrbitalStrike(FORT)).details == {"rounds": 5}
    game.storm()
    assert walls(game) == []


def test_a_strike_takes_the_walls_and_leaves_the_fortress_to_the_ships(game):
    win_orbit(game)
    game.state.world.put_town(replace(fort(game), buildings=("coastal_fortress", "walls")))
    game.with_luck(order.OrbitalStrike(FORT), lambda: len(fort(game).buildings) == 1)
    assert fort(game).buildings == ("coastal_fortress",)


def test_a_battle_left_to_the_ai_is_played_out_by_the_rules(game):
    game.give(Land("fort"), order.Delegate())
    assert game.match.pending().side == WILD
    game.match.seats[2] = "easy"
    game.match.play_on()
    assert game.view.page.kind == "debrief"
    assert any(isinstance(step.command, OnField) and step.side == WILD for step in game.match.steps[3:])
    assert game.view.page.result.won == (not game.state.field.fighters(2))


def test_ships_cards_damage_and_gold_go_on_to_the_next_chart(tmp_path):
    saga.chart(tmp_path, piece("unit", 1, 3, name="Gift", kind="sloop", side=1), name="next.tmx", ship=(2, 2))
    second = 'next = "two"\n[chapters.two]\ntitle = "Two"\nchart = "next.tmx"\n'
    game = Saga(saga.write(tmp_path, second, piece("unit", 2, 0, name="Wren", kind="galley", side=1)))
    gull = game.state.world.ships[0]
    gull.durability, gull.cards, gull.hand = 5, gull.cards[:1], (0,)
    game.storm()
    assert [page.kind for page in rout(game)] == ["debrief", "chapter_won", "chapter"]
    ships = {ship.name: ship for ship in game.view.chart.fleet}
    assert (set(ships), game.view.gold) == ({"Gull", "Wren", "Gift"}, 700)
    assert (ships["Gull"].cell, ships["Gull"].durability, ships["Gull"].cards) == ((2, 2), 5, gull.cards)
    assert game.company.flagship == ships["Gull"].id


def test_in_conquest_the_owner_defends_each_town_and_orbit_changes_hands(tmp_path):
    saga.write(
        tmp_path,
        "",
        piece("town", 7, 0, side=2, sky_lift=True),
        piece("unit", 7, 4, kind="militia", side=2),
        ship=(6, 3),
    )
    game = Saga(tmp_path / "chart.tmx", conquest=True)
    game.give(Land("seat"))
    assert (game.state.fight.sides, game.match.view(2).field.side) == ((1, 2), 2)
    stock = game.state.progress.ground("seat", game.state.fight.field).scenario
    assert game.state.field.scenario.title == stock.title == "A village"
    assert (
        game.state.field.units[-1].character.level == stock.placements[-1].level + 2
    )  # a troop, three citizens
    game.give(OnField(ground.Concede()), order.Lift())
    assert (game.state.fight.sides, game.match.view(2).board, game.match.view(2).waiting) == (
        (1, WILD),
        None,
        True,
    )
    deploy_fleets(game)
    game.give(InOrbit(fleet.EndRound()), InOrbit(fleet.Concede()), OnChart(saga.EndTurn()), order.Lift())
    assert game.state.fight.sides == (2, 1)
    deploy_fleets(game)
    game.give(InOrbit(fleet.EndRound()), InOrbit(fleet.Concede()))
    assert game.state.progress.orbit.holder == 2
