"""The log's lines about the war: fighting, towns and diplomacy. Each roll stands beside what it needed."""

from game.rules.sea import events as ev
from game.scenes.log import Line
from game.scenes.sea import wording
from game.scenes.sea.logbook.names import Names
from game.ui.canvas import Run
from game.ui.runs import phrase
from game.ui.theme import BAD, BRIGHT, GLEAM, GOOD, QUIET
from game.words import tr, tr_later, tr_n

_LAPSES = {
    "renounced": tr_later("it is renounced"),
    "war": tr_later("they are at war"),
    "supply_cut": tr_later("the supply is cut"),
    "unpaid": tr_later("the buyer cannot pay"),
    "unneeded": tr_later("the buyer has no more need of it"),
    "faction_out": tr_later("one of them is out of the game"),
}


_INDENT = "    "


def routine(names: Names, event: ev.Event) -> Line:
    catalogue = names.world.catalogue
    match event:
        case ev.Grew():
            grows = tr_n(
                "{town} grows to {n} citizen", "{town} grows to {n} citizens", event.citizens, town="{town}"
            )
            return names.tell(grows, town=event.town)
        case ev.Produced() if event.item not in catalogue.buildings:
            made = tr(catalogue.unit(event.item).name), BRIGHT
            return names.tell(tr("{town} makes: {unit}"), town=event.town, unit=made)
        case ev.Hurried():
            return names.tell(tr("{town} hurries its work for {gold}"), town=event.town, gold=event.gold)
        case ev.Paid():
            paid = tr("You earn {gold} by {deal}") if event.gold > 0 else tr("You pay {gold} for {deal}")
            return names.tell(paid, gold=event.gold, deal=wording.treaty(catalogue, event.treaty))
        case ev.Researched():
            learnt = tr(catalogue.technologies[event.technology].name), GOOD
            return phrase(tr("You learn {technology}"), technology=learnt)
        case ev.Upgraded():
            was = tr(catalogue.troops[event.was].name), BRIGHT
            sentence = tr("{was} upgraded to {troop} for {gold}")
            return names.tell(sentence, was=was, troop=event.troop.id, gold=event.gold)
        case ev.Disbanded():
            return phrase(tr("{unit} disbanded"), unit=names.piece(event.unit))
        case ev.Embarked():
            return names.tell(tr("{troop} aboard {ship}"), troop=event.troop, ship=event.ship)
        case ev.Improved():
            return phrase(tr("Works finished: {task}"), task=(tr(catalogue.tasks[event.task].name), BRIGHT))
    return []


def news(names: Names, event: ev.Event) -> list[Line]:
    if isinstance(event, ev.Bombarded):
        return [_salvo(names, event), _rolls(event.rolls, event.dice, event.needed)]
    if isinstance(event, ev.Assaulted):
        return [_assault(names, event), _rolls(event.blows, event.dice, event.needed)]
    line = _army(names, event) or _realm(names, event) or _diplomacy(names, event)
    return [line] if line else []


def _salvo(names: Names, event: ev.Bombarded) -> Line:
    world = names.world
    town = world.town_at(event.cell)
    place = names.town(town.id) if town else tr("the works on a cell")
    target = names.piece(event.victim) if event.victim else place
    result: Run = (tr("no harm done"), QUIET)
    if event.damage:
        result = (tr("{amount} damage", amount=event.damage), BAD)
    elif event.destroyed:
        result = (tr("{ruins} lost", ruins=wording.ruins(world.catalogue, event.destroyed)), BAD)
    sentence = tr("{shooter} — salvo at {target}: {result}")
    if event.support:
        sentence = tr("{shooter} — supporting fire at {target}: {result}")
    elif event.target == "guard":
        sentence, target = tr("{shooter} — salvo at the defences of {target}: {result}"), place
    return phrase(sentence, shooter=names.piece(event.shooter), target=target, result=result)


def _assault(names: Names, event: ev.Assaulted) -> Line:
    dealt = sum(event.blows)
    return phrase(
        tr("{attacker} — assault on {defender}: {hits} dealt, {taken} taken"),
        attacker=names.piece(event.attacker),
        defender=names.piece(event.defender),
        hits=tr_n("{n} hit", "{n} hits", dealt),
        taken=len(event.blows) - dealt,
    )


