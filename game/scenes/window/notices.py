"""Short messages over whichever scene is open."""

from collections.abc import Iterable

from pygame import Rect

from game.scenes.saves.background_saver import Notice
from game.ui import kit
from game.ui.canvas import Canvas, leading
from game.ui.theme import BAD, BRIGHT, GOOD, OUTLINE
from game.words import tr

NOTICE_SECONDS = {False: 2.0, True: 10.0}  # bad news takes longer to read


def broken_mod(name: str) -> Notice:
    return Notice(
        tr("The mod {name} is broken, and is switched off. The Mods menu says why.", name=name), bad=True
    )


def draw_notices(canvas: Canvas, notices: Iterable[Notice]) -> None:
    top = 84
    for notice in notices:
        lines = canvas.wrap(notice.text, 15, 640)[:8]
        width = min(640, max(canvas.width(line, 15) for line in lines))
        rect = Rect(0, top, width + 34, len(lines) * leading(15) + 18).move_to(centerx=canvas.area.centerx)
        kit.plate(canvas, rect, OUTLINE, BAD if notice.bad else GOOD)
        canvas.paragraph(notice.text, rect.inflate(-28, -18), 15, BRIGHT)
        top = rect.bottom + 6
