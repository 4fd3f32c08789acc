"""Watching from afar while the AI fights a battle."""

from game import ui
from game.render.palette import SIDE_TONES
from game.rules.campaign.commands import Delegate
from game.rules.campaign.war import View
from game.rules.ground.battle import other
from game.scenes.campaign.battle_page import BattlePage
from game.scenes.campaign.screens import screen_of
from game.scenes.session import Session
from game.ui.theme import SIDE_TEXT
from game.words import tr


def is_delegated(session: Session, war: View) -> bool:
    """Or is to be: it was asked for in the briefing, before the rules could take the command."""
    screen = screen_of(war)
    if screen not in ("briefing", "battle") or (war.fight and war.fight.settled):
        session.private.pop("delegating", None)
    return screen == "delegated" or (screen == "battle" and "delegating" in session.private)


class AutoResolve(BattlePage):
    screen = "delegated"

    @property
    def unwatched(self) -> bool:
        return True

    def suits(self, view: View) -> bool:
        return is_delegated(self.session, view)

    def settle(self) -> None:
        self.scenery.show(self.war)

    def update(self, seconds: float) -> None:
        self.order(Delegate())
        super().update(seconds)

    def content(self) -> ui.Node:
        war = self.war
        assert war.fight
        ours = war.fight.inner(war.side)
        note = tr("Round {number} of {limit}", number=self.round, limit=self.round_limit)
        gauges = _gauge(war, ours, tr("You")), _gauge(war, other(ours), tr("The enemy"))
        panel = ui.Panel(*gauges, title=tr("Auto-resolving…"), note=note, gap=12, inset=(16, 16))
        menu = self.menu_button(15, "cancel").size(120, 40)
        return ui.Row(ui.Space(), panel.wide(620), menu.grow(), gap=12, y=ui.BOTTOM).pad(bottom=24)


def _gauge(war: View, side: int, label: str) -> ui.Node:
    share, name = _strength(war, side), ui.Row(ui.Badge(side, 5), ui.Bold(label, 16, SIDE_TEXT[side]))
    tip = ui.Tip(label, (tr("The share of its strength that is left, as far as you can see."),))
    gauge = ui.gauge(name.wide(136), share, SIDE_TONES[side], f"{share:.0%}", widths=(0, 54), size=17)
    return gauge.tip(f"strength {side}", tip)


def _strength(war: View, side: int) -> float:
    if war.field:
        units = [unit for unit in war.field.battle.units if unit.side == side]
        return sum(unit.hp for unit in units if unit.fighting) / max(1, sum(unit.build.hp for unit in units))
    if bout := war.bout:
        one = bout.scenario.entrant(side).combatant
        return max(0, bout.duel.durability(side) if bout.duel else one.durability) / one.full_durability
    assert war.board
    view, losses = war.board, war.board.battle.losses.get(side, {})
    afloat = sum(view.listing(unit).price * unit.craft for unit in view.battle.units if unit.side == side)
    lost = sum(view.register.models[model].price * count for model, count in losses.items())
    return afloat / (afloat + lost) if lost else 1
