"""What both tabs of the company's screen are built with."""

from collections.abc import Sequence
from typing import Any

from game import ui
from game.render import sound
from game.rules.campaign.commands import LevelUp, Purchase
from game.rules.campaign.port import price_of
from game.scenes.campaign.campaign_scene import CampaignScene
from game.scenes.parts.gold import priced_button
from game.scenes.parts.shop import Orders

Host = CampaignScene[Any, Any, Any]


class TabContext(Orders[Purchase]):
    """It serves for one frame."""

    def __init__(self, host: Host) -> None:
        self.host, self.war = host, host.war
        assert self.war.company
        self.company = self.war.company

    def give(self, commands: Sequence[Purchase]) -> None:
        for purchase in commands:
            sound.play("level_up" if isinstance(purchase, LevelUp) else "coin")
            self.host.order_now(purchase)

    def why_not(self, command: Purchase) -> str:
        return self.host.why_not(command)

    def button(
        self, name: str, purchase: Purchase, tip: ui.Tip, label: str = "", *, due: bool = True
    ) -> ui.Node:
        """With its price, if there is anything to pay for. The label is usually the tip's title."""
        price = price_of(self.war, purchase) if due else None
        return priced_button(self.order(name, purchase, tip=tip), label or tip.title, price)
