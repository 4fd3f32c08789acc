"""Checks a whole script: every part of it, and that its story can be reached and can end."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial

from msgspec import Struct

from game.content.campaign.branches import check_branches
from game.content.campaign.documents import UNREAD_CHAPTER
from game.content.campaign.maps import CampaignMaps
from game.content.campaign.names import check_names, known_names, parts_of
from game.content.campaign.part_checks import check_captains, check_parts, check_pictures
from game.content.campaign.reference_checks import ReferenceChecker
from game.content.duel.catalogue import load_catalogue as duel_catalogue
from game.content.fleet.catalogue import load_catalogue as fleet_catalogue
from game.content.folders import SPRITES
from game.content.ground.catalogue import load_catalogue as ground_catalogue
from game.content.lands.catalogue import load_catalogue as land_catalogue
from game.content.mods.pictures import names_in
from game.content.sea.catalogue import load_catalogue as sea_catalogue
from game.reading.values import quoted, suggestion
from game.rules.campaign.course import battles_of, sequels_of
from game.rules.campaign.cues import ChooseCaptain, DuelShip, Line
from game.rules.campaign.script import Chapter, Script
from game.rules.campaign.story import Landmarks


def check_plot(
    checker: ReferenceChecker,
    own: Script,
    maps: CampaignMaps,
    landmarks: Mapping[str, Landmarks],
    whole: Script,
) -> None:
    """To the file's `own`, the checker's script adds the Voyage's data, and `whole` the maps' triggers."""
    script = checker.script
    check_written(checker, own)
    _check_portraits(checker)
    for key, table in (("chapters", script.chapters), ("difficulties", script.difficulties)):
        if not table:
            checker.error(key, f"it is empty; add one as [{key}.NAME]")
    for name, plan in own.battles.items():
        key, hosts = f"battles.{name}", _hosts(script, name, landmarks)
        checker.on(maps.maps.get(plan.map), plan).triggers(f"{key}.triggers", plan.triggers)
        checker.on(maps.maps.get(plan.map), plan).garrison(key, plan)
        for host in [script.chapters[one] for one in hosts] or [UNREAD_CHAPTER]:
            checker.on(maps.maps.get(host.chart)).effects(f"{key}.reward", plan.reward)
        if plan.rival and plan.triggers:
            checker.error(f"{key}.triggers", "a duel has none; move their effects to its reward")
    for name, chapter in script.chapters.items():
        _check_chapter(checker, f"chapters.{name}", chapter, maps, landmarks)
    _check_company(checker)
    if not any(chapter is UNREAD_CHAPTER for chapter in script.chapters.values()):
        _check_course(checker, own, whole, landmarks, maps)


def check_written(checker: ReferenceChecker, written: Struct) -> None:
    """All that can be told of a file's tables without knowing on which map they take effect."""
    ground, fleet = ground_catalogue(), fleet_catalogue()
    known = known_names(checker.script, ground, fleet, duel_catalogue(), land_catalogue().lands)
    check_names(written, known, checker.error)
    check_parts(written, ground, fleet, checker.error)
    check_pictures(written, partial(checker.findings.warn, checker.file))
    for key, line in parts_of(written):
        if isinstance(line, Line) and line.mood:
            checker.mood(key, line)


def _hosts(script: Script, battle: str, landmarks: Mapping[str, Landmarks]) -> list[str]:
    return [name for name, one in script.chapters.items() if battle in battles_of(script, one, landmarks)]


def _check_company(checker: ReferenceChecker) -> None:
    script = checker.script
    parts = list(parts_of(script))
    for key in (key for key, one in parts if isinstance(one, ChooseCaptain)):
        check_captains(script.captains.values(), key, checker.error)
    duels = any(plan.rival for plan in script.battles.values())
    if duels and not any(isinstance(one, DuelShip) and one.cards for _, one in parts):
        checker.error("company.ship", "there are duels, but no ship with cards; give the company one")


