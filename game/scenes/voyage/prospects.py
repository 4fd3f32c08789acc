"""What is still open to the company on this sea."""

from typing import Literal

from game.rules.campaign.pursuit import check_sailing, days_to, ways_from
from game.rules.campaign.war import Progress

Standing = Literal["called", "open", "ahead", "lost"]
"""Of a stop: it is on the track, can be sailed to now, may come later, or is out of reach."""


def lying_at(progress: Progress) -> int | None:
    return progress.passage.track[-1] if progress.passage.track else None


def standings(progress: Progress) -> list[Standing]:
    assert progress.crossing
    ahead = _within_reach(progress)

    def standing(stop: int) -> Standing:
        if stop in progress.passage.track:
            return "called"
        return "lost" if stop not in ahead else "ahead" if check_sailing(progress, stop) else "open"

    return [standing(stop) for stop in range(len(progress.crossing.stops))]


def spends_last_day(progress: Progress, stop: int) -> bool:
    """On a stop that can follow, and that is not the boss's."""
    assert progress.crossing
    return (
        progress.crossing.stops[stop].kind != "boss" and 0 < days_to(progress, stop) == progress.passage.lead
    )


def _within_reach(progress: Progress) -> set[int]:
    """With the days that are in hand now."""
    track, days_left = progress.passage.track, dict[int, int]()
    unread = [(track, progress.passage.lead)]
    while unread:
        course, lead = unread.pop()
        for stop, days in ways_from(progress, course).items():
            if lead - days > days_left.get(stop, -1):
                days_left[stop] = lead - days
                unread.append(((*track, stop), lead - days))
    return set(days_left)
