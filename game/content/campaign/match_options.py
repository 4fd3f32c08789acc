"""The match options of a campaign. A conquest has those of its chart, and a story has none of its own."""

from dataclasses import replace as amended
from typing import Any

from msgspec.structs import replace

from game.content.match_options.table import Choices, MatchOption, OptionTable
from game.content.sea import match_options as chart
from game.rules.campaign.story import CampaignScenario
from game.rules.campaign.war import State
from game.rules.sea.scenario import Scenario

_STORY = "a story, or a map with triggers, sets its own terms and names"


def _chart(scenario: CampaignScenario) -> Scenario:
    (only,) = scenario.charts.values()
    return only


def _in_conquest(option: MatchOption[Any]) -> MatchOption[CampaignScenario]:
    narrowed = option.narrowed
    return amended(
        option,
        usual=lambda scenario, side: option.usual(_chart(scenario), side),
        narrowed=(lambda scenario: narrowed(_chart(scenario))) if narrowed else None,
        why_not=lambda scenario, side: (
            option.why_not(_chart(scenario), side) if scenario.story.conquest else _STORY
        ),
    )


def _apply(scenario: CampaignScenario, choices: Choices) -> CampaignScenario:
    if not scenario.story.conquest:
        return scenario
    return replace(
        scenario, charts={name: chart.apply(one, choices) for name, one in scenario.charts.items()}
    )


def _adjust(state: State, choices: Choices) -> None:
    if state.world:
        chart.adjust(state.world, choices)


TABLE = OptionTable[CampaignScenario](
    options=tuple(map(_in_conquest, chart.TABLE.options)),
    sides=lambda scenario: range(1, scenario.story.factions + 1),
    apply=_apply,
    adjust=_adjust,
    conflict=lambda scenario, choices: (
        chart.conflict(_chart(scenario), choices) if scenario.story.conquest else ""
    ),
)
