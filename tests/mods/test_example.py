"""The example mod does what its files say."""

import pytest
from msgspec.structs import replace

from game.api import Game
from game.content.drafts.starters import STARTERS
from game.content.folders import MAPS, MODS
from game.content.ground.catalogue import catalogue_with
from game.content.lands.catalogue import load_catalogue as lands
from game.content.lands.files import asset, theme_place
from game.content.mods.choice import use_exactly
from game.content.mods.pictures import modded
from game.content.reports import reports
from game.content.theatres import load_map
from game.content.voyage import catalogue as voyage_data
from game.render.figures import FOLDER, figure
from game.render.ground.materials import surface_of
from game.render.sound import files_of
from game.render.vessels import VESSELS
from game.rules.ground.commands import Use
from tests.boards import Scripted, board, give, pass_turns, unit
from tests.mods.making import mod

EXAMPLE = MODS / "lamplighters"
SHORT_VOYAGE = f"""
title = "Short"
company = {{ party = [{{ kind = "knight" }}], ship = {{ name = "Tub", cards = ["round_shot"] }} }}
battles.last = {{ title = "Last", rival = "barnaby" }}

[chapters.only]
title = "Only"
prologue = [{{ do = "captain" }}]
route.seas = ["pond"]
route.stops.event = 3
route.dangers = [{{ points = 9, fleet = {{ poker = 1 }}, prizes = ["relic"] }}]

[seas.pond]
name = "Pond"
lands = ["lamplit"]
garrison = ["snuffer"]
rivals = ["barnaby"]
boards = ['{MAPS / "fleet" / "mirror.tmx"}']
boss = "last"
"""


@pytest.fixture(scope="module")
def catalogue():
    return catalogue_with((EXAMPLE,))


def test_it_has_no_fault_and_its_own_pictures_and_sounds():
    assert [(report.errors, report.warnings) for report in reports(EXAMPLE)] == [((), ())] * 2
    for stock in (FOLDER / "lamplighter-2.png", VESSELS / "chart" / "lightship.png"):
        assert modded(stock).is_relative_to(EXAMPLE) and modded(stock).name == stock.name
    assert files_of("beacon") == [EXAMPLE / "sounds" / "beacon.ogg"]
    assert asset(theme_place(lands().land("lamplit").theme), (EXAMPLE,)).is_relative_to(EXAMPLE)
    wings = {figure("snuffer", 2).frame("idle", "se", step / 5).image.size for step in range(4)}
    assert len(wings) > 1


def test_its_map_has_its_units_and_blends_its_terrains():
    use_exactly([EXAMPLE])
    scenario = load_map(EXAMPLE / "maps" / "beacon-point.tmx").scenario
    assert {"lamplighter", "snuffer"} <= {one.kind for one in scenario.placements}
    assert {"glowmoss", "coals"} <= {
        surface_of(lands().land(scenario.land), one) for one in scenario.field.plots
    }


def test_beacon_slows(catalogue):
    state = board("A . . X", catalogue=catalogue, A="lamplighter", X="raider")
    before = state.battle.speed(unit(state, "X"))
    give(state, Use(0, "beacon", (3, 0)))
    pass_turns(state)
    assert state.battle.speed(unit(state, "X")) == before - 2


def test_kindle_heals_again_in_the_next_turn(catalogue):
    state = board("A B . X", catalogue=catalogue, A="lamplighter", B="knight", X="raider")
    unit(state, "B").hp = 1
    give(state, Use(0, "kindle", (1, 0)))
    pass_turns(state, 2)
    assert unit(state, "B").hp == 1 + 6 + 4


def test_sear_breaks_armour_and_strengthens_its_caster(catalogue):
    state = board("A . . X", catalogue=catalogue, A="lamplighter", X="pikeman")
    before, state.dice = state.battle.armour_value(unit(state, "X")), Scripted(30)
    give(state, Use(0, "sear", (3, 0)))
    assert state.battle.armour_value(unit(state, "X")) == max(0, before - 3) < before
    assert [condition.name for condition in unit(state, "A").conditions] == ["blazing"]


@pytest.mark.parametrize(("terrain", "change"), [("glowmoss", 4), ("coals", -5)])
def test_its_ground_heals_or_hurts(catalogue, terrain, change):
    state = board("A . . X", catalogue=catalogue, A="knight", X="raider")
    field, unit(state, "A").hp = state.battle.field, 10
    state.battle.field = field.with_plot((0, 0), replace(field[0, 0], terrain=terrain))
    pass_turns(state, 2)
    assert unit(state, "A").hp == 10 + change


def test_its_captain_gives_his_order_with_its_card():
    game = Game.duel("barnaby", "isolde", seed=1, ai={2: "easy"}, mods=["lamplighters"])
    while (duel := game.view()["duel"]) is None:
        game.play(game.commands()[0])
    slot = [card["kind"] for card in duel["attacker"]["cards"]].index("signal_lamp")
    game.play(next(one for one in game.commands() if one.get("slot") == slot and one.get("order")))
    played = next(event for event in game.events() if event["type"] == "CardPlayed")
    assert played["card"]["name"] == "Signal Lamp" and played["order"]


def test_its_ship_is_bought_and_sailed(tmp_path):
    STARTERS["sea"]().write(tmp_path / "chart.tmx")
    rich = mod(tmp_path / "rich", {"data/sea/tuning.toml": "starting_gold = 1000"})
    game = Game.new(tmp_path / "chart.tmx", ai={2: "easy"}, mods=["lamplighters", rich])
    game.play(next(one for one in game.commands() if one["type"] == "BuyShip" and one["kind"] == "lightship"))
    game.play({"type": "EndTurn"})

    def lightship():
        return next(ship for ship in game.view()["world"]["ships"] if ship["kind"] == "lightship")

    before = lightship()
    game.play(next(one for one in game.commands() if one["type"] == "Sail" and one["ship"] == before["id"]))
    assert lightship()["cell"] != before["cell"]


def test_its_captain_relic_and_event_appear_in_a_voyage(tmp_path):
    never = '{ is = "relic", relic = "storm_lantern", not = true }'
    others = "\n".join(f"{name}.if = [{never}]" for name in voyage_data.catalogue_with(()).events)
    calm = mod(tmp_path, {"data/voyage/events.toml": others, "voyage.toml": SHORT_VOYAGE})
    game = Game.new(calm / "voyage.toml", seed=1, mods=["lamplighters", calm])

    def choose(words):
        while game.commands()[0]["type"] != "Choose":
            game.play(game.commands()[0])
        answers = [answer["text"] for answer in game.view()["progress"]["pages"][0]["choice"]["answers"]]
        game.play({"type": "Choose", "answer": answers.index(words)})

    choose("Old Barnaby")
    choose("Wait for the tide, and take him off.")
    company = game.view()["company"]
    assert (company["captain"], company["relics"]) == ("barnaby", ["storm_lantern"])
    assert company["party"][-1]["character"]["kind"] == "lamplighter"
