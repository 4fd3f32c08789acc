"""The maps on offer in the setup screens."""

import pytest

from game.content.theatres import shipped_maps
from game.faults import BadFile
from game.scenes import map_pages


@pytest.mark.parametrize("theatre", ["ground", "fleet"])
def test_broken_maps_come_last_on_a_further_page_and_cannot_be_played(player, monkeypatch, tmp_path, theatre):
    broken = [tmp_path / f"broken-{number}.tmx" for number in range(8)]
    for path in broken:
        path.write_text("<map")
    sound = shipped_maps(theatre)[0]
    monkeypatch.setattr(map_pages, "offered_maps", lambda _: [*broken, sound])
    player.press(theatre)
    begin = "land" if theatre == "ground" else "shipyard"
    assert not player.controls[begin].why_not and "map broken-7" not in player.controls
    player.press("more maps", "map broken-7")
    assert "cannot be played" in player.controls[begin].why_not


def test_a_theatre_without_maps_says_so(monkeypatch):
    monkeypatch.setattr(map_pages, "offered_maps", lambda _: [])
    with pytest.raises(BadFile, match="there are no maps"):
        map_pages.read_map_pages("fleet")
