"""Who plays a story's other sides."""

from game.rules.campaign.script import PLAYER
from game.rules.campaign.story import CampaignScenario
from game.scenes.theatres import ai_seats


def rivals_of(scenario: CampaignScenario, level: str) -> dict[int, str]:
    return ai_seats(level, *range(PLAYER + 1, scenario.story.factions + 1))
