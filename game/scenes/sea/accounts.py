"""A faction's gains, losses, fights and points, as the debrief lists them."""

from itertools import starmap
from typing import NamedTuple

from game import ui
from game.rules.sea.goals import points
from game.rules.sea.tally import Tally
from game.rules.sea.world import World
from game.scenes.parts.luck import signed_hits
from game.scenes.parts.pictures import mark
from game.ui.theme import FAINT
from game.words import signed, tr


class Entry(NamedTuple):
    picture: str
    label: str
    figure: int | str
    meaning: str = ""
    """Where the label does not say it all."""


def accounts(world: World, side: int, counts: Tally) -> dict[str, list[Entry]]:
    trade = tr("Goods and resources sold and contracts won, less what was bought.")
    return {
        tr("Gains"): [
            Entry("prices", tr("From trade"), signed(counts.trade), trade),
            Entry("town", tr("From taxes"), signed(counts.taxes)),
            Entry("gold", tr("From plunder"), signed(counts.plunder)),
            Entry("captain", tr("Skills earned"), counts.ranks),
            Entry("flags", tr("Towns gained"), counts.ports_taken),
        ],
        tr("Losses"): [
            Entry("gold", tr("Lost to plunder"), signed(-counts.plundered)),
            Entry("armoury", tr("Repairs and refits"), signed(counts.refits)),
            Entry("durability", tr("Damage taken"), counts.damage_taken),
            Entry("shipyard", tr("Ships wrecked, sunk"), f"{counts.wrecked}, {counts.sunk}"),
            Entry("army", tr("Troops lost"), counts.troops_lost),
        ],
        tr("Fighting"): _fighting(counts),
        tr("Points"): _points(world, side),
    }


def _points(world: World, side: int) -> list[Entry]:
    score, rates = points(world, side), world.catalogue.tuning.goal
    gold = tr("A point for every {gold} gold.", gold=rates.gold_per_point)
    fleet = tr("Ships and troops count as half of their price in gold.")
    towns = tr(
        "{points} points for each town. Buildings count as their price in gold.", points=rates.points_per_port
    )
    return [
        Entry("gold", tr("Treasury"), score.treasury, gold),
        Entry("shipyard", tr("Fleet"), score.fleet, fleet),
        Entry("town", tr("Towns and buildings"), score.ports, towns),
        Entry("renown", tr("Renown"), score.renown, tr("Won in duels, and by sinking ships.")),
        Entry("golden_age", tr("In all"), score.total, tr("The most points win when the last round ends.")),
    ]


def _fighting(counts: Tally) -> list[Entry]:
    duels = f"{counts.duels_won}, {counts.duels_lost}, {counts.duels_drawn}"
    colour = tr("{won} of {all}", won=counts.colour_won, all=counts.colour_rounds)
    luck = signed_hits(float(counts.hits - counts.expected_hits))
    about_colour = tr("Of the rounds in which one card's colour beat the other's.")
    about_luck = tr("Hits, less the hits that the odds promised. The odds against a town are secret.")
    return [
        Entry("cards", tr("Duels won, lost, drawn"), duels),
        Entry("war", tr("Damage dealt in duels"), counts.damage_dealt),
        Entry("renown", tr("Rounds won by colour"), colour, about_colour),
        Entry("bombard", tr("Salvos, assaults"), f"{counts.shots}, {counts.assaults}"),
        Entry("range", tr("Luck outside towns"), tr("{luck} hits", luck=luck), about_luck),
    ]


def account_panel(title: str, faction: str, entries: list[Entry]) -> ui.Node:
    def row(number: int, entry: Entry) -> ui.Node:
        figure = ui.Bold(str(entry.figure), 16, FAINT if str(entry.figure) == "0" else None)
        line = ui.Row(ui.Image(mark(entry.picture), 26), ui.Note(entry.label).grow(), figure, gap=9)
        tip = ui.Tip(entry.label, (entry.meaning,)) if entry.meaning else None
        return ui.Stack(number > 0 and ui.Divider(alpha=120).align(y=ui.TOP), line).tip(entry.label, tip)

    rows = ui.Grid(starmap(row, enumerate(entries)), columns=1, gap=0)
    return ui.Panel(rows.grow(), title=title, note=faction, inset=(14, 8))
