"""Short messages over whichever scene is open."""

from collections.abc import Iterable

from game import ui
from game.scenes.saves.background_saver import Notice
from game.ui.theme import BAD, BRIGHT, GOOD
from game.words import tr

NOTICE_SECONDS = {False: 2.0, True: 10.0}  # bad news takes longer to read


def broken_mod(name: str) -> Notice:
    return Notice(
        tr("The mod {name} is broken, and is switched off. The Mods menu says why.", name=name), bad=True
    )


def notice_stack(notices: Iterable[Notice]) -> ui.Node:
    def plate(notice: Notice) -> ui.Node:
        words = ui.Paragraph(notice.text, 15, BRIGHT, lines=8).between(most=640)
        return ui.Plate(words, edge=BAD if notice.bad else GOOD, inset=(16, 9))

    return ui.Column(*map(plate, notices), x=ui.CENTRE).pad(top=84)
