from game.rules.ground import theatre
from game.rules.ground.commands import Move, Use
from game.scenes.ground.fate_wording import throw_sentence
from game.scenes.ground.terrain_wording import about_order
from tests.boards import view
from tests.grounds import row


def test_a_push_tells_of_its_slide_and_of_what_it_ends_in():
    state = row("A . X i i i l . Y")
    (result,) = theatre.forecast(view(state), Use(0, "gust", (2, 0))).results
    sentence = throw_sentence(state.battle, result.throws[0])
    assert sentence == "Goes 2 and slides 2 more. Falls in and dies: lava."


def test_a_move_tells_what_will_become_of_the_ground_there():
    state = row("A f v . . . . . X")
    told = [
        sentence
        for move in (Move(0, (1, 0)), Move(0, (2, 0)))
        for sentence in about_order(state.battle, move, theatre.forecast(view(state), move))
    ]
    assert told == ["It breaks if the turn ends there, leaving: cracked.", "vent: quiet until round 2 ends."]
