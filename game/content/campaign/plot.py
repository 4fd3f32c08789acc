"""Checks a whole script: every part of it, and that its story can be reached and can end."""

from collections.abc import Mapping

from game.content.campaign.documents import UNREAD_CHAPTER
from game.content.campaign.maps import CampaignMaps
from game.content.campaign.reference_checks import ReferenceChecker
from game.content.fleet.catalogue import load_catalogue as fleet_catalogue
from game.content.folders import SPRITES
from game.content.ground.catalogue import load_catalogue as ground_catalogue
from game.content.mods.pictures import names_in
from game.reading.values import quoted, suggestion
from game.rules.campaign.course import battles_of, sequels_of
from game.rules.campaign.script import Chapter, Script
from game.rules.campaign.story import Landmarks


def check_plot(checker: ReferenceChecker, maps: CampaignMaps, landmarks: Mapping[str, Landmarks]) -> None:
    script = checker.script
    _check_frame(checker)
    for name, plan in script.battles.items():
        key, hosts = (
            f"battles.{name}",
            [one for one in script.chapters.values() if name in battles_of(script, one, landmarks)],
        )
        for part, lines in (("briefing", plan.briefing), ("debrief", plan.debrief), ("defeat", plan.defeat)):
            checker.text(f"{key}.{part}", lines)
        checker.battles(f"{key}.after", plan.after)
        checker.fleet(f"{key}.fleet", plan.fleet, alone=True)
        checker.name(f"{key}.faction", plan.faction, fleet_catalogue().factions, "faction")
        checker.on(maps.maps.get(plan.map), plan).triggers(f"{key}.triggers", plan.triggers)
        for host in hosts or [UNREAD_CHAPTER]:
            checker.on(maps.maps.get(host.chart)).effects(f"{key}.reward", plan.reward)
    for name, chapter in script.chapters.items():
        _check_chapter(checker, f"chapters.{name}", chapter, maps, landmarks)
    if not any(chapter is UNREAD_CHAPTER for chapter in script.chapters.values()):
        _check_course(checker, landmarks)


def _check_frame(checker: ReferenceChecker) -> None:
    script = checker.script
    checker.text("ending", script.ending)
    checker.text("defeat", script.defeat)
    _check_portraits(checker)
    _check_pictures(checker)
    checker.recruits("company.party", script.company.party)
    checker.fleet("company.fleet", script.company.fleet)
    checker.name("company.faction", script.company.faction, fleet_catalogue().factions, "faction")
    for key, table in (("chapters", script.chapters), ("difficulties", script.difficulties)):
        if not table:
            checker.error(key, f"it is empty; add one as [{key}.NAME]")


def _check_portraits(checker: ReferenceChecker) -> None:
    data = ground_catalogue()
    known = {*names_in(SPRITES / "portraits"), *data.heroes, *data.enemies}
    for name, speaker in checker.script.cast.items():
        if speaker.portrait and speaker.portrait not in known:
            fault = f"{quoted(speaker.portrait)} is neither in sprites/portraits nor a kind of unit"
            cure = suggestion(speaker.portrait, known)
            checker.findings.warn(checker.file, f"cast.{name}.portrait", f"{fault}; {cure}")


def _check_pictures(checker: ReferenceChecker) -> None:
    script, known = checker.script, names_in(SPRITES / "story")
    named = {f"chapters.{name}.picture": chapter.picture for name, chapter in script.chapters.items()}
    named |= {"ending_picture": script.ending_picture, "defeat_picture": script.defeat_picture}
    for key, picture in named.items():
        if picture and picture not in known:
            fault = f"{quoted(picture)} is not in sprites/story, so the usual one is shown"
            checker.findings.warn(checker.file, key, f"{fault}; {suggestion(picture, known)}")


def _check_chapter(
    checker: ReferenceChecker,
    key: str,
    chapter: Chapter,
    maps: CampaignMaps,
    landmarks: Mapping[str, Landmarks],
) -> None:
    script, chart = checker.script, maps.maps.get(chapter.chart)
    checker.text(f"{key}.briefing", chapter.briefing)
    checker.text(f"{key}.debrief", chapter.debrief)
    for part, names in (("opening", chapter.opening), ("win", chapter.win), ("closing", chapter.closing)):
        checker.battles(f"{key}.{part}", names)
    if chapter.next:
        checker.name(f"{key}.next", chapter.next, script.chapters, "chapter")
    checker.on(chart).triggers(f"{key}.triggers", chapter.triggers)
    for part in ("win", "orbit", "triggers") if not chapter.chart else ():
        if getattr(chapter, part):
            checker.error(f"{key}.{part}", "it needs a chart; give the chapter one, or remove this")
    if chapter.orbit and checker.name(f"{key}.orbit", chapter.orbit, script.battles, "battle"):
        board = maps.maps.get(script.battles[chapter.orbit].map)
        if board and board.theatre != "fleet":
            checker.error(f"{key}.orbit", "this battle is on the ground; name one with a fleet map")
        if chart and not landmarks[chapter.chart].lifts:
            checker.error(
                f"{key}.orbit", "the chart has no sky lift; set sky_lift = true on one of its towns"
            )


def _check_course(checker: ReferenceChecker, landmarks: Mapping[str, Landmarks]) -> None:
    script, sound = checker.script, not checker.findings.errors
    sequels = {name: set(sequels_of(script, chapter, landmarks)) for name, chapter in script.chapters.items()}
    reached = {name: _reached(sequels, name) for name in script.chapters}
    for number, (name, chapter) in enumerate(script.chapters.items()):
        key = f"chapters.{name}"
        if number and name not in next(iter(reached.values())):
            checker.error(key, f'the chapter cannot be reached; set next = "{name}" in the one before it')
        if not any("" in sequels.get(later, {""}) for later in reached[name]):
            checker.error(f"{key}.next", "the chapters go round for ever; leave next out of the last")
        if sound:  # otherwise a site may only be unread
            earlier = [script.chapters[one] for one in script.chapters if name in reached[one]]
            winnable = _winnable(script, {b for one in earlier for b in battles_of(script, one, landmarks)})
            for at, battle in enumerate(chapter.win):
                if battle not in winnable:
                    cure = "put its map on a site of the chart, and see that what it comes after can be won"
                    checker.error(f"{key}.win[{at}]", f'the battle "{battle}" can never be fought; {cure}')
    opened = {
        battle for chapter in script.chapters.values() for battle in battles_of(script, chapter, landmarks)
    }
    for name in script.battles if sound else ():
        if name not in opened:
            checker.findings.warn(
                checker.file, f"battles.{name}", "no chapter, site or trigger opens this battle"
            )


def _reached(sequels: Mapping[str, set[str]], first: str) -> set[str]:
    found = {first}
    while more := {later for name in found for later in sequels.get(name, ()) if later} - found:
        found |= more
    return found


def _winnable(script: Script, opened: set[str]) -> set[str]:
    won: set[str] = set()
    while more := {name for name in opened - won if set(script.battles[name].after) <= won}:
        won |= more
    return won
