"""A choice in the replay viewer: the question, and which answer was given."""

from game import ui
from game.rules.campaign.cues import Answer
from game.rules.campaign.war import View
from game.scenes.campaign.consequences import of_answer
from game.scenes.parts.gold import gold
from game.ui.theme import BRIGHT, GLEAM, QUIET
from game.words import tr

READING_SECONDS = 2.0


def choice_panel(war: View, given: str) -> ui.Node:
    """Of the view's first page. `given` is an answer's text, or empty while there is none."""
    assert war.page and war.page.choice
    choice = war.page.choice

    def plate(answer: Answer) -> ui.Node:
        taken = answer.text == given
        text = ui.Bold(tr(answer.text), 15, GLEAM if taken else QUIET if given else BRIGHT)
        does = ui.Note(", ".join(map(str, of_answer(war, answer))), 13)
        head = ui.Row(text.grow(), answer.price and gold(answer.price))
        return ui.Plate(head, does, edge=GLEAM if taken else None, gap=0, inset=(10, 5))

    lines = ui.Paragraph(" ".join(tr(line.text) for line in choice.lines), 14, lines=4)
    panel = ui.Panel(bool(choice.lines) and lines, *map(plate, choice.answers), title=tr(choice.title), gap=5)
    return panel.wide(720).align(ui.CENTRE, 0.35)
