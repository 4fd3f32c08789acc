"""That giving a battle up gains nothing, and that a last battle cannot be tried without hope."""

import pytest
from msgspec.structs import replace

from game.rules.campaign import commands as order
from game.rules.campaign.commands import InOrbit, OnField
from game.rules.campaign.defeats import defeats_to_spare
from game.rules.campaign.forces import defenders
from game.rules.campaign.sites import prospect
from game.rules.fleet import commands as fleet
from game.rules.ground import commands as ground
from tests.campaign import saga
from tests.campaign.saga import Saga
from tests.campaign.test_files import errors
from tests.campaign.test_links import MILITIA
from tests.campaign.test_story import CONCEDE, trigger

FLEE = (OnField(ground.Flee(0)), OnField(ground.Flee(1)))
STRIKE_COLOURS = InOrbit(fleet.Concede())


def with_keys(battle, keys):
    return saga.SCRIPT.replace(f"[battles.{battle}]", f"[battles.{battle}]\n{keys}")


def assets(game):
    """Of each, more is better for the player."""
    progress, party = game.view.progress, game.company.party
    landing = prospect(game.view, progress.site("fort"))
    foes = defenders(progress, "fort", landing)
    return {
        "gold": game.view.gold,
        "health": -sum(one.wounds for one in party),
        "experience": sum(one.character.experience for one in party),
        "finds": sum(len(one.character.finds) for one in party),
        "time": -game.state.world.round,
        "setbacks": -progress.setbacks,
        "breach": landing.breached,
        "enemy health": -landing.vigour,
        "enemy numbers": -len(foes),
        "enemy level": -min(one.level for one in foes),
    }


@pytest.mark.parametrize(
    ("keys", "price"),
    [
        ("optional = true\nretry = { levels = 1, forces = 50 }", {"enemy level", "enemy numbers"}),
        ("", {"setbacks"}),
    ],
)
@pytest.mark.parametrize(("way_out", "toll"), [([CONCEDE], {"health", "experience"}), (FLEE, set())])
def test_a_landing_that_is_given_up_leaves_the_company_worse_off_and_better_in_nothing(
    tmp_path, keys, price, way_out, toll
):
    game = Saga(saga.write(tmp_path, "war_cost = 100", MILITIA, script=with_keys("fort", keys)))
    game.company.party = tuple(
        replace(one, character=replace(one.character, experience=10)) for one in game.company.party
    )
    before = assets(game)
    game.storm()
    game.fell(game.state.field.units[-1])
    game.state.field.units[0].experience = 50
    game.give(*way_out)
    game.next_round()
    after = assets(game)
    assert not [name for name in before if after[name] > before[name]]
    assert {name for name in before if after[name] < before[name]} == {"time", *price, *toll}


def test_conceding_in_orbit_does_not_call_up_another_commander(tmp_path):
    game = Saga(saga.write(tmp_path))
    game.give(order.Lift())
    first = game.state.board.commanders[2]
    game.give(STRIKE_COLOURS), game.next_round(), game.give(order.Lift())
    assert game.state.board.commanders[2] == first


def last_battle(tmp_path, keys):
    ally = trigger(
        "battles.sky", 'when = "start"', '{ do = "reinforce", units = [{ kind = "manta", side = 1 }] }'
    )
    script = with_keys("sky", keys).replace('orbit = "sky"', 'opening = ["sky"]')
    return Saga(saga.write(tmp_path, ally, script=script))


def test_a_salvaged_fleet_comes_back_as_it_went_without_the_ships_that_were_lent(tmp_path):
    game = last_battle(tmp_path, "salvage = true")
    went = game.company.fleet
    ours = [unit for unit in game.state.board.units if unit.side == 1]
    assert len(ours) == len(went) + 1
    ours[0].condition = replace(ours[0].condition, hull=10)
    game.give(STRIKE_COLOURS)
    assert game.company.fleet == went and game.state.progress.setbacks == 1


def test_the_last_attempt_loses_the_war_with_setbacks_to_spare(tmp_path):
    game = last_battle(tmp_path, "attempts = 2")
    assert defeats_to_spare(game.view.progress, "sky") == 1
    game.give(STRIKE_COLOURS)
    assert defeats_to_spare(game.view.progress, "sky") == 0 and not game.state.progress.outcome
    game.give(order.Continue(), STRIKE_COLOURS)
    progress = game.state.progress
    assert progress.outcome.winner == 2 and progress.setbacks < progress.terms.setbacks


def test_attempts_at_an_optional_battle_and_a_shown_variable_that_is_never_set_are_reported(tmp_path):
    (found,) = errors(saga.write(tmp_path, script=with_keys("sky", "optional = true\nattempts = 1")))
    assert "battles.sky" in found and "remove optional or attempts" in found
    (found,) = errors(saga.write(tmp_path, '[variables.trust]\nname = "Trust"'))
    assert "variables.trust" in found and "never set" in found
