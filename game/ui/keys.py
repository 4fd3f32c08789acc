"""Which keys do what. The first key of each is the one that buttons show."""

from collections.abc import Mapping

import pygame

STOCK: dict[str, tuple[int, ...]] = {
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

DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

BINDINGS = dict(STOCK)
"""As the player has them. No key has two meanings, and every meaning has a key."""

_BY_KEY = {key: binding for binding, keys in BINDINGS.items() for key in keys}
_SHORT_NAMES = {
    "return": "Enter",
    "escape": "Esc",
    "delete": "Del",
    "=": "+",
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
}


def binding_of(event: pygame.Event) -> str:
    """What a key press means; nothing for any other event."""
    return _BY_KEY.get(event.key, "") if event.type == pygame.KEYDOWN else ""


def is_held(binding: str) -> bool:
    pressed = pygame.key.get_pressed()
    return any(pressed[key] for key in BINDINGS[binding])


def label(binding: str) -> str:
    name = name_of(BINDINGS[binding][0])
    return _SHORT_NAMES.get(name.lower(), name)


def name_of(key: int) -> str:
    """Empty if the settings file could not name it."""
    name = pygame.key.name(key, use_compat=False)
    return name if name and _key_named(name) == key else ""


def rebind(chosen: Mapping[str, str]) -> list[str]:
    """Start again from the stock keys. Returns what is wrong with the choices that were left out."""
    BINDINGS.update(STOCK)
    faults: list[str] = []
    owners: dict[int, str] = {}
    for binding, name in chosen.items():
        key = _key_named(name)
        if binding not in STOCK:
            faults.append(f"keys: nothing is called {binding!r}")
        elif not key:
            faults.append(f"keys: {binding}: there is no key {name!r}")
        elif key in owners:
            faults.append(
                f"keys: {name} is bound to both {owners[key]} and {binding}; it stays with the first"
            )
        else:
            owners[key] = binding
            _give(key, binding)
    _BY_KEY.clear()
    _BY_KEY.update({key: binding for binding, keys in BINDINGS.items() for key in keys})
    return faults


def choices_with(binding: str, key: int) -> dict[str, str]:
    """For `rebind`: the keys as they are, but with this one moved."""
    bindings = dict(BINDINGS)
    _give(key, binding, bindings)
    return {name: name_of(keys[0]) for name, keys in bindings.items() if keys[0] != STOCK[name][0]}


def _give(key: int, binding: str, bindings: dict[str, tuple[int, ...]] = BINDINGS) -> None:
    """Whatever had the key, if it has no other, gets the one that is given up."""
    old, *others = bindings[binding]
    for name, keys in bindings.items():
        if key in keys and name != binding:
            bindings[name] = tuple(kept for kept in keys if kept != key) or (old,)
    bindings[binding] = (key, *(kept for kept in others if kept != key))


def _key_named(name: str) -> int:
    try:
        return pygame.key.key_code(name)
    except ValueError:
        return 0
