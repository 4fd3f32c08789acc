"""When lessons are learnt, and when one makes way for the next."""

from collections.abc import Set

from game.rules.campaign.cues import Deed, Lesson
from game.rules.campaign.war import Scene

ROUNDS_IN_BATTLE, ROUNDS_ON_CHART = 2, 4
"""For which a lesson may keep others waiting."""

_ROUTINE: frozenset[Deed] = frozenset({"move", "attack", "cast", "end_turn", "sail", "land"})
"""A lesson that waits for one of these is about its moment, so having done it before does not count."""


def set_lesson(scene: Scene, lesson: Lesson) -> None:
    if lesson.until in scene.untaught:
        scene.untaught = tuple(deed for deed in scene.untaught if deed != lesson.until)
    else:
        scene.lessons += (lesson,)


def learn(scene: Scene, deeds: Set[Deed]) -> list[Lesson]:
    """Each deed ends the first lesson that waits for it. Lessons that the player has run ahead of go last."""
    awaited = [lesson.until for lesson in scene.lessons]
    places = sorted(awaited.index(deed) for deed in deeds if deed in awaited)
    scene.untaught = tuple(sorted({*scene.untaught, *(deeds - {*awaited} - _ROUTINE)}))
    learnt = [scene.lessons[place] for place in places]
    if places:
        order = (*range(places[0], len(awaited)), *range(places[0]))
        scene.lessons = tuple(scene.lessons[place] for place in order if place not in places)
        scene.shown = None
    return learnt


def make_way(scene: Scene, now: int, patience: int) -> None:
    """A lesson that has been on the screen for `patience` rounds goes behind the others."""
    if not scene.lessons:
        scene.shown = None
    elif scene.shown is None:
        scene.shown = max(1, now)
    elif now - scene.shown >= patience:
        scene.lessons, scene.shown = (*scene.lessons[1:], scene.lessons[0]), now
