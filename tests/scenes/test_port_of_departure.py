"""The screens before and after a game on the chart."""

import pytest

from game.match.spec import PERSON
from game.rules.sea.commands import Attack, Concede
from game.rules.sea.launch import launch
from game.rules.sea.sailing.ship import Stowed
from game.scenes import map_pages
from game.scenes.hand_over import HandOver
from game.scenes.sea.chart_scene import ChartScene
from game.scenes.sea.debrief import Debrief
from game.scenes.sea.how_to_play import HowToPlay
from game.scenes.sea.setup import Setup
from tests.scenes.port_calls import Call, opening


@pytest.fixture
def setup(player, monkeypatch):
    monkeypatch.setattr("game.scenes.sea.map_preview._LARGEST_PAINTED", 0)
    player.app.push(Setup(player.app))
    player.wait()


def test_a_newcomer_sets_sail_with_one_key(player):
    player.app.push(Setup(player.app))
    player.wait()
    player.key("return")
    assert isinstance(player.scene, ChartScene)
    assert player.scene.match.people == [1]


@pytest.mark.parametrize("by_keys", [False, True])
def test_each_of_four_seats_is_a_person_or_a_level(player, setup, by_keys):
    Call(player, by_keys).press("map four-winds", "seat 2 easy", "seat 4 person", "sail")
    assert isinstance(player.scene, HandOver)
    assert player.scene.session.match.seats == {0: "wild", 1: PERSON, 2: "easy", 3: "normal", 4: PERSON}


def test_somebody_has_to_play(player, setup):
    player.press("seat 1 easy", "sail")
    assert player.controls["sail"].why_not == "Give at least one side to a person."


def test_a_broken_chart_does_not_shut_the_others(player, monkeypatch, tmp_path):
    broken = tmp_path / "torn.tmx"
    broken.write_text("<map")
    sound = map_pages.offered_maps("sea")[0]
    monkeypatch.setattr(map_pages, "offered_maps", lambda theatre: [broken, sound])
    player.app.push(Setup(player.app))
    player.wait()
    assert player.controls["sail"].why_not == ""
    player.press("map torn")
    assert player.controls["sail"].why_not == "This chart cannot be played."


def test_the_primer_opens_and_closes(player, setup):
    player.key("f1")
    assert isinstance(player.scene, HowToPlay)
    player.press("close")
    assert isinstance(player.scene, Setup)


def test_the_debrief_counts_a_duel_for_both_sides_and_leads_to_the_next_chart(player):
    state = opening()
    ours, theirs = state.world.fleet(1)[0], launch(state.world, 2, "galleon", (6, 3))
    ours.cell, ours.cards = (5, 3), (Stowed("drakes_breath", 2),) * 3
    theirs.cards = (Stowed("chain_shot", 2),) * 3
    call = Call(player, by_keys=False)
    call.at(state, "prices")
    match = call.match
    match.give(Attack(ours.id, theirs.id))
    while match.pending().about != "turn":
        match.give(match.spec.rules.options(match.view(match.pending().side))[0].commands()[0])
    match.give(Concede())
    player.key("escape")
    player.scene.look_again()
    player.until_in(Debrief)
    player.wait()
    won, lost = player.scene.tallies[1], player.scene.tallies[2]
    assert (won.duels_won, won.colour_won, lost.duels_lost, lost.colour_rounds) == (1, 3, 1, 3)
    assert won.plunder == lost.plundered > 0
    assert won.damage_dealt == lost.damage_taken > 0
    assert player.scene.verdict() == "Defeat"
    player.press("faction 2")
    assert player.scene.side == 2
    player.key("e")
    assert isinstance(player.scene, Setup)
