"""A hint on the chart: one sentence, with the unit chosen and its order made ready."""

from game.rules.core.grid import Cell
from game.rules.sea import commands as order
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.world import Unit, World
from game.scenes.hint import Preview, plain_order
from game.scenes.sea import wording
from game.scenes.sea.orders.controller import ChartController
from game.words import tr


def preview(controller: ChartController, command: order.Command) -> Preview:
    selection = controller.selection
    world = selection.view.world
    numbers = (getattr(command, key, None) for key in ("troop", "unit", "ship"))
    unit = next((world.unit(number) for number in numbers if number is not None), None)
    town = world.town(getattr(command, "town", -1))
    cell: Cell | None = getattr(command, "cell", None) or (town.cell if town else None)
    if unit:
        controller.choose(unit)
    if isinstance(command, order.Bombard | order.March):
        selection.switch("aiming" if isinstance(command, order.Bombard) else "going")
    elif isinstance(command, order.Attack):
        selection.target, cell = command.target, _cell_of(world, command.target)
    elif isinstance(command, order.Embark):
        cell = _cell_of(world, command.ship)
    if cell:
        controller.cursor.put(cell)
        controller.board.follow_all([cell, unit.cell] if unit else [cell])
    name = wording.name(world.catalogue, unit) if unit else tr(town.name) if town else ""
    words = (
        _for_a_unit(world, command, name)
        or (_in_port(world, command, unit) if isinstance(unit, Ship) else "")
        or _for_the_realm(world, command, name)
    )
    return Preview(words or plain_order(command, name), cell)


def _cell_of(world: World, number: int) -> Cell | None:
    return unit.cell if (unit := world.unit(number)) else None


def _called(world: World, number: int) -> str:
    unit: Unit | None = world.unit(number)
    return wording.name(world.catalogue, unit) if unit else ""


def _place(world: World, cell: Cell) -> str:
    town = world.town_at(cell)
    return tr(town.name) if town else tr("the cell shown")


def _for_a_unit(world: World, command: order.Command, name: str) -> str:
    match command:
        case order.Sail(cell=cell):
            return tr("Sail {name} to {place}.", name=name, place=_place(world, cell))
        case order.Anchor() | order.Rest():
            return tr("Leave {name} where it is for this turn.", name=name)
        case order.Attack():
            return tr("Have {name} attack {target}.", name=name, target=_called(world, command.target))
        case order.March(cell=cell):
            return tr("March {name} to {place}.", name=name, place=_place(world, cell))
        case order.Embark():
            return tr("Put {name} aboard {ship}.", name=name, ship=_called(world, command.ship))
        case order.Assault(cell=cell):
            return tr("Have {name} assault {place}.", name=name, place=_place(world, cell))
        case order.Bombard(cell=cell):
            return tr("Have {name} bombard {place}.", name=name, place=_place(world, cell))
        case order.Raid():
            return tr("Have {name} raid from where it lies.", name=name)
        case order.Fortify():
            return tr("Have {name} fortify.", name=name)
        case order.Improve():
            return tr(
                "Set {name} to work: {task}.", name=name, task=tr(world.catalogue.tasks[command.task].name)
            )
        case order.Automate():
            return tr("Let {name} find its own work.", name=name)
    return ""


def _in_port(world: World, command: order.Command, ship: Ship) -> str:
    catalogue, name = world.catalogue, wording.name(world.catalogue, ship)

    def cards(*places: int) -> str:
        return ", ".join(tr(world.armoury.cards[ship.cards[place].kind].name) for place in places)

    match command:
        case order.Arm():
            return tr("Arm {name} with {cards}.", name=name, cards=cards(*command.cards))
        case order.Sell():
            cargo = wording.cargo(catalogue, {command.good: command.crates})
            return tr("Have {name} sell {goods} in port.", name=name, goods=cargo)
        case order.SellCard():
            return tr("Have {name} sell {goods} in port.", name=name, goods=cards(command.card))
        case order.RepairHull():
            return tr("Repair the hull of {name} in port.", name=name)
        case order.RepairCard():
            return tr("Have {name} repair {card} in port.", name=name, card=cards(command.card))
        case order.Learn():
            skill = tr(catalogue.skills[command.skill].name)
            return tr("Have the captain of {name} learn {skill}.", name=name, skill=skill)
        case order.Buy():
            goods = wording.cargo(catalogue, {command.good: command.crates})
        case order.BuyCard():
            goods = tr(world.armoury.cards[command.kind].name)
        case order.Equip():
            goods = tr(catalogue.equipment[command.equipment].name)
        case order.Hoist():
            goods = tr(catalogue.flags[command.flag].name)
        case _:
            return ""
    return tr("Have {name} buy {goods} in port.", name=name, goods=goods)


def _for_the_realm(world: World, command: order.Command, town: str) -> str:
    catalogue = world.catalogue

    def item(name: str) -> str:
        return tr(entry.name) if (entry := catalogue.item(name)) else name

    match command:
        case order.Build(building=bought) | order.BuyShip(kind=bought):
            return tr("In {town}, buy: {item}.", town=town, item=item(bought))
        case order.Produce(queue=()):
            return tr("Let {town} mint gold.", town=town)
        case order.Produce():
            return tr("Have {town} make: {items}.", town=town, items=", ".join(map(item, command.queue)))
        case order.Hurry():
            return tr("Hurry what {town} is making.", town=town)
        case order.Research():
            return tr(
                "Research {technology}.", technology=tr(catalogue.technologies[command.technology].name)
            )
        case order.DeclareWar():
            return tr("Declare war on {faction}.", faction=wording.faction(world, command.side))
        case order.Propose(treaty=treaty):
            other = treaty.other(world.turn)
            terms = wording.treaty(catalogue, treaty)
            return tr("Make {faction} an offer: {terms}.", faction=wording.faction(world, other), terms=terms)
        case order.Commission():
            return tr("Hire a privateer against {faction}.", faction=wording.faction(world, command.against))
        case order.EndTurn():
            return tr("End the turn.")
    return ""
