"""What every theatre must do to get saves, undo, replays and hotseat, tried on seeded random games.

A theatre has a module of its name here, with:

- `SEEDS`, and `new_game(seed)`: a small state at its very start, that random play ends in some hundred steps;
- `wanted(command)`: False for commands that would make random games dull, such as giving up;
- `wild_commands(dice)`: commands with random arguments, most of them illegal;
- `tamper(state, side, dice)`: changes in place everything that is hidden from the side, and nothing else;
- `spoil(state)`: makes the state, in place, an impossible one.

Its frozen save, `tests/samples/THEATRE-1.starsave`, is tried in `tests/match/test_samples.py`.
"""

import dataclasses
from importlib import import_module

import pytest
from msgspec import Struct

from game.ai.policy import LEVELS, decided
from game.faults import BadFile
from game.match import files
from game.match.changes import as_json
from game.match.match import Match, state_from
from game.match.replay import Replay
from game.match.theatres import THEATRES, spec_of
from game.rules.core.contract import WILD, Outcome
from game.rules.core.dice import Dice
from game.rules.core.refusal import Refused

LONGEST_GAME = 20_000
MOMENTS = 8
"""How many moments of each game get the costly checks."""

GAMES = [(name, seed) for name in THEATRES for seed in import_module(f"{__package__}.{name}").SEEDS]


class Game:
    """Played once by lot, with people in every seat but the wild's, and shared by the tests."""

    def __init__(self, name, seed):
        self.fixture, self.spec, self.seed = import_module(f"{__package__}.{name}"), spec_of(name), seed
        self.rules = self.spec.rules
        self.match, dice = self.new_match(), Dice.seeded(seed, 1)
        self.digests, self.states = [self.match.digest()], [self.match.record().state]
        while not isinstance(self.match.pending(), Outcome) and len(self.match.steps) < LONGEST_GAME:
            self.match.give(self.any_command(self.match.view(self.match.pending().side), dice))
            self.digests.append(self.match.digest())
            self.states.append(self.match.record().state)
        self.commands = self.match.commands
        self.moments = sorted({dice.roll(0, len(self.commands) - 1) for _ in range(MOMENTS)})

    def new_match(self, levels=None):
        return Match(self.spec, self.fixture.new_game(self.seed), levels or {}, self.seed)

    def any_command(self, view, dice):
        choices = [option.commands() for option in self.rules.options(view)]
        choices = [commands for commands in choices if commands and self.fixture.wanted(commands[0])]
        return dice.pick(dice.pick(choices))

    def state(self, moment):
        return state_from(self.spec, self.states[moment])


@pytest.fixture(scope="module", params=GAMES, ids=lambda game: "{}-{}".format(*game))
def game(request):
    return Game(*request.param)


def reopened(match, folder):
    files.write(folder / "game.starsave", files.document("save", match.record()))
    return files.match_in(files.read(folder / "game.starsave"))


def decision_of(policy, view):
    return decided(policy(view, Dice.seeded(3)))


def test_every_game_ends(game):
    assert isinstance(game.match.pending(), Outcome)
    with pytest.raises(Refused):
        game.match.give(game.commands[-1])


