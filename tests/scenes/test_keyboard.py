"""Layouts, modifiers and text, by the events that SDL sends for them."""

# ruff: noqa: RUF001

import json
import shutil
from pathlib import Path

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.settings import SettingsFile
from game.scenes.log import LogPage
from game.scenes.name_prompt import NamePrompt
from game.ui.input import chords, key_layout
from game.ui.input.actions import PANS
from game.ui.input.chords import Chord, chord_named
from game.ui.input.key_layout import KeyLayout
from game.ui.input.keys import KEYED, KeyBindings, bindings
from game.ui.input.labels import label
from tests.scenes.driver import Player

SIGNS = {
    "us": "abcdefghijklmnopqrstuvwxyz1234567890     -=[]\\ ;'`,./",
    "ru": "фисвуапршолдьтщзйкыегмцчня1234567890     -=хъ\\ жэёбю.",
    "fr": "qbcdefghijkl,noparstuvzxyw1234567890     )= $* mù²;:!",
    "de": "abcdefghijklmnopqrstuvwxzy1234567890     ß ü+# öä ,.-",
    "dvorak": "axje.uidchtnmbrl'poygk,qf;1234567890     []/=\\ s-`wvz",
    "gr": "αβψδεφγηιξκλμνοπ;ρστθωςχυζ1234567890     -=[]\\  '`,./",
    "tr": 'abcdefghıjklmnopqrstuvwxyz1234567890     *-ğü, şi"öç.',
    "th": "ฟิแกำดเ้ร่าสทืนยๆพหะีอไปัผ1234567890     ขชบลฃ วง_มใฝ",
}  # fmt: skip
"""As SDL reports them under X11, in the order of the scancodes from A. A dead key has no sign."""
LAYOUTS = {
    name: KeyLayout({at: ord(sign) for at, sign in enumerate(signs, pygame.KSCAN_A) if sign != " "})
    for name, signs in SIGNS.items()
}


@pytest.fixture
def switch(player, monkeypatch):
    def to(name):
        monkeypatch.setattr(key_layout, "current_layout", lambda: LAYOUTS[name])
        player.post(pygame.KEYMAPCHANGED)
        player.wait()

    return to


@pytest.fixture
def battle(player):
    player.press("ground")
    player.key("return")
    player.until(lambda: getattr(player.scene, "awaits_orders", False))
    if player.scene.view.battle.deploying:
        player.key("e")
        player.until(lambda: player.scene.awaits_orders)
    return player.scene


def strike(player, position, kinds=(pygame.KEYDOWN, pygame.KEYUP), mod=0):
    """The key that lies where an American keyboard has this letter."""
    scancode = getattr(pygame, f"KSCAN_{position}")
    player.look()
    for kind in kinds:
        player.post(kind, key=bindings.layout.signs[scancode], scancode=scancode, mod=mod)
    player.wait()


def test_the_layout_is_read_from_sdl(player):
    assert key_layout.current_layout().signs == LAYOUTS["us"].signs


@pytest.mark.parametrize(
    ("layout", "hints"),
    [
        ("us", "W A S D E Z Q Y M + -"),
        ("ru", "W/Ц A/Ф S/Ы D/В E/У Z/Я Q/Й Y/Н M/Ь + -"),
        ("fr", "Z Q S D E W A Y M + )"),
        ("de", "W A S D E Z Q Y M + -"),
        ("dvorak", ", A O E . Z Q Y M + -"),
    ],
)
def test_hints_show_what_is_printed_on_the_key(switch, layout, hints):
    switch(layout)
    actions = (
        "pan_up pan_left pan_down pan_right proceed undo next_target skip_lesson repair zoom_in zoom_out"
    )
    assert " ".join(map(label, actions.split())) == hints


