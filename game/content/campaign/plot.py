"""Checks a whole script: every part of it, and that its story can be reached and can end."""

from collections.abc import Mapping

from game.content.campaign.atlas import Atlas
from game.content.campaign.documents import UNREAD_CHAPTER
from game.content.campaign.proofs import Proof
from game.content.fleet.catalogue import load_catalogue as fleet_catalogue
from game.rules.campaign.course import battles_of, sequels_of
from game.rules.campaign.script import Chapter, Script
from game.rules.campaign.story import Landmarks


def check_plot(proof: Proof, atlas: Atlas, landmarks: Mapping[str, Landmarks]) -> None:
    script = proof.script
    _check_frame(proof)
    for name, plan in script.battles.items():
        key, hosts = (
            f"battles.{name}",
            [one for one in script.chapters.values() if name in battles_of(script, one, landmarks)],
        )
        for part, lines in (("briefing", plan.briefing), ("debrief", plan.debrief), ("defeat", plan.defeat)):
            proof.text(f"{key}.{part}", lines)
        proof.battles(f"{key}.after", plan.after)
        proof.fleet(f"{key}.fleet", plan.fleet, alone=True)
        proof.name(f"{key}.faction", plan.faction, fleet_catalogue().factions, "faction")
        proof.on(atlas.maps.get(plan.map), plan).triggers(f"{key}.triggers", plan.triggers)
        for host in hosts or [UNREAD_CHAPTER]:
            proof.on(atlas.maps.get(host.chart)).effects(f"{key}.reward", plan.reward)
    for name, chapter in script.chapters.items():
        _check_chapter(proof, f"chapters.{name}", chapter, atlas, landmarks)
    if not any(chapter is UNREAD_CHAPTER for chapter in script.chapters.values()):
        _check_course(proof, landmarks)


def _check_frame(proof: Proof) -> None:
    script = proof.script
    proof.text("ending", script.ending)
    proof.text("defeat", script.defeat)
    proof.recruits("company.party", script.company.party)
    proof.fleet("company.fleet", script.company.fleet)
    proof.name("company.faction", script.company.faction, fleet_catalogue().factions, "faction")
    for key, table in (("chapters", script.chapters), ("difficulties", script.difficulties)):
        if not table:
            proof.error(key, f"it is empty; add one as [{key}.NAME]")


def _check_chapter(
    proof: Proof, key: str, chapter: Chapter, atlas: Atlas, landmarks: Mapping[str, Landmarks]
) -> None:
    script, chart = proof.script, atlas.maps.get(chapter.chart)
    proof.text(f"{key}.briefing", chapter.briefing)
    proof.text(f"{key}.debrief", chapter.debrief)
    for part, names in (("opening", chapter.opening), ("win", chapter.win), ("closing", chapter.closing)):
        proof.battles(f"{key}.{part}", names)
    if chapter.next:
        proof.name(f"{key}.next", chapter.next, script.chapters, "chapter")
    proof.on(chart).triggers(f"{key}.triggers", chapter.triggers)
    for part in ("win", "orbit", "triggers") if not chapter.chart else ():
        if getattr(chapter, part):
            proof.error(f"{key}.{part}", "it needs a chart; give the chapter one, or remove this")
    if chapter.orbit and proof.name(f"{key}.orbit", chapter.orbit, script.battles, "battle"):
        board = atlas.maps.get(script.battles[chapter.orbit].map)
        if board and board.theatre != "fleet":
            proof.error(f"{key}.orbit", "this battle is on the ground; name one with a fleet map")
        if chart and not landmarks[chapter.chart].lifts:
            proof.error(f"{key}.orbit", "the chart has no sky lift; set sky_lift = true on one of its towns")


def _check_course(proof: Proof, landmarks: Mapping[str, Landmarks]) -> None:
    script, sound = proof.script, not proof.findings.errors
    sequels = {name: set(sequels_of(script, chapter, landmarks)) for name, chapter in script.chapters.items()}
    reached = {name: _reached(sequels, name) for name in script.chapters}
    for number, (name, chapter) in enumerate(script.chapters.items()):
        key = f"chapters.{name}"
        if number and name not in next(iter(reached.values())):
            proof.error(key, f'the chapter cannot be reached; set next = "{name}" in the one before it')
        if not any("" in sequels.get(later, {""}) for later in reached[name]):
            proof.error(f"{key}.next", "the chapters go round for ever; leave next out of the last")
        if sound:  # otherwise a site may only be unread
            earlier = [script.chapters[one] for one in script.chapters if name in reached[one]]
            winnable = _winnable(script, {b for one in earlier for b in battles_of(script, one, landmarks)})
            for at, battle in enumerate(chapter.win):
                if battle not in winnable:
                    cure = "put its map on a site of the chart, and see that what it comes after can be won"
                    proof.error(f"{key}.win[{at}]", f'the battle "{battle}" can never be fought; {cure}')
    opened = {
        battle for chapter in script.chapters.values() for battle in battles_of(script, chapter, landmarks)
    }
    for name in script.battles if sound else ():
        if name not in opened:
            proof.findings.warn(
                proof.file, f"battles.{name}", "no chapter, site or trigger opens this battle"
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
