"""Campaigns as matches."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from game.ai.campaign.levels import POLICIES
from game.content.campaign.match_options import TABLE
from game.content.loaded import LoadedMap
from game.match.game_info import info_of
from game.match.match import Match
from game.match.spec import Rate, TheatreSpec
from game.rules.campaign import theatre
from game.rules.campaign.chapters import open_campaign
from game.rules.campaign.commands import Command
from game.rules.campaign.events import BattleEnded, Bought, Event, OrbitTaken, Scanned, StruckFromOrbit
from game.rules.campaign.story import CampaignScenario, Story
from game.rules.campaign.war import State, View
from game.rules.ground.muster import Party
from game.words import tr_later

CampaignMatch = Match[State, View, Command, Event]


def _count(state: State, events: Sequence[Event]) -> Counter[str]:
    """In all, and for each battle by its name."""
    counts: Counter[str] = Counter()
    for result in (event.result for event in events if isinstance(event, BattleEnded)):
        for name in ("", f" {result.battle}"):
            counts.update({f"fought{name}": 1, f"won{name}": result.won, f"rounds{name}": result.rounds})
    return counts


def _subject(state: State, giver: int, event: Event) -> int | None:
    """The last state no longer says whose the units of past battles were, so their events are left out."""
    match event:
        case BattleEnded():
            return event.result.side
        case OrbitTaken():
            return event.side
        case Bought() | Scanned() | StruckFromOrbit():
            return giver
    return None


def _place(state: State) -> str:
    progress = state.progress
    if progress.story.conquest:
        return tr_later("Conquest")
    return (progress.plan(state.fight.battle).title if state.fight else "") or progress.chapter.title


SPEC: TheatreSpec[State, View, Command, Event] = TheatreSpec(
    name="campaign",
    rules=theatre,
    state=State,
    command=Command,
    event=Event,
    policies=POLICIES,
    open=open_campaign,
    match_options=TABLE,
    count=_count,
    subject=_subject,
    place=_place,
    rates=(Rate("battle_win_rate", "first seat's battles", "won", "fought"),),
    constants=(Story,),
)


def new_campaign(
    loaded: LoadedMap[CampaignScenario],
    levels: Mapping[int, str],
    seed: int,
    difficulty: str = "",
    party: Party = (),
) -> CampaignMatch:
    """`levels` names the AI of each side that no person plays."""
    scenario = replace(loaded.scenario, difficulty=difficulty or loaded.scenario.difficulty)
    return Match(SPEC, open_campaign(scenario, seed, party), levels, seed, info_of(loaded))
