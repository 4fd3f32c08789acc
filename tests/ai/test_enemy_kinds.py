"""The stock enemies: each differs from the rest, is met somewhere, and is played as its text says."""

import pytest

from game.ai.ground.levels import POLICIES
from game.ai.policy import decided
from game.content.folders import MAPS
from game.content.ground.catalogue import load_catalogue
from game.content.theatres import load_map
from game.rules.core.dice import Dice
from game.rules.ground import events as ev
from game.rules.ground.battle import View
from game.rules.ground.combat.aim import aim
from game.rules.ground.combat.threat import Threats
from game.rules.ground.commands import EndTurn, Use
from tests.boards import Scripted, board, give, unit

STOCK = load_catalogue()


def enemy_turn(state):
    events = [*give(state, EndTurn())]
    while state.battle.turn == 2 and not state.battle.outcome:
        events += give(state, decided(POLICIES["normal"](View(2, state.battle), Dice.seeded(1))))
    return events


def test_no_enemy_is_only_numbers():
    kinds = STOCK.enemies.values()
    tricks = [(kind.traits, kind.spells, STOCK.weapons[kind.weapons[0]].effects) for kind in kinds]
    assert all(map(any, tricks)) and len(set(tricks)) == len(tricks)


def test_every_enemy_is_met_in_the_story_but_the_ember_thrones_own_boss():
    charts = (*(MAPS / "campaign").glob("*.tmx"), MAPS / "ground" / "ember-throne.tmx")
    fields = [path for path in charts if "units.tsx" in path.read_text(encoding="utf-8")]
    met = {one.kind for path in fields for one in load_map(path).scenario.placements}
    assert met >= set(STOCK.enemies)


@pytest.mark.parametrize(
    ("kind", "picture", "power"),
    [
        ("surgeon", "A . . . Y . X", "stitch"),
        ("houndmaster", "A . . . . Y X", "sound_horn"),
        ("lugworm", "A . ~ ~ . Y X", "burrow"),
        ("bombardier", "A . . # . Y X", "lob_shell"),
    ],
)
def test_the_computer_uses_an_enemys_power(kind, picture, power):
    state = board(picture, catalogue=STOCK, A="knight", X=kind, Y="ogre")
    unit(state, "Y").hp //= 2
    assert power in [event.power for event in enemy_turn(state) if isinstance(event, ev.Used)]


def test_a_keg_runner_that_is_pushed_goes_off_among_its_friends():
    state = board("A X . . Y", catalogue=STOCK, A="knight", X="keg_runner", Y="ogre")
    state.dice = Scripted(1, 100, 8)
    give(state, Use(0, "bash", (1, 0)))
    knight, ogre = unit(state, "A"), unit(state, "Y")
    assert not unit(state, "X").fighting and ogre.hp < ogre.build.hp and knight.hp == knight.build.hp


@pytest.mark.parametrize("kind", ["shieldbearer", "fencer"])
def test_a_second_attacker_answers_a_wall_and_a_fencer(kind):
    def blow(picture):
        state = board(picture, catalogue=STOCK, A="knight", B="knight", X=kind, Y="raider")
        aimed = aim(state.battle, unit(state, "A"), unit(state, "X"))
        return aimed.damage_range()[0], not aimed.odds.counter

    assert blow("A X B\n. Y .") > blow("A X . B\n. Y . .")


def test_the_threat_of_a_burrower_reaches_under_water():
    state = board(". . A . ~ ~ ~ . . . X", catalogue=STOCK, A="knight", X="lugworm")
    threats = Threats(state.battle, unit(state, "A"))
    assert threats.damage((2, 0)) > 0 == threats.damage((1, 0))


def test_the_smelter_queen_melts_the_floor_and_opens_vents_once_she_is_exhausted():
    def ground_after_her_mark(stamina):
        state = board(". A . . . . X", catalogue=STOCK, A="duelist", X="smelter")
        unit(state, "X").stamina = stamina
        enemy_turn(state)
        give(state, EndTurn())
        return state.battle.field[1, 0].terrain

    assert ground_after_her_mark(90) == "crust"
    assert ground_after_her_mark(0) == "vent"
