"""Turns a list of effects into those that happen: branches are taken, lots drawn and variables set."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.campaign import cues
from game.rules.campaign.circumstances import Circumstances
from game.rules.campaign.cues import Answer, Choice, Effect
from game.rules.campaign.play import Play
from game.rules.campaign.spoils import drawn, found, open_lots, spoils
from game.rules.campaign.voyage import Relic
from game.words import tr_later


class Unfolded(NamedTuple):
    effects: list[Effect]
    """If there is a choice, it is the last."""
    waiting: tuple[Effect, ...]
    """Those that follow once it has been answered."""


def unfold(play: Play, effects: Iterable[Effect], side: int) -> Unfolded:
    variables, unread, happening = play.progress.variables, deque(effects), list[Effect]()
    while unread:
        match effect := unread.popleft():
            case cues.SetVariable():
                variables[effect.name] = effect.to
            case cues.AddToVariable():
                variables[effect.name] = variables.get(effect.name, 0) + effect.by
            case (
                cues.Branch()
                | cues.Draw()
                | cues.Find()
                | cues.Spoils()
                | cues.Happen()
                | cues.ChooseCaptain()
            ):
                unread.extendleft(reversed(_meant_by(play, effect, side, happening)))
            case cues.Choice():
                return Unfolded([*happening, effect], tuple(unread))
            case cues.Reward():
                new = [one for one in effect.relics if one not in _relics_held(play, side, happening)]
                happening.append(replace(effect, relics=tuple(new)))
                for relic in (play.progress.script.relics[one] for one in reversed(new)):
                    unread.extendleft(reversed(in_name_of(relic, relic.then)))
            case _:
                happening.append(effect)
    return Unfolded(happening, ())


def in_name_of(relic: Relic, effects: Sequence[Effect]) -> list[Effect]:
    """So that an advantage can say where it came from."""
    return [
        replace(one, name=one.name or relic.name) if isinstance(one, cues.Advantage) else one
        for one in effects
    ]


def _meant_by(play: Play, effect: Effect, side: int, earlier: list[Effect]) -> Sequence[Effect]:
    now, dice = Circumstances.of(play.state, side), play.state.dice
    match effect:
        case cues.Branch():
            return effect.then if now.meet(effect.conditions) else effect.otherwise
        case cues.Draw():
            lots = open_lots(now, effect.lots)
            return drawn(dice, lots, [one.weight for one in lots]).then if lots else ()
        case cues.Find():
            return found(now, effect, dice, earlier)
        case cues.Spoils():
            return spoils(now, effect, dice)
        case cues.Happen():
            return _event(play, now)
    return _captains(play)


def _event(play: Play, now: Circumstances) -> list[Effect]:
    progress, events = play.progress, play.progress.script.events
    passage = progress.passage
    fresh = [name for name, one in events.items() if name not in passage.events and now.meet(one.conditions)]
    if not fresh:
        return []
    name = drawn(play.state.dice, fresh, [events[one].weight for one in fresh])
    progress.passage, event = replace(passage, events=(*passage.events, name)), events[name]
    return [Choice(title=event.title, picture=event.picture, lines=event.lines, answers=event.answers)]


def _captains(play: Play) -> list[Effect]:
    answers = tuple(
        Answer(
            text=one.name,
            note=one.text,
            conditions=one.conditions,
            then=(cues.Reward(captain=name), *one.then),
        )
        for name, one in play.progress.script.captains.items()
    )
    return [Choice(title=tr_later("Choose a captain"), answers=answers)]


def _relics_held(play: Play, side: int, happening: list[Effect]) -> list[str]:
    coming = (relic for one in happening if isinstance(one, cues.Reward) for relic in one.relics)
    return [*play.state.companies[side].relics, *coming]
