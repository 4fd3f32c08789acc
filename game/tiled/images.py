"""The size of a picture, read from its header so that an enormous one is never unpacked."""

from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from game.reading.files import opened
from game.reading.findings import Malformed
from game.tiled import limits

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

    import PIL.Image

Size = tuple[int, int]

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")


@dataclass(frozen=True, slots=True)
class Embedded:
    """A picture that is kept inside a map or a tileset."""

    file: Path
    data: bytes = field(repr=False)

    def __str__(self) -> str:
        return str(self.file)


Image: TypeAlias = Path | Embedded


def embedded(image: "Element", document: Path) -> Embedded | None:
    """The picture within the element, if it does not name a file."""
    source = image.get("source", "")
    if source and not source.startswith("data:"):
        return None
    text = source.partition(",")[2] or image.findtext("data", "")
    if not text.strip():
        raise Malformed("the picture names no file; choose one in Tiled")
    try:
        return Embedded(document, b64decode("".join(text.split()), validate=True))
    except ValueError:
        raise Malformed("the embedded picture is damaged; save it as a PNG and use that") from None


def image_size(image: Image) -> Size:
    with _header_of(image, _FORMATS, "a PNG, JPEG, GIF, BMP or WebP picture; export it as PNG") as picture:
        return picture.size


def verify_png(file: Path) -> bool:
    """Checks each part's checksum without unpacking it. True if its colours are indexed. Raises BadFile."""
    with _header_of(file, ("PNG",), "a PNG picture, whatever its name; save it as one") as picture:
        picture.verify()
        return picture.mode == "P"


@contextmanager
def _header_of(image: Image, formats: tuple[str, ...], wanted: str) -> Iterator["PIL.Image.Image"]:
    import PIL.Image  # slow to import, and the title screen does without

    PIL.Image.MAX_IMAGE_PIXELS = None  # the game has a lower limit, and its own words for it
    with opened(image) if isinstance(image, Path) else BytesIO(image.data) as file:
        try:
            picture = PIL.Image.open(file, formats=formats)
            if picture.width * picture.height > limits.IMAGE_PIXELS:
                limit = limits.IMAGE_PIXELS // limits.MEGAPIXEL
                size = f"{picture.width}×{picture.height}"
                raise Malformed(f"the picture is {size}, over the limit of {limit} megapixels")
            yield picture
        except PIL.UnidentifiedImageError:
            raise Malformed(f"this is damaged, or it is not {wanted}") from None
        except (OSError, SyntaxError, ValueError):
            raise Malformed("the picture is damaged or cut short; save it again") from None
