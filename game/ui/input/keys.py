"""Which keys do what, on the layout in use. The first key of each action is the one that hints show."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

import pygame

from game.ui.input import chords
from game.ui.input.actions import ACTIONS, PANS, ROTATIONS
from game.ui.input.chords import ALT, CTRL, SHIFT, SUPER, Chord, chord_named
from game.ui.input.key_layout import AMERICAN, KeyLayout

Table = dict[str, tuple[Chord, ...]]

_PLAIN: dict[str, tuple[int, ...]] = {
    "confirm": (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE),
    "cancel": (pygame.K_ESCAPE,),
    "next": (pygame.K_TAB,),
    "up": (pygame.K_UP,),
    "down": (pygame.K_DOWN,),
    "left": (pygame.K_LEFT,),
    "right": (pygame.K_RIGHT,),
    "pan_up": (pygame.K_w,),
    "pan_down": (pygame.K_s,),
    "pan_left": (pygame.K_a,),
    "pan_right": (pygame.K_d,),
    "zoom_in": (pygame.K_EQUALS, pygame.K_PLUS, pygame.K_KP_PLUS),
    "zoom_out": (pygame.K_MINUS, pygame.K_KP_MINUS),
    "proceed": (pygame.K_e,),
    "next_here": (pygame.K_x,),
    "towns": (pygame.K_u,),
    "technology": (pygame.K_k,),
    "diplomacy": (pygame.K_p,),
    "next_target": (pygame.K_q,),
    "guard": (pygame.K_g,),
    "flee": (pygame.K_f,),
    "salvo": (pygame.K_b,),
    "threat": (pygame.K_t,),
    "cutaway": (pygame.K_c,),
    "inspect": (pygame.K_i,),
    "reports": (pygame.K_r,),
    "hangar": (pygame.K_h,),
    "reserve": (pygame.K_j,),
    "log": (pygame.K_l,),
    "remove": (pygame.K_DELETE, pygame.K_BACKSPACE),
    "repair": (pygame.K_m,),
    "load_cargo": (pygame.K_o,),
    "set_sail": (pygame.K_n,),
    "skip_lesson": (pygame.K_y,),
    "undo": (pygame.K_z,),
    "speed": (pygame.K_v,),
    "quick_save": (pygame.K_F5,),
    "quick_load": (pygame.K_F9,),
    "help": (pygame.K_F1,),
    "panels": (pygame.K_F2,),
    "encyclopedia": (pygame.K_F3,),
    "full_screen": (pygame.K_F11,),
    **{f"slot_{number + 1}": (pygame.K_0 + (number + 1) % 10,) for number in range(10)},
}
"""A settings file says how the player's keys differ from these, so a new key belongs in `_extras`."""
_KEYPAD = (pygame.K_KP_PLUS, pygame.K_KP_MINUS)


def _extras(next_key: Chord) -> Table:
    """They give way to whatever the player has chosen."""
    command = SUPER if chords.on_mac() else CTRL
    return {
        "previous": (Chord(next_key.key, next_key.mods ^ SHIFT),),
        "quit": (Chord(pygame.K_q, command), Chord(pygame.K_w, command)),
        "undo": (Chord(pygame.K_z, command),),
        "quick_save": (Chord(pygame.K_s, command),),
        "quick_load": (Chord(pygame.K_l, command),),
        "help": (Chord(pygame.K_h, SHIFT),),
        "hint": (Chord(pygame.K_F4), Chord(pygame.K_t, SHIFT)),
        "rotate_left": (Chord(pygame.K_COMMA),),
        "rotate_right": (Chord(pygame.K_PERIOD),),
        "panels": (Chord(pygame.K_p, SHIFT),),
        "encyclopedia": (Chord(pygame.K_i, SHIFT),),
        "full_screen": (Chord(pygame.K_RETURN, ALT),),
    }


KEYED = tuple(action for action in ACTIONS if action in (*_PLAIN, *ROTATIONS, "previous", "hint", "quit"))