def test_letters_go_by_sign_or_else_by_position_and_panning_always_by_position(player, battle, switch):
    camera = battle.board.camera
    player.key("=", "=")
    for layout, position in ("ru", "L"), ("dvorak", "P"), ("fr", "L"), ("th", "L"):
        switch(layout)
        strike(player, position)
        assert isinstance(player.scene, LogPage), layout
        player.key("escape")
        player.wait(10)
        for way, sign in ("W", -1), ("S", 1):
            before = camera.view().top
            strike(player, way, [pygame.KEYDOWN])
            strike(player, way, [pygame.KEYUP])
            assert (camera.view().top - before) * sign > 0, layout


def test_a_letter_that_the_known_layout_lacks_goes_by_position(player, battle):
    player.post(pygame.KEYDOWN, key=ord("д"), scancode=pygame.KSCAN_L, mod=0)
    player.wait()
    assert isinstance(player.scene, LogPage)


def test_a_key_chosen_in_russian_is_the_same_key_in_english(player, switch):
    switch("ru")
    player.press("settings", "keys", "undo")
    strike(player, "G")
    assert (label("undo"), label("guard")) == ("G/П", "Z/Я")
    switch("us")
    assert (label("undo"), label("guard")) == ("G", "Z")


@pytest.mark.parametrize("layout", LAYOUTS)
@given(st.lists(st.tuples(st.sampled_from(KEYED), st.integers(0, 200))))
def test_after_any_changes_each_key_has_one_meaning_and_each_meaning_a_key(layout, changes):
    pygame.display.init()
    keys = KeyBindings()
    keys.use_layout(LAYOUTS[layout])
    signs = [Chord(key) for key in keys.layout.signs.values()]
    pressable = [*(chord for bound in keys.table.values() for chord in bound), *signs]
    for action, number in changes:
        chord = pressable[number % len(pressable)]
        assert keys.rebind(keys.choices_with(action, chord.name)) == []
        assert keys.table[action][0] == chord
    bound = sum(keys.table.values(), ())
    assert len(bound) == len(set(bound)) and all(keys.table.values())
    assert all(chord._replace(mods=0) in signs for chord in bound if chord.types)


@pytest.mark.parametrize("modifier", ["cmd", "ctrl", "alt", "shift"])
def test_a_modifier_with_e_does_not_end_the_turn(player, battle, modifier):
    steps = len(battle.match.steps)
    player.key(f"{modifier}+e")
    assert player.scene is battle and len(battle.match.steps) == steps


def test_the_locks_do_not_count_and_nor_does_shift_on_a_digit(player, battle):
    strike(player, "2", mod=pygame.KMOD_LSHIFT)
    assert battle.armed
    strike(player, "L", mod=pygame.KMOD_CAPS | pygame.KMOD_NUM)
    assert isinstance(player.scene, LogPage)


def test_shift_with_tab_goes_back(player, battle):
    first = battle.selected
    player.key("tab")
    assert battle.selected != first
    player.key("shift+tab")
    assert battle.selected == first


@pytest.mark.parametrize(
    ("mac", "command", "other", "letter"), [(True, "cmd", "ctrl", "w"), (False, "ctrl", "super", "q")]
)
def test_the_systems_own_keys_undo_and_quit(player, battle, home, monkeypatch, mac, command, other, letter):
    monkeypatch.setattr(chords, "on_mac", lambda: mac)
    bindings.rebind({})
    assert label("quit") == f"{command.title()}+Q"
    steps = len(battle.match.steps)
    player.key("g")
    player.key(f"{other}+z", f"{other}+{letter}")
    assert len(battle.match.steps) == steps + 1
    player.key(f"{command}+z")
    assert len(battle.match.steps) == steps
    player.key(f"{command}+{letter}")
    assert not player.app.scenes and list(home.rglob("*auto*"))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_action_needs_a_function_key_or_a_keypad(switch, layout):
    switch(layout)
    for action, bound in bindings.table.items():
        names = [pygame.key.name(chord.key, use_compat=False) for chord in bound]
        assert any(not (name[1:].isdigit() or name.startswith("Keypad")) for name in names), action
    assert [bindings.table[action][0].key for action in PANS] == [
        bindings.layout.in_place_of(ord(letter)) for letter in "wsad"
    ]


