"""Which battles and chapters may still come."""

from collections.abc import Iterable, Iterator, Mapping

from game.rules.campaign import cues
from game.rules.campaign.script import Chapter, Script
from game.rules.campaign.story import Landmarks
from game.rules.campaign.war import Progress


def battles_of(script: Script, chapter: Chapter, landmarks: Mapping[str, Landmarks]) -> list[str]:
    """Those that may be fought in the chapter."""
    sites = landmarks.get(chapter.chart, Landmarks()).sites
    listed = (*chapter.opening, *(site.battle for site in sites), chapter.orbit, *chapter.closing)
    return list(_with_those_opened(script, chapter.triggers, listed))


def sequels_of(script: Script, chapter: Chapter, landmarks: Mapping[str, Landmarks]) -> Iterator[str]:
    """The ending is the chapter without a name."""
    yield chapter.next
    yield from _chosen(script, chapter.triggers, battles_of(script, chapter, landmarks))


def battles_ahead(progress: Progress) -> Iterator[str]:
    """Every battle that may yet be fought, about in the order in which they would be."""
    story, chapter, script = progress.story, progress.chapter, progress.script
    listed, triggers = list(progress.queue), []
    if progress.stage in ("opening", "chart"):
        on_the_chart = (*(site.battle for site in progress.landmarks.sites), chapter.orbit)
        listed += [one for one in on_the_chart if story.conquest or one not in progress.won]
        listed += chapter.closing
        triggers = [one for number, one in enumerate(chapter.triggers) if number not in progress.scene.fired]
    now = []
    for battle in _with_those_opened(script, triggers, listed):
        now.append(battle)
        yield battle
    chapters = [progress.sequel, *_chosen(script, triggers, now)]
    for name in chapters:
        if later := script.chapters.get(name):
            yield from battles_of(script, later, story.landmarks)
            chapters += [one for one in sequels_of(script, later, story.landmarks) if one not in chapters]


def _with_those_opened(
    script: Script, triggers: Iterable[cues.Trigger], listed: Iterable[str]
) -> Iterator[str]:
    """The listed battles, and whichever the triggers, or those battles in their turn, may open."""
    found = [one for one in dict.fromkeys(listed) if one in script.battles]
    yield from found
    effects = _effects(script, triggers, found)
    for effect in effects:
        if isinstance(effect, cues.Battle) and effect.battle in script.battles and effect.battle not in found:
            found.append(effect.battle)
            effects += _effects(script, (), [effect.battle])
            yield effect.battle


def _chosen(script: Script, triggers: Iterable[cues.Trigger], battles: Iterable[str]) -> list[str]:
    """The chapters that a `win` may lead to."""
    return [one.next for one in _effects(script, triggers, battles) if isinstance(one, cues.Win) and one.next]


def _effects(script: Script, triggers: Iterable[cues.Trigger], battles: Iterable[str]) -> list[cues.Effect]:
    plans = [script.battles[name] for name in battles]
    own = [effect for plan in plans for effect in (*cues.effects_of(plan.triggers), *plan.reward)]
    return cues.effects_of(triggers) + own
