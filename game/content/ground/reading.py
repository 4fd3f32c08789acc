"""What the steps of reading one ground map share."""

from dataclasses import dataclass

from game.content.form import Form
from game.reading.findings import Findings
from game.rules.ground.catalogue import Catalogue
from game.tiled.model import Properties, TiledMap


@dataclass(frozen=True)
class Reading:
    tiled: TiledMap
    catalogue: Catalogue
    findings: Findings
    complete: bool
    """Whether every tile and object could be read. If not, what seems to be lacking may only be unread."""

    def form(self, properties: Properties, place: str) -> Form:
        return Form(properties, self.tiled.path, place, self.findings)

    def error(self, message: str, place: str = "") -> None:
        self.findings.error(self.tiled.path, place, message)

    def warn(self, message: str, place: str = "") -> None:
        self.findings.warn(self.tiled.path, place, message)
