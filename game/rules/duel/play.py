"""Opening a duel and playing it, card by card. Nothing is changed in place, and no dice are rolled.

duel, events = open_duel(catalogue, attacker, defender)
while duel.result is None:
    duel, events = play(duel, legal_plays(view_of(duel, duel.to_play))[0])
"""

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core.refusal import Refusal, Refused, refusal
from game.rules.duel.bout import HAND, Combatant, Duel, DuelView, Round
from game.rules.duel.catalogue import Catalogue
from game.rules.duel.clash import decide
from game.rules.duel.commands import DuelCommand, PlayCard, PlayEmpty
from game.rules.duel.events import CardPlayed, DuelEnded, DuelEvent, DuelOpened, RoundDecided
from game.rules.duel.secrecy import report_of


class Forecast(Struct, frozen=True):
    rounds: tuple[Round, ...]
    """For an answer, the round as it will be. For a lead, a round for each answer that can be seen."""
    certain: bool


def open_duel(catalogue: Catalogue, attacker: Combatant, defender: Combatant) -> tuple[Duel, list[DuelEvent]]:
    """The two are of different sides. Cards keep their order, and a short hand gets empty slots."""
    duel = Duel(_full_hand(attacker), _full_hand(defender), catalogue.tuning.stakes)
    return duel, [DuelOpened(duel)]


def check_play(view: DuelView, command: DuelCommand) -> Refusal | None:
    duel = view.duel
    if duel.result:
        return refusal("duel_over")
    if view.side != duel.to_play:
        return refusal("not_your_play")
    if not 0 <= command.slot < HAND:
        return refusal("no_such_slot")
    if command.slot not in duel.unplayed(view.side):
        return refusal("already_played")
    card = duel.combatant(view.side).cards[command.slot]
    if isinstance(command, PlayEmpty):
        return refusal("slot_not_empty", card=card.name) if card and not card.worn_out else None
    if card is None:
        return refusal("slot_empty")
    return refusal("worn_out", card=card.name) if card.worn_out else None


def play_of(duel: Duel, side: int, slot: int) -> DuelCommand:
    """The one way in which this slot can be played."""
    return PlayCard(slot) if duel.usable(side, slot) else PlayEmpty(slot)


def legal_plays(view: DuelView) -> list[DuelCommand]:
    duel = view.duel
    if duel.result or view.side != duel.to_play:
        return []
    return [play_of(duel, view.side, slot) for slot in duel.unplayed(view.side)]


def forecast_play(view: DuelView, command: DuelCommand) -> Forecast:
    duel = view.duel
    if check_play(view, command):
        return Forecast((), certain=False)
    if duel.led is not None:
        return Forecast((decide(duel, duel.led, command.slot),), certain=True)
    foe = duel.other(view.side)
    seen = [slot for slot in duel.unplayed(foe) if not view.face_down(foe, slot)]
    return Forecast(tuple(decide(duel, command.slot, slot) for slot in seen), certain=len(seen) == 1)


def after(duel: Duel, slot: int) -> Duel:
    """The duel once the side to play has played this slot, unchecked: for looking ahead."""
    if duel.led is None:
        return replace(duel, led=slot)
    return replace(duel, rounds=(*duel.rounds, decide(duel, duel.led, slot)), led=None)


def play(duel: Duel, command: DuelCommand) -> tuple[Duel, list[DuelEvent]]:
    """For the side to play, or raises `Refused`."""
    side = duel.to_play
    if why := check_play(DuelView(side, duel), command):
        raise Refused(why)
    events: list[DuelEvent] = [CardPlayed(side, command.slot, duel.combatant(side).cards[command.slot])]
    duel = after(duel, command.slot)
    if duel.led is None:
        events.append(RoundDecided(duel.rounds[-1]))
    if duel.result:
        events.append(DuelEnded(report_of(duel)))
    return duel, events


def _full_hand(combatant: Combatant) -> Combatant:
    return replace(combatant, cards=(*combatant.cards, *[None] * HAND)[:HAND])
