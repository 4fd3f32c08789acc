"""How ships are shown in panels: pictures, bars and ratings."""

from collections.abc import Iterator

from pygame import Rect

from game import ui
from game.render.fleet.sprites import Look, emblem, natural_size, ship
from game.render.palette import SEA, SIDE_TONES, STONE
from game.rules.fleet.battle import View
from game.rules.fleet.combat.gunnery import salvos_left
from game.rules.fleet.register import Listing, RatedRange, Register
from game.rules.fleet.room import Use
from game.rules.fleet.tuning import RATINGS
from game.rules.fleet.unit import Unit
from game.scenes.fleet import glossary, wording
from game.ui import shapes
from game.ui.canvas import Point
from game.ui.theme import BAD, BRASS_TONES, FAINT, OUTLINE, Tones
from game.words import tr

SHIELD_TONES = (SEA[3], SEA[4], STONE[3])
_ABREAST = 3
_DEFENCES = ("shields", "hull", "agility")


def look_of(listing: Listing, side: int, craft: int = 1) -> Look:
    most = _ABREAST if listing.ship_class == "fighter" else 2
    return Look(listing.id, listing.ship_class, side, max(1, min(most, craft)))


def draw_ship(canvas: ui.Canvas, look: Look, at: Point, width: float, alpha: int = 255) -> None:
    image = ship(look, max(1, round(width * canvas.scale)))
    middle = (round(at[0] * canvas.scale), round(at[1] * canvas.scale))
    canvas.blit(image, image.get_rect(center=middle).topleft, alpha)


def picture(canvas: ui.Canvas, look: Look, rect: Rect, most: float = 1, alpha: int = 255) -> None:
    """As large as fits, up to `most` times its size on the board."""
    width, height = natural_size(look)
    draw_ship(canvas, look, rect.center, width * min(most, rect.width / width, rect.height / height), alpha)


def portrait(listing: Listing, side: int, craft: int = 1, *, most: float = 1, alpha: int = 255) -> ui.Node:
    """A `picture` in a layout. It has no size of its own."""
    look = look_of(listing, side, craft)
    return ui.Drawing(lambda canvas, rect: picture(canvas, look, rect, most, alpha))


def bars(canvas: ui.Canvas, rect: Rect, side: int, shields: int | None, life: int, at_risk: int = 0) -> None:
    """Shields, if it has any, as a thin line above its life."""
    thin = max(1, rect.height // 3)
    if shields is not None:
        shapes.bar(canvas, Rect(rect.topleft, (rect.width, thin)), shields / 100, SHIELD_TONES)
    lower = Rect(rect.left, rect.top + thin + 1, rect.width, rect.height - thin - 1)
    shapes.bar(canvas, lower, life / 100, SIDE_TONES[side], at_risk / 100)


def shields_of(view: View, unit: Unit) -> int | None:
    return unit.condition.shields if view.listing(unit).shields.rating else None


def condition(view: View, unit: Unit, at_risk: int = 0) -> ui.Node:
    def line(key: str, percent: int | None, tones: Tones, risk: int = 0) -> ui.Node:
        share, figure = (0, "–") if percent is None else (percent / 100, f"{percent}%")
        bar = ui.gauge(glossary.term(key), share, tones, figure, at_risk=risk / 100, widths=(48, 34))
        return glossary.explained(bar, key)

    return ui.Column(
        line("shields", shields_of(view, unit), SHIELD_TONES),
        line("hull", unit.condition.hull, STONE[:3]),
        line("life", view.life(unit), SIDE_TONES[unit.side], at_risk),
        gap=2,
    )


def rating_rows(listing: Listing, unit: Unit | None = None) -> Iterator[tuple[str, str, RatedRange]]:
    """An icon, if there is one, a label and a figure."""
    for key, figure in zip(_DEFENCES, (listing.shields, listing.hull, listing.agility), strict=True):
        yield "", glossary.term(key), figure
    for weapon in listing.weapons:
        salvos = salvos_left(unit, weapon) if unit else weapon.salvos
        yield weapon.kind, wording.weapon(weapon.slot) + f"  ×{salvos}" * bool(weapon.salvos), weapon.damage


def ratings(register: Register, listing: Listing, unit: Unit | None = None) -> ui.Node:
    rows = []
    for number, (icon, label, figure) in enumerate(rating_rows(listing, unit)):
        row = ui.Row(
            icon and ui.Image(emblem(icon), 18),
            ui.Note(label, 13).grow(),
            not register.sealed and ui.Bold(str(figure.least), 13).pad(right=6),
            ui.Pips(figure.rating, RATINGS),
        )
        rows.append(glossary.explained(row, icon or _DEFENCES[number], f"rating {number}"))
    return ui.Column(*rows, gap=2)


def gauge(key: str, use: Use) -> ui.Node:
    """`key` is the glossary's."""
    over = use.free < 0
    share = use.used / use.limit if use.limit else float(over)
    excess = -use.free / use.used if over else 0
    figures = ui.Bold(f"{use.used} / {use.limit}", 14, BAD if over else None)
    meter = ui.meter(ui.Caption(glossary.term(key)), share, BRASS_TONES, figures, excess)
    return glossary.explained(meter, key)


def fact(key: str, label: str, figure: int | str) -> ui.Node:
    """One figure in a box. `key` is the glossary's."""
    shown = ui.figure(label, str(figure or "–"), None if figure else FAINT, 17)
    return glossary.explained(ui.Stack(ui.Fill(OUTLINE), shown.pad(2, 3)), key, f"fact {key}")


def tip(view: View, unit: Unit) -> ui.Tip:
    listing = view.listing(unit)
    facts = f"{wording.byline(view, unit)} · {wording.points(listing)}"
    return ui.Tip(wording.name(view, unit), (facts, tr(listing.lore)), wording.topic(listing))
