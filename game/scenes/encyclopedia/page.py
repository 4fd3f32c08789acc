"""Reading the encyclopedia: books along the top, then shelves, their articles, and the one that is open."""

from functools import partial

import pygame
from pygame import Rect

from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.encyclopedia import duel, fleet, ground, sea
from game.scenes.encyclopedia.article import Article, Book, Rating
from game.scenes.theatres import TITLES
from game.ui import kit, widgets
from game.ui.canvas import RIGHT, Canvas
from game.ui.controls import Control, Controls
from game.ui.theme import BRIGHT, GLEAM, HEADING, LABEL, OUTLINE, QUIET, RAISED, TRACK
from game.words import tr

_BOOKS = {"ground": ground, "fleet": fleet, "sea": sea, "duel": duel}
_ROWS, _ROW = 13, 38
_LINKS_ACROSS, _MOST_FIGURES = 4, 14


class Encyclopedia(Popup):
    def __init__(self, app: App, topic: str = "") -> None:
        """Open at the topic, or failing that at its theatre's book."""
        super().__init__(app, Controls(focus="close"))
        self._books: dict[str, Book] = {
            name: {heading: shelf for heading, shelf in module.book().items() if shelf}
            for name, module in _BOOKS.items()
        }
        self._places = {
            article: (name, heading)
            for name, book in self._books.items()
            for heading, shelf in book.items()
            for article in shelf
        }
        self.topics = {article.topic: article for article in reversed(self._places)}
        self._trail: list[Article] = []
        self.article = self.topics.get(topic) or self._first_in(topic.partition("/")[0])

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._leaf(-1 if event.y > 0 else 1)
        else:
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        inside = self.box(canvas, (1200, 676), tr("Encyclopedia"))
        open_book, open_shelf = self._places[self.article]
        for number, name in enumerate(self._books):
            rect = Rect(inside.left + number * 168, inside.top - 4, 162, 34)
            control = Control(
                name, partial(self._open, self._first_in(name)), f"slot_{number + 1}", rect=rect
            )
            widgets.choice(
                canvas, self.controls, control, tr(TITLES[name]), chosen=name == open_book, size=15
            )
        top, book = inside.top + 42, self._books[open_book]
        step = min(_ROW, _ROWS * _ROW // len(book))
        for number, (heading, shelf) in enumerate(book.items()):
            rect = Rect(inside.left, top + number * step, 190, step - 4)
            control = Control(f"shelf {number}", partial(self._open, shelf[0]), rect=rect)
            widgets.choice(canvas, self.controls, control, heading, chosen=heading == open_shelf)
        self._draw_shelf(canvas, Rect(inside.left + 204, top, 236, _ROW - 4), inside.bottom)
        self._draw_article(canvas, Rect(inside.left + 454, top, inside.width - 454, _ROWS * _ROW + 24))
        back = Rect(inside.left + 454, inside.bottom - 34, 140, 34)
        why_not = "" if self._trail else tr("Follow a link first.")
        widgets.button(
            canvas,
            self.controls,
            Control("earlier", self._go_back, "undo", None, why_not, rect=back),
            tr("Back"),
        )
        self.close_button(canvas, inside)

    @property
    def _shelf(self) -> list[Article]:
        book, heading = self._places[self.article]
        return self._books[book][heading]

    def _first_in(self, book: str) -> Article:
        return next(iter(self._books.get(book, self._books["ground"]).values()))[0]

    def _draw_shelf(self, canvas: Canvas, row: Rect, bottom: int) -> None:
        shelf = self._shelf
        page, pages = shelf.index(self.article) // _ROWS, -(-len(shelf) // _ROWS)
        for number, article in enumerate(shelf[page * _ROWS :][:_ROWS]):
            control = Control(
                f"article {number}", partial(self._open, article), rect=row.move(0, number * _ROW)
            )
            self._draw_entry(canvas, control, article, 14)
        if pages > 1:
            turn = partial(self._open, shelf[(page + 1) % pages * _ROWS])
            label = tr("Page {page} of {pages}", page=page + 1, pages=pages) + "  ›"
            widgets.button(
                canvas, self.controls, Control("more", turn, rect=row.move_to(bottom=bottom)), label, size=14
            )

    def _draw_entry(self, canvas: Canvas, control: Control, article: Article, size: int) -> None:
        rect, chosen = control.rect, article is self.article
        widgets.tile(canvas, self.controls, control, chosen=chosen)
        frame = Rect(rect.left + 6, rect.top + 3, rect.height if article.picture else 0, rect.height - 6)
        if article.picture:
            article.picture(canvas, frame)
        at, room = (frame.right + 6, rect.centery), rect.right - frame.right - 10
        canvas.text(article.title, at, size, GLEAM if chosen else BRIGHT, "bold", fit=room)

    def _draw_article(self, canvas: Canvas, rect: Rect) -> None:
        article = self.article
        kit.plate(canvas, rect, OUTLINE, TRACK)
        frame, left = Rect(rect.left + 16, rect.top + 16, 190, 170), rect.left + 20
        if article.picture:
            kit.plate(canvas, frame, RAISED, TRACK)
            article.picture(canvas, frame.inflate(-20, -20))
            left = frame.right + 20
        room = rect.right - left - 20
        canvas.text(article.title, (left, rect.top + 34), 30, HEADING, "title", fit=room)
        canvas.text(article.byline, (left, rect.top + 64), 14, LABEL, "bold", fit=room)
        top = rect.top + (80 if article.byline else 62)
        text = "\n".join(filter(None, article.text))
        canvas.paragraph(text, Rect(left, top, room, frame.bottom + 8 - top), 16, BRIGHT)
        below = self._draw_figures(canvas, Rect(frame.left, frame.bottom + 14, rect.width - 32, 0))
        self._draw_links(canvas, Rect(frame.left, below + 16, rect.width - 32, rect.bottom - below - 24))

    def _draw_figures(self, canvas: Canvas, rect: Rect) -> int:
        figures = [(label, value) for label, value in self.article.figures.items() if value][:_MOST_FIGURES]
        rows, width = -(-len(figures) // 2), rect.width // 2 - 6
        for number, (label, value) in enumerate(figures):
            column, row = divmod(number, rows)
            box = Rect(rect.left + column * (width + 12), rect.top + row * 25, width, 23)
            canvas.fill(RAISED, box, 150)
            canvas.text(label, (box.left + 8, box.centery), 14, QUIET, fit=width - 130)
            if isinstance(value, Rating):
                kit.pips(canvas, (box.right - 8, box.centery), value.have, value.most)
            else:
                canvas.text(str(value), (box.right - 8, box.centery), 14, BRIGHT, "bold", RIGHT, fit=110)
        return rect.top + rows * 25

    def _draw_links(self, canvas: Canvas, rect: Rect) -> None:
        """To what it names, and from whatever names it."""
        article = self.article
        named = [self.topics[topic] for topic in article.links if topic in self.topics]
        ours = self.topics[article.topic] is article
        linked = dict.fromkeys(
            [*named, *(one for one in self._places if ours and article.topic in one.links)]
        )
        if linked:
            kit.caption(canvas, tr("See also"), rect.topleft)
        room, width = (rect.height - 12) // 32 * _LINKS_ACROSS, (rect.width + 4) // _LINKS_ACROSS
        for number, other in enumerate(list(linked)[:room]):
            row, column = divmod(number, _LINKS_ACROSS)
            box = Rect(rect.left + column * width, rect.top + 12 + row * 32, width - 4, 28)
            self._draw_entry(
                canvas, Control(f"link {other.topic}", partial(self._follow, other), rect=box), other, 13
            )

    def _open(self, article: Article) -> None:
        self.article = article

    def _follow(self, article: Article) -> None:
        self._trail.append(self.article)
        self.article = article

    def _go_back(self) -> None:
        self.article = self._trail.pop()

    def _leaf(self, way: int) -> None:
        shelf = self._shelf
        self.article = shelf[max(0, min(shelf.index(self.article) + way, len(shelf) - 1))]
