"""The life of a voyage, which is any campaign with one save: from its first save to its logbook entry."""

from collections.abc import Iterable
from contextlib import ExitStack
from datetime import UTC, datetime
from typing import NamedTuple

from game.content.folders import home
from game.content.loaded import map_name
from game.content.voyage.catalogue import VOYAGE
from game.content.voyage.logbook import (
    Fate,
    Hero,
    Keepsake,
    LogEntry,
    is_logged,
    keep_entry,
    one_line,
    read_logbook,
)
from game.faults import BadFile, Fault
from game.match import files, voyage_store
from game.match.campaign import CampaignMatch
from game.match.save_store import SaveStore
from game.match.voyage_store import Claim
from game.rules.campaign.feats import feats_earned
from game.rules.campaign.script import FOE, PLAYER, Script
from game.rules.campaign.war import Progress, View
from game.rules.core.contract import Outcome
from game.rules.ground.unit import Character

_GIVEN_UP = "concession"


class UnderWay(NamedTuple):
    voyages: list[LogEntry]
    """Newest first, each as it would be logged now, but with the day of its save."""
    faults: list[Fault]


class Resumed(NamedTuple):
    match: CampaignMatch
    damage: Fault | None


def feats_so_far(script: Script) -> list[str]:
    return read_logbook().feats(script.title) if script.one_save else []


def voyages_under_way() -> UnderWay:
    found = UnderWay([], [])
    for entry in voyage_store.under_way():
        try:
            found.voyages.append(entry_of(_saved(entry.game).match, day=entry.written))
        except BadFile as error:
            found.faults.append(error.faults[0])
    return found


def embark(match: CampaignMatch, instead_of: str = "") -> None:
    """Write its first save, and only then give up the game that it replaces. Raises BadFile."""
    with ExitStack() as claims:
        for game in filter(None, (instead_of, match.lineage.game)):
            claims.enter_context(Claim(game))
        voyage_store.set_aside(match.lineage.game)
        voyage_store.write(files.document("save", match.record()))
        if instead_of:
            _close_saved(instead_of)


def resume(game: str, copy: CampaignMatch | None = None) -> Resumed:
    """A `copy` from elsewhere counts only if it has got further. Raises BadFile."""
    with Claim(game):
        resumed = _saved(game)
        if resumed.damage:
            voyage_store.set_aside(game)
    return Resumed(copy, None) if copy and len(copy.steps) > len(resumed.match.steps) else resumed


def give_up(game: str) -> None:
    """Raises BadFile."""
    with Claim(game):
        _close_saved(game)


def close(match: CampaignMatch, thumbnail: bytes = b"") -> None:
    """Its save goes only once its replay and its entry are safe. Raises BadFile."""
    if not is_logged(match.lineage.game):
        replay = SaveStore(home()).put_replay(files.document("replay", match.record(), thumbnail=thumbnail))
        keep_entry(entry_of(match, replay.name))
    voyage_store.remove(match.lineage.game)


def entry_of(match: CampaignMatch, replay: str = "", day: datetime | None = None) -> LogEntry:
    """One that is not over is logged as given up."""
    view = match.view(PLAYER)
    progress, company, by_ai = view.progress, view.company, PLAYER not in match.people
    assert company
    progress.outcome = progress.outcome or Outcome(FOE, _GIVEN_UP, progress.rounds)  # in this view alone
    script, (fate, place) = progress.script, _fate(view)
    captain = script.captains.get(company.captain)
    relics = ((script.relics[name], name) for name in company.relics)
    return LogEntry(
        game=match.lineage.game,
        campaign=one_line(script.title),
        day=day or datetime.now(UTC),
        seed=match.seed,
        difficulty=one_line(progress.difficulty),
        tier=one_line(progress.terms.name or progress.difficulty.capitalize()),
        captain=one_line(captain.name if captain else script.company.captain),
        portrait=one_line(captain.portrait if captain else ""),
        ship=one_line(company.ship.name),
        party=_heroes(member.character for member in company.party),
        fallen=_heroes(company.fallen),
        relics=tuple(
            Keepsake(*map(one_line, (one.name, one.text, one.picture or id_))) for one, id_ in relics
        ),
        seas=tuple(map(one_line, _seas(progress))),
        stops=progress.passage.stops,
        victories=sum(result.won for result in progress.results),
        battles=len(progress.results),
        decisions=tuple((one_line(one.question), one_line(one.answer)) for one in progress.decisions),
        fate=fate,
        place=one_line(place),
        feats=() if by_ai else tuple(map(one_line, feats_earned(view))),
        modded=bool(match.info.mods) or match.info.map != map_name(VOYAGE),
        by_ai=by_ai,
        replay=replay,
    )


def _saved(game: str) -> Resumed:
    contents, damage = voyage_store.read(game)
    match = files.match_in(contents)
    if not match.one_save or match.lineage.game != game:
        raise BadFile(Fault(f"{game}.starsave", "it is the save of some other game"))
    return Resumed(match, damage)


def _close_saved(game: str) -> None:
    if not is_logged(game):  # another window may have finished it meanwhile
        close(_saved(game).match)


def _fate(view: View) -> tuple[Fate, str]:
    progress, outcome = view.progress, view.progress.outcome
    assert outcome
    if outcome.winner == view.side:
        ending = progress.script.endings.get(progress.ending)
        return "won", ending.title if ending else ""
    battle, given_up = view.fight.battle if view.fight else "", outcome.reason == _GIVEN_UP
    if not given_up and progress.results and not progress.results[-1].won:
        battle = progress.results[-1].battle
    place = progress.plan(battle).title if battle else ""
    if not place and progress.crossing and progress.passage.track:
        place = progress.crossing.stops[progress.passage.track[-1]].name
    return "given_up" if given_up else "lost", place


def _seas(progress: Progress) -> list[str]:
    script, crossings = progress.script, progress.story.crossings
    course = [next(iter(script.chapters))]
    while (last := course[-1]) != progress.chapter_id:
        following = script.chapters[last].next
        course.append(following if following and following not in course else progress.chapter_id)
    return [
        script.seas[crossings[name].sea].name if name in crossings else script.chapters[name].title
        for name in course
    ]


def _heroes(characters: Iterable[Character]) -> tuple[Hero, ...]:
    return tuple(Hero(one_line(one.name), one_line(one.kind), one.level) for one in characters)
