from game.render.timeline import Timeline
from game.scenes.ground.animation_schedule import AnimationSchedule


def test_twenty_walks_of_a_second_each_take_a_few_seconds_together():
    timeline = Timeline()
    order = AnimationSchedule(timeline)
    for unit in range(20):
        order.set_out(unit)
        order.busy(unit, order.cue + 1)
    assert 1 < timeline.end < 4


def test_nobody_walks_until_the_ground_has_settled():
    order = AnimationSchedule(Timeline())
    order.unsettle(5)
    order.set_out(0)
    assert order.cue == 5
