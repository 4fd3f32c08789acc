"""Properties of whole battles, on random boards with the game's real data."""

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.ground.catalogue import load_catalogue
from game.rules.core.contract import Outcome
from game.rules.core.dice import Dice
from game.rules.core.refusal import Refused
from game.rules.ground import theatre
from game.rules.ground.battle import State
from game.rules.ground.commands import CallSalvo, EndTurn, Flee, Guard, Move, Place, Ready, Strike, Use
from game.rules.ground.terrain.footing import can_stand
from tests.boards import board, give, view

STOCK = load_catalogue()
GROUND = [*'....11234ww~~s""^#-Tooc!&x', '1"', "1o", "2#", "1=", "3=w"]
SEEDS = st.integers(0, 2**32)


def random_battle(seed):
    dice = Dice.seeded(seed)
    cells = [dice.pick(GROUND) for _ in range(42)]
    kinds = {}
    for letter, at in zip("ABCXYZ", (0, 8, 21, 20, 33, 41), strict=True):
        cells[at] = f"{dice.roll(0, 2)}{letter}"
        kinds[letter] = (dice.pick([*STOCK.heroes, *STOCK.enemies]), dice.pick(["attack", "leader"]))
    cells[17] = cells[17].replace("x", "") + "+"
    state = board(
        "\n".join(" ".join(cells[at : at + 7]) for at in range(0, 42, 7)),
        catalogue=STOCK,
        seed=seed,
        objective=dice.pick(["rout", "slay", "destroy", "reach", "survive", "hold"]),
        objective_rounds=5,
        round_limit=8,
        **kinds,
    )
    state.battle.salvos = {1: 1, 2: 1}
    return state


def random_play(state, seed):
    """Yields each command just before it is given."""
    dice = Dice.seeded(seed, 1)
    while not isinstance(theatre.pending(state), Outcome):
        choices = [option.commands() for option in theatre.options(view(state))]
        command = dice.pick(dice.pick([commands for commands in choices if commands]))
        if not isinstance(command, Flee) or dice.roll(1, 10) == 1:
            yield command
            give(state, command)


def frozen(state):
    return msgspec.msgpack.encode(state)


@given(SEEDS)
def test_random_legal_commands_reach_an_end_through_possible_states(seed):
    state = random_battle(seed)
    for _ in random_play(state, seed):
        battle = state.battle
        assert len({unit.cell for unit in battle.fighters()}) == len(battle.fighters())
        assert all(0 <= plot.height <= 4 for plot in battle.field.plots)
        for unit in battle.fighters():
            assert can_stand(STOCK, battle.field[unit.cell], battle.flies(unit))
            assert 0 < unit.hp <= unit.build.hp
            assert 0 <= unit.stamina <= unit.build.stamina and 0 <= unit.mana <= unit.build.mana
    assert 1 <= state.battle.outcome.rounds <= 8
    assert theatre.options(theatre.view(state, 1)) == []


@given(SEEDS)
def test_the_same_seed_and_commands_give_the_same_state_even_through_json(seed):
    first, second = random_battle(seed), random_battle(seed)
    commands = list(random_play(first, seed))
    for number, command in enumerate(commands):
        if number == len(commands) // 2:
            second = msgspec.json.decode(msgspec.json.encode(second), type=State)
        give(second, command)
    assert first == second


@given(SEEDS)
def test_forecasts_and_refusals_change_neither_state_nor_dice_and_options_agree_with_check(seed):
    state, dice = random_battle(seed), Dice.seeded(seed, 2)
    for _, command in zip(range(25), random_play(state, seed), strict=False):
        before, seen = frozen(state), view(state)
        theatre.forecast(seen, command)
        legal = {command for option in theatre.options(seen) for command in option.commands()}
        who, cell = dice.roll(-1, 6), (dice.roll(-1, 7), dice.roll(-1, 6))
        power = dice.pick([*STOCK.spells, *STOCK.bombs, *STOCK.items, "wish", ""])
        aimed = [kind(who, cell) for kind in (Move, Strike, CallSalvo, Place)]
        for wild in (*aimed, Use(who, power, cell), Guard(who), Flee(who), Ready(), EndTurn()):
            refusal = theatre.check(seen, wild)
            assert (refusal is None) == (wild in legal)
            if refusal:
                with pytest.raises(Refused) as refused:
                    theatre.apply(state, wild)
                assert refused.value.refusal == refusal
        assert frozen(state) == before
        assert seen.battle == state.battle


def test_a_view_holds_no_dice_and_no_way_back_to_the_state():
    state = random_battle(1)
    before, seen = frozen(state), view(state)
    assert frozen(seen) == frozen(view(State(state.battle, Dice.seeded(99))))
    imagined = theatre.imagine(seen, Dice.seeded(2))
    assert list(random_play(imagined, 3))
    seen.battle.units[0].hp = 1
    assert frozen(state) == before
