"""A duel as a value: who fights, and what has been played. Everything else is worked out from that."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.rules.duel.cards import Card
from game.rules.duel.catalogue import Catalogue, Habit, Order, Stakes
from game.rules.duel.colours import Colour
from game.rules.duel.tricks import NO_GAIN, Gain, Outcome

HAND = ROUNDS = 3

Layer = Literal["empty", "colour", "level", "power", "drawn"]
Reason = Literal["sunk", "rounds", "damage", "drawn"]
"""With "rounds", by the points that they scored."""


class Combatant(Struct, frozen=True, kw_only=True):
    """A ship or monster as it was when the duel opened."""

    side: int
    name: str
    """The captain's, or the monster's."""
    owner: str = ""
    """The player's or faction's name; none for a monster."""
    ship: str = ""
    """The ship's name; none for a monster."""
    portrait: str
    picture: str
    flag: str = ""
    livery: int = 0
    durability: int
    full_durability: int
    power: int
    armour: int
    cards: tuple[Card | None, ...] = ()
    """None is an empty slot or, in a view, a card that lies face down."""
    face_up: bool = False
    order: Order | None = None
    habit: Habit | None = None
    wilful: bool = False
    """A person plays it, and is not bound by its habit."""
    shown: tuple[Card, ...] = ()
    """What its foe knows of its cards from before this duel."""
    flown: tuple[Colour, ...] | None = None
    """The colours of a hidden hand, in the order of the ring. All see them, from the opening of the duel."""
    ambushes: bool = False
    """It leads the first round, though it is the defender."""

    @property
    def binding_habit(self) -> Habit | None:
        return self.habit if self.face_up and not self.wilful else None


class Round(Struct, frozen=True):
    leader: int
    led: int
    answered: int
    """The slots that the leader and the other side played."""
    winner: int | None
    layer: Layer
    damage: int
    """To the loser's ship."""
    backlash: int = 0
    """The damage that tricks did to the winner's."""
    worth: int = 1
    """The points for winning it, before any trick."""
    face_down: bool = False
    orders: tuple[bool, bool] = (False, False)
    gains: tuple[Gain, Gain] = (NO_GAIN, NO_GAIN)
    """Like `orders`, the leader's first."""

    def slot_of(self, side: int) -> int:
        return self.led if side == self.leader else self.answered

    def lost_by(self, side: int) -> bool:
        return self.winner not in (side, None)

    def outcome_for(self, side: int) -> Outcome:
        return "drawn" if self.winner is None else "won" if self.winner == side else "lost"

    def ordered_by(self, side: int) -> bool:
        return self.orders[side != self.leader]

    def gain(self, side: int) -> Gain:
        return self.gains[side != self.leader]

    def points(self, side: int) -> int:
        return self.worth * (self.winner == side) + self.gain(side).points

    def damage_to(self, side: int) -> int:
        return self.backlash if self.winner == side else self.damage

    @property
    def lead_passes(self) -> bool:
        """The winner leads next, and after a draw the same side, unless a trick says otherwise."""
        claim = self.gains[0].lead - self.gains[1].lead
        return claim < 0 if claim else self.lost_by(self.leader)


class Result(Struct, frozen=True):
    winner: int | None
    """A side, which may be 0, the wild one. None is a draw."""
    reason: Reason


