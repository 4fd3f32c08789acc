"""Along the bottom of the chart: the chosen unit, its Bombard button, and those that share its cell."""

from game import ui
from game.render.gunnery import BUTTON_SIZE, ButtonLook, bombard_button
from game.rules.sea.sailing.rigging import stats_of
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import Unit, World
from game.scenes.parts.action_bar import action_bar
from game.scenes.sea import wording
from game.scenes.sea.orders.controller import ChartController
from game.scenes.sea.orders.intent import company_at
from game.scenes.sea.panels import actions, readouts
from game.scenes.sea.panels.company_panel import company_panel
from game.scenes.sea.panels.hand import hand
from game.ui.theme import BRIGHT, FAINT, GLEAM, LABEL
from game.words import tr, tr_n

HEIGHT = 112


def unit_panels(controller: ChartController, unit: Unit) -> ui.Node:
    view = controller.board.view
    facts = _ship(view.world, unit) if isinstance(unit, Ship) else _troop(view.world, unit)
    words = ui.Column(facts.grow(), action_bar(actions.of(controller, unit), even=False).tall(31), gap=4)
    row = ui.Row(readouts.portrait(view.world, unit, 90), words.grow(), gap=11)
    gun, company = actions.bombard(controller, unit), company_at(view, unit.cell)
    return ui.Row(
        ui.Panel(row.grow(), inset=(11, 10)).size(633, HEIGHT),
        _gun_button(controller, gun) if gun else None,
        len(company) > 1 and company_panel(controller, company, unit),
        y=ui.BOTTOM,
    )


def _ship(world: World, ship: Ship) -> ui.Node:
    stats, captain = stats_of(world.catalogue, ship), tr(ship.captain.name) if ship.captain else ""
    title = _title(tr(ship.name), f"{tr(world.catalogue.hull(ship.kind).name)} · {captain}")
    load = readouts.row(ship, moves=f"{ship.moves}/{stats.speed}", hold=f"{ship.laden}/{stats.hold}")
    cargo, kinds = wording.cargo(world.catalogue, ship.cargo), len(ship.cargo)
    brief = cargo if kinds == 1 else tr_n("{n} kind of goods", "{n} kinds of goods", kinds)
    goods = cargo and ui.Text(brief, 12, LABEL).tip("cargo", ui.Tip(tr("Cargo"), (cargo,)))
    state = ui.Row(readouts.health(world, ship).wide(148), load, gap=12)
    facts = ui.Column(title, state, ui.Row(readouts.strengths(world, ship), ui.Space(), goods), gap=0)
    return ui.Row(facts.grow(), hand(world, ship))


def _troop(world: World, troop: Troop) -> ui.Node:
    kind = world.catalogue.troops[troop.kind]
    about = " · ".join(filter(None, (wording.rank(troop.rank), tr(kind.role))))
    title = _title(tr(kind.name), about, ui.Bold(wording.duty(world, troop), 12, LABEL))
    figures = readouts.row(
        troop, moves=f"{troop.moves}/{kind.speed}", attack=kind.attack, defence=kind.defence
    )
    state = ui.Row(readouts.health(world, troop).wide(148), figures, gap=12)
    return ui.Column(title, state, ui.Note(wording.guns(kind) or tr(kind.about), 13), gap=0)


def _title(name: str, about: str, duty: ui.Child = None) -> ui.Node:
    return ui.Row(ui.Heading(name, 18), ui.Note(about, 12), ui.Space(), duty, gap=8).tall(20)


def _gun_button(controller: ChartController, control: ui.Control) -> ui.Node:
    """It stays down while a target is being picked."""
    controls, aiming = controller.host.controls, controller.selection.mode == "aiming"
    look: ButtonLook = "hover" if controls.attends(control) else "normal"
    if control.why_not:
        look = "disabled"
    elif aiming or controls.is_held(control):
        look = "pressed"
    label = ui.Bold(tr("Bombard"), 13, FAINT if control.why_not else GLEAM if aiming else BRIGHT)
    parts = ui.Image(bombard_button(look), *BUTTON_SIZE), label, ui.KeyCap(control.key)
    panel = ui.Panel(*(part.align(ui.CENTRE) for part in parts), gap=3, inset=(4, 10), active=aiming)
    return panel.control(control).size(76, HEIGHT)
