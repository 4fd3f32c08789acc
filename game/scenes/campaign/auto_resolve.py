"""Watching from afar while the AI fights a battle."""

from pygame import Rect

from game.render.palette import SIDE_TONES
from game.rules.campaign.commands import Delegate
from game.rules.campaign.war import View
from game.scenes.campaign.battle_page import BattlePage
from game.scenes.campaign.screens import screen_of
from game.scenes.session import Session
from game.ui import kit, widgets
from game.ui.canvas import RIGHT, Canvas
from game.ui.controls import Control, Tip
from game.ui.theme import BRIGHT, SIDE_TEXT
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

    def draw(self, canvas: Canvas) -> None:
        war = self.war
        assert war.fight
        self.scenery.draw(canvas)
        battle = self.battle
        rect = Rect(0, 0, 620, 124).move_to(midbottom=(canvas.area.centerx, canvas.area.bottom - 24))
        note = tr("Round {number} of {limit}", number=max(1, battle.round), limit=battle.scenario.round_limit)
        kit.panel(canvas, rect, tr("Auto-resolving…"), note)
        ours = war.fight.inner(war.side)
        for row, (side, label) in enumerate(((ours, tr("You")), (3 - ours, tr("The enemy")))):
            y, share = rect.top + 62 + 34 * row, _strength(war, side)
            tip = Tip(label, (tr("The share of its strength that is left, as far as you can see."),))
            self.controls.add(
                Control(f"strength {side}", tip=tip, rect=Rect(rect.left, y - 14, rect.width, 28))
            )
            kit.badge(canvas, side, (rect.left + 24, y), 5)
            canvas.text(label, (rect.left + 38, y), 16, SIDE_TEXT[side], "bold", fit=110)
            kit.bar(canvas, Rect(rect.left + 156, y - 7, 390, 14), share, SIDE_TONES[side])
            canvas.text(f"{share:.0%}", (rect.right - 16, y), 16, BRIGHT, "bold", RIGHT)
        menu = Control(
            "menu", self.open_menu, "cancel", rect=Rect(rect.right + 12, rect.bottom - 40, 120, 40)
        )
        widgets.button(canvas, self.controls, menu, tr("Menu"), size=15)


def _strength(war: View, side: int) -> float:
    if war.field:
        units = [unit for unit in war.field.battle.units if unit.side == side]
        return sum(unit.hp for unit in units if unit.fighting) / max(1, sum(unit.build.hp for unit in units))
    assert war.board
    view, losses = war.board, war.board.battle.losses.get(side, {})
    afloat = sum(view.listing(unit).price * unit.craft for unit in view.battle.units if unit.side == side)
    lost = sum(view.register.models[model].price * count for model, count in losses.items())
    return afloat / (afloat + lost) if lost else 1
