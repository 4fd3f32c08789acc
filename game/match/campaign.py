"""Campaigns as matches."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from game.ai.campaign.levels import MINDS
from game.content.loaded import LoadedMap
from game.match.billing import billing_of
from game.match.match import Match
from game.match.staging import Rate, Staging
from game.rules.campaign import theatre
from game.rules.campaign.chapters import open_campaign
from game.rules.campaign.commands import Command
from game.rules.campaign.events import BattleEnded, Event
from game.rules.campaign.story import Story, Venture
from game.rules.campaign.war import State, View
from game.rules.ground.muster import Party

CampaignMatch = Match[State, View, Command, Event]


def _count(state: State, events: Sequence[Event]) -> Counter[str]:
    """In all, and for each battle by its name."""
    counts: Counter[str] = Counter()
    for result in (event.result for event in events if isinstance(event, BattleEnded)):
        for name in ("", f" {result.battle}"):
            counts.update({f"fought{name}": 1, f"won{name}": result.won, f"rounds{name}": result.rounds})
    return counts


STAGING: Staging[State, View, Command, Event] = Staging(
    name="campaign",
    rules=theatre,
    state=State,
    command=Command,
    event=Event,
    minds=MINDS,
    open=open_campaign,
    count=_count,
    rates=(Rate("battle_win_rate", "first seat's battles", "won", "fought"),),
    constants=(Story,),
)


def new_campaign(
    loaded: LoadedMap[Venture], levels: Mapping[int, str], seed: int, difficulty: str = "", party: Party = ()
) -> CampaignMatch:
    """`levels` names the AI of each side that no person plays."""
    venture = replace(loaded.scenario, difficulty=difficulty or loaded.scenario.difficulty)
    return Match(STAGING, open_campaign(venture, seed, party), levels, seed, billing_of(loaded))
