"""Reading the encyclopedia: books along the top, then sections, their articles, and the one that is open."""

from functools import partial

import pygame

from game import ui
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.encyclopedia import duel, fleet, ground, sea, voyage
from game.scenes.encyclopedia.article import Article, Book, Rating
from game.scenes.theatres import TITLES
from game.ui.input.scrolling import SCROLL
from game.ui.theme import BRIGHT, LABEL, RAISED, TRACK
from game.words import tr, tr_later

_BOOKS = {"ground": ground, "fleet": fleet, "sea": sea, "duel": duel, "voyage": voyage}
_TITLES = TITLES | {"voyage": tr_later("Voyage")}
_FEW_PARAGRAPHS = 3
"""An article with more takes two lines from its links."""
_ROWS, _MOST_FIGURES = 13, 14
_LINKS_ACROSS, _LINES_BELOW = 4, 11
"""The figures and the links share the lines below an article's text."""


class Encyclopedia(Popup):
    def __init__(self, app: App, topic: str = "") -> None:
        """Open at the topic, or failing that at its theatre's book."""
        super().__init__(app, ui.Controls(focus="close"))
        self._books: dict[str, Book] = {
            name: {heading: section for heading, section in book.items() if section}
            for name, module in _BOOKS.items()
            if (book := module.book())
        }
        self._places = {
            article: (name, heading)
            for name, book in self._books.items()
            for heading, section in book.items()
            for article in section
        }
        self.topics = {article.topic: article for article in reversed(self._places)}
        self._trail: list[Article] = []
        self._pager = ui.Pager("articles", _ROWS)
        self._open(self.topics.get(topic) or self._first_in(topic.partition("/")[0]))

    def handle(self, event: pygame.Event) -> None:
        if event.type == SCROLL and event.scroll.page:
            self._leaf(event.scroll.page)
        else:
            super().handle(event)

    def content(self) -> ui.Node:
        open_book, open_section = self._places[self.article]
        books = [ui.Tab(name, tr(_TITLES[name]), key=f"slot_{at}") for at, name in enumerate(self._books, 1)]
        sections = (
            ui.Choice(
                ui.Control(f"section {at}", partial(self._open, section[0])),
                heading,
                chosen=heading == open_section,
            )
            for at, (heading, section) in enumerate(self._books[open_book].items())
        )
        articles = self._pager.grid([*enumerate(self._section)], self._listed, gap=4)
        back = ui.Control(
            "earlier", self._go_back, "undo", why_not="" if self._trail else tr("Follow a link first.")
        )
        turning = ui.Row(self._pager.buttons()).tall(34).align(ui.CENTRE)
        columns = ui.Row(
            ui.Grid(sections, 1, _ROWS, gap=4).wide(190).pad(bottom=42),
            ui.Column(articles.grow(), turning, gap=8).wide(236),
            ui.Column(self._page().grow(), self.footer(ui.Button(back, tr("Back")).wide(140)), gap=8).grow(),
            gap=14,
        )
        tabs = ui.tabs("", books, open_book, lambda book: self._open(self._first_in(book)), 15).size(800, 34)
        return self.panel(tr("Encyclopedia"), tabs, columns.grow(), gap=12).size(1200, 676)

    @property
    def _section(self) -> list[Article]:
        book, heading = self._places[self.article]
        return self._books[book][heading]

    def _first_in(self, book: str) -> Article:
        return next(iter(self._books.get(book, self._books["ground"]).values()))[0]

    def _listed(self, numbered: tuple[int, Article]) -> ui.Node:
        number, article = numbered
        return self._entry(ui.Control(f"article {number}", partial(self._open, article)), article, 14)

    def _entry(self, control: ui.Control, article: Article, size: int) -> ui.Node:
        row = ui.Row(
            article.picture and ui.Drawing(article.picture).wide(32), ui.Bold(article.title, size).grow()
        )
        return ui.Tile(control, row, chosen=article is self.article, inset=(6, 3))

    def _page(self) -> ui.Node:
        article = self.article
        picture = article.picture and ui.Drawing(article.picture).grow()
        words = ui.Column(
            ui.Heading(article.title, 30),
            article.byline and ui.Bold(article.byline, 14, LABEL),
            ui.Paragraph("\n".join(filter(None, article.text)), 16, BRIGHT).pad(top=6),
            gap=0,
        )
        frame = picture and ui.Plate(picture, colour=RAISED, edge=TRACK, inset=(10, 10)).size(190, 170)
        figures = [_figure(label, value) for label, value in article.figures.items() if value][:_MOST_FIGURES]
        half, wordy = -(-len(figures) // 2), len(article.text) > _FEW_PARAGRAPHS
        links = [
            self._entry(ui.Control(f"link {other.topic}", partial(self._follow, other)), other, 13).tall(28)
            for other in self._linked()[: max(0, _LINES_BELOW - half - 2 * wordy) * 3 // 4 * _LINKS_ACROSS]
        ]
        return ui.Plate(
            ui.Row(frame, words.grow(), gap=20, y=ui.TOP).tall(178 + 48 * wordy),
            ui.Row(ui.Column(*figures[:half], gap=2), ui.Column(*figures[half:], gap=2), gap=12, even=True),
            bool(links) and ui.Caption(tr("See also")),
            ui.Grid(links, _LINKS_ACROSS, gap=4),
            edge=TRACK,
            inset=(16, 14),
        )

    def _linked(self) -> list[Article]:
        """What it names, and whatever names it."""
        article = self.article
        named = [self.topics[topic] for topic in article.links if topic in self.topics]
        ours = self.topics[article.topic] is article
        return [
            *dict.fromkeys([*named, *(one for one in self._places if ours and article.topic in one.links)])
        ]

    def _open(self, article: Article) -> None:
        self.article: Article = article
        self._pager.turn_to(self._section.index(article))

    def _follow(self, article: Article) -> None:
        self._trail.append(self.article)
        self._open(article)

    def _go_back(self) -> None:
        self._open(self._trail.pop())

    def _leaf(self, way: int) -> None:
        section = self._section
        self._open(section[max(0, min(section.index(self.article) + way, len(section) - 1))])


def _figure(label: str, value: str | int | Rating) -> ui.Node:
    shown = ui.Pips(value.have, value.most) if isinstance(value, Rating) else ui.Bold(str(value))
    return ui.Stack(ui.Fill(RAISED, 150), ui.Row(ui.Note(label), ui.Space(), shown).pad(8, 2))
