"""When one step both wins and loses, when a victory must wait, and whose unit a trigger means."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from game.ai.ground.errands import errand_of
from game.content.games import load_game
from game.content.reports import reports
from game.rules.campaign import cues, namesakes
from game.rules.campaign.commands import Bench, InOrbit, Lift, OnChart, OnField
from game.rules.campaign.events import ChartEvent, FieldEvent, OrbitEvent
from game.rules.campaign.nesting import board_state
from game.rules.fleet import commands as fleet
from game.rules.fleet import events as fleet_events
from game.rules.fleet.battle import Salvo
from game.rules.fleet.combat.integrity import Integrity
from game.rules.fleet.combat.losses import damage
from game.rules.fleet.play import Play
from game.rules.ground import commands as ground
from game.rules.ground import events as ground_events
from game.rules.sea import commands as sea
from game.rules.sea import events as sea_events
from tests.campaign import saga
from tests.campaign.saga import Saga
from tests.campaign.test_links import deploy_fleets, told
from tests.campaign.test_story import END, said, say, trigger
from tests.content.sketching import piece, raider, sketch

WIN, LOSE = '{ do = "win" }', '{ do = "lose" }'
WAVE = '{ do = "reinforce", units = [{ kind = "raider", at = [5, 3], count = 2 }] }'
ESCORTS = '{ do = "reinforce", units = [{ kind = "flail" }] }'
GUARD = OnField(ground.Guard(0))


def fall(name, side=None):
    return f'when = "fall"\nname = "{name}"' + ("" if side is None else f"\nside = {side}")


def ashore(folder, *triggers, pieces=(), more="", **stated):
    path = saga.write(folder, more + "".join(trigger("battles.fort", *one) for one in triggers))
    saga.field(folder, *pieces, **stated)
    game = Saga(path)
    game.storm()
    return game


def named(game, name, side):
    return next(one for one in game.state.field.fighters(side) if one.character.name == name)


def results(game):
    return [(result.won, result.reason) for result in game.state.progress.results]


def aloft(folder, *triggers, theirs="poker = 1"):
    script = saga.SCRIPT.replace("poker = 1", theirs)
    game = Saga(saga.write(folder, "".join(trigger("battles.sky", *one) for one in triggers), script=script))
    game.give(Lift())
    deploy_fleets(game)
    return game


def craft(game, model, side):
    return next(one for one in game.state.board.on_board(side) if one.model == model)


def destroy(game, model, side):
    damage(Play(board_state(game.state)), craft(game, model, side), 10**8, "laser")


def sail_on(game):
    """An order in orbit, after which the battle is judged."""
    ship = game.state.board.on_board(1)[0]
    game.give(InOrbit(fleet.Move((ship.id,), (ship.cell[0], ship.cell[1] + 1))))


def test_a_ward_whose_death_leaves_everyone_else_in_the_zone_has_not_been_saved(tmp_path):
    game = ashore(tmp_path, (fall("Finn"), LOSE), pieces=[piece("goal", 1, 0, 1, 4)], objective="reach")
    mara = named(game, "Mara", 1)
    game.give(OnField(ground.Move(mara.id, (1, mara.cell[1]))))
    game.fell(named(game, "Finn", 1))
    game.give(GUARD)
    assert results(game) == [(False, "story")]
    assert [one.outcome.winner for one in told(game, FieldEvent, ground_events.Ended)] == [2]
    assert game.company.party[0].character.experience == 0


def test_a_zone_too_small_for_everyone_is_not_reached_without_the_ward(tmp_path):
    game = ashore(tmp_path, (fall("Finn"), LOSE), pieces=[piece("goal", 1, 1)], objective="reach")
    game.give(OnField(ground.Move(0, (1, 1))))
    assert results(game) == []
    game.give(OnField(ground.Move(0, (2, 3))), OnField(ground.Move(1, (1, 1))))
    assert results(game) == [(True, "reach")]


def test_the_ai_leaves_a_small_zone_to_the_ward(tmp_path):
    game = ashore(tmp_path, (fall("Finn"), LOSE), pieces=[piece("goal", 1, 1)], objective="reach")
    field = game.state.field
    assert [errand_of(field, unit).zone for unit in field.fighters(1)] == [(), ((1, 1),)]


@pytest.mark.parametrize("order", [1, -1])
def test_of_a_win_and_a_loss_in_one_step_the_loss_counts_and_the_win_gives_nothing(tmp_path, order):
    spoils = (fall("Grim"), say("Hurrah."), '{ do = "reward", gold = 99 }', WIN)
    game = ashore(tmp_path, *[spoils, (fall("Finn"), LOSE)][::order])
    gold = game.view.gold
    game.fell(named(game, "Grim", 2), named(game, "Finn", 1))
    assert said(game.give(GUARD)) == []
    assert (results(game), game.view.gold) == ([(False, "story")], gold)


def test_a_win_does_not_save_a_party_that_falls_with_the_enemy(tmp_path):
    game = ashore(tmp_path, (fall("Grim"), WIN))
    game.fell(named(game, "Grim", 2), *game.state.field.fighters(1))
    game.give(END)
    assert results(game) == [(False, "rout")]


def test_a_win_by_the_last_enemys_fall_still_chooses_the_next_chapter(tmp_path):
    more = '[chapters.two]\ntitle = "Two"\nchart = "chart.tmx"\n'
    game = ashore(tmp_path, (fall("Grim"), '{ do = "win", next = "two" }'), more=more)
    game.fell(*game.state.field.fighters(2))
    game.give(GUARD)
    assert game.state.progress.chapter_id == "two"


@pytest.mark.parametrize(("command", "turn"), [(GUARD, 1), (END, 2)])
def test_the_last_enemys_fall_brings_the_next_wave_and_the_turn_goes_on(tmp_path, command, turn):
    game = ashore(tmp_path, (fall("Grim"), WAVE))
    game.fell(*game.state.field.fighters(2))
    game.give(command)
    field = game.state.field
    assert (len(field.fighters(2)), field.turn, told(game, FieldEvent, ground_events.Ended)) == (2, turn, [])
    assert [one.side for one in told(game, FieldEvent, ground_events.TurnBegan)] == [1, 2][:turn]
    game.fell(*field.fighters(2))
    game.give(END)
    assert results(game) == [(True, "rout")]


def test_an_objective_met_as_enemies_arrive_waits_until_those_are_beaten(tmp_path):
    chief = raider(4, 3, name="Chief", role="leader")
    game = ashore(tmp_path, (fall("Chief"), WAVE), pieces=[chief], objective="slay", round_limit=1)
    game.fell(named(game, "Chief", 2))
    game.give(GUARD, END, END)
    assert (results(game), game.view.scene.objective) == ([], "Defeat the newcomers.")
    game.fell(*game.state.field.units[-2:])
    game.give(GUARD)
    assert results(game) == [(True, "slay")]


def test_rounds_that_have_been_survived_are_final_unless_a_new_goal_follows(tmp_path):
    terms = {"objective": "survive", "objective_rounds": 1, "round_limit": 1}
    game = ashore(tmp_path, ('when = "round"\nround = 2', WAVE), **terms)
    game.give(END, END)
    assert results(game) == [(True, "survive")]
    onward = '{ do = "objective", text = "Now win.", goal = "rout" }'
    game = ashore(tmp_path, ('when = "round"\nround = 2', WAVE, onward), **terms)
    game.give(END, END)
    assert (results(game), len(game.state.field.fighters(2))) == ([], 4)
    assert told(game, FieldEvent, ground_events.TurnBegan)[-1] == ground_events.TurnBegan(1, 2)


def test_a_lone_maps_second_phase_is_fought_too(tmp_path):
    (tmp_path / "boss.toml").write_text(f"[[triggers]]\n{fall('Grim')}\nthen = [{WAVE}]")
    game = Saga(saga.field(tmp_path, triggers="boss.toml"))
    game.give(OnField(ground.Ready()))
    game.fell(*game.state.field.fighters(2))
    game.give(GUARD)
    assert len(game.state.field.fighters(2)) == 2


def test_in_orbit_a_ship_that_must_live_and_dies_with_the_last_enemy_loses(tmp_path):
    game = aloft(tmp_path, (fall("petrel"), LOSE))
    destroy(game, "petrel", 1), destroy(game, "poker", 2)
    sail_on(game)
    assert results(game) == [(False, "story")]


def test_in_orbit_the_last_ships_fall_brings_the_next(tmp_path):
    game = aloft(tmp_path, (fall("poker"), ESCORTS))
    destroy(game, "poker", 2)
    sail_on(game)
    assert (results(game), [one.model for one in game.state.board.reserve(2)]) == ([], ["flail"])
    assert told(game, OrbitEvent, fleet_events.Ended) == []


def test_in_orbit_a_round_whose_salvos_bring_on_the_next_ship_is_followed_by_another(tmp_path):
    game = aloft(tmp_path, (fall("poker"), ESCORTS))
    ship, target = craft(game, "petrel", 1), craft(game, "poker", 2)
    rack = next(one.slot for one in game.view.register.models["gannet"].weapons if one.salvos)
    Play(board_state(game.state)).set_integrity(target, Integrity(1, 0, 1))
    fired = {"side": 1, "unit": ship.id, "model": "gannet", "craft": 12, "slot": rack, "origin": ship.cell}
    game.state.board.salvos.append(Salvo(id=1, target=target.id, distance=1, locked=True, **fired))
    game.give(InOrbit(fleet.EndRound()), InOrbit(fleet.EndRound()))
    assert (target.station, results(game), game.state.board.round) == ("destroyed", [], 2)


@pytest.mark.parametrize(
    ("side", "effect", "meant"), [(None, WIN, 2), (None, LOSE, 1), (1, WIN, 1), (2, LOSE, 2)]
)
def test_a_model_that_both_fleets_have_means_one_sides(tmp_path, side, effect, meant):
    game = aloft(tmp_path, (fall("petrel", side), effect), theirs="poker = 1, petrel = 1")
    destroy(game, "petrel", 3 - meant)
    sail_on(game)
    assert results(game) == []
    destroy(game, "petrel", meant)
    game.give(InOrbit(fleet.EndTurn()))
    assert results(game) == [(effect == WIN, "story")]


def test_a_hero_is_not_taken_for_the_enemy_of_the_same_name(tmp_path):
    game = ashore(tmp_path, (fall("Grim"), WIN))
    finn = named(game, "Finn", 1)
    finn.character = replace(finn.character, name="Grim")
    game.fell(finn)
    game.give(GUARD)
    assert results(game) == []


def test_an_enemy_who_must_be_spared_needs_no_side(tmp_path):
    game = ashore(tmp_path, (fall("Grim"), LOSE))
    game.fell(named(game, "Grim", 2))
    game.give(GUARD)
    assert results(game) == [(False, "story")]


def test_a_place_is_entered_by_the_side_that_the_trigger_names(tmp_path):
    game = ashore(tmp_path, ('when = "enter"\nat = [2, 3]\nwithin = 1\nside = 2', LOSE))
    game.give(OnField(ground.Move(0, (1, 3))), END)
    assert results(game) == []
    game.give(OnField(ground.Move(3, (3, 3))))
    assert results(game) == [(False, "story")]


@pytest.mark.parametrize("order", [1, -1])
def test_a_chapter_that_is_won_and_lost_in_one_step_is_lost(tmp_path, order):
    both = [trigger("chapters.one", 'when = "round"\nround = 2', effect) for effect in (WIN, LOSE)]
    game = Saga(saga.write(tmp_path, "".join(both[::order])))
    game.next_round()
    assert game.match.pending().winner == 2


def test_a_win_does_not_save_a_chapter_whose_chart_is_lost(tmp_path):
    game = Saga(saga.write(tmp_path, trigger("chapters.one", fall("Gull"), WIN)))
    game.give(OnChart(sea.Concede()))
    assert game.match.pending().winner == 2


def at_sea(folder, triggers, victim, **stated):
    """A lone chart, on which a lucky shell sinks the victim."""
    (folder / "own.toml").write_text(triggers)
    pieces = [piece("unit", 0, 0, kind="ironclad", side=1), victim, *stated.pop("more", ())]
    stated |= {"theatre": "sea", "at_war": True, "triggers": "own.toml"}
    game = Saga(sketch(folder, ["......"] * 4, pieces=pieces, tiles={".": {"terrain": "sea"}}, **stated))
    ours, theirs = (next(one for one in game.state.world.ships if one.cell == at) for at in ((0, 0), (1, 0)))
    theirs.durability = 1
    game.give(Bench(0, benched=True))  # any step, so that the record has the damage
    game.with_luck(OnChart(sea.Bombard(ours.id, (1, 0))), lambda: not game.state.world.ship(theirs.id))
    return game


def test_a_faction_whose_last_ship_calls_up_another_is_not_out(tmp_path):
    then = '[{ do = "reinforce", units = [{ kind = "sloop", at = [5, 3] }] }]'
    victim = piece("unit", 1, 0, name="Hulk", kind="sloop", side=2)
    game = at_sea(tmp_path, f"[[triggers]]\n{fall('Hulk')}\nthen = {then}", victim)
    world = game.state.world
    assert (game.match.pending().about, len(world.fleet(2)), world.at_war(1, 2)) == ("turn", 1, True)
    assert told(game, ChartEvent, sea_events.FactionOut | sea_events.GameEnded) == []


def test_a_monster_that_the_quarrys_death_calls_up_is_the_new_quarry(tmp_path):
    then = '[{ do = "reinforce", units = [{ kind = "kraken", side = 0, at = [5, 3] }] }]'
    victim, rival = (
        piece("spawn", 1, 0, name="Calf", kind="serpent"),
        piece("unit", 5, 0, kind="sloop", side=2),
    )
    triggers = f"[[triggers]]\n{fall('Calf')}\nthen = {then}"
    game = at_sea(tmp_path, triggers, victim, more=[rival], objective="slay", quarry="Calf")
    assert (game.match.pending().about, game.state.world.scenario.quarry) == ("turn", "Kraken")


@pytest.mark.parametrize(
    ("battle", "when", "level", "words"),
    [
        ("sky", fall("petrel"), "warnings", "say whose, with side = 2"),
        ("fort", fall("Grim", 1), "warnings", 'nobody of side 1 is "Grim"; make it 2'),
        ("fort", fall("Grim", 3), "errors", "make it one of 1, 2"),
        ("fort", 'when = "enter"\nat = [0, 0]\nside = 0', "errors", "make it one of 1, 2"),
    ],
)
def test_check_asks_whose_unit_is_meant(tmp_path, battle, when, level, words):
    script = saga.SCRIPT.replace("poker = 1", "petrel = 1")
    (report,) = reports(saga.write(tmp_path, trigger(f"battles.{battle}", when, WIN), script=script))
    (fault,) = getattr(report, level)
    assert words in fault.message


def test_the_storys_falls_all_say_whose_and_its_last_would_mean_the_enemys_flagship_unsaid():
    scenario = load_game(Path(__file__).parents[2] / "maps" / "campaign" / "campaign.toml").scenario
    script = scenario.story.script
    parts = (*script.battles.values(), *script.chapters.values())
    falls = {one.name: one for part in parts for one in part.triggers if isinstance(one, cues.Fall)}
    assert {name: one.side for name, one in falls.items()} == {
        "Fair Copy": 0,
        "Oriel": 1,
        "Nerys": 1,
        **dict.fromkeys(("ashen_crown", "Bilge", "Sump", "long_patience"), 2),
    }
    keel = script.battles["keel"]
    cast = namesakes.in_orbit(
        script, scenario.models.models, keel, cues.arrivals_in(cues.effects_of(keel.triggers))
    )
    assert namesakes.sides_meant(replace(falls["long_patience"], side=None), cast) == {2}
