"""Rows of faces that stand for a force."""

from collections import Counter
from collections.abc import Iterable

from game import ui
from game.render.figures import likeness
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.scenario import Placement
from game.rules.ground.unit import Character
from game.scenes.ground.wording import kind_tip
from game.scenes.parts.pictures import with_count


def heads(
    catalogue: Catalogue, people: Iterable[Character | Placement], side: int, most: int, width: int = 34
) -> list[ui.Node]:
    """A portrait for each face, with how many there are. The commonest come first."""
    counts = Counter((one.kind, likeness(one, side)) for one in people)
    row = []
    for number, ((kind, face), count) in enumerate(counts.most_common(most)):
        head = with_count(count, ui.Image(face, framed=True)).between(width, width).tall(width * 20 // 17)
        row.append(head.tip(f"head {side} {number}", kind_tip(catalogue.kind(kind), kind)))
    return row
