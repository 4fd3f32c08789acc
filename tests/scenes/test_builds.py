import pygame

from game.rules.ground.combat.reach import reach_of
from game.scenes.campaign.chart import Chart
from game.scenes.campaign.company import Camp
from game.scenes.campaign.outfitter import off_duty
from tests.campaign import saga
from tests.scenes.campaigner import open_saga, ready, war


def test_a_veteran_is_hired_for_points_and_brings_its_perks_ashore(player):
    player.press("ground", "build", "perk sentinel")
    assert "points" in player.controls["perk shieldmate"].why_not
    player.press(
        "start again", "close", "member 2", "dismiss", "member 0", "build", "perk headlong", "start again"
    )
    assert player.controls["perk shieldmate"].why_not
    player.press("perk sentinel", "perk shieldmate")
    player.press("close")
    player.press("land")
    knight = player.scene.view.battle.units[0].character
    assert (knight.level, knight.perks) == (3, ("sentinel", "shieldmate"))


def test_two_people_start_with_veterans(player):
    player.press("ground", "hotseat")
    player.press("land")
    assert all(unit.character.perks for unit in player.scene.view.battle.units)


def test_a_hireling_is_trained_equipped_renamed_and_dismissed(player, tmp_path):
    script = saga.SCRIPT.replace('"Finn" }', '"Finn" }, { kind = "mage", level = 6 }')
    open_saga(player, tmp_path, script=script, ship=saga.HOME)
    ready(player, Chart)
    player.press(
        "company",
        "member 2",
        "builds",
        "perk thunderclap",
        "perk static_charge",
        "perk kindling",
        "perk sure_hand",
    )
    player.press("close", "trinket", "gear bottled_gale")
    player.press("close", "weapon", "gear rime_staff")
    player.press("close", "rename")
    player.wait(2)
    player.post(pygame.TEXTINPUT, text="Bo")
    player.wait()
    player.press("accept")
    mage = war(player).company.party[2].character
    assert (mage.name, mage.weapon, mage.trinket, len(mage.perks)) == ("Bo", "rime_staff", "bottled_gale", 4)
    player.press("dismiss", "Let them go")
    assert len(war(player).company.party) == 2


def test_each_waiting_level_takes_one_press_and_a_hero_can_be_put_off(player, tmp_path, on_screen):
    others = '{ kind = "mage", level = 2 }, { kind = "knight", level = 3 }, { kind = "ranger", level = 2 }'
    script = saga.SCRIPT.replace('"Finn" }', f'"Finn" }}, {others}')
    script = script.replace('map = "fort.tmx"', 'map = "fort.tmx"\ncamp = true')
    open_saga(player, tmp_path, 'opening = ["fort"]', script=script)
    ready(player, Camp)
    player.press("level up", "next hero")
    learnt = []
    for _ in range(4):
        player.key("return")
        learnt.append([len(one.character.perks) for one in war(player).company.party[2:]])
    assert learnt == [[0, 1, 0], [0, 2, 0], [0, 2, 1], [1, 2, 1]]
    player.key("return")
    ready(player, Camp)
    assert "level up" not in player.controls


def test_a_heros_sheet_gives_a_bows_own_range_whatever_the_weather_of_the_first_field(tmp_path):
    path = saga.write(tmp_path)
    saga.field(tmp_path, weather="fog")
    game = saga.Saga(path)
    battle, finn = off_duty(game.view, game.company.party[1].character)
    assert reach_of(battle, finn).cells == battle.weapon(finn).range > battle.catalogue.weathers["fog"].sight
