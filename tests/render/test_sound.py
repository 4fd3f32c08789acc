import ast
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock, patch

import numpy as np
import pygame
import pytest
import soundfile
from pygame import mixer

from game.content.lands.catalogue import load_catalogue as load_lands
from game.render import sound
from game.render.ground import sky
from game.render.sound import COPIES, GAP, SOUNDS, Speaker, files_of
from game.render.sound_device import RETRY_SECONDS
from game.render.timeline import LATE, Timeline
from game.scenes.sound_cues import THEMES
from tests.scenes.driver import Player
from tools.art.sound import bake, effects, themes
from tools.art.sound.ambiences import AMBIENCES
from tools.art.sound.waves import RATE, loudness

ROOT = Path(__file__).parents[2]


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def speaker(clock):
    mixer.quit()
    yield Speaker(clock=clock)
    mixer.quit()


def ringing():
    return sum(mixer.Channel(number).get_busy() for number in range(mixer.get_num_channels()))


def test_the_device_is_not_opened_before_a_frame_has_been_shown(speaker):
    speaker.music("title")
    speaker.play("victory")
    assert not mixer.get_init()
    speaker.advance(0)
    speaker.play("victory")
    assert ringing() == 1 and mixer.music.get_busy()
    speaker.hush()
    assert ringing() == 0 and mixer.music.get_busy()


def test_a_crowd_of_one_effect_is_thinned_out(speaker, clock):
    speaker.advance(0)
    speaker.play("victory")
    speaker.play("victory")
    assert ringing() == 1
    for _ in range(10):
        clock.now += 2 * GAP
        speaker.play("victory")
    assert ringing() == COPIES


def test_one_theme_fades_out_before_the_next_fades_in(speaker):
    speaker.music("title")
    volumes = []
    for step in range(40):
        speaker.advance(0.25)
        volumes.append(mixer.music.get_volume())
        if step == 19:
            speaker.music("sea")
    assert volumes[0] == min(volumes[20:]) == 0 and volumes[19] == volumes[-1] == 1
    assert np.abs(np.diff(volumes)).max() < 0.4


@pytest.mark.parametrize(
    ("volumes", "effect", "music"),
    [((0, 100, 100), 0, False), ((50, 0, 50), 0, True), ((50, 50, 0), 1, False)],
)
def test_volumes_are_separate(speaker, volumes, effect, music):
    speaker.music("title")
    speaker.advance(1)
    speaker.set_volumes(*volumes)
    speaker.advance(1)
    speaker.play("victory")
    assert (ringing(), mixer.music.get_busy()) == (effect, music)


@pytest.mark.usefixtures("speaker")
def test_missing_and_damaged_files_are_silent(tmp_path):
    (tmp_path / "hit.ogg").write_text("not a sound")
    speaker = Speaker(tmp_path)
    speaker.music("title")
    speaker.advance(1)
    speaker.play("hit")
    speaker.play("miss")
    assert ringing() == 0 and not mixer.music.get_busy()


def test_with_no_device_nothing_is_said_and_later_errors_still_are(tmp_path):
    (tmp_path / "alsa.conf").touch()  # an ALSA that knows of no card
    script = (
        "import sys, pygame; from game.render import sound as s; s.music('title'); s.advance(1);"
        "s.play('hit'); s.hush(); s.advance(1); print(pygame.mixer.get_init(), file=sys.stderr)"
    )
    settings = {"SDL_AUDIODRIVER": "alsa", "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, env=os.environ | settings, capture_output=True, text=True
    )
    assert (run.returncode, run.stderr) == (0, "None\n")


def pull_out(**details):
    pygame.event.post(pygame.Event(pygame.AUDIODEVICEREMOVED, {"which": 2, "iscapture": 0} | details))


def test_sound_comes_back_on_the_next_output_when_headphones_are_pulled_out():
    player = Player()
    player.until(mixer.music.get_busy, 50)
    pull_out(iscapture=1)
    pull_out(which=0)  # SDL's word for one that was not in use
    player.wait()
    assert mixer.music.get_busy()
    pull_out()
    player.press("settings")  # which clicks, with no output
    assert not mixer.get_init()
    player.until(mixer.get_init, 10)
    player.key("escape")
    assert mixer.music.get_busy() and ringing()