def _check_portraits(checker: ReferenceChecker) -> None:
    data = ground_catalogue()
    known = {*names_in(SPRITES / "portraits"), *data.heroes, *data.enemies}
    for name, speaker in checker.script.cast.items():
        if speaker.portrait and speaker.portrait not in known:
            fault = f"{quoted(speaker.portrait)} is neither in sprites/portraits nor a kind of unit"
            cure = suggestion(speaker.portrait, known)
            checker.findings.warn(checker.file, f"cast.{name}.portrait", f"{fault}; {cure}")


def _check_chapter(
    checker: ReferenceChecker,
    key: str,
    chapter: Chapter,
    maps: CampaignMaps,
    landmarks: Mapping[str, Landmarks],
) -> None:
    script, chart = checker.script, maps.maps.get(chapter.chart)
    if chapter.chart and chapter.route:
        checker.error(f"{key}.route", "it takes the place of a chart; remove one of them")
    checker.on(chart).triggers(f"{key}.triggers", chapter.triggers)
    for at, errand in enumerate(chapter.errands):
        checker.on(chart).cell(f"{key}.errands[{at}].at", errand.at)
    for part in ("win", "orbit", "triggers", "war_cost", "errands") if not chapter.chart else ():
        if getattr(chapter, part):
            checker.error(f"{key}.{part}", "it needs a chart; give the chapter one, or remove this")
    if chapter.orbit in script.battles:
        board = maps.maps.get(script.battles[chapter.orbit].map)
        if script.battles[chapter.orbit].rival or (board and board.theatre != "fleet"):
            where = "on the ground" if board else "a duel"
            checker.error(f"{key}.orbit", f"this battle is {where}; name one with a fleet map")
        if chart and not landmarks[chapter.chart].lifts:
            checker.error(
                f"{key}.orbit", "the chart has no sky lift; set sky_lift = true on one of its towns"
            )


def _check_course(
    checker: ReferenceChecker,
    own: Script,
    whole: Script,
    landmarks: Mapping[str, Landmarks],
    maps: CampaignMaps,
) -> None:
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
    for name in own.battles if sound else ():
        if name not in opened:
            checker.findings.warn(
                checker.file, f"battles.{name}", "no chapter, site or trigger opens this battle"
            )
    if sound:
        _check_hardships(checker, own, landmarks, maps)
        _check_branches(replace(checker, script=whole), own, reached, landmarks)


def _check_hardships(
    checker: ReferenceChecker, own: Script, landmarks: Mapping[str, Landmarks], maps: CampaignMaps
) -> None:
    """Each must be one that the player can end."""
    buildings, ends = sea_catalogue().buildings, dict[str, set[str]]()
    for chapter in (one for one in checker.script.chapters.values() if one.chart in landmarks):
        towns = maps.maps[chapter.chart].scenario.towns
        for site in landmarks[chapter.chart].sites:
            walled = site.town is not None and any(
                buildings[one].guards for one in towns[site.town].buildings
            )
            ends.setdefault(site.battle, set()).update(["breach"] * walled, ["orbit"] * bool(chapter.orbit))
    for name, plan in own.battles.items():
        for at, hardship in enumerate(plan.hardships):
            if hardship.until not in ends.get(name, ()):
                needs = (
                    "a town with walls or a fortress"
                    if hardship.until == "breach"
                    else "a chapter with an orbit"
                )
                fault = f"the player could never end it; make the battle a landing in {needs}, or remove this"
                checker.error(f"battles.{name}.hardships[{at}]", fault)


def _check_branches(
    checker: ReferenceChecker,
    own: Script,
    reached: Mapping[str, set[str]],
    landmarks: Mapping[str, Landmarks],
) -> None:
    script = checker.script

    @cache
    def chapters_at(table: str, name: str) -> list[str]:
        if table == "battles" and (hosts := _hosts(script, name, landmarks)):
            return hosts
        return [name] if table == "chapters" else list(script.chapters)

    def precedes(setting: str, test: str) -> bool:
        before, after = (chapters_at(*_entry_of(key)) for key in (setting, test))
        return any(later in reached[earlier] for earlier in before for later in after)

    def report(key: str, fault: str) -> None:
        table, name = _entry_of(key)
        if name in getattr(own, table):
            checker.error(key, fault)

    check_branches(script, precedes, report)


def _entry_of(key: str) -> tuple[str, str]:
    table, name, *_ = key.split(".")
    return table, name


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