class Duel(Struct, frozen=True):
    attacker: Combatant
    defender: Combatant
    stakes: Stakes
    rounds: tuple[Round, ...] = ()
    led: int | None = None
    """The leader's slot, while it waits for an answer."""
    led_order: bool = False
    """In the view of the other side, never true of a card that lies face down."""
    led_face_down: bool = False

    @property
    def sides(self) -> tuple[int, int]:
        return self.attacker.side, self.defender.side

    def combatant(self, side: int) -> Combatant:
        return self.attacker if side == self.attacker.side else self.defender

    def other(self, side: int) -> int:
        return self.defender.side if side == self.attacker.side else self.attacker.side

    @property
    def leader(self) -> int:
        if not self.rounds:
            return (self.defender if self.defender.ambushes else self.attacker).side
        last = self.rounds[-1]
        return self.other(last.leader) if last.lead_passes else last.leader

    @property
    def to_play(self) -> int:
        return self.leader if self.led is None else self.other(self.leader)

    def unplayed(self, side: int) -> list[int]:
        played = {one.slot_of(side) for one in self.rounds}
        waiting = self.led if side == self.leader else None
        return [slot for slot in range(HAND) if slot not in played and slot != waiting]

    def usable(self, side: int, slot: int) -> Card | None:
        """The card that fights from this slot. One that came worn out leaves it as good as empty."""
        card = self.combatant(side).cards[slot]
        return None if card is None or card.worn_out else card

    def has_order(self, side: int) -> bool:
        """Whether its captain has one that is still to be given. A creature of habit gives none."""
        holder = self.combatant(side)
        if holder.order is None or holder.binding_habit or (self.led_order and side == self.leader):
            return False
        return not any(one.ordered_by(side) for one in self.rounds)

    def carried(self, side: int) -> int:
        """The levels that the last round added to the side's next card."""
        return self.rounds[-1].gain(side).next_level if self.rounds else 0

    def with_round(self, decided: Round) -> "Duel":
        return Duel(self.attacker, self.defender, self.stakes, (*self.rounds, decided))

    def with_combatant(self, combatant: Combatant) -> "Duel":
        if combatant.side == self.attacker.side:
            return replace(self, attacker=combatant)
        return replace(self, defender=combatant)

    def with_card(self, side: int, slot: int, card: Card | None) -> "Duel":
        holder = self.combatant(side)
        return self.with_combatant(
            replace(holder, cards=(*holder.cards[:slot], card, *holder.cards[slot + 1 :]))
        )

    def points(self, side: int) -> int:
        return sum([one.points(side) for one in self.rounds])

    def damage_dealt(self, side: int) -> int:
        """All that its foe has taken, the foe's own recoil too."""
        return sum([one.damage if one.winner == side else one.backlash for one in self.rounds])

    def durability(self, side: int) -> int:
        """The ship's, now."""
        return max(0, self.combatant(side).durability - self.damage_dealt(self.other(side)))

    def cards_now(self, side: int) -> tuple[Card | None, ...]:
        """Slot by slot, with the wear of the rounds that they lost."""
        beaten = {one.slot_of(side) for one in self.rounds if one.lost_by(side)}
        return tuple(
            replace(card, durability=max(0, card.durability - self.stakes.wear))
            if card and slot in beaten
            else card
            for slot, card in enumerate(self.combatant(side).cards)
        )

    @property
    def result(self) -> Result | None:
        """None while it goes on."""
        if not self.rounds or self.led is not None:
            return None
        for side in self.sides:
            if self.durability(side) == 0:
                return Result(self.other(side), "sunk")
        if len(self.rounds) < ROUNDS:
            return None
        for measure, reason in ((self.points, _BY_ROUNDS), (self.damage_dealt, _BY_DAMAGE)):
            if measure(self.attacker.side) != measure(self.defender.side):
                return Result(max(self.sides, key=measure), reason)
        return Result(None, "drawn")

    def standing(self, side: int) -> int:
        """1 once the side has won, -1 once it has lost, and otherwise 0."""
        result = self.result
        return 0 if result is None or result.winner is None else 1 if result.winner == side else -1


_BY_ROUNDS: Reason = "rounds"
_BY_DAMAGE: Reason = "damage"


class DuelView(Struct, frozen=True):
    """A duel as one side may know it. A side that is not in the duel is an onlooker."""

    side: int
    duel: Duel
    catalogue: Catalogue | None = None
    """The cards that there are, for guessing at those that are hidden."""

    def face_down(self, side: int, slot: int) -> bool:
        duel = self.duel
        if side == self.side or duel.combatant(side).face_up:
            return False
        return slot in duel.unplayed(side) or (duel.led_face_down and (side, slot) == (duel.leader, duel.led))
