"""The box in which a setup screen's match options are changed. It is made from the theatre's table."""

from collections.abc import Callable
from functools import partial

from game import ui
from game.content.match_options.kinds import Name, OneOf, SomeOf, Switch, Value, Whole
from game.match.match_options import SEED, Offer
from game.reading.findings import Malformed
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.match_options.picks import Picks
from game.scenes.name_prompt import NamePrompt
from game.scenes.parts.cycle import next_after
from game.scenes.parts.stepper import stepper
from game.ui.theme import BRIGHT, FAINT, GLEAM, SIDE_TEXT
from game.words import tr

_LABEL, _FIELD, _ROW = 160, 240, 36
_LONGEST_NUMBER = 20


class OptionsEditor(Popup):
    """Every change takes effect at once. What differs from the map's own terms is gilt."""

    def __init__(
        self, app: App, picks: Picks, seat_name: Callable[[int], str], changed: Callable[[], None]
    ) -> None:
        """`seat_name` is what a side is called until it is given a name."""
        super().__init__(app, ui.Controls(focus="close"))
        self._picks, self._seat_name, self._changed = picks, seat_name, changed

    def content(self) -> ui.Node:
        offers, sides = self._picks.sheet.offers.values(), self._picks.sheet.sides
        game = (
            ui.Row(self._label(one), self._field(one).grow()).tall(_ROW) for one in offers if not one.side
        )
        heads = (
            ui.Row(ui.Badge(side, 5), ui.Bold(self._seat_name(side), 15, SIDE_TEXT[side]), gap=8).align(
                ui.CENTRE
            )
            for side in sides
        )
        rows: dict[str, dict[int, Offer]] = {}
        for offer in (one for one in offers if one.side):
            rows.setdefault(offer.option.key, {})[offer.side] = offer
        why_not = "" if self._picks.choices else tr("Nothing has been changed.")
        reset = ui.Button(ui.Control("reset", self._reset, why_not=why_not), tr("Restore defaults")).wide(220)
        return self.panel(
            tr("Match options"),
            ui.Caption(tr("The game")),
            ui.Grid(game, 2, gap=8).pad(bottom=12),
            ui.Row(ui.Caption(tr("The seats")).wide(_LABEL), ui.Row(*heads, gap=8, even=True).grow()),
            *map(self._seats_row, rows.values()),
            self.footer(reset).pad(top=12).tall(46),
            note=tr("remembered for next time"),
        ).wide(max(900, _LABEL + _FIELD * len(sides) + 50))

    def _seats_row(self, offers: dict[int, Offer]) -> ui.Node:
        fields = (
            self._field(offers[side]) if side in offers else ui.Space() for side in self._picks.sheet.sides
        )
        return ui.Row(
            self._label(next(iter(offers.values()))), ui.Row(*fields, gap=8, even=True).grow()
        ).tall(_ROW)

    def _label(self, offer: Offer) -> ui.Node:
        label = tr(offer.option.label)
        tip = ui.Tip(label, (tr(offer.option.help),))
        return ui.Text(label, 16).pad(left=8).wide(_LABEL).tip(f"about {offer.option.key}", tip)

    def _field(self, offer: Offer) -> ui.Node:
        key, kind, value = offer.key, offer.kind, self._picks[offer.key]
        blank = tr("By lot") if offer.option is SEED else tr("Type a name")
        colour = FAINT if value == "" else GLEAM if key in self._picks.choices else BRIGHT
        shown = ui.Bold(blank if value == "" else kind.shown(value), 15, colour).align(ui.CENTRE)
        if isinstance(kind, SomeOf):
            ticks = _Ticks(self.app, offer, self._picks, partial(self._set, key))
            return ui.Tile(ui.Control(key, partial(self.app.push, ticks)), shown, inset=(6, 2))
        typing = ui.Control(key, partial(self._ask, offer))
        if isinstance(kind, Name) or offer.option is SEED:
            return ui.Tile(typing, shown, inset=(6, 2))
        less, more = self._step(offer, "less", -1), self._step(offer, "more", 1)
        middle = typing if isinstance(kind, Whole) else ui.Control(key, None if more.why_not else more.press)
        return stepper(less, ui.Tile(middle, shown, inset=(2, 2)), more, gap=3)

    def _step(self, offer: Offer, name: str, way: int) -> ui.Control:
        value = self._picks[offer.key]
        stepped = _stepped(offer, value, way)
        why_not = (
            tr("This map allows nothing further.")
            if stepped == value
            else self._picks.why_not(offer.key, stepped)
        )
        return ui.Control(f"{offer.key} {name}", partial(self._set, offer.key, stepped), why_not=why_not)

    def _ask(self, offer: Offer) -> None:
        """A blank answer is the usual value."""

        def meant(text: str) -> Value:
            return offer.kind.read(text, offer.key) if text else offer.usual

        def why_not(text: str) -> str:
            try:
                return self._picks.why_not(offer.key, meant(text))
            except Malformed:
                assert isinstance(kind, Whole)  # the prompt lets through no name that is refused
                if offer.option is SEED:
                    return tr("Type a whole number.")
                return tr("Type a number from {least} to {most}.", least=kind.least, most=kind.most)

        kind, now = offer.kind, str(self._picks[offer.key])
        longest = kind.longest if isinstance(kind, Name) else _LONGEST_NUMBER
        title = " · ".join(
            [tr(offer.option.label), *[self._seat_name(offer.side) for _ in range(bool(offer.side))]]
        )
        self.app.push(
            NamePrompt(self.app, title, now, lambda text: self._set(offer.key, meant(text)), longest, why_not)
        )

    def _set(self, key: str, value: Value) -> None:
        self._picks.set(key, value)
        self._changed()

    def _reset(self) -> None:
        self._picks.reset()
        self._changed()


