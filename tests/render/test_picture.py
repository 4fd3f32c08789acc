import pytest

from game.render.picture import frame_at, standstill


@pytest.mark.parametrize("rhythms", [[(3, 5)], [(3, 5), (7, 2, 4)], [(4, 0, 4), (0, 0)]])
def test_a_standstill_lasts_from_one_change_of_frame_to_the_next(rhythms):
    def look(milliseconds):
        return [frame_at(rhythm, milliseconds) for rhythm in rhythms]

    for now in range(120):
        still = standstill(frozenset(rhythms), now)
        assert now in still
        assert all(look(moment) == look(now) for moment in still)
        assert look(still.start - 1) != look(now) != look(still.stop)


def test_what_never_moves_stands_still_for_good():
    assert 10**12 in standstill(frozenset(), 0)
