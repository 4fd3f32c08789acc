"""What a battle has won for a company, or cost it: the last panel of its debrief."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Surface

from game import ui
from game.render.effects import icon
from game.render.figures import likeness, portrait
from game.render.fleet.sprites import emblem
from game.render.palette import Colour
from game.rules.campaign.cues import AddToVariable, Reward
from game.rules.campaign.defeats import defeats_to_spare
from game.rules.campaign.events import Event, Rewarded
from game.rules.campaign.script import PLAYER
from game.rules.campaign.war import Result, View
from game.scenes.campaign import wording
from game.scenes.campaign.consequence import Consequence
from game.scenes.campaign.consequence_rows import TONES, gear_picture, picture_of
from game.scenes.campaign.consequences import in_general, of_relic
from game.scenes.campaign.relic_credit import credited
from game.scenes.campaign.tidings import tidings
from game.scenes.ground import side_goals
from game.scenes.parts.pictures import mark
from game.ui.theme import BAD, BRIGHT, GLEAM, GOOD, QUIET
from game.words import tr, tr_later, tr_n

_PRIZES = {
    "town": ("town", tr_later("The town is yours")),
    "walls": ("fortress", tr_later("The town’s walls are razed")),
    "orbit": ("sight", tr_later("You hold orbit: scan and strike")),
}
_ROOMY, _MOST = 6, 10
"""Rows: in large, and in all."""
_LONG = 60
"""Letters. What a relic does can take more than two lines hold."""


class Taking(NamedTuple):
    picture: Surface
    words: str
    colour: Colour
    tip: ui.Tip | None = None


def takings_of(war: View, result: Result, events: Sequence[Event]) -> list[Taking]:
    """What was lost comes before the small news, which may find no room."""
    acts, rest = credited(war, events)
    return [*_gains(war, result, rest), *_costs(war, result), *_news(war, result, rest, acts)]


def takings_panel(war: View, result: Result, events: Sequence[Event], side: int) -> ui.Node:
    """`events` are those that led up to its end, and `side` is the company's number in the battle."""
    goals = side_goals.results(war.field.battle, side) if war.field else []
    takings = takings_of(war, result, events)
    room, costly = _MOST - 2 * len(goals), any(_costs(war, result))
    if len(takings) > room:
        rest = tuple(one.words for one in takings[room - 1 :])
        more = tr_n("And {n} more", "And {n} more", len(rest))
        takings[room - 1 :] = [Taking(mark("deal"), more, QUIET, ui.Tip(more, rest))]
    elif len(takings) + len(goals) < _ROOMY and not war.progress.outcome:
        takings.append(
            Taking(mark("hold"), tr("The treasury holds {gold} gold", gold=format(war.gold, ",")), QUIET)
        )
    side_length, size, gap = (44, 16, 11) if len(takings) + len(goals) <= _ROOMY else (28, 13, 3)

    def row(place: int, one: Taking) -> ui.Node:
        long = len(one.words) > _LONG
        words = ui.Paragraph(one.words, 12 if long else size, one.colour, lines=4 if long else 2).grow()
        picture = ui.Stack(ui.Image(one.picture)).size(side_length)
        return ui.Row(picture, words, gap=10, y=ui.CENTRE).tip(f"taking {place}", one.tip)

    title = tr("The cost") if not result.won else tr("Gains and cost") if costly else tr("Gains")
    return ui.Panel(*goals, *map(row, range(len(takings)), takings), title=title, gap=gap, inset=(14, 14))


def _gains(war: View, result: Result, events: Sequence[Event]) -> Iterator[Taking]:
    party, rewards = war.company.party if war.company else (), [e for e in events if isinstance(e, Rewarded)]
    if result.prize:
        picture, words = _PRIZES[result.prize]
        yield Taking(mark(picture), tr("You hold orbit") if war.progress.crossing else tr(words), GLEAM)
    if gold := sum(one.gold for one in rewards):
        yield Taking(mark("gold"), tr("{gold} gold", gold=gold), GLEAM)
    for reward in rewards:
        for name in reward.recruits:
            faces = (likeness(one.character, PLAYER) for one in party if one.character.name == name)
            yield Taking(
                next(faces, portrait("", PLAYER)), tr("{name} joins the company", name=tr(name)), GOOD
            )
        if ships := ", ".join(wording.craft(war, reward.fleet)):
            yield Taking(emblem("launch"), tr("For the fleet: {ships}", ships=ships), GOOD)
        if gear := ", ".join(wording.gear(war, reward.gear)):
            yield Taking(
                gear_picture(war.progress.story, reward.gear[0]), tr("For the party: {gear}", gear=gear), GOOD
            )


