"""Choices and the story's own duels, by mouse and keys."""

from game.scenes.campaign.bout import BoutHand
from game.scenes.campaign.briefing import Briefing
from game.scenes.campaign.chart import Chart
from game.scenes.campaign.choice import ChoicePage
from tests.scenes import chooser, hints
from tests.scenes.campaigner import open_saga, ready, war


def test_what_came_of_an_answer_stays_up_until_it_has_been_read(player, tmp_path, on_screen):
    open_saga(player, tmp_path, f'[[chapters.one.triggers]]\nwhen = "start"\nthen = [{chooser.TOLL}]')
    ready(player, ChoicePage)
    player.key("return")
    assert not war(player).progress.decisions
    gold = war(player).gold
    player.key("2")
    player.wait(20)
    said = on_screen()
    assert "Finn is lost" in said and "−10 gold" in said and "Spyglass" in said
    assert ("It holds." in said) == ("−3 hull" in said) != ("It parts." in said)
    player.key("1", "return")
    ready(player, Chart)
    assert war(player).gold == gold - 10 and not player.app.notices


def test_an_answer_that_brings_only_what_its_card_showed_needs_no_second_press(player, tmp_path):
    chooser.open_with(player, tmp_path, chooser.TOLL.replace("price = 80", "price = 8"))
    ready(player, ChoicePage)
    player.key("1")
    player.until_in(Briefing)
    assert war(player).gold == 42


def test_a_seventh_captain_is_on_the_next_page_and_a_dear_answer_says_why_it_is_closed(player, tmp_path):
    chooser.open_with(player, tmp_path, '{ do = "captain" }', chooser.TOLL, more=chooser.many_captains(7))
    ready(player, ChoicePage)
    player.press("more answers", "answer 7")
    ready(player, ChoicePage)
    assert war(player).company.captain == "extra6"
    assert player.controls["answer 1"].why_not == "It costs 80 gold, and you have 50."
    player.press("answer 1")
    assert len(war(player).progress.decisions) == 1
    assert hints.ask(player).startswith("Choose")


def test_a_duel_is_briefed_fought_and_debriefed_with_the_relics_that_acted(player, tmp_path, on_screen):
    chooser.open_with(player, tmp_path, '{ do = "reward", relics = ["kettle"] }', chooser.ODDS)
    player.until_in(Briefing)
    assert "+2 power Powder +1 level to the enemy's cards" in on_screen()
    player.press("onward")
    ready(player, BoutHand)
    assert hints.ask(player).startswith("Fight with")
    for _ in chooser.fight(player):
        assert hints.ask(player)
    assert "Kettle: mends 1 hull" in on_screen()
    assert war(player).page.result.battle == "crab"
