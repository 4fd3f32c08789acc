"""A trait as data writes it: when, if, then."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, field

from game.rules.core.entry import Entry
from game.rules.ground.effects import Amount, Effect, Leap, Pull, Push, Radius, Step, Swap, Whom
from game.rules.ground.tuning import Drain

Roll = Literal["attacking", "defending"]
Meeting = Literal["hit", "critical", "miss", "struck", "dodged", "kill", "friend_falls"]
"""The moments that have another party."""
Alone = Literal["wounded", "death", "moved", "shoved", "cast", "turn_start", "turn_end"]
Moment = Literal["always", Roll, Meeting, Alone]

Term = Literal["bonus", "dodge", "damage", "armour", "range", "speed", "stamina"]
State = Literal["flying", "rooted", "steadfast", "slippery"]

ROLLS: tuple[Roll, ...] = get_args(Roll)
ATTACKERS_TERMS, DEFENDERS_TERMS = ("bonus", "damage"), ("dodge", "armour")
_ATTACKS = (*ROLLS, "hit", "critical", "miss", "struck", "dodged")


class _Test(Entry, frozen=True, kw_only=True, tag_field="is"):
    on: Literal["self", "other"] = "self"
    negated: bool = field(default=False, name="not")

    @property
    def needs_other(self) -> bool:
        return self.on == "other" or isinstance(self, Above | Within | Melee | Spell)


class Above(_Test, frozen=True, tag="above"):
    """On higher ground than the other party."""


class Within(_Test, frozen=True, tag="within"):
    """Of the other party."""

    cells: Radius


class Melee(_Test, frozen=True, tag="melee"):
    """The attack is."""


class Spell(_Test, frozen=True, tag="spell"):
    """The attack is not the weapon's."""


class Flanked(_Test, frozen=True, tag="flanked"):
    """Beside two enemies or more."""


class Exhausted(_Test, frozen=True, tag="exhausted"):
    pass


class Moved(_Test, frozen=True, tag="moved"):
    """Since its side's turn last began."""


class Guarding(_Test, frozen=True, tag="guarding"):
    pass


class Wounded(_Test, frozen=True, tag="hurt"):
    """Down to this share of its hit points, or less."""

    percent: Annotated[int, Meta(ge=1, le=99)] = 50


class Near(_Test, frozen=True, tag="near"):
    who: Literal["friends", "enemies"]
    cells: Radius = 1
    count: Annotated[int, Meta(ge=1, le=8)] = 1


class Standing(_Test, frozen=True, tag="standing"):
    terrains: Annotated[tuple[str, ...], Meta(min_length=1)]


class Under(_Test, frozen=True, tag="under"):
    condition: str


Test = (
    Above
    | Within
    | Melee
    | Spell
    | Flanked
    | Exhausted
    | Moved
    | Guarding
    | Wounded
    | Near
    | Standing
    | Under
)


class Change(Step, frozen=True, tag="change"):
    """Of one term. Neither the base chance nor a formula can be changed."""

    what: Term
    by: Annotated[int, Meta(ge=-9999, le=9999)]
    of: Drain | None = None
    """Which cost in stamina; otherwise all but that of fleeing."""

    def __post_init__(self) -> None:
        if self.of and self.what != "stamina":
            raise ValueError('only what = "stamina" can have the key of')


class Raise(Step, frozen=True, tag="raise"):
    """Of what a character brings to the field."""

    what: Literal["hp", "stamina", "mana", "strength"]
    by: Amount


class Be(Step, frozen=True, tag="be"):
    what: State


class Resist(Step, frozen=True, tag="resist"):
    condition: str


Passive = Change | Raise | Be | Resist


class Aura(Entry, frozen=True):
    who: Literal["friends", "enemies"] = "friends"
    cells: Radius = 1


class Trait(Entry, frozen=True, kw_only=True):
    name: str = ""
    """Otherwise that of whatever carries it."""
    when: Moment = "always"
    tests: tuple[Test, ...] = field(default=(), name="if")
    then: Annotated[tuple[Effect | Passive, ...], Meta(min_length=1)]
    once: Literal["turn", "battle"] | None = None
    aura: Aura | None = None
    """Those around have the trait, instead of its bearer."""

    def __post_init__(self) -> None:
        if self.once and self.when == "always":
            raise ValueError('what holds always cannot be limited; remove once, or add a when such as "hit"')
        for test in self.tests:
            self._check_test(test)
        for step in self.then:
            self._check_party(step.on)
            if isinstance(step, Passive):
                self._check_passive(step)
            else:
                self._check_effect(step)

    @property
    def effects(self) -> tuple[Effect, ...]:
        return tuple(step for step in self.then if not isinstance(step, Passive))

    @property
    def inborn(self) -> bool:
        """It gives something that cannot come and go during a battle."""
        return any(isinstance(s, Raise) or (isinstance(s, Be) and s.what == "flying") for s in self.then)

    def _check_party(self, on: Whom | None) -> None:
        if on == "other" and self.when not in (*ROLLS, *get_args(Meeting)):
            raise ValueError(f'when = "{self.when}" has no other party to test or to act on')

    def _check_test(self, test: Test) -> None:
        self._check_party("other" if test.needs_other else None)
        if isinstance(test, Melee | Spell) and self.when not in _ATTACKS:
            raise ValueError(f'when = "{self.when}" has no attack to test; use one of {", ".join(_ATTACKS)}')

    def _check_passive(self, step: Passive) -> None:
        if self.inborn and (self.tests or self.aura):
            raise ValueError('flying and do = "raise" last the whole battle; remove if and aura')
        if self.when == "always":
            return
        rolled = isinstance(step, Change) and step.what in (*ATTACKERS_TERMS, *DEFENDERS_TERMS)
        if not (isinstance(step, Change) and rolled and self.when in ROLLS):
            moments = '"always", "attacking" or "defending"' if rolled else '"always"'
            raise ValueError(
                f'do = "{step.__struct_config__.tag}" here needs when = {moments}; '
                "to make it last for a while, afflict a condition that has it"
            )
        own = (step.what in ATTACKERS_TERMS) == (self.when == "attacking")
        if own == (step.on == "other"):
            whom = "self" if own else "other"
            raise ValueError(f'when {self.when}, a change of {step.what} counts only with on = "{whom}"')

    def _check_effect(self, effect: Effect) -> None:
        does = f'do = "{effect.__struct_config__.tag}"'
        if self.when in ("always", *ROLLS):
            raise ValueError(f'{does} needs a moment to happen at, such as when = "hit" or "turn_start"')
        if self.when in get_args(Meeting) and not effect.on:
            raise ValueError(f'say on whom {does} falls: add on = "self" or on = "other"')
        if isinstance(effect, Leap | Swap) and effect.on != "other":
            raise ValueError(
                f'{does} needs somewhere to go: on = "other", at a moment that has another party'
            )
        if isinstance(effect, Push | Pull) and self.when not in get_args(Meeting):
            raise ValueError(f'when = "{self.when}" gives {does} no direction; put it in a burst')
