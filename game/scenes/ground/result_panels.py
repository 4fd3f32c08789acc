"""What a debrief says of a ground battle, alone or in a campaign: who fought, the losses and the luck."""

from collections.abc import Callable, Mapping

from game import ui
from game.render.figures import likeness
from game.render.palette import Colour
from game.rules.ground.battle import Battle
from game.rules.ground.scenario import LARGEST_PARTY
from game.rules.ground.tally import Tally
from game.rules.ground.unit import Unit
from game.scenes.ground import wording
from game.scenes.ground.portraits import heads
from game.scenes.parts.luck import Luck
from game.ui.canvas import Run
from game.ui.theme import ACCENT, BAD, FAINT, GOOD, SIDE_TEXT
from game.words import signed, tr, tr_n

_MOST_KINDS = 9


def party_rows(battle: Battle, side: int, row_of: Callable[[Unit], ui.Node]) -> ui.Node:
    """For the side's party or, if it had none, for those who killed most."""
    ours = [unit for unit in battle.units if unit.side == side]
    best = sorted(ours, key=lambda unit: -unit.kills)[:LARGEST_PARTY]
    rows = (
        ui.Stack(number > 0 and ui.Divider().align(y=ui.TOP), row_of(unit).pad(2, 7))
        for number, unit in enumerate([unit for unit in ours if unit.in_party] or best)
    )
    return ui.Grid(rows, columns=1, rows=4, gap=0)


def fighter(unit: Unit, *, carried_off: bool = False) -> ui.Node:
    """A face, a name, a fate and the kills. One who was `carried_off` fell, but lives."""
    dead = unit.fate == "dead" and not carried_off
    gone = {
        "dead": (tr("Fallen"), BAD) if dead else (tr("Carried off"), ACCENT),
        "fled": (tr("Fled"), ACCENT),
        "captured": (tr("Captured"), BAD),
    }
    fate: Run = gone.get(unit.fate) or wording.reserve("hp", f"{unit.hp}/{unit.build.hp}")
    name = ui.Bold(wording.name(unit), 17, FAINT if dead else None)
    words = ui.Column(name, ui.Line([fate, "  ·  ", tr_n("{n} kill", "{n} kills", unit.kills)]), gap=2)
    face = ui.Image(likeness(unit.character, unit.side), framed=True, faded=dead)
    return ui.Row(face.wide(70), words.align(y=ui.CENTRE).grow(), gap=12)


def experience_run(earned: int) -> tuple[str, Colour]:
    return tr("{points} XP", points=signed(earned)), GOOD if earned >= 0 else BAD


def losses_panel(battle: Battle, tallies: Mapping[int, Tally], names: Mapping[int, str]) -> ui.Node:
    def losses_of(side: int) -> ui.Node:
        units = [unit for unit in battle.units if unit.side == side]
        dead, fled, taken = ([u for u in units if u.fate == fate] for fate in ("dead", "fled", "captured"))
        losses = [tr("{dead} of {all} lost", dead=len(dead), all=len(units))]
        losses += [tr_n("{n} fled", "{n} fled", len(fled))] * bool(fled)
        losses += [tr_n("{n} captured", "{n} captured", len(taken))] * bool(taken)
        line = ui.Line([(names[side], SIDE_TEXT[side]), "  ", ", ".join(losses)])
        damage = ui.Note(tr("{damage} damage taken", damage=tallies[side].damage_taken), 13)
        faces = heads(battle.catalogue, [unit.character for unit in dead], side, _MOST_KINDS)
        return ui.Column(ui.Row(line.grow(), damage), ui.Row(*faces, gap=8).pad(2), gap=10).grow()

    return ui.Panel(*map(losses_of, names), title=tr("Losses"), inset=(16, 11))


def luck_of(tally: Tally) -> Luck:
    attacks = tr_n("{n} attack", "{n} attacks", tally.attacks)
    return Luck(tally.hits, tally.chances / 100, tally.attacks, attacks)
