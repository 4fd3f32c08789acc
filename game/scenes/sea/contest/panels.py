"""What several panels say of a port: standing, its contract, its news and its troubles."""

from collections.abc import Iterator

from game import ui
from game.render.palette import SIDE_TONES
from game.rules.sea.contest.contracts import contract_of, sale_reward
from game.rules.sea.contest.records import Contract
from game.rules.sea.contest.standing import is_courted, protected_port, sale_standing, standing_needed
from game.rules.sea.contest.victories import is_a_menace
from game.rules.sea.goals import contenders
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.town import Town
from game.rules.sea.world import View
from game.scenes.parts.forecast import remark
from game.scenes.parts.pictures import mark
from game.scenes.sea.contest import phrases
from game.scenes.sea.pictures import ware
from game.ui.theme import BAD, BRIGHT, GLEAM, GOOD, QUIET, SIDE_TEXT
from game.words import tr


def standings(view: View, town: Town, size: int = 12) -> list[ui.Node]:
    """The side's own, and that of each rival that has any."""
    world = view.world
    sides = [
        view.side,
        *(side for side in contenders(world) if side != view.side and town.standing.get(side)),
    ]

    def row(side: int) -> ui.Node:
        have, need = town.standing.get(side, 0), standing_needed(world, town, side)
        bar = ui.Bar(min(1, have / need), SIDE_TONES[side], 5).align(y=ui.CENTRE)
        count = ui.Bold(f"{have}/{need}", size, SIDE_TEXT[side]).align(ui.RIGHT).wide(size * 9 // 2)
        return ui.Row(ui.Badge(side), bar.grow(), count, gap=5)

    return [row(side) for side in sides]


def contract_row(view: View, contract: Contract) -> ui.Node:
    world, late = view.world, contract.until <= view.world.round + 1
    picture = ware("goods", contract.good) if contract.good else mark(phrases.MARKS[contract.kind])
    title = ui.Bold(f"{tr(phrases.TITLES[contract.kind])} · {phrases.port_name(world, contract.town)}", 15)
    head = ui.Row(title.grow(), ui.Text(phrases.time_left(world, contract.until), 12, BAD if late else QUIET))
    pay = ui.Text(phrases.reward(world, contract), 13, GLEAM)
    foot = ui.Row(pay, ui.Space(), ui.Text(phrases.progress(view, contract), 12, GOOD))
    words = ui.Column(head, ui.Paragraph(phrases.task(world, contract), 13, BRIGHT, lines=2), foot, gap=0)
    return ui.Row(ui.Image(picture, 40).align(y=ui.CENTRE), words.align(y=ui.CENTRE).grow(), gap=10)


def port_remarks(view: View, town: Town) -> Iterator[ui.Node]:
    """For the card beside a port on the chart."""
    if is_courted(view.world, town):
        yield ui.Caption(tr("Standing"))
        yield from standings(view, town)
    if contract := contract_of(view.world, town):
        yield remark(
            f"{phrases.task(view.world, contract)} {phrases.reward(view.world, contract)}.", GLEAM, 12
        )
    yield from _notices(view, town, 12)


def port_banner(view: View, town: Town) -> ui.Node | None:
    """Over the tabs of the port's screen. None if there is nothing to say."""
    parts: list[ui.Node] = []
    if is_courted(view.world, town):
        about = ui.Tip(tr("Standing"), standing_rules(view))
        parts.append(
            ui.Column(ui.Caption(tr("Standing")), *standings(view, town, 13), gap=1)
            .tip("standing", about)
            .wide(190)
        )
    if contract := contract_of(view.world, town):
        parts.append(contract_row(view, contract).wide(400))
    if notices := [*_notices(view, town, 13)]:
        parts.append(ui.Column(*notices, gap=2).wide(240))
    return ui.Panel(ui.Row(*parts, gap=18), inset=(14, 9)).align(ui.RIGHT, ui.BOTTOM) if parts else None


def standing_rules(view: View) -> tuple[str, ...]:
    tuning = view.world.catalogue.contest.free_port
    return (
        tr(
            "A free port joins you at {need}, if that is {lead} more than any rival has.",
            need=tuning.joins_at,
            lead=tuning.lead,
        ),
        tr(
            "Each crate that it wants earns {crate}, and a monster or pirate beaten near it {protection}. "
            "Contracts earn more.",
            crate=tuning.crate,
            protection=tuning.protection,
        ),
        tr("Taking one by force costs {outrage} in all the others.", outrage=tuning.outrage),
    )


def sale_remarks(view: View, town: Town, good: str, crates: int) -> Iterator[str]:
    if standing := sale_standing(view.world, town, good, crates):
        yield tr("It earns {standing} standing.", standing=standing)
    if sale_reward(view.world, view.side, town, good, crates) and (contract := contract_of(view.world, town)):
        yield tr("It completes the contract: {reward}.", reward=phrases.reward(view.world, contract))


def victory_remarks(view: View, target: Ship) -> Iterator[ui.Node]:
    """What beating the ship earns besides its spoils."""
    world = view.world
    for contract in world.contracts:
        if contract.ship == target.id:
            yield remark(tr("Bounty: {reward}.", reward=phrases.reward(world, contract)), GLEAM)
    if is_a_menace(world, target) and (port := protected_port(world, target.cell)):
        gain = world.catalogue.contest.free_port.protection
        yield remark(
            tr("{port} would thank you: +{standing} standing.", port=tr(port.name), standing=gain), GLEAM
        )
    if target.cruise and target.cruise.prey:
        yield remark(tr("Beat it, and all learn who paid it."), GLEAM)


def _notices(view: View, town: Town, size: int) -> Iterator[ui.Node]:
    world = view.world
    if town.cut:
        blockade = tr("Blockaded: it pays nothing, and its market is shut.")
        yield remark(
            blockade if town.cut.how == "blockade" else tr("Its lane is cut, so it pays nothing."), BAD, size
        )
    if town.side == view.side and town.cut and (have := town.standing.get(view.side)):
        yield remark(tr("Standing {standing}: at 0 it leaves you.", standing=have), BAD, size)
    for news in world.news:
        if news.town == town.id:
            yield remark(
                f"{phrases.headline(world, news)}. {phrases.time_left(world, news.until)}.",
                GOOD if news.good else BAD,
                size,
            )