class _Ticks(Popup):
    """For an option that takes any number of its values."""

    def __init__(self, app: App, offer: Offer, picks: Picks, choose: Callable[[Value], None]) -> None:
        super().__init__(app, ui.Controls(focus="close"))
        assert isinstance(offer.kind, SomeOf)
        self._offer, self._labels, self._picks, self._choose = offer, offer.kind.labels(), picks, choose
        self._pager = ui.Pager("values", rows=min(4, -(-len(self._labels) // 4) or 1), columns=4)

    def content(self) -> ui.Node:
        option, ticks = self._offer.option, self._pager.grid(list(self._labels), self._tick, gap=6)
        every = ui.Button(ui.Control("all", partial(self._choose, tuple(self._labels))), tr("All")).wide(120)
        none = ui.Button(ui.Control("none", partial(self._choose, ())), tr("None")).wide(120)
        footer = self.footer(every, none, self._pager.buttons())
        return self.panel(tr(option.label), ui.Note(tr(option.help), 15), ticks, footer, gap=14).wide(680)

    def _tick(self, value: str) -> ui.Node:
        now = self._picks[self._offer.key]
        assert isinstance(now, tuple)
        after = tuple(one for one in self._labels if (one in now) != (one == value))
        control = ui.Control(f"tick {value}", partial(self._choose, after))
        return ui.Choice(control, tr(self._labels[value]), 15, chosen=value in now).tall(40)


def _stepped(offer: Offer, value: Value, way: int) -> Value:
    """A number's steps are counted from the map's own, so that they always lead back to it."""
    match offer.kind:
        case Whole(least=least, most=most, step=step):
            assert isinstance(value, int)
            assert isinstance(offer.usual, int)
            steps = way * (value - offer.usual) // step + 1
            return max(least, min(most, offer.usual + way * steps * step))
        case OneOf(labels=labels):
            return next_after(value, list(labels()), way)
        case Switch():
            return not value
    return value
