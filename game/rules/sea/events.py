"""What happened on the chart, in order. Each side is told only of what it could see."""

from typing import Literal

from msgspec import Struct

from game.rules.core.contract import Outcome
from game.rules.core.grid import Cell
from game.rules.duel.events import DuelEvent
from game.rules.sea.contest.events import ContestEvent
from game.rules.sea.diplomacy.treaty import Treaty
from game.rules.sea.land import Task
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.unit import Noun
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import Report, Unit

Hindrance = Literal["enemy", "ship_in_the_way", "no_way", "port_closed"]
Obstacle = Literal["enemy", "no_way"]
Refit = Literal["hull", "card_repaired", "card_bought", "card_sold", "hand", "equipment", "skill", "flag"]
Target = Literal[Noun, "guard", "town", "improvements"]
"""What a salvo goes to. A guard is walls or a coastal fortress; "town" is its citizens or a building."""
Lapse = Literal["renounced", "war", "supply_cut", "unpaid", "unneeded", "faction_out"]


class UnitSnapshot(Struct, frozen=True):
    """A ship or troop as it stood when something happened, to draw it by."""

    id: int
    side: int
    kind: str
    cell: Cell

    @classmethod
    def of(cls, unit: Unit) -> "UnitSnapshot":
        return cls(unit.id, unit.side, unit.kind, unit.cell)


class _Event(Struct, frozen=True, tag_field="type"):
    pass


class TurnBegan(_Event, frozen=True, tag="TurnBegan"):
    side: int
    round: int


class Taxed(_Event, frozen=True, tag="Taxed"):
    gold: int


class Sailed(_Event, frozen=True, tag="Sailed"):
    """A stretch that was seen. It may begin or end at the edge of the fog."""

    ship: Ship
    """As the side may know it, to draw it by even if it is no longer in sight."""
    path: tuple[Cell, ...]
    """With the cell that it began on."""


class Halted(_Event, frozen=True, tag="Halted"):
    """A ship stopped short. It tries again in each turn, unless there is no way."""

    ship: int
    why: Hindrance
    other: int | None = None
    """The enemy, or the ship in the way."""


class Arrived(_Event, frozen=True, tag="Arrived"):
    ship: int
    cell: Cell


class TownFound(_Event, frozen=True, tag="TownFound"):
    town: int


class Traded(_Event, frozen=True, tag="Traded"):
    ship: int
    town: int
    good: str
    crates: int
    """Taken aboard; negative for a sale."""
    gold: int
    """Earned; negative for a purchase."""


class Refitted(_Event, frozen=True, tag="Refitted"):
    ship: int
    what: Refit
    name: str
    """The id of the card, equipment, skill or flag."""
    gold: int
    """Earned; negative for a purchase."""


class Built(_Event, frozen=True, tag="Built"):
    town: int
    building: str


class Appeared(_Event, frozen=True, tag="Appeared"):
    """A ship was launched, or a creature spawned."""

    ship: Ship


class Challenged(_Event, frozen=True, tag="Challenged"):
    """A duel begins. Only its two sides are told of its cards."""

    attacker: int
    defender: int


class Reported(_Event, frozen=True, tag="Reported"):
    report: Report


class Beaten(_Event, frozen=True, tag="Beaten"):
    ship: int
    protection: int


class RankGained(_Event, frozen=True, tag="RankGained"):
    """The ship's captain may learn another skill."""

    ship: int


class ForcedToPort(_Event, frozen=True, tag="ForcedToPort"):
    ship: Ship
    """Where it was beaten."""
    town: int | None
    """Only its own side is told."""


class Sank(_Event, frozen=True, tag="Sank"):
    ship: Ship


class TownTaken(_Event, frozen=True, tag="TownTaken"):
    town: int
    side: int


class Grew(_Event, frozen=True, tag="Grew"):
    town: int
    citizens: int


class Produced(_Event, frozen=True, tag="Produced"):
    """The first of a queue is done. `Built`, `Appeared` or `Mustered` follows."""

    town: int
    item: str


class QueueChanged(_Event, frozen=True, tag="QueueChanged"):
    town: int


class Hurried(_Event, frozen=True, tag="Hurried"):
    town: int
    gold: int


class Stalled(_Event, frozen=True, tag="Stalled"):
    """The town made nothing in this turn. `production.check_item` says why."""

    town: int
    item: str


class SupplyChanged(_Event, frozen=True, tag="SupplyChanged"):
    """A resource now reaches towns of the side that it did not, or no longer reaches some."""

    resource: str
    connected: bool


class WonderBuilt(_Event, frozen=True, tag="WonderBuilt"):
    building: str


class Researched(_Event, frozen=True, tag="Researched"):
    technology: str


class Mustered(_Event, frozen=True, tag="Mustered"):
    """A troop was made, or taken captive."""

    troop: Troop


class Marched(_Event, frozen=True, tag="Marched"):
    """A stretch that was seen. It begins on water for a landing, and ends on water for a boarding."""

    troop: Troop
    path: tuple[Cell, ...]
    """With the cell that it began on."""


