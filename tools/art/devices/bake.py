"""Writes the devices' pictures, and the tileset that places them in Tiled."""

from pathlib import Path

from game.render.ground.stock import DEVICE_FOOT
from tools.art.colours import save_png
from tools.art.devices.models import ALONG_Y, DEVICES
from tools.art.props.pictures import TILE_FOOT, picture
from tools.art.tileset import Tile, write_tileset

COLUMNS = 7


def bake(assets: Path) -> None:
    models = DEVICES | {f"{name}-y": model for name, model in ALONG_Y.items()}
    images = {name: picture(model())[: TILE_FOOT[1] + DEVICE_FOOT] for name, model in models.items()}
    for name, image in images.items():
        save_png(image, assets / "sprites" / "devices" / f"{name}.png")
    tiles = [Tile(images[name], {"kind": name}, "device") for name in DEVICES]
    path = assets / "tilesets" / "devices.tsx"
    write_tileset(path, tiles, COLUMNS, offset=(0, DEVICE_FOOT), object_alignment="bottom")