def _rolls(hits: tuple[bool, ...], dice: tuple[int, ...], needed: int) -> Line:
    """The rules withhold the numbers that would betray a town's buildings or an unseen gun."""

    def told(hit: bool, face: str = "") -> Run:
        return "  " + face + (tr("hit") if hit else tr("miss")), GOOD if hit else QUIET

    if not dice:
        return [_INDENT + tr("the true odds are hidden; rolls"), *map(told, hits)]
    needs = tr("needs {needed} or more, rolls", needed=needed)
    return [_INDENT + needs, *(told(roll >= needed, f"{roll} ") for roll in dice)]


def _army(names: Names, event: ev.Event) -> Line:
    match event:
        case ev.Fell():
            fate = tr("{troop} destroyed") if event.troop.aboard is None else tr("{troop} lost with the ship")
            return names.tell(fate, BAD, troop=event.troop.id)
        case ev.Promoted():
            rank = wording.rank(event.rank), GOOD
            return names.tell(tr("{troop} promoted to {rank}"), troop=event.troop, rank=rank)
        case ev.Enslaved():
            captive = names.piece(event.captive)
            return phrase(tr("The beaten are taken captive, and join you: {troop}"), troop=captive)
        case ev.GoldenAgeBegan():
            turns = wording.turns(event.turns)
            return [(tr("A golden age begins: better yields for {turns}", turns=turns), GLEAM)]
        case ev.Stopped(why="enemy"):
            return names.tell(tr("{troop} halted: an enemy is in sight"), troop=event.troop)
        case ev.Stopped():
            return names.tell(tr("{troop} halted: no way on"), troop=event.troop)
    return []


def _realm(names: Names, event: ev.Event) -> Line:
    catalogue = names.world.catalogue
    match event:
        case ev.Stalled() if item := catalogue.item(event.item):
            return names.tell(
                tr("{town} cannot go on with: {item}"), BAD, town=event.town, item=tr(item.name)
            )
        case ev.SupplyChanged():
            change = tr("Newly supplied: {resource}") if event.connected else tr("Cut off: {resource}")
            resource = tr(catalogue.resources[event.resource].name), BRIGHT
            return names.tell(change, GOOD if event.connected else BAD, resource=resource)
        case ev.WonderBuilt():
            wonder = tr(catalogue.buildings[event.building].name), GLEAM
            return phrase(tr("A wonder is finished: {wonder}"), wonder=wonder)
    return []


def _diplomacy(names: Names, event: ev.Event) -> Line:
    catalogue = names.world.catalogue
    match event:
        case ev.WarDeclared(partner=int(partner)):
            sentence = tr("{side} declares war on {other}, by its pact with {partner}")
            return names.tell(sentence, BAD, side=event.side, other=event.on, partner=partner)
        case ev.WarDeclared():
            return names.tell(tr("{side} declares war on {other}"), BAD, side=event.side, other=event.on)
        case ev.TreatyBroken():
            sentence = tr("{side} breaks its word to {other}, and all know it")
            return names.tell(sentence, BAD, side=event.side, other=event.on)
        case ev.TruceEnded(sides=(one, other)):
            return names.tell(tr("The truce between {side} and {other} has run out"), side=one, other=other)
        case ev.Answered():
            answer, colour = tr("{side} agrees to {treaty} with {other}"), GOOD
            if not event.accepted:
                answer, colour = tr("{side} declines {treaty} with {other}"), BAD
            other, terms = event.treaty.other(event.side), wording.treaty(catalogue, event.treaty)
            return names.tell(answer, colour, side=event.side, other=other, treaty=terms)
        case ev.TreatyEnded():
            (one, other), terms = event.treaty.sides, wording.treaty(catalogue, event.treaty)
            sentence = tr("{side} and {other} end {treaty}: {why}")
            return names.tell(sentence, side=one, other=other, treaty=terms, why=tr(_LAPSES[event.why]))
    return []
