"""Crossing a generated sea, stop by stop, with the pursuit some days behind."""

from msgspec.structs import replace

from game.rules.campaign import cues
from game.rules.campaign.effects import bring_about
from game.rules.campaign.events import Arrived, Caught
from game.rules.campaign.passage import Stop
from game.rules.campaign.play import Play
from game.rules.campaign.relics import relics_act
from game.rules.campaign.script import FOE, PLAYER
from game.rules.campaign.war import Orbit, Progress
from game.rules.core.refusal import Refusal, refusal


def ways_from(progress: Progress, track: tuple[int, ...]) -> dict[int, int]:
    """The stops that can follow these, each with the days of lead that it costs: none, if it is onward."""
    assert progress.crossing
    stops = progress.crossing.stops
    if not track:
        return {number: 0 for number, one in enumerate(stops) if not one.column}
    here = stops[track[-1]]
    abeam = (n for n, one in enumerate(stops) if one.column == here.column and abs(one.row - here.row) == 1)
    return dict.fromkeys(here.onward, 0) | {number: 1 for number in abeam if number not in track}


def check_sailing(progress: Progress, stop: int) -> Refusal | None:
    days = ways_from(progress, progress.passage.track).get(stop)
    if days is None:
        return refusal("no_way_there")
    return refusal("pursuit_too_close") if days > progress.passage.lead else None


def days_to(progress: Progress, stop: int) -> int:
    """Of a stop that can follow. The boss bars the way for a day."""
    assert progress.crossing
    return ways_from(progress, progress.passage.track)[stop] + (progress.crossing.stops[stop].kind == "boss")


def would_be_caught(progress: Progress, stop: int) -> bool:
    assert progress.crossing
    return progress.crossing.stops[stop].kind == "boss" and progress.passage.lead < 1


def on_arrival(progress: Progress, stop: Stop) -> Progress:
    """With the enemy as strong as it will be at that stop, if the company sails there now."""
    route, crossing = progress.chapter.route, progress.crossing
    if not (route and crossing and would_be_caught(progress, crossing.stops.index(stop))):
        return progress
    added = (one for one in route.caught if isinstance(one, cues.Strengthen))
    return replace(progress, strengthened=(*progress.strengthened, *added))


def sight_sea(progress: Progress) -> None:
    """As a chapter begins, so that its prologue has the new lead to spend."""
    if route := progress.chapter.route:
        passage, progress.orbit = progress.passage, Orbit(FOE)
        progress.passage = replace(passage, track=(), lead=passage.lead + route.lead, seas=passage.seas + 1)


def enter_sea(play: Play) -> None:
    bring_about(play, None, relics_act(play, "new_sea", PLAYER), PLAYER)


def sail_to(play: Play, number: int) -> None:
    progress, route, passage = play.progress, play.progress.chapter.route, play.progress.passage
    assert route and progress.crossing
    stop, days = progress.crossing.stops[number], days_to(progress, number)
    progress.passage = replace(
        passage, track=(*passage.track, number), lead=passage.lead - days, stops=passage.stops + 1
    )
    play.tell(Arrived(number), PLAYER)
    effects = relics_act(play, "sail", PLAYER)
    if stop.kind == "port":
        effects += [*relics_act(play, "port", PLAYER), *route.port, cues.Camp()]
    elif stop.kind == "event":
        effects += [*relics_act(play, "event", PLAYER), cues.Happen()]
    else:
        effects.append(cues.Battle(battle=stop.battle))
    bring_about(play, None, [*pursuers_strike(play), *effects], PLAYER)


def pursuers_strike(play: Play) -> tuple[cues.Effect, ...]:
    """If the company has lost more days than it had. What they bring about is left to the caller."""
    progress, route, passage = play.progress, play.progress.chapter.route, play.progress.passage
    if passage.lead >= 0 or not route:
        return ()
    progress.passage = replace(passage, lead=0, caught=passage.caught + 1)
    play.tell(Caught(), PLAYER)
    return route.caught


def is_across(progress: Progress) -> bool:
    assert progress.crossing
    return len(progress.crossing.stops) - 1 in progress.passage.track
