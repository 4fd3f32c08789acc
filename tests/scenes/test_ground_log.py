"""What the battle log puts in one line."""

from msgspec.structs import replace

from game.rules.ground import theatre
from game.rules.ground.commands import Guard, Strike, Use
from game.rules.ground.terrain.field import Obstacle
from game.scenes.ground.log import Log
from tests.boards import board, give, unit, view


def told(state, *commands):
    log = Log(state.battle, [event for command in commands for event in give(state, command)])
    return ["".join(run if isinstance(run, str) else run[0] for run in line) for line in log.lines]


def test_guards_in_a_row_share_a_line():
    assert told(board("A B C . . X"), *map(Guard, range(3))) == ["A and 2 others stand guard"]


def test_a_wound_tells_of_the_stamina_that_it_took():
    state = board("A . . X")
    enemy = unit(state, "X")
    hp, stamina = enemy.hp, enemy.stamina
    lines, enemy = told(state, Use(0, "bomb", (3, 0))), unit(state, "X")
    assert f"X loses {hp - enemy.hp} HP from the blast · −{stamina - enemy.stamina} stamina" in lines


def test_a_blow_at_an_obstacle_is_forecast_and_told():
    state, blow = board("A - . . X"), Strike(0, (1, 0))
    field = state.battle.field
    state.battle.field = field.with_plot((1, 0), replace(field[1, 0], obstacle=Obstacle("crate", 99)))
    least, most = theatre.forecast(view(state), blow).battered
    (line,) = told(state, blow)
    lost = 99 - state.battle.field[1, 0].obstacle.hp
    assert 0 < least <= lost <= most
    assert line.endswith(f"loses {lost} HP")
