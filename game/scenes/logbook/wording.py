"""Voyages and feats in the player's words."""

from collections.abc import Iterable

from game.content.voyage.logbook import Fate, LogEntry
from game.content.voyage.unlocks import Kind, Unlock
from game.render.palette import Colour
from game.rules.campaign.script import Script
from game.ui.theme import BAD, GOOD, QUIET
from game.words import tr, tr_later, tr_n

FATES: dict[Fate, tuple[str, Colour]] = {
    "won": (tr_later("Won"), GOOD),
    "lost": (tr_later("Lost"), BAD),
    "given_up": (tr_later("Given up"), QUIET),
}
_UNLOCKS: dict[Kind, str] = {
    "tier": tr_later("the tier {name}"),
    "captain": tr_later("Captain {name}"),
    "answer": tr_later("the choice “{name}”"),
    "relic": tr_later("the relic {name}"),
    "event": tr_later("the event “{name}”"),
}


def joined(*parts: str) -> str:
    return "  ·  ".join(filter(None, parts))


def captain(voyage: LogEntry) -> str:
    return tr(voyage.captain) if voyage.captain else tr(voyage.campaign)


def commander(voyage: LogEntry) -> str:
    return joined(captain(voyage), tr(voyage.ship), tr(voyage.tier))


def stops(voyage: LogEntry) -> str:
    return tr_n("{n} stop", "{n} stops", voyage.stops) if voyage.stops else ""


def terms(voyage: LogEntry) -> str:
    seed = tr("Seed {seed}", seed=voyage.seed)
    return joined(seed, tr("Modded") * voyage.modded, tr("Played by the AI") * voyage.by_ai)


def no_feats(voyage: LogEntry) -> str:
    return tr("A Voyage that the AI plays earns none.") if voyage.by_ai else tr("None was earned.")


def reach(voyage: LogEntry) -> str:
    """How far it got."""
    won = tr_n("{n} battle won", "{n} battles won", voyage.victories)
    return joined(*map(tr, voyage.seas[-1:]), stops(voyage), won)


def end(voyage: LogEntry) -> str:
    place = tr(voyage.place)
    if voyage.fate == "won":
        return tr("The Voyage is won: {ending}.", ending=place) if place else tr("The Voyage is won.")
    if voyage.fate == "lost":
        return tr("The Voyage was lost at {place}.", place=place) if place else tr("The Voyage was lost.")
    return tr("The Voyage was given up at {place}.", place=place) if place else tr("The Voyage was given up.")


def needs(script: Script, feats: Iterable[str]) -> str:
    """Why something is locked."""
    return "\n".join(
        tr("Earn the feat {feat}: {how}", feat=tr(script.feats[one].name), how=tr(script.feats[one].text))
        for one in feats
    )


def opens(unlocks: Iterable[Unlock]) -> str:
    names = ", ".join(tr(_UNLOCKS[one.kind], name=tr(one.name)) for one in unlocks)
    return names and tr("Opens {things}.", things=names)
