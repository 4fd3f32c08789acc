"""A duel as a value: who fights, and what has been played. Everything else is worked out from that."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.rules.duel.cards import Card
from game.rules.duel.catalogue import Stakes

HAND = ROUNDS = 3

Layer = Literal["empty", "colour", "level", "power", "drawn"]
Reason = Literal["sunk", "rounds", "damage", "drawn"]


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


class Round(Struct, frozen=True):
    leader: int
    led: int
    answered: int
    """The slots that the leader and the other side played."""
    winner: int | None
    layer: Layer
    damage: int

    def slot_of(self, side: int) -> int:
        return self.led if side == self.leader else self.answered

    def lost_by(self, side: int) -> bool:
        return self.winner not in (side, None)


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

    @property
    def sides(self) -> tuple[int, int]:
        return self.attacker.side, self.defender.side

    def combatant(self, side: int) -> Combatant:
        return self.attacker if side == self.attacker.side else self.defender

    def other(self, side: int) -> int:
        return self.defender.side if side == self.attacker.side else self.attacker.side

    @property
    def leader(self) -> int:
        """The attacker, until somebody has won a round; then whoever won last."""
        winners = [one.winner for one in self.rounds if one.winner is not None]
        return winners[-1] if winners else self.attacker.side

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

    def rounds_won(self, side: int) -> int:
        return sum(one.winner == side for one in self.rounds)

    def damage_dealt(self, side: int) -> int:
        return sum(one.damage for one in self.rounds if one.winner == side)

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
        for side in self.sides:
            if self.rounds and self.durability(side) == 0:
                return Result(self.other(side), "sunk")
        if len(self.rounds) < ROUNDS:
            return None
        for measure, reason in ((self.rounds_won, _BY_ROUNDS), (self.damage_dealt, _BY_DAMAGE)):
            if measure(self.attacker.side) != measure(self.defender.side):
                return Result(max(self.sides, key=measure), reason)
        return Result(None, "drawn")


_BY_ROUNDS: Reason = "rounds"
_BY_DAMAGE: Reason = "damage"


class DuelView(Struct, frozen=True):
    """A duel as one side may know it. A side that is not in the duel is an onlooker."""

    side: int
    duel: Duel

    def face_down(self, side: int, slot: int) -> bool:
        duel = self.duel
        return side != self.side and not duel.combatant(side).face_up and slot in duel.unplayed(side)
