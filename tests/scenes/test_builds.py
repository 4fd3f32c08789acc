import pygame

from game.scenes.campaign.chart import Chart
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
