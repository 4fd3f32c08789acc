"""A face for each captain and leader whom the data names, put together from a few hats and heads of hair."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tools.art.figures import wardrobe
from tools.art.figures.faces import Face
from tools.art.icons.emblem import star
from tools.art.sdf import UPRIGHT, Model
from tools.art.vessels.captains import (
    BICORNE,
    BOTH_SIDES,
    TRICORNE,
    add_braids,
    add_chain,
    add_earrings,
    add_epaulettes,
    add_hat,
    dressed,
)
from tools.art.vessels.limbs import smooth

_TEMPERS = {
    "stern": (0.35, -0.06, 0.0, False),
    "merry": (-0.12, 0.18, 0.0, True),
    "sly": (0.2, 0.05, 0.2, False),
    "calm": (-0.1, 0.07, 0.0, False),
}
"""A frown, a smile, a smirk, and whether the teeth show."""
_IRISES = ("teal", "wood", "leaf", "blue", "brass")


class Officer(NamedTuple):
    skin: str
    hair: str
    temper: str
    coat: str
    wears: str
    """Keys of `_WORN`."""


def _cap(model: Model, _hair: str) -> None:
    model.cone((0, 0, 5.4), 6.5, 6.9, 2.6, "black", paint=lambda x, y, z: [(z < -0.6, "gold")])
    model.ball((0, 0.2, 8), (8.6, 8.2, 2.4), "side", rot=(10, 0, 0))
    model.ball((0, 5, 4.2), (5.6, 4.2, 0.6), "black")
    model.slab((0, 8, 7.6), star(2, 0.8, 4), 0.5, "gold", 0.4, rot=UPRIGHT)


def _kerchief(model: Model, _hair: str) -> None:
    model.ball((0, -0.2, 1.4), (7.5, 7.4, 7.2), "side", cut=lambda x, y, z: 1.7 - z - x * 0.12)
    for x, z in ((12, 2), (10.5, -3)):
        model.rod((7, 0, 3.4), (x, 0, z), 1.6, "side", 0.6)


def _slouch(model: Model, _hair: str) -> None:
    hat = Model()
    hat.ball((0, 0, 0), (12, 10, 1), "wood")
    hat.cone((0, 0, 2.8), 6.4, 5.2, 5.4, "wood", paint=lambda x, y, z: [(z < -0.4, "side")])
    hat.chain(smooth((5, 4, 2), (8, 2, 7), (11, 0, 8)), 0.6, "white", 1.6)
    model.attach(hat, (0, -0.6, 4.8), (12, 10, 0))


def _fur(model: Model, _hair: str) -> None:
    model.ball((0, -0.5, 7), (6, 6, 5), "side")
    for angle in np.linspace(0, 2 * np.pi, 16, endpoint=False):
        model.ball((np.sin(angle) * 6.2, np.cos(angle) * 5.8, 5.4), (2, 2, 2.4), "sail")


def _beret(model: Model, _hair: str) -> None:
    model.ball((-1.5, 0, 6.4), (9, 8, 3), "side", rot=(8, -14, 0))
    model.ball((3.6, 6.6, 6.8), 1.2, "gold")


def _morion(model: Model, _hair: str) -> None:
    model.ball((0, 0, 4), (7.2, 7.2, 6), "steel", cut=lambda x, y, z: -z)
    model.ball((0, 0, 4), (10.5, 9, 0.8), "gold", rot=(10, 0, 0))
    model.ball((0, 0, 10), (1.4, 6, 4.6), "side")


def _circlet(model: Model, _hair: str) -> None:
    model.ring((0, 0, 4.4), 6.4, 0.7, "gold", rot=(6, 0, 0))
    model.slab((0, 7.2, 5.8), star(2.6, 1.1, 4), 0.5, "side", 0.4, rot=UPRIGHT)


def _long(model: Model, hair: str) -> None:
    wardrobe.fringe(model, hair, 20)
    for side in BOTH_SIDES:
        model.chain(smooth((side * 6, 1, 2), (side * 7.6, 1, -4), (side * 7.2, 3.4, -11)), 2.1, hair, 1.1)


def _curls(model: Model, hair: str) -> None:
    for elevation, bearings in ((-8, range(70, 291, 30)), (24, range(55, 306, 30)), (56, range(0, 360, 40))):
        for bearing in bearings:
            model.ball(wardrobe.on_skull(bearing, elevation, 7), 2.4, hair)


def _bun(model: Model, hair: str) -> None:
    wardrobe.fringe(model, hair, -24)
    model.ball((0, -1.5, 9.4), 3.6, hair, paint=wardrobe.pleats(9))
    model.ring((0, -1.2, 7.2), 2.8, 0.8, "side")


def _moustache(model: Model, hair: str) -> None:
    for side in BOTH_SIDES:
        curl = smooth((side * 0.5, 6.5, -3.2), (side * 3, 6.3, -4), (side * 4.8, 5.6, -3))
        model.chain(curl, 0.85, hair, 0.3)


def _whiskers(model: Model, hair: str) -> None:
    for side in BOTH_SIDES:
        model.chain([(side * 6.1, 1, 1.5), (side * 6.2, 2.4, -3), (side * 4.8, 4, -5.4)], 1, hair, 1.9)


def _spectacles(model: Model, _hair: str) -> None:
    for side in BOTH_SIDES:
        model.ring((side * 2.8, 6.3, -0.5), 2.1, 0.24, "gold", rot=UPRIGHT)


_WORN: dict[str, Callable[[Model, str], None]] = {
    "tricorne": lambda model, _: add_hat(model, TRICORNE, "black", "side"),
    "bicorne": lambda model, _: add_hat(model, BICORNE, "side_dark", "white"),
    "beard": lambda model, hair: wardrobe.beard(model, hair, 6, 4),
    "stubble": lambda model, hair: wardrobe.beard(model, hair, 2, 3),
    "patch": lambda model, _: model.ball((2.8, 5.3, -0.4), (2.1, 1, 2), "black"),
    "earrings": lambda model, _: add_earrings(model, 1.5),
    "epaulettes": lambda model, _: add_epaulettes(model, "gold", fringed=True),
    "plates": lambda model, _: add_epaulettes(model, "steel", fringed=False),
    "chain": lambda model, _: add_chain(model, "gold", 0.85, "side"),
    "braids": add_braids,
    **{
        worn.__name__.lstrip("_"): worn
        for worn in (
            *(_cap, _kerchief, _slouch, _fur, _beret, _morion, _circlet),
            *(_long, _curls, _bun, _moustache, _whiskers, _spectacles),
        )
    },
}
_BEARDS = {"beard", "stubble", "moustache", "whiskers"}

OFFICERS = {
    "rook_adair": Officer("tan", "black", "sly", "side_dark", "tricorne stubble epaulettes"),
    "tam_hollin": Officer("pale", "russet", "merry", "wood", "kerchief whiskers earrings"),
    "sef_marlow": Officer("umber", "silver", "calm", "side_dark", "cap beard epaulettes"),
    "kit_varro": Officer("olive", "tar", "sly", "sail", "beret long"),
    "isa_corvane": Officer("skin", "black", "stern", "side_dark", "bicorne long epaulettes"),
    "wren_tolliver": Officer("pale", "blond", "merry", "wood", "slouch braids"),
    "noor_quill": Officer("brown", "black", "calm", "white", "bun spectacles earrings"),
    "bryn_sallow": Officer("skin", "auburn", "stern", "iron", "fur beard plates"),
    "old_garrow": Officer("tan", "white", "merry", "tar", "slouch beard patch"),
    "jory_flint": Officer("olive", "iron", "stern", "iron", "morion moustache plates"),
    "hale_brannock": Officer("pale", "straw", "calm", "side_dark", "cap whiskers"),
    "orrin_teague": Officer("brown", "tar", "sly", "sail", "kerchief moustache chain"),
    "sable_reyes": Officer("tan", "black", "sly", "black", "kerchief long patch earrings"),
    "marin_oake": Officer("skin", "wood", "calm", "side_dark", "beret moustache spectacles"),
    "ash_delacort": Officer("pale", "silver", "stern", "white", "tricorne braids epaulettes"),
    "teal_okoro": Officer("umber", "black", "merry", "side_dark", "curls earrings epaulettes"),
    "ren_castellan": Officer("olive", "black", "stern", "side_dark", "morion long plates"),
    "dace_merrow": Officer("brown", "steel", "merry", "white", "bicorne whiskers epaulettes"),
    "lio_thorne": Officer("skin", "russet", "sly", "tar", "curls chain"),
    "ellis_crane": Officer("pale", "white", "calm", "black", "bun epaulettes"),
    "vesper_kane": Officer("pale", "plum", "sly", "black", "slouch long earrings"),
    "sorrel_pike": Officer("tan", "auburn", "merry", "wood", "fur braids"),
    "indra_voss": Officer("brown", "black", "stern", "white", "cap braids epaulettes"),
    "perrin_gale": Officer("skin", "blond", "merry", "sail", "curls stubble"),
    "dov_harker": Officer("olive", "iron", "stern", "tar", "cap beard patch"),
    "finn_ketter": Officer("pale", "russet", "sly", "sail", "beret stubble earrings"),
    "col_amory": Officer("brown", "black", "calm", "side_dark", "bicorne moustache epaulettes"),
    "jace_lowrie": Officer("skin", "straw", "merry", "wood", "kerchief stubble"),
    "emmet_strand": Officer("umber", "steel", "stern", "white", "tricorne whiskers epaulettes"),
    "ned_calloway": Officer("tan", "auburn", "merry", "black", "slouch moustache chain"),
    "mira_dunmore": Officer("tan", "black", "calm", "side_dark", "tricorne braids epaulettes"),
    "lise_tarrant": Officer("pale", "straw", "stern", "iron", "morion braids plates"),
    "odile_fenn": Officer("olive", "plum", "sly", "white", "beret long chain"),
    "cora_whitlock": Officer("skin", "white", "stern", "black", "cap long epaulettes"),
    "edda_rune": Officer("pale", "russet", "calm", "wood", "fur long earrings"),
    "thea_lorimer": Officer("umber", "black", "merry", "sail", "slouch braids earrings"),
    "old_maddock": Officer("skin", "white", "stern", "tar", "kerchief beard earrings"),
    "bram_tully": Officer("pale", "auburn", "merry", "wood", "cap beard"),
    "gideon_roake": Officer("umber", "iron", "calm", "black", "bicorne beard spectacles"),
    "wat_penhale": Officer("tan", "straw", "sly", "sail", "slouch stubble patch"),
    "osric_dunn": Officer("olive", "silver", "calm", "white", "beret whiskers chain"),
    "eben_trevail": Officer("brown", "white", "merry", "side_dark", "fur moustache"),
    "zara_nkemi": Officer("umber", "black", "stern", "side_dark", "bicorne braids earrings epaulettes"),
    "juno_ferreira": Officer("tan", "wood", "merry", "white", "bun earrings chain"),
    "lark_abara": Officer("brown", "tar", "sly", "wood", "kerchief braids"),
    "nia_solano": Officer("olive", "black", "calm", "sail", "curls spectacles"),
    "inez_calder": Officer("skin", "black", "sly", "black", "tricorne long patch"),
    "remy_adeyo": Officer("umber", "tar", "merry", "iron", "morion stubble plates"),
    "jules_aubrin": Officer("pale", "black", "sly", "white", "bicorne moustache chain"),
    "cass_everly": Officer("skin", "blond", "merry", "side_dark", "beret braids epaulettes"),
    "nico_sarre": Officer("olive", "tar", "sly", "tar", "curls stubble earrings"),
    "arden_locke": Officer("brown", "silver", "stern", "iron", "cap long plates"),
    "emery_voll": Officer("pale", "iron", "calm", "black", "tricorne spectacles epaulettes"),
    "luca_brandt": Officer("tan", "blond", "stern", "wood", "fur whiskers plates"),
    "corvin_hart": Officer("pale", "tar", "stern", "black", "slouch beard chain"),
    "tamsin_rye": Officer("skin", "russet", "merry", "sail", "kerchief long earrings"),
    "ione_blackwood": Officer("brown", "plum", "calm", "black", "bun chain"),
    "halcyon_reed": Officer("tan", "silver", "merry", "white", "circlet long epaulettes"),
    "marlo_syne": Officer("olive", "auburn", "sly", "side_dark", "cap moustache patch"),
    "sidony_ransome": Officer("umber", "white", "stern", "tar", "tricorne braids spectacles"),
    "provost_ashby": Officer("umber", "silver", "merry", "sail", "beret curls chain earrings"),
    "marshal_korrow": Officer("tan", "steel", "stern", "iron", "morion beard patch epaulettes"),
    "commodore_vane": Officer("pale", "black", "sly", "side_dark", "tricorne long plates earrings"),
    "warden_thale": Officer("olive", "white", "calm", "side_dark", "circlet beard spectacles chain"),
}
"""By the names of their pictures."""


def officer(name: str) -> Model:
    one, number = OFFICERS[name], list(OFFICERS).index(name)
    worn = one.wears.split()
    bearded = not _BEARDS.isdisjoint(worn)
    frown, smile, smirk, teeth = _TEMPERS[one.temper]
    face = Face(
        *(one.skin, _IRISES[number % len(_IRISES)], one.hair, frown),
        brow_weight=0.24 + 0.18 * bearded,
        eye_height=1.05 - 0.2 * bearded + 0.06 * (number % 3),
        lashes=not bearded,
        jaw=3 + 0.9 * bearded + 0.2 * (number % 4),
        nose=0.6 + 0.35 * bearded + 0.1 * (number % 3),
        smile=smile,
        smirk=smirk,
        teeth=teeth,
        lips=not bearded,
    )
    model = dressed(face, one.coat, "white", girth=11 + 2 * bearded)
    wardrobe.hair(model, one.hair)
    for thing in worn:
        _WORN[thing](model, one.hair)
    return model
