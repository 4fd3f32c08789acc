"""The log's lines about the war: fighting, towns and diplomacy. Each roll stands beside what it needed."""

from game.rules.sea import events as ev
from game.rules.sea.troop import RANKS
from game.scenes.log import Line
from game.scenes.sea import wording
from game.scenes.sea.names import Names
from game.ui.canvas import Run
from game.ui.theme import BAD, BRIGHT, GLEAM, GOOD, QUIET
from game.words import counted

_LAPSES = {
    "renounced": "it is renounced",
    "war": "they are at war",
    "supply_cut": "the supply is cut",
    "unpaid": "the buyer cannot pay",
    "faction_out": "one of them is out of the game",
}


def routine(names: Names, event: ev.Event) -> Line:
    catalogue = names.world.catalogue
    match event:
        case ev.Grew():
            return [names.town(event.town), f" grows to {event.citizens} citizens"]
        case ev.Produced() if event.item not in catalogue.buildings:
            return [names.town(event.town), " makes: ", (catalogue.unit(event.item).name, BRIGHT)]
        case ev.Hurried():
            return [names.town(event.town), " hurries its work for ", (f"{event.gold} gold", GLEAM)]
        case ev.Paid():
            deal = wording.treaty(catalogue, event.treaty).capitalize()
            return [f"{deal} {'earns' if event.gold > 0 else 'costs'} ", (f"{abs(event.gold)} gold", GLEAM)]
        case ev.Researched():
            return ["You learn ", (catalogue.technologies[event.technology].name, GOOD)]
        case ev.Embarked():
            return [names.unit(event.troop), " aboard ", names.unit(event.ship)]
        case ev.Improved():
            return ["Works finished: ", (catalogue.tasks[event.task].name, BRIGHT)]
    return []


def news(names: Names, event: ev.Event) -> list[Line]:
    if isinstance(event, ev.Bombarded):
        return _salvo(names, event)
    if isinstance(event, ev.Assaulted):
        return _assault(names, event)
    line = _army(names, event) or _realm(names, event) or _diplomacy(names, event)
    return [line] if line else []


def _salvo(names: Names, event: ev.Bombarded) -> list[Line]:
    world = names.world
    town = world.town_at(event.cell)
    place = names.town(town.id) if town else "the works on a cell"
    target: Line = [names.piece(event.victim)] if event.victim else [place]
    if event.target == "guard":
        target = ["the defences of ", place]
    result: Run = ("no harm done", QUIET)
    if event.damage:
        result = (f"{event.damage} damage", BAD)
    elif event.destroyed:
        result = (f"{wording.ruins(world.catalogue, event.destroyed)} lost", BAD)
    deed = " — supporting fire at " if event.support else " — salvo at "
    return [
        [names.piece(event.shooter), deed, *target, ": ", result],
        _rolls(event.rolls, event.dice, event.needed),
    ]


def _assault(names: Names, event: ev.Assaulted) -> list[Line]:
    dealt = sum(event.blows)
    toll = f": {counted(dealt, 'hit')} dealt, {len(event.blows) - dealt} taken"
    line: Line = [names.piece(event.attacker), " — assault on ", names.piece(event.defender), toll]
    return [line, _rolls(event.blows, event.dice, event.needed)]


def _rolls(hits: tuple[bool, ...], dice: tuple[int, ...], needed: int) -> Line:
    """The rules withhold the numbers that would betray a town's buildings or an unseen gun."""
    if not dice:
        return [
            "    the true odds are hidden; rolls",
            *(("  hit", GOOD) if hit else ("  miss", QUIET) for hit in hits),
        ]
    line: Line = [f"    needs {needed} or more, rolls"]
    for roll in dice:
        line.append((f"  {roll} hit", GOOD) if roll >= needed else (f"  {roll} miss", QUIET))
    return line


def _army(names: Names, event: ev.Event) -> Line:
    match event:
        case ev.Fell():
            fate = " destroyed" if event.troop.aboard is None else " lost with the ship"
            return [names.unit(event.troop.id), (fate, BAD)]
        case ev.Promoted():
            return [names.unit(event.troop), " promoted to ", (RANKS[event.rank], GOOD)]
        case ev.Enslaved():
            return ["The beaten are taken captive, and join you: ", names.piece(event.captive)]
        case ev.GoldenAgeBegan():
            return [("A golden age begins", GLEAM), f": better yields for {counted(event.turns, 'turn')}"]
        case ev.Stopped():
            return [
                names.unit(event.troop),
                " halted: ",
                "an enemy is in sight" if event.why == "enemy" else "no way on",
            ]
    return []


def _realm(names: Names, event: ev.Event) -> Line:
    catalogue = names.world.catalogue
    match event:
        case ev.Stalled() if item := catalogue.item(event.item):
            return [names.town(event.town), (" cannot go on", BAD), f" with: {item.name}"]
        case ev.SupplyChanged():
            change = (" reaches your towns", GOOD) if event.connected else (" is cut off", BAD)
            return [(catalogue.resources[event.resource].name, BRIGHT), change]
        case ev.WonderBuilt():
            return ["A wonder is finished: ", (catalogue.buildings[event.building].name, GLEAM)]
    return []


def _diplomacy(names: Names, event: ev.Event) -> Line:
    catalogue = names.world.catalogue
    match event:
        case ev.WarDeclared():
            why: Line = [] if event.partner is None else [", by its pact with ", names.faction(event.partner)]
            return [names.faction(event.side), (" declares war", BAD), " on ", names.faction(event.on), *why]
        case ev.Answered():
            answer = (" agrees to ", GOOD) if event.accepted else (" declines ", BAD)
            other = names.faction(event.treaty.other(event.side))
            return [
                names.faction(event.side),
                answer,
                f"{wording.treaty(catalogue, event.treaty)} with ",
                other,
            ]
        case ev.TreatyEnded():
            one, other = map(names.faction, event.treaty.sides)
            return [
                one,
                " and ",
                other,
                f" end {wording.treaty(catalogue, event.treaty)}: {_LAPSES[event.why]}",
            ]
    return []
