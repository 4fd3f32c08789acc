"""Which keys do what. The first key of each is the one that buttons show."""

import pygame

BINDINGS: dict[str, tuple[int, ...]] = {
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
    "undo": (pygame.K_z,),
    "speed": (pygame.K_v,),
    "quick_save": (pygame.K_F5,),
    "quick_load": (pygame.K_F9,),
    "help": (pygame.K_F1,),
    **{f"slot_{number + 1}": (pygame.K_0 + (number + 1) % 10,) for number in range(10)},
}

DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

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
    name = pygame.key.name(BINDINGS[binding][0])
    return _SHORT_NAMES.get(name, name.title())