def test_a_binding_may_have_modifiers_or_be_one(player):
    player.press("settings", "keys", "proceed")
    player.post(pygame.KEYDOWN, key=pygame.K_LCTRL, mod=pygame.KMOD_LCTRL)
    player.key("ctrl+e")
    player.post(pygame.KEYUP, key=pygame.K_LCTRL, mod=0)
    player.press("threat")
    player.post(pygame.KEYDOWN, key=pygame.K_LALT, mod=pygame.KMOD_LALT)
    player.post(pygame.KEYUP, key=pygame.K_LALT, mod=0)
    player.wait()
    assert SettingsFile().read().keys == {"proceed": "Ctrl+E", "threat": "Left Alt"}
    assert bindings.action_for(chords.chord_of(pygame.K_LALT, pygame.KMOD_LALT)) == "threat"
    assert bindings.action_for(chord_named("E")) == ""


def test_a_key_may_be_written_as_people_write_it(player):
    assert chord_named(" control + U\u0308") == Chord(ord("ü"), chords.CTRL)
    assert chord_named("Shift++") == Chord(ord("+"), chords.SHIFT)
    assert chord_named("Ctrl+") is None


def test_the_released_sample_keeps_its_keys(home):
    shutil.copy(Path(__file__).parents[1] / "samples/settings-1.json", home / "settings.json")
    assert not Player().app.notices
    assert (label("undo"), label("skip_lesson")) == ("Y", "Z")


@pytest.mark.parametrize(
    ("layout", "chosen", "meanings"),
    [
        ("us", {"guard": "F1", "help": "G"}, {"F1": "guard", "G": "help", "Shift+H": "help"}),
        ("us", {"next": "H", "hangar": "Tab"}, {"H": "next", "Shift+H": "previous", "F1": "help"}),
        ("us", {"threat": "Left Shift"}, {"Left Shift": "threat", "T": ""}),
        ("us", {"confirm": "Space"}, {"Space": "confirm", "Keypad Enter": "confirm", "Return": ""}),
        ("fr", {"guard": "Z", "undo": "G"}, {"Z": "guard", "G": "undo", "W": "pan_up"}),
        ("fr", {"pan_up": "Z", "undo": "W"}, {"Z": "pan_up", "W": "undo"}),
        ("ru", {"proceed": "д"}, {"д": "proceed", "у": "log"}),
        ("us", {"proceed": "д"}, {"E": "proceed", "L": "log"}),
    ],
)  # fmt: skip
def test_a_released_files_choices_beat_newer_stock_keys(home, monkeypatch, layout, chosen, meanings):
    monkeypatch.setattr(key_layout, "current_layout", lambda: LAYOUTS[layout])
    (home / "settings.json").write_text(json.dumps({"format": 1, "keys": chosen}))
    assert not Player().app.notices
    assert {name: bindings.action_for(chord_named(name)) for name in meanings} == meanings


def test_text_input_is_on_only_in_a_field_and_shows_what_is_being_composed(player, monkeypatch):
    calls, names = [], []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    player = Player()
    assert calls == ["off"]
    prompt = NamePrompt(player.app, "Name", "Old", names.append)
    monkeypatch.setattr(prompt, "update", lambda seconds: setattr(prompt, "_seconds", 0.1))  # a steady caret
    player.app.push(prompt)
    player.wait()
    player.type("A")
    plain = player.pixels()
    player.post(pygame.TEXTEDITING, text="umi", start=3, length=0)
    player.key("backspace", "return", "escape")  # these are the input method's
    assert player.scene is prompt and player.pixels() != plain
    player.type("海")
    player.key("return")
    assert names == ["A海"] and calls == ["off", "on", "off"]