def test_with_no_output_the_mixer_is_left_alone_until_one_is_plugged_in(speaker, monkeypatch):
    outputs, init = [], Mock(side_effect=pygame.error)
    monkeypatch.setattr("pygame._sdl2.audio.get_audio_device_names", lambda: outputs)
    speaker.music("title")
    with patch.object(mixer, "init", init):
        for _ in range(20):
            speaker.advance(1)
    assert init.call_count == 1
    outputs.append("Headphones")
    speaker.advance(RETRY_SECONDS)
    speaker.play("victory")
    assert mixer.music.get_busy() and ringing() == 1


def test_a_sound_that_is_skipped_or_long_overdue_is_dropped():
    timeline = Timeline()
    for time, name in ((1, "hit"), (2, "miss"), (4, "block")):
        timeline.sound(time, name)
    with sound.listening() as heard:
        timeline.advance(1)
        timeline.advance(1 + 2 * LATE)
        timeline.skip()
    assert heard == ["hit"]


def names_in(node):
    """The strings that an expression may come to."""
    match node:
        case ast.Constant(str(name)) if name:
            return {name}
        case ast.IfExp():
            return names_in(node.body) | names_in(node.orelse)
        case ast.Dict():
            return {name for value in node.values for name in names_in(value)}
        case ast.Call(ast.Attribute(attr="get"), [_, fallback]):
            return names_in(fallback)
    return set()


def sounds_named(node):
    """In calls of `sound.play`, `.sound` and `._sound`, tables `..._SOUNDS` and functions `...sound...`."""
    match node:
        case ast.Call(
            ast.Attribute(ast.Name("sound"), "play") | ast.Attribute(attr="sound" | "_sound"), [*_, name]
        ):
            return names_in(name)
        case ast.Assign([ast.Name(name)], table) | ast.AnnAssign(ast.Name(name), _, table):
            return names_in(table) if name.endswith("_SOUNDS") else set()
        case ast.FunctionDef(name) if "sound" in name.split("_"):
            returns = (one.value for one in ast.walk(node) if isinstance(one, ast.Return))
            return {name for value in returns for name in names_in(value)}
    return set()


def test_the_code_the_files_and_the_recipes_name_the_same_sounds():
    sources = (path.read_text(encoding="utf-8") for path in (ROOT / "game").rglob("*.py"))
    nodes = (node for source in sources if "sound" in source for node in ast.walk(ast.parse(source)))
    named = {name for node in nodes for name in sounds_named(node)}
    assert named == {path.stem.partition("-")[0] for path in SOUNDS.glob("*.ogg")} == set(effects.EFFECTS)
    lands = load_lands().lands.values()
    played = {"title", *THEMES.values(), *(land.theme for land in lands)}
    assert {path.stem for path in SOUNDS.glob("music/*")} == played == set(themes.THEMES)
    heard = {land.ambience for land in lands} - {""} | set(sky.SOUNDS.values())
    assert {path.stem for path in SOUNDS.glob("ambience/*")} == heard == set(AMBIENCES)


def test_every_take_is_at_its_level_and_neither_clips_nor_clicks():
    for name, effect in effects.EFFECTS.items():
        assert len(files_of(name)) == effect.takes
        for path in files_of(name):
            wave, _ = soundfile.read(path)
            assert loudness(wave) == pytest.approx(effect.loudness, abs=2), path.name
            assert np.abs(wave).max() < 0.8 and np.abs(wave[[0, -1]]).max() < 0.01, path.name


@pytest.mark.parametrize("theme", themes.THEMES)
def test_a_theme_loops_without_a_step_or_a_gap(theme):
    music, _ = soundfile.read(SOUNDS / "music" / f"{theme}.ogg", dtype="float32")
    assert np.abs(music[0] - music[-1]).max() < np.percentile(np.abs(np.diff(music[:RATE], axis=0)), 99)
    assert min(music[: RATE // 20].std(), music[-RATE // 20 :].std()) > music.std() / 5


def test_an_effect_is_made_the_same_every_time_and_its_takes_differ():
    first, again, other = (bake.record(effects.EFFECTS["hit"], stem) for stem in ("hit-1", "hit-1", "hit-2"))
    assert np.array_equal(first, again) and not np.allclose(first[:2000], other[:2000], atol=0.01)
    assert np.corrcoef(first, soundfile.read(SOUNDS / "hit-1.ogg")[0])[0, 1] > 0.98