class KeyBindings:
    """No key has two meanings, and every action that is `KEYED` has a key."""

    def __init__(self) -> None:
        self.layout = AMERICAN
        self.table: Table = {}
        self._chosen: dict[str, Chord] = {}
        self._actions: dict[Chord, str] = {}
        self.use_layout(AMERICAN)

    def action_for(self, chord: Chord) -> str:
        """Many layouts need Shift for a digit or a plus, so on those it counts only where it is bound."""
        if chord not in self._actions and chord.mods == SHIFT and chord.types and not chord.is_letter:
            chord = Chord(chord.key)
        return self._actions.get(chord, "")

    def use_layout(self, layout: KeyLayout) -> None:
        self.layout, self.table = layout, _placed(self._chosen, layout)
        self._actions = {chord: action for action, bound in self.table.items() for chord in bound}

    def rebind(self, names: Mapping[str, str]) -> list[str]:
        """Start again from the stock keys. Returns what is wrong with the choices that were left out."""
        faults: list[str] = []
        owners: dict[Chord, str] = {}
        for action, name in names.items():
            if action not in KEYED:
                faults.append(f"keys: nothing is called {action!r}")
            elif not (chord := chord_named(name)):
                faults.append(f"keys: {action}: there is no key {name!r}")
            elif owners.setdefault(chord, action) != action:
                faults.append(
                    f"keys: {name} is bound to both {owners[chord]} and {action}; it stays with the first"
                )
        self._chosen = {action: chord for chord, action in owners.items()}
        self.use_layout(self.layout)
        return faults

    def choices_with(self, action: str, name: str) -> dict[str, str]:
        """For `rebind`: the keys as they are, but with this one moved. If it was in use, the two swap."""
        chord = chord_named(name)
        assert chord, "the name of a key that was pressed"
        moved = {other: self.table[action][0] for other, bound in self.table.items() if bound[0] == chord}
        chosen, stock = dict(self._chosen), _placed({}, self.layout)
        for other, new in (moved | {action: chord}).items():
            portable = new._replace(key=self.layout.portable(new.key))
            chosen = {one: old for one, old in chosen.items() if old != portable} | {other: portable}
        for other in (*moved, action):
            without = {one: old for one, old in chosen.items() if one != other}
            if (table := _placed(without, self.layout)) == _placed(chosen, self.layout):
                chosen = without if table[other][0] == stock[other][0] else chosen
        return {other: chord.name for other, chord in chosen.items()}


def _wanted(chosen: Mapping[str, Chord]) -> Table:
    """Before the layout has its say. An action that loses its only key gets the one that is given up."""
    table: Table = {action: tuple(map(Chord, _PLAIN.get(action, ()))) for action in KEYED}
    for action, chord in chosen.items():
        old, others = table[action][:1], table[action][1:]
        for other, bound in table.items():
            if chord in bound:
                table[other] = tuple(kept for kept in bound if kept != chord) or old
        table[action] = (chord, *(kept for kept in others if kept != chord))
    for action, extras in _extras(next(iter(table["next"]), Chord(pygame.K_TAB))).items():
        table[action] += extras[action in chosen and action not in _PLAIN :]
    return table


def _placed(chosen: Mapping[str, Chord], layout: KeyLayout) -> Table:
    return dict(_placed_once(tuple(chosen.items()), tuple(_wanted(chosen).items()), layout))


@lru_cache(maxsize=32)
def _placed_once(
    choices: tuple[tuple[str, Chord], ...],
    wishes: tuple[tuple[str, tuple[Chord, ...]], ...],
    layout: KeyLayout,
) -> Table:
    """Each key goes to the first action that claims it."""
    chosen, wanted, taken = dict(choices), dict(wishes), set()
    places: dict[str, dict[int, Chord]] = {action: {} for action in wanted}
    for action, rank, chord in _claims(wanted, chosen, layout):
        if rank not in places[action] and chord not in taken:
            taken.add(chord)
            places[action][rank] = chord
    for action, found in places.items():
        if all(chord.key in _KEYPAD for chord in found.values()) and not (action in chosen and 0 in found):
            found[0] = next(chord for chord in _spares(action, layout) if chord not in taken)
            taken.add(found[0])
    return {action: tuple(found[rank] for rank in sorted(found)) for action, found in places.items()}


def _claims(
    wanted: Table, chosen: Mapping[str, Chord], layout: KeyLayout
) -> Iterator[tuple[str, int, Chord]]:
    """An action, which of its keys this is, and where that could go. The strongest claim comes first."""

    def by_sign(chord: Chord) -> int | None:
        return chord.key if not chord.types or layout.has(chord.key) else None

    def by_position(chord: Chord) -> int | None:
        return layout.in_place_of(chord.key)

    own = [(action, 0, chord) for action, chord in chosen.items()]
    moving = [(action, 0, Chord(_PLAIN[action][0])) for action in PANS if action not in chosen]
    every = [(action, rank, chord) for action, bound in wanted.items() for rank, chord in enumerate(bound)]
    # The keys that rotate come last, so that they displace none that a player already knows.
    older = [claim for claim in every if claim[0] not in ROTATIONS]
    order = (own, by_sign), (own, by_position), (moving, by_position), (older, by_sign), (older, by_position)
    for claims, find in (*order, (every, by_sign), (every, by_position)):
        for action, rank, chord in claims:
            if key := find(chord):
                yield action, rank, chord._replace(key=key)


def _spares(action: str, layout: KeyLayout) -> Iterator[Chord]:
    """Its stock key if that is free, and otherwise any: a letter for a letter, and a sign for a sign."""
    stock = [Chord(key) for key in _PLAIN.get(action, ())[:1]]
    yield from (chord for chord in stock if not chord.types or layout.has(chord.key))
    letter = all(chord.is_letter for chord in stock)
    keys = sorted(layout.signs.items(), key=lambda item: (Chord(item[1]).is_letter != letter, item[0]))
    for mods in (0, SHIFT, ALT, ALT | SHIFT):
        yield from (Chord(key, mods) for _, key in keys)


bindings = KeyBindings()
"""As the player has them."""
