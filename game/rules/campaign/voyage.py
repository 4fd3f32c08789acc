"""What a campaign file says of a voyage: its routes and seas, and the relics, events and captains on them."""

from typing import Annotated, Literal

from msgspec import Meta

from game.rules.campaign.conditions import Conditional
from game.rules.campaign.cues import Answer, Count, Effect, Gold, Line, Lot, Weight, check_answers
from game.rules.core.entry import Entry
from game.rules.ground.scenario import LARGEST_PARTY
from game.rules.ground.traits.vocabulary import Trait

Kind = Literal["landing", "duel", "orbit", "port", "event", "boss"]
Moment = Literal[
    "new_sea", "sail", "port", "event", "landing_won", "duel_won", "orbit_won", "defeat", "hero_falls"
]
Names = Annotated[tuple[str, ...], Meta(min_length=1)]
Few = Annotated[int, Meta(ge=0, le=9)]

ROWS = 3
"""The stops that lie side by side."""
MOST_COLUMNS = 6


class RelicTrigger(Conditional, frozen=True, kw_only=True):
    """What a relic does each time that a moment comes."""

    when: Moment
    then: Annotated[tuple[Effect, ...], Meta(min_length=1)]


class Relic(Conditional, frozen=True, kw_only=True):
    """It is found only while its conditions hold."""

    name: str
    text: str = ""
    picture: str = ""
    weight: Annotated[int, Meta(ge=0, le=999)] = 10
    """With 0 it is only ever given by name."""
    then: tuple[Effect, ...] = ()
    """When it comes aboard."""
    triggers: tuple[RelicTrigger, ...] = ()
    traits: tuple[Trait, ...] = ()
    """Of every hero on the ground, as are the bombs and items of `pack`."""
    pack: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not (self.then or self.triggers or self.traits or self.pack):
            raise ValueError("it does nothing; add then, triggers, traits or pack")


class Happening(Conditional, frozen=True, kw_only=True):
    """An event. Each comes once in a game."""

    title: str
    picture: str = ""
    weight: Weight = 10
    lines: Annotated[tuple[Line, ...], Meta(min_length=1)]
    answers: tuple[Answer, ...]

    def __post_init__(self) -> None:
        check_answers(self.answers)


class Captain(Conditional, frozen=True, kw_only=True):
    name: str
    text: str = ""
    portrait: str
    order: str = ""
    """In duels."""
    then: tuple[Effect, ...] = ()


class Feat(Conditional, frozen=True, kw_only=True):
    """It is judged as a game ends."""

    name: str
    text: str
    victory: bool = True
    """Only a game that is won counts."""


class Offer(Lot, frozen=True, kw_only=True):
    name: str = ""
    """In place of its prize's."""


class Prize(Entry, frozen=True, kw_only=True):
    """A kind of reward."""

    name: str
    offers: Annotated[tuple[Offer, ...], Meta(min_length=1)]


class Danger(Entry, frozen=True, kw_only=True):
    """One degree of it: what waits at such a stop, and what it pays."""

    points: Annotated[int, Meta(ge=1, le=200)]
    """Of a landing's garrison."""
    level: Count = 1
    card_levels: Few = 0
    """What a duel's rival gets beyond its own."""
    fleet: Annotated[dict[str, Count], Meta(min_length=1)]
    gold: Gold = 0
    prizes: Names


class Stops(Entry, frozen=True, kw_only=True):
    landing: Few = 0
    duel: Few = 0
    orbit: Few = 0
    port: Few = 0
    event: Few = 0

    def __post_init__(self) -> None:
        if not (count := len(self.kinds)) or count % ROWS or count > ROWS * MOST_COLUMNS:
            raise ValueError(
                f"they come to {count}; make that a multiple of {ROWS}, from {ROWS} to {ROWS * MOST_COLUMNS}"
            )

    @property
    def kinds(self) -> list[Kind]:
        kinds: tuple[Kind, ...] = ("landing", "duel", "orbit", "port", "event")
        return [kind for kind in kinds for _ in range(getattr(self, kind))]


class Route(Entry, frozen=True, kw_only=True):
    """How a chapter's sea is generated."""

    seas: Names
    """One of them is drawn."""
    stops: Stops
    dangers: Annotated[tuple[Danger, ...], Meta(min_length=1, max_length=3)]
    lead: Few = 2
    """The days that the company gains on its pursuers as it enters."""
    party: Annotated[int, Meta(ge=1, le=LARGEST_PARTY)] = LARGEST_PARTY
    """The most heroes who go ashore, whatever their points."""
    caught: tuple[Effect, ...] = ()
    port: tuple[Effect, ...] = ()
    """Before the company may hire and refit."""
    orbit: tuple[Effect, ...] = ()
    """For taking it."""


class Sea(Entry, frozen=True, kw_only=True):
    name: str
    text: str = ""
    lands: Names
    places: tuple[str, ...] = ()
    """Names for its stops."""
    garrison: Names
    """Kinds of enemy. One that is named twice comes twice as often."""
    leaders: tuple[str, ...] = ()
    rivals: Names
    boards: Names
    boss: str