def test_every_state_that_play_reaches_is_a_possible_one(game):
    for moment in range(0, len(game.states), 1 + len(game.states) // 150):
        assert list(game.rules.flaws(game.state(moment))) == []


def test_saving_and_loading_at_any_point_changes_nothing_that_follows(game, tmp_path):
    match = game.new_match()
    for number, command in enumerate(game.commands):
        if number in game.moments:
            match = reopened(match, tmp_path)
        elif number % 5 == 0:
            match = Match.resumed(game.spec, match.record())
        match.give(command)
        assert match.digest() == game.digests[number + 1]
    record = reopened(match, tmp_path).record()
    assert dataclasses.replace(record, lineage=game.match.lineage) == game.match.record()


def test_ais_play_on_from_a_save_as_they_would_have(game, tmp_path):
    sides = game.match.seats
    unbroken = game.new_match({side: LEVELS[(side + game.seed) % len(LEVELS)] for side in sides})
    while unbroken.waits_for_ai and len(unbroken.steps) < 10:
        unbroken.think()
    loaded = reopened(unbroken, tmp_path)
    for match in (unbroken, loaded):
        while match.waits_for_ai and len(match.steps) < 30:
            match.think()
    assert loaded.digest() == unbroken.digest()


def test_a_refusal_or_a_forecast_changes_neither_state_nor_dice(game):
    dice, refusals = Dice.seeded(game.seed, 2), 0
    for moment in game.moments:
        state = game.state(moment)
        view = game.rules.view(state, game.rules.pending(state).side)
        game.rules.forecast(view, game.commands[moment])
        for command in (*game.fixture.wild_commands(dice), *game.commands[:: 1 + len(game.commands) // 20]):
            if refusal := game.rules.check(view, command):
                refusals += 1
                with pytest.raises(Refused) as refused:
                    game.rules.apply(state, command)
                assert refused.value.refusal == refusal
            else:
                game.rules.forecast(view, command)
        assert as_json(state) == game.states[moment]
        assert view == game.rules.view(state, game.rules.pending(state).side)
    assert refusals


def test_undo_restores_exactly_and_never_gives_back_dice_or_another_sides_decision(game):
    match = game.new_match()
    for number, command in enumerate(game.commands[:300]):
        side = match.pending().side
        match.give(command)
        rolled = game.states[number]["dice"] != game.states[number + 1]["dice"]
        if rolled or side == WILD or getattr(match.pending(), "side", None) != side:
            assert match.check_undo()
        if match.check_undo():
            with pytest.raises(Refused):
                match.undo()
        else:
            match.undo()
            assert (match.digest(), len(match.steps)) == (game.digests[number], number)
            match.give(command)
        assert match.digest() == game.digests[number + 1]


def test_what_is_hidden_from_a_side_changes_none_of_its_view_refusals_forecasts_or_ai(game):
    dice, rules = Dice.seeded(game.seed, 3), game.rules
    for moment in game.moments:
        for side in set(game.match.seats) - {WILD}:
            honest, tampered = game.state(moment), game.state(moment)
            game.fixture.tamper(tampered, side, dice)
            assert tampered != honest
            view, other = rules.view(honest, side), rules.view(tampered, side)
            assert view == other
            assert rules.view(rules.imagine(view, Dice.seeded(moment)), side) == view
            if side != rules.pending(honest).side:
                continue
            for command in (game.commands[moment], *game.fixture.wild_commands(dice)):
                assert (refusal := rules.check(view, command)) == rules.check(other, command)
                assert refusal or rules.forecast(view, command) == rules.forecast(other, command)
            for level in LEVELS:
                choice = decision_of(game.spec.policies[level], view)
                assert choice == decision_of(game.spec.policies[level], other)
                assert rules.check(view, choice) is None


def test_the_replay_holds_every_state_and_plays_again_as_recorded(game, tmp_path):
    files.write(tmp_path / "game.starreplay", files.document("replay", game.match.record()))
    replay = Replay(tmp_path / "game.starreplay")
    assert [replay.state_at(at) for at in range(len(game.states))] == game.states
    assert replay.first_difference() is None


def test_a_save_of_an_impossible_state_is_refused(game, tmp_path):
    state = game.state(game.moments[-1])
    game.fixture.spoil(state)
    record = dataclasses.replace(game.new_match().record(), state=as_json(state))
    files.write(tmp_path / "game.starsave", files.document("save", record))
    with pytest.raises(BadFile, match="impossible state"):
        files.read(tmp_path / "game.starsave")


def structs_in(value, found):
    """Adds each by its identity."""
    if isinstance(value, Struct) and id(value) not in found:
        found[id(value)] = value
        structs_in([getattr(value, name) for name in value.__struct_fields__], found)
    elif isinstance(value, tuple | list | dict):
        for part in value.values() if isinstance(value, dict) else value:
            structs_in(part, found)
    return found


def test_commands_events_and_whatever_a_view_shares_with_the_state_cannot_be_changed(game):
    values = [*game.commands, game.match.pending(), *game.match.events(1)]
    for moment in game.moments:
        state = game.state(moment)
        held, seen = structs_in(state, {}), structs_in(game.rules.view(state, 1), {})
        values += [game.rules.pending(state), *(held[one] for one in held.keys() & seen.keys())]
    assert {type(one) for one in values if not one.__struct_config__.frozen} == set()