def _news(
    war: View, result: Result, events: Sequence[Event], acts: Sequence[Consequence]
) -> Iterator[Taking]:
    """Relics that acted, and whatever else `_gains` leaves untold."""
    rest = (
        replace(one, gold=0, recruits=(), fleet={}, gear=()) if isinstance(one, Rewarded) else one
        for one in events
    )
    earned = (
        war.progress.plan(result.battle).reward if any(isinstance(one, Rewarded) for one in events) else ()
    )
    healed = result.won and any(isinstance(one, Reward) and one.heal for one in earned)
    healing = in_general(war, [Reward(heal=healed)])
    if war.company and any(member.injury for member in war.company.party):
        healing = [one._replace(words=tr("All is healed and repaired, but for injuries")) for one in healing]
    added = in_general(war, [one for one in earned if result.won and isinstance(one, AddToVariable)])
    news = [*healing, *added, *acts, *tidings(war, rest)]
    told = {f"{one}." for one in news}
    for one in news:
        about = tuple(of_relic(war, one.id)) if one.mark == "relic" else one.about
        picture = picture_of(war.progress.story, one) or mark("deal")
        yield Taking(picture, one.words, TONES[one.tone], ui.Tip(one.words, about) if about else None)
        if one.mark == "relic":  # only one that was just won has an `about`
            for line in (line for line in one.about if line not in told):
                yield Taking(picture, line, BAD if line in one.drawbacks else BRIGHT)


def _costs(war: View, result: Result) -> Iterator[Taking]:
    progress = war.progress
    if result.fallen:
        yield Taking(icon("skull"), tr("Fallen: {names}", names=", ".join(map(tr, result.fallen))), BAD)
    if result.carried_off:
        names = ", ".join(map(tr, result.carried_off))
        tip = ui.Tip(tr("Injured"), (tr("Gold does not mend an injury. Two victories ashore do."),))
        yield Taking(icon("exhausted"), tr("Injured for two more victories: {names}", names=names), BAD, tip)
    if (
        (bout := war.bout)
        and bout.duel
        and (damage := bout.scenario.attacker.combatant.durability - bout.duel.durability(PLAYER)) > 0
    ):
        yield Taking(mark("durability"), tr("The duel cost {n} hull", n=damage), BAD)
    outcome = progress.outcome
    if outcome and outcome.winner != war.side and (progress.crossing or outcome.reason == "sunk"):
        yield Taking(icon("skull"), wording.ending(war, outcome), BAD)
    elif not (result.won or progress.story.conquest or progress.plan(result.battle).optional):
        yield from _setback(war, result.battle)
    elif not result.won and progress.crossing:
        yield Taking(mark("flags"), tr("Nothing is won, but the voyage goes on."), BRIGHT)
    elif not (result.won or progress.story.conquest or outcome):
        yield Taking(mark("flags"), tr("Nothing is won, but it is no setback."), BRIGHT)


def _setback(war: View, battle: str) -> Iterator[Taking]:
    left = defeats_to_spare(war.progress, battle)
    if left < 0:
        yield Taking(mark("war"), tr("That was one setback too many."), BAD)
        return
    again = tr_n("A setback. You can bear {n} more.", "A setback. You can bear {n} more.", left)
    yield Taking(mark("war"), again if left else tr("A setback. The next loses the war."), BAD)
    yield Taking(mark("flags"), tr("The battle can be tried again."), BRIGHT)
    if war.board and war.progress.plan(battle).salvage:
        yield Taking(emblem("launch"), tr("The fleet is salvaged, and is as it was."), GOOD)
