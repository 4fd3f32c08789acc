"""Nodes that arrange others: rows, columns, grids and stacks."""

from collections.abc import Callable, Iterable, Sequence

from pygame import Rect

from game.ui.canvas import Point
from game.ui.layout.context import Context
from game.ui.layout.node import Child, Node, present

GAP = 6


class Space(Node):
    """An empty length in a row or a column. Without one, it takes all that is left."""

    def __init__(self, length: int | None = None) -> None:
        self.length = length
        self.weight = float(length is None)


class _Box(Node):
    def __init__(self, children: Iterable[Child]) -> None:
        self.children = present(children)
        self.wraps = any(child.wraps for child in self.children)

    def natural_width(self, context: Context) -> int:
        return max((child.width(context) for child in self.children), default=0)


class Stack(_Box):
    """Each child has the whole room, and lies over the one before. Aligned children keep to its edges."""

    def __init__(self, *children: Child) -> None:
        super().__init__(children)

    def natural_height(self, context: Context, width: int) -> int:
        return max((child.height(context, width) for child in self.children), default=0)

    def paint(self, context: Context, rect: Rect) -> None:
        for child in self.children:
            child.draw(context, rect)


class Row(_Box):
    def __init__(self, *children: Child, gap: int = GAP, y: float | None = None, even: bool = False) -> None:
        """`y` aligns the children that have no alignment of their own. `even` makes them all as wide."""
        super().__init__(children)
        self._gap, self._gaps = gap, gap * max(0, len(self.children) - 1)
        for child in self.children:
            if isinstance(child, Space) and child.length is not None:
                child.fixed_width = child.length
            elif even and not child.weight:
                child.weight = 1
            if child.y is None:
                child.y = y

    def natural_width(self, context: Context) -> int:
        return _natural(self.children, [child.width(context) for child in self.children]) + self._gaps

    def natural_height(self, context: Context, width: int) -> int:
        widths = zip(self.children, self._widths(context, width), strict=True)
        return max((child.height(context, own) for child, own in widths), default=0)

    def paint(self, context: Context, rect: Rect) -> None:
        left = rect.left
        for child, width in zip(self.children, self._widths(context, rect.width), strict=True):
            child.draw(context, Rect(left, rect.top, width, rect.height))
            left += width + self._gap

    def _widths(self, context: Context, room: int) -> list[int]:
        asked = [0 if child.weight else child.width(context) for child in self.children]
        if sum(asked) > room - self._gaps:
            _squeeze(asked, room - self._gaps, [child.fixed_width is None for child in self.children])
        return _shared(self.children, asked, room - self._gaps)


class Column(_Box):
    def __init__(self, *children: Child, gap: int = GAP, x: float | None = None, even: bool = False) -> None:
        """`x` aligns the children that have no alignment of their own. `even` makes them all as tall."""
        super().__init__(children)
        self._gap, self._gaps = gap, gap * max(0, len(self.children) - 1)
        for child in self.children:
            if isinstance(child, Space) and child.length is not None:
                child.fixed_height = child.length
            elif even and not child.weight:
                child.weight = 1
            if child.x is None:
                child.x = x

    def natural_height(self, context: Context, width: int) -> int:
        return _natural(self.children, [child.height(context, width) for child in self.children]) + self._gaps

    def paint(self, context: Context, rect: Rect) -> None:
        children, top, room = self.children, rect.top, rect.height - self._gaps
        asked = [0 if child.weight else child.height(context, rect.width) for child in children]
        if sum(asked) > room:
            _squeeze(asked, room, [c.fixed_height is None and (c.wraps or not self.wraps) for c in children])
        for child, height in zip(children, _shared(children, asked, room), strict=True):
            child.draw(context, Rect(rect.left, top, rect.width, height))
            top += height + self._gap


