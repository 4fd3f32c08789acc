"""The log's lines about the war: fighting, towns and diplomacy. Each roll stands beside what it needed."""

from game.rules.sea import events as ev
from game.scenes.log import Line
from game.scenes.sea import wording
from game.scenes.sea.logbook.names import Names, gold, tinted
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
            return phrase(grows, town=names.town(event.town))
        case ev.Produced() if event.item not in catalogue.buildings:
            made = tr(catalogue.unit(event.item).name), BRIGHT
            return phrase(tr("{town} makes: {unit}"), town=names.town(event.town), unit=made)
        case ev.Hurried():
            return phrase(
                tr("{town} hurries its work for {gold}"), town=names.town(event.town), gold=gold(event.gold)
            )
        case ev.Paid():
            paid = tr("You earn {gold} by {deal}") if event.gold > 0 else tr("You pay {gold} for {deal}")
            return phrase(paid, gold=gold(event.gold), deal=wording.treaty(catalogue, event.treaty))
        case ev.Researched():
            learnt = tr(catalogue.technologies[event.technology].name), GOOD
            return phrase(tr("You learn {technology}"), technology=learnt)
        case ev.Embarked():
            return phrase(
                tr("{troop} aboard {ship}"), troop=names.unit(event.troop), ship=names.unit(event.ship)
            )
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
            return tinted(phrase(fate, troop=names.unit(event.troop.id)), BAD)
        case ev.Promoted():
            rank = wording.rank(event.rank), GOOD
            return phrase(tr("{troop} promoted to {rank}"), troop=names.unit(event.troop), rank=rank)
        case ev.Enslaved():
            return phrase(
                tr("The beaten are taken captive, and join you: {troop}"), troop=names.piece(event.captive)
            )
        case ev.GoldenAgeBegan():
            return [
                (
                    tr("A golden age begins: better yields for {turns}", turns=wording.turns(event.turns)),
                    GLEAM,
                )
            ]
        case ev.Stopped():
            halt = (
                tr("{troop} halted: an enemy is in sight")
                if event.why == "enemy"
                else tr("{troop} halted: no way on")
            )
            return phrase(halt, troop=names.unit(event.troop))
    return []


def _realm(names: Names, event: ev.Event) -> Line:
    catalogue = names.world.catalogue
    match event:
        case ev.Stalled() if item := catalogue.item(event.item):
            return tinted(
                phrase(
                    tr("{town} cannot go on with: {item}"), town=names.town(event.town), item=tr(item.name)
                ),
                BAD,
            )
        case ev.SupplyChanged():
            change = tr("{resource} reaches your towns") if event.connected else tr("{resource} is cut off")
            line = phrase(change, resource=(tr(catalogue.resources[event.resource].name), BRIGHT))
            return tinted(line, GOOD if event.connected else BAD)
        case ev.WonderBuilt():
            wonder = tr(catalogue.buildings[event.building].name), GLEAM
            return phrase(tr("A wonder is finished: {wonder}"), wonder=wonder)
    return []


def _diplomacy(names: Names, event: ev.Event) -> Line:
    catalogue = names.world.catalogue
    match event:
        case ev.WarDeclared():
            sentence, sides = tr("{side} declares war on {other}"), {"side": event.side, "other": event.on}
            if event.partner is not None:
                sentence = tr("{side} declares war on {other}, by its pact with {partner}")
                sides["partner"] = event.partner
            return tinted(
                phrase(sentence, **{part: names.faction(side) for part, side in sides.items()}), BAD
            )
        case ev.Answered():
            answer = (
                tr("{side} agrees to {treaty} with {other}")
                if event.accepted
                else tr("{side} declines {treaty} with {other}")
            )
            one, other = map(names.faction, (event.side, event.treaty.other(event.side)))
            line = phrase(answer, side=one, other=other, treaty=wording.treaty(catalogue, event.treaty))
            return tinted(line, GOOD if event.accepted else BAD)
        case ev.TreatyEnded():
            one, other = map(names.faction, event.treaty.sides)
            terms, why = wording.treaty(catalogue, event.treaty), tr(_LAPSES[event.why])
            return phrase(
                tr("{side} and {other} end {treaty}: {why}"), side=one, other=other, treaty=terms, why=why
            )
    return []
