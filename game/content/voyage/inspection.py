"""Checks the seas that a seed generates, as `starkeel check` does what is written."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from game.content.campaign.plot import check_written
from game.content.campaign.reference_checks import ReferenceChecker
from game.reading.findings import Findings
from game.rules.campaign.passage import Crossing
from game.rules.campaign.script import PLAYER
from game.rules.campaign.story import Story
from game.rules.ground.movement import ways_to
from game.rules.ground.muster import open_battle
from game.rules.ground.scenario import LARGEST_PARTY, Scenario


def check_seas(story: Story, file: Path, findings: Findings) -> None:
    """Of a story whose seas have been generated."""
    for chapter, crossing in story.crossings.items():
        key = f"chapters.{chapter}.route"
        for fault in _route_faults(crossing):
            findings.error(file, key, fault)
        for stop in (one for one in crossing.stops if one.danger):
            plan = story.script.battles[stop.battle]
            check_written(ReferenceChecker(story.script, file, findings), plan)
            for fault in (
                _field_faults(story, story.grounds[plan.map].scenario) if stop.kind == "landing" else ()
            ):
                findings.error(file, key, f"at {stop.name}, on the field {plan.map}, {fault}")


def _route_faults(crossing: Crossing) -> Iterator[str]:
    led_to = {number for stop in crossing.stops for number in stop.onward}
    for number, stop in enumerate(crossing.stops):
        if (stop.column and number not in led_to) or (stop.kind != "boss" and not stop.onward):
            yield f"no course leads through {stop.name}"


def _field_faults(story: Story, field: Scenario) -> Iterator[str]:
    battle, zone = (
        open_battle(story.ground_data, replace(field, deploy={}), {}, 0).battle,
        field.deploy[PLAYER],
    )
    joined = set(ways_to(battle, zone[0], False))
    cure = "see that its land leaves ground to walk on"
    if len(joined.intersection(zone)) < LARGEST_PARTY:
        yield f"a party has no room to land; {cure}"
    if not field.placements:
        yield f"a garrison has nowhere to stand; {cure}"
    if any(zone[0] not in ways_to(battle, one.cell, False) for one in field.placements):
        yield f"the party cannot walk to all of the garrison; {cure}"
    if field.goals[PLAYER] and not any(zone[0] in ways_to(battle, one, False) for one in field.goals[PLAYER]):
        yield f"the party cannot walk to its goal; {cure}"