class Grid(_Box):
    """Cells of one size, filled row by row. With `rows`, there is room for so many even if some are empty."""

    def __init__(self, children: Iterable[Child], columns: int, rows: int = 0, gap: int = GAP) -> None:
        super().__init__(children)
        self._columns, self._gap = max(1, columns), gap
        self._rows = max(1, rows, -(-len(self.children) // self._columns))

    def natural_width(self, context: Context) -> int:
        return (super().natural_width(context) + self._gap) * self._columns - self._gap

    def natural_height(self, context: Context, width: int) -> int:
        cell = (width + self._gap) // self._columns - self._gap
        tallest = max((child.height(context, cell) for child in self.children), default=0)
        return (tallest + self._gap) * self._rows - self._gap

    def paint(self, context: Context, rect: Rect) -> None:
        gap, across, down = self._gap, rect.width + self._gap, rect.height + self._gap
        size = across // self._columns - gap, down // self._rows - gap
        for number, child in enumerate(self.children):
            row, column = divmod(number, self._columns)
            corner = rect.left + across * column // self._columns, rect.top + down * row // self._rows
            child.draw(context, Rect(corner, size))


class Pinned(Node):
    """Its child at a point, such as a cell of the map, as far as that keeps it inside the room."""

    def __init__(self, child: Node, at: Point, x: float = 0.5, y: float = 0.5) -> None:
        """`x` and `y` say which spot of the child lies on the point."""
        self._child, self._at, self._spot = child, at, (x, y)

    def paint(self, context: Context, rect: Rect) -> None:
        width = min(rect.width, self._child.width(context))
        height = min(rect.height, self._child.height(context, width))
        left, top = self._at[0] - width * self._spot[0], self._at[1] - height * self._spot[1]
        self._child.draw(context, Rect(left, top, width, height).clamp(rect))


class Deferred(Node):
    """Built only when its room is known, as is a list of as many lines as fit. It asks for no room itself."""

    def __init__(self, build: Callable[[Rect], Node]) -> None:
        self._build = build

    def paint(self, context: Context, rect: Rect) -> None:
        self._build(rect).draw(context, rect)


class Fitting(Node):
    """A row or a column of the first children, as many as fit whole. It asks for no room itself."""

    def __init__(self, box: type[Row | Column], children: Iterable[Node], gap: int = GAP) -> None:
        self._box, self._children, self._gap = box, children, gap

    def paint(self, context: Context, rect: Rect) -> None:
        across, shown = self._box is Row, []
        left = (rect.width if across else rect.height) + self._gap
        for child in self._children:
            left -= (child.width(context) if across else child.height(context, rect.width)) + self._gap
            if left < 0:
                break
            shown.append(child)
        self._box(*shown, gap=self._gap).draw(context, rect)


def _natural(children: Sequence[Node], lengths: Sequence[int]) -> int:
    """The least in which each child has its length, those that grow in the ratio of their weights."""
    still, share, weights = 0, 0.0, 0.0
    for child, length in zip(children, lengths, strict=True):
        if child.weight:
            share, weights = max(share, length / child.weight), weights + child.weight
        else:
            still += length
    return still + round(share * weights)


def _shared(children: Sequence[Node], lengths: list[int], room: int) -> list[int]:
    left, weights = max(0, room - sum(lengths)), sum(child.weight for child in children)
    for at, child in enumerate(children):
        if child.weight:
            lengths[at] = round(left * child.weight / weights)
            left, weights = left - lengths[at], weights - child.weight
    return lengths


def _squeeze(lengths: list[int], room: int, yielding: Sequence[bool]) -> None:
    """The longest give way first, so that a short label beside a long one stays whole."""
    order = sorted(
        (at for at, yields in enumerate(yielding) if yields and lengths[at]), key=lengths.__getitem__
    )
    room -= sum(lengths) - sum(lengths[at] for at in order)
    for done, at in enumerate(order):
        lengths[at] = min(lengths[at], max(0, room) // (len(order) - done))
        room -= lengths[at]