class Stopped(_Event, frozen=True, tag="Stopped"):
    """A troop gave up its march, or an engineer its automatic work."""

    troop: int
    why: Obstacle


class Embarked(_Event, frozen=True, tag="Embarked"):
    troop: int
    ship: int


class Landed(_Event, frozen=True, tag="Landed"):
    troop: int


class Fortified(_Event, frozen=True, tag="Fortified"):
    troop: int


class WorkBegan(_Event, frozen=True, tag="WorkBegan"):
    troop: int
    task: Task


class Improved(_Event, frozen=True, tag="Improved"):
    cell: Cell
    task: Task


class Assaulted(_Event, frozen=True, tag="Assaulted"):
    """`Fell` follows for the loser."""

    attacker: UnitSnapshot | None
    """None if the side cannot see it."""
    defender: UnitSnapshot
    blows: tuple[bool, ...]
    """One for each hit point lost: True if it was the defender's."""
    dice: tuple[int, ...] = ()
    """What was rolled for each blow, and below what the attacker needed. Both may be withheld."""
    needed: int = 0


class Bombarded(_Event, frozen=True, tag="Bombarded"):
    """A salvo, told to those who see where it falls. `Fell` or `Sank` follows a kill."""

    shooter: UnitSnapshot | None
    """None if the side cannot see it."""
    cell: Cell
    target: Target
    rolls: tuple[bool, ...]
    """True for a hit."""
    victim: UnitSnapshot | None = None
    damage: int = 0
    """Hit points or durability."""
    destroyed: tuple[str, ...] = ()
    """Improvements, a building's id, "citizen", or "building" for one that the side could not see."""
    support: bool = False
    """It was fired in defence, at the attacker, before an assault or a duel."""
    dice: tuple[int, ...] = ()
    """What each roll showed, and below what it needed. Both are withheld where they would tell a secret."""
    needed: int = 0


class Fell(_Event, frozen=True, tag="Fell"):
    """A troop died. Only their own side is told of passengers."""

    troop: Troop


class Promoted(_Event, frozen=True, tag="Promoted"):
    troop: int
    rank: int


class Upgraded(_Event, frozen=True, tag="Upgraded"):
    troop: Troop
    was: str
    gold: int


class Disbanded(_Event, frozen=True, tag="Disbanded"):
    unit: UnitSnapshot


class Enslaved(_Event, frozen=True, tag="Enslaved"):
    """Told to the captor, after the `Mustered` or `Appeared` of its new engineer or prize."""

    captive: UnitSnapshot


class GoldenAgeBegan(_Event, frozen=True, tag="GoldenAgeBegan"):
    turns: int


class WarDeclared(_Event, frozen=True, tag="WarDeclared"):
    side: int
    on: int
    partner: int | None = None
    """The faction whose pact brought the side in."""


class TreatyBroken(_Event, frozen=True, tag="TreatyBroken"):
    """A truce or a pact, by the declaration of war that follows."""

    side: int
    on: int


class TruceEnded(_Event, frozen=True, tag="TruceEnded"):
    """It has run its course. The two are still at peace."""

    sides: tuple[int, int]


class Offered(_Event, frozen=True, tag="Offered"):
    side: int
    treaty: Treaty


class Answered(_Event, frozen=True, tag="Answered"):
    """All are told of an offer that was accepted, and only the two of one that was declined."""

    side: int
    treaty: Treaty
    accepted: bool


class Paid(_Event, frozen=True, tag="Paid"):
    """A round of a deal."""

    treaty: Treaty
    gold: int
    """Earned; negative for the buyer."""


class TreatyEnded(_Event, frozen=True, tag="TreatyEnded"):
    treaty: Treaty
    why: Lapse


class FactionOut(_Event, frozen=True, tag="FactionOut"):
    side: int


class GameEnded(_Event, frozen=True, tag="GameEnded"):
    outcome: Outcome


Event = (
    TurnBegan
    | Taxed
    | Sailed
    | Halted
    | Arrived
    | TownFound
    | Traded
    | Refitted
    | Built
    | Appeared
    | Challenged
    | Reported
    | Beaten
    | RankGained
    | ForcedToPort
    | Sank
    | TownTaken
    | Grew
    | Produced
    | QueueChanged
    | Hurried
    | Stalled
    | SupplyChanged
    | WonderBuilt
    | Researched
    | Mustered
    | Marched
    | Stopped
    | Embarked
    | Landed
    | Fortified
    | WorkBegan
    | Improved
    | Assaulted
    | Bombarded
    | Fell
    | Promoted
    | Upgraded
    | Disbanded
    | Enslaved
    | GoldenAgeBegan
    | WarDeclared
    | TreatyBroken
    | TruceEnded
    | Offered
    | Answered
    | Paid
    | TreatyEnded
    | FactionOut
    | GameEnded
    | ContestEvent
    | DuelEvent
)
