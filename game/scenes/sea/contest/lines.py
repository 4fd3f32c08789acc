"""The log's lines about free ports, contracts, lanes, privateers and news."""

from game.rules.sea.contest import events as ev
from game.rules.sea.events import Event
from game.rules.sea.world import View
from game.scenes.log import Line
from game.scenes.sea.contest import phrases
from game.scenes.sea.logbook.names import Names
from game.ui.theme import BAD, BRIGHT, GLEAM, GOOD
from game.words import signed, tr, tr_later

_CAUSES = {
    "trade": tr_later("Standing in {town} {change}, for trade"),
    "contract": tr_later("Standing in {town} {change}, for the contract"),
    "protection": tr_later("Standing in {town} {change}, for protecting it"),
    "force": tr_later("Standing in {town} {change}, for using force"),
    "neglect": tr_later("Standing in {town} {change}: at 0 it will leave you"),
}


def routine(names: Names, event: Event) -> Line:
    match event:
        case ev.StandingChanged() if event.change > 0:
            return _standing(names, event)
        case ev.RaidBegan():
            return names.tell(tr("{ship} lies in wait for merchantmen"), ship=event.ship)
        case ev.Commissioned():
            return names.tell(
                tr("You hire a privateer against {side}: {gold}"), side=event.against, gold=event.gold
            )
        case ev.Departed():
            return names.tell(tr("{ship} slips away"), ship=(tr(event.ship.name), BRIGHT))
        case ev.ContractLapsed():
            title = tr(phrases.TITLES[event.contract.kind]), BRIGHT
            return names.tell(
                tr("{town} withdraws its contract: {title}"), town=event.contract.town, title=title
            )
    return []


def news(names: Names, side: int, event: Event) -> Line:
    match event:
        case ev.StandingChanged() if event.change < 0:
            return _standing(names, event)
        case ev.PortJoined():
            colour = GOOD if event.side == side else None
            return names.tell(tr("{town} joins {side}"), colour, town=event.town, side=event.side)
        case ev.PortLeft():
            colour = BAD if event.side == side else None
            return names.tell(
                tr("{town} leaves {side}, and is free again"), colour, town=event.town, side=event.side
            )
        case ev.NewsCame():
            return [(phrases.headline(names.world, event.news), GLEAM)]
    return _of_contracts(names, side, event) or _of_raids(names, event)


def _standing(names: Names, event: ev.StandingChanged) -> Line:
    change = signed(event.change), GOOD if event.change > 0 else BAD
    return names.tell(tr(_CAUSES[event.cause]), town=event.town, change=change)


def _of_contracts(names: Names, side: int, event: Event) -> Line:
    if not isinstance(event, ev.ContractOffered | ev.ContractAdvanced | ev.ContractFulfilled):
        return []
    contract, world = event.contract, names.world
    town, title = contract.town, (tr(phrases.TITLES[contract.kind]), GLEAM)
    if isinstance(event, ev.ContractOffered):
        return names.tell(tr("{town} offers a contract: {title}"), town=town, title=title)
    if isinstance(event, ev.ContractAdvanced):
        state = phrases.progress(View(side, world), contract) or tr("The convoy has turned back")
        return names.tell(tr("{title} for {town}: {state}"), title=title, town=town, state=(state, BRIGHT))
    if event.side == side:
        return names.tell(
            tr("{title} done: {town} pays you {gold}"), GOOD, title=title, town=town, gold=event.gold
        )
    return names.tell(tr("{side} wins the contract of {town}"), side=event.side, town=town)


def _of_raids(names: Names, event: Event) -> Line:
    match event:
        case ev.PortCutOff():
            blockade = event.cut.how == "blockade"
            sentence = (
                tr("{town} is blockaded: {gold} lost")
                if blockade
                else tr("The lane of {town} is cut: {gold} lost")
            )
            return names.tell(sentence, BAD, town=event.town, gold=event.gold)
        case ev.PortRelieved():
            return names.tell(tr("The way to {town} is open again"), GOOD, town=event.town)
        case ev.Plundered():
            return names.tell(
                tr("You take {gold} from the lanes of {side}"), gold=event.gold, side=event.victim
            )
        case ev.PrivateerCaught(patron=None):
            return names.tell(tr("{side} catches a privateer in nobody’s pay"), side=event.captor)
        case ev.PrivateerCaught(patron=int(patron)):
            sentence = tr("{side} catches a privateer that {other} sent against {partner}")
            return names.tell(sentence, side=event.captor, other=patron, partner=event.prey)
        case ev.CommissionEnded():
            return names.tell(tr("Your privateer’s cruise against {side} is over"), side=event.against)
    return []
