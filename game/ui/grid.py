"""Laying boxes out in rows and columns."""

from pygame import Rect


def grid(area: Rect, columns: int, rows: int, gap: int = 6) -> list[Rect]:
    """Row by row."""
    width, height = (area.width + gap) // columns, (area.height + gap) // rows
    return [
        Rect(area.left + column * width, area.top + row * height, width - gap, height - gap)
        for row in range(rows)
        for column in range(columns)
    ]
