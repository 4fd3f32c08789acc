"""What a company's advantages, and the story so far, do to the battle that is about to be fought."""

from collections import Counter, defaultdict

from msgspec.structs import replace

from game.rules.campaign.advantages import theatre_using
from game.rules.campaign.cues import Advantage, Strengthen
from game.rules.campaign.script import PLAYER
from game.rules.campaign.war import Fight, Progress, View
from game.scenes.campaign.advantage_wording import MARKS, gain, strengthening
from game.scenes.campaign.consequence import Consequence
from game.scenes.ground.trait_wording import named, sentence
from game.words import signed, tr


def odds_of(war: View, fight: Fight) -> list[Consequence]:
    """Only the side that comes has any."""
    company, progress = war.company, war.progress
    if not company or fight.inner(war.side) != PLAYER:
        return []
    alike: defaultdict[tuple[str, str], list[Advantage]] = defaultdict(list)
    for one in company.advantages:
        if theatre_using(one) == progress.theatre_of(fight.battle):
            alike[one.what, one.cards].append(one)
    told = [_summed(group) for group in alike.values() if sum(one.by for one in group)]
    relics = (progress.script.relics[name] for name in company.relics)
    if war.field and (carried := ", ".join(tr(one.name) for one in relics if one.traits or one.pack)):
        told.append(Consequence(tr("Relics that help every hero"), "good", "renown", about=(carried,)))
    added = [one for one in progress.strengthened if one.battle in ("", fight.battle)]
    forces, levels = sum(one.forces for one in added), sum(one.levels for one in added) * (not war.board)
    for change in (Strengthen(forces=forces), Strengthen(levels=levels)):
        if words := strengthening(change, duel=war.bout is not None):
            told.append(Consequence(words, "bad" if change.forces + change.levels > 0 else "good", "war"))
    hardened = (tr("Every enemy: {trait}", trait=words) for words in veterans(progress) if war.field)
    return told + [Consequence(words, "bad", "war") for words in hardened]


def veterans(progress: Progress) -> list[str]:
    """What the chapter gives every enemy on the ground."""
    data = progress.story.ground_data
    return [named(one.name, sentence(data, one)) for one in progress.chapter.garrison_traits]


def _summed(group: list[Advantage]) -> Consequence:
    whole = replace(group[0], by=sum(one.by for one in group))
    shares: Counter[str] = Counter()
    for one in group:
        shares[one.name] += one.by
    # Without its share, one name would seem to account for what came with none.
    sources = ", ".join(
        f"{tr(name)} {signed(by)}" if "" in shares else tr(name) for name, by in shares.items() if name
    )
    return Consequence(
        gain(whole), "good" if whole.by > 0 else "bad", MARKS[whole.what], about=(sources,) * bool(sources)
    )
