"""What a page of the encyclopedia holds."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from pygame import Rect, Surface

from game.ui.canvas import Canvas
from game.words import signed, tr

Picture = Callable[[Canvas, Rect], object]


@dataclass(frozen=True)
class Rating:
    """Shown as pips, in place of a number that is sealed."""

    have: int
    most: int


@dataclass(frozen=True, eq=False)
class Article:
    topic: str
    title: str
    picture: Picture | None
    text: Sequence[str]
    byline: str = ""
    figures: dict[str, str | int | Rating] = field(default_factory=dict)
    """Those that are 0 or empty are left out."""
    links: Sequence[str] = ()
    """Topics."""


Book = dict[str, list[Article]]
"""Its sections, by their headings."""


def picture(load: Callable[..., Surface], *args: object) -> Picture:
    """Loaded when it is first shown, and then as large as fits."""

    def draw(canvas: Canvas, rect: Rect) -> None:
        image = _trimmed(load(*args))
        canvas.image(image, image.get_rect().fit(rect))

    return draw


def topics(theatre: str, *names: str | None) -> list[str]:
    return [f"{theatre}/{name}" for name in names if name]


def rules(
    theatre: str, how_to_play: Iterable[tuple[str, str, str]], icon: Callable[[str], Surface]
) -> list[Article]:
    return [
        Article(f"{theatre}/{title}", tr(title), picture(icon, name), [tr(text)])
        for name, title, text in how_to_play
    ]


def bonus(number: int) -> str:
    return signed(number) if number else ""


def percent(number: int) -> str:
    return f"+{number}%" if number else ""


def those(traits: Mapping[str, object]) -> str:
    """The sentences that are true."""
    return " ".join(sentence for sentence, true in traits.items() if true)


@lru_cache(maxsize=64)
def _trimmed(image: Surface) -> Surface:
    drawn = image.get_bounding_rect()
    return image.subsurface(drawn) if drawn else image
