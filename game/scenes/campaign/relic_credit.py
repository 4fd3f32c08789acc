"""Which relic did what. The rules name those that act, and then tell all their effects in a row."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from game.rules.campaign import events as ev
from game.rules.campaign.war import View
from game.scenes.campaign.consequence import Consequence, phrase
from game.scenes.campaign.consequences import in_general
from game.scenes.campaign.tidings import tidings
from game.words import tr


@dataclass
class _Act:
    relic: str
    may_do: list[list[str]]
    """For each trigger that this act could be, what is still to come of it."""
    did: list[Consequence] = field(default_factory=list)

    def claims(self, told: list[Consequence]) -> bool:
        words = [one.words for one in told]
        fitting = [trigger for trigger in self.may_do if set(words) <= set(trigger)]
        if fitting:
            self.may_do = [[one for one in trigger if one not in words] for trigger in fitting]
            self.did += told
        return bool(fitting)


def credited(war: View, events: Iterable[ev.Event]) -> tuple[list[Consequence], list[ev.Event]]:
    """A line for each act of a relic, with what came of it, and the events that those lines do not tell."""
    acts, rest = list[_Act](), list[ev.Event]()
    for event in events:
        if isinstance(event, ev.RelicActed):
            triggers = war.progress.script.relics[event.relic].triggers
            acts.append(_Act(event.relic, [list(_outcomes(in_general(war, one.then))) for one in triggers]))
        elif not (acts and (told := tidings(war, [event])) and any(act.claims(told) for act in acts)):
            rest.append(event)
    return [_line(war, act) for act in acts], rest


def _outcomes(consequences: Iterable[Consequence]) -> Iterator[str]:
    for one in consequences:
        yield from _outcomes(one.within) if one.within else (one.words,)


def _line(war: View, act: _Act) -> Consequence:
    name, tones = tr(war.progress.script.relics[act.relic].name), {one.tone for one in act.did}
    words = f"{name}: {phrase(act.did)}" if act.did else tr("{relic} acts", relic=name)
    return Consequence(words, tones.pop() if len(tones) == 1 else "plain", "relic", act.relic)
