"""The question before a turn ends, which every theatre asks in the same way."""

from functools import partial

from game.scenes.dialog import Answer, Dialog
from game.scenes.parts.end_turn import Reminder, end_turn


def test_with_nothing_left_undone_the_turn_ends_at_once(player):
    done = []
    end_turn(player.app, "End?", Answer("End", partial(done.append, "ended")), [])
    assert done == ["ended"] and not isinstance(player.scene, Dialog)


def test_each_remedy_is_offered_once_and_leads_to_the_first_thing_that_needs_it(player):
    done = []
    wants = (("Ada", "Give orders"), ("Bo", "Give orders"), ("Home", "Govern"))
    reminders = [Reminder(name, Answer(label, partial(done.append, name))) for name, label in wants]
    end_turn(player.app, "End?", Answer("End", partial(done.append, "ended")), reminders)
    player.wait()
    assert list(player.controls) == ["End", "Give orders", "Govern"]
    player.press("Give orders")
    assert done == ["Ada"]
