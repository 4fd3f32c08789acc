"""Puts pictures together."""

import numpy as np

from tools.art.colours import CLEAR, INDEX, Indices
from tools.art.noise import grow
from tools.art.sdf import Sprite


def paste(canvas: Indices, image: Indices, left: float, top: float) -> None:
    """Copies what is not clear in `image`, and falls on the canvas."""
    rows, columns = np.nonzero(image != CLEAR)
    colours, rows, columns = image[rows, columns], rows + round(top), columns + round(left)
    inside = (rows >= 0) & (rows < canvas.shape[0]) & (columns >= 0) & (columns < canvas.shape[1])
    canvas[rows[inside], columns[inside]] = colours[inside]


def place(canvas: Indices, sprite: Sprite, x: float, y: float) -> None:
    """Puts the sprite's origin at this pixel."""
    paste(canvas, sprite.index, round(x) - sprite.anchor[0], round(y) - sprite.anchor[1])


def stand(canvas: Indices, image: Indices, x: float, y: float) -> None:
    """Puts the middle of the image's bottom edge at this pixel."""
    paste(canvas, image, round(x) - image.shape[1] // 2, round(y) - image.shape[0])


def outlined(image: Indices, colour: str = "ink0") -> Indices:
    solid = image != CLEAR
    return np.where(grow(solid) & ~solid, INDEX[colour], image)
