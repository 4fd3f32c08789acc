"""Which battles and chapters may still come."""

from collections.abc import Iterable, Iterator, Mapping

from game.rules.campaign import cues
from game.rules.campaign.script import Chapter, Script
from game.rules.campaign.story import Landmarks
from game.rules.campaign.war import Progress


def battles_of(script: Script, chapter: Chapter, landmarks: Mapping[str, Landmarks]) -> list[str]:
    """Those that may be fought in the chapter, but for the ones that are generated."""
    sites, seas = landmarks.get(chapter.chart, Landmarks()).sites, chapter.route.seas if chapter.route else ()
    bosses = (script.seas[one].boss for one in seas if one in script.seas)
    listed = (*chapter.opening, *(site.battle for site in sites), chapter.orbit, *bosses, *chapter.closing)
    return list(_with_those_opened(script, effects_in(script, chapter), listed))


def effects_in(script: Script, chapter: Chapter) -> list[cues.Effect]:
    """All that the chapter may bring about, outside its battles."""
    effects = [
        *chapter.prologue,
        *(one for trigger in chapter.triggers for one in trigger.then),
        *chapter.epilogue,
    ]
    if route := chapter.route:
        effects += [*route.caught, *route.port, *route.orbit]
    if route or any(isinstance(one, cues.Happen) for one in cues.possible(effects)):
        effects += [
            one for event in script.events.values() for answer in event.answers for one in answer.then
        ]
    return list(cues.possible(effects))


def sequels_of(script: Script, chapter: Chapter, landmarks: Mapping[str, Landmarks]) -> Iterator[str]:
    """The ending is the chapter without a name."""
    yield chapter.next
    yield from _chosen(script, effects_in(script, chapter), battles_of(script, chapter, landmarks))


def battles_ahead(progress: Progress) -> Iterator[str]:
    """Every battle that may yet be fought, about in the order in which they would be."""
    story, chapter, script = progress.story, progress.chapter, progress.script
    listed, effects = list(progress.queue), list(cues.possible(chapter.epilogue))
    if progress.stage in ("opening", "chart", "route"):
        on_the_chart = (*(site.battle for site in progress.landmarks.sites), chapter.orbit)
        listed += [one for one in on_the_chart if story.conquest or one not in progress.won]
        listed += [*_stops_ahead(progress), *chapter.closing]
        effects += cues.effects_of(
            one for at, one in enumerate(chapter.triggers) if at not in progress.scene.fired
        )
    now = []
    for battle in _with_those_opened(script, effects, listed):
        now.append(battle)
        yield battle
    chapters = [progress.sequel, *_chosen(script, effects, now)]
    for name in chapters:
        if later := script.chapters.get(name):
            crossing = story.crossings.get(name)
            yield from (stop.battle for stop in (crossing.stops if crossing else ()) if stop.battle)
            yield from battles_of(script, later, story.landmarks)
            chapters += [one for one in sequels_of(script, later, story.landmarks) if one not in chapters]


def _stops_ahead(progress: Progress) -> list[str]:
    stops, track = progress.crossing.stops if progress.crossing else (), progress.passage.track
    column = stops[track[-1]].column if track else 0
    return [one.battle for at, one in enumerate(stops) if one.column >= column and at not in track]


def _with_those_opened(script: Script, opening: list[cues.Effect], listed: Iterable[str]) -> Iterator[str]:
    """The listed battles, and whichever the effects, or those battles in their turn, may open."""
    found = [one for one in dict.fromkeys(listed) if one in script.battles]
    yield from found
    effects = opening + _effects_of(script, found)
    for effect in effects:
        if isinstance(effect, cues.Battle) and effect.battle in script.battles and effect.battle not in found:
            found.append(effect.battle)
            effects += _effects_of(script, [effect.battle])
            yield effect.battle


def _chosen(script: Script, effects: list[cues.Effect], battles: Iterable[str]) -> list[str]:
    """The chapters that a `win` may lead to."""
    return [
        one.next for one in effects + _effects_of(script, battles) if isinstance(one, cues.Win) and one.next
    ]


def _effects_of(script: Script, battles: Iterable[str]) -> list[cues.Effect]:
    plans = [script.battles[name] for name in battles]
    return [one for plan in plans for one in (*cues.effects_of(plan.triggers), *cues.possible(plan.reward))]
