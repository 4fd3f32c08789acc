"""What both tabs of the company's screen are drawn with."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import Rect

from game.render import sound
from game.rules.campaign.commands import LevelUp, Purchase
from game.rules.campaign.company import Company
from game.rules.campaign.port import price_of
from game.rules.campaign.war import View
from game.scenes.campaign.campaign_scene import CampaignScene
from game.scenes.sea.port.visit import gold
from game.ui import widgets
from game.ui.canvas import RIGHT, Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BRIGHT, FAINT


@dataclass(frozen=True)
class TabContext:
    canvas: Canvas
    controls: Controls
    host: CampaignScene[Any, Any, Any]

    @property
    def war(self) -> View:
        return self.host.war

    @property
    def company(self) -> Company:
        assert self.war.company
        return self.war.company

    def offer(self, name: str, rect: Rect, purchase: Purchase, tip: Tip | None, key: str = "") -> Control:
        return Control(name, partial(self._buy, purchase), key, tip, self.host.why_not(purchase), rect=rect)

    def button(
        self, name: str, rect: Rect, purchase: Purchase, label: str, tip: Tip, *, due: bool = True
    ) -> None:
        """With its price at the right, if there is anything to pay for."""
        control = self.offer(name, rect, purchase, tip)
        grey = bool(control.why_not)
        widgets.button(self.canvas, self.controls, control, "")
        at = (rect.left + 10, rect.centery - 1)
        self.canvas.text(label, at, 14, FAINT if grey else BRIGHT, "bold", fit=rect.width - 72)
        if due:
            self.price(purchase, (rect.right - 9, rect.centery - 1), grey=grey)

    def price(self, purchase: Purchase, at: tuple[float, float], align: float = RIGHT, *, grey: bool) -> None:
        gold(self.canvas, price_of(self.war, purchase), at, 14, align, grey=grey)

    def _buy(self, purchase: Purchase) -> None:
        sound.play("level_up" if isinstance(purchase, LevelUp) else "coin")
        self.host.order_now(purchase)
