"""How quickly each limit on a map is refused under a cap on memory, and how loading grows with area."""

import json
import os
import resource
import struct
import subprocess
import sys
import tempfile
import zlib
from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path
from time import process_time

import zstandard

from game.content.folders import TILESETS
from game.content.theatres import load_map
from game.reading.files import FILE_BYTES, MEGABYTE

MEMORY_CAP = 1024 * MEGABYTE
_ROOM = FILE_BYTES - 1000
PIECES = (
    '<objectgroup><object id="1" type="deploy" width="64" height="64"/><object id="2" type="unit" x="144" '
    'y="144"><properties><property name="kind" value="raider"/></properties></object></objectgroup>'
)


def tmx(content: str, side: int = 8) -> str:
    size = f'width="{side}" height="{side}" tilewidth="64" tileheight="32"'
    terrain = f'<tileset firstgid="1" source="{TILESETS / "terrain.tsx"}"/>'
    return f'<map orientation="isometric" {size}>{terrain}{content}</map>'


def tmj(layers: str, side: int = 8) -> str:
    header = {"orientation": "orthogonal", "width": side, "height": side, "tilewidth": 8, "tileheight": 8}
    return f'{json.dumps(header)[:-1]}, "layers": [{layers}]}}'


def layer(data: str, side: int = 8, form: str = ' encoding="csv"') -> str:
    return f'<layer name="floor" width="{side}" height="{side}"><data{form}>{data}</data></layer>'


def _filling(part: str) -> str:
    return part * (_ROOM // len(part))


def _bomb(compression: str) -> str:
    packer = zlib.compressobj(1) if compression == "zlib" else zstandard.ZstdCompressor().compressobj()
    packed = b"".join(packer.compress(bytes(MEGABYTE)) for _ in range(1100)) + packer.flush()
    return layer(b64encode(packed).decode(), form=f' encoding="base64" compression="{compression}"')


def excesses(folder: Path) -> Iterator[tuple[str, str, str]]:
    """What is overdone, the map that does it as far as a file can, and words that its refusal must have."""
    yield "cells", tmx(layer(_filling("1,"), 4000), 4000), "256×256"
    yield "cells, as XML elements", tmx(layer(_filling('<tile gid="1"/>'), 1400, ""), 1400), "256×256"
    yield "cells, in JSON", tmj(f'{{"type": "tilelayer", "data": [{_filling("1,")}1]}}', 4000), "256×256"
    yield "layers", tmx(_filling("<layer/>")), "layers, over the limit"
    yield "layers, in JSON", tmj(_filling('{"type": "tilelayer"},') + "{}"), "layers, over the limit"
    yield "groups", tmx("<group>" * 300_000 + "</group>" * 300_000), "limit of 16"
    yield "objects", tmx(f"<objectgroup>{_filling('<object />')}</objectgroup>"), "objects, over the limit"
    objects = f'{{"type": "objectgroup", "objects": [{"{}," * 390_000}{{}}]}}'
    yield "objects, in JSON", tmj(objects), "objects, over the limit"
    zones = '<object type="deploy" width="9000" height="9000"/>' * 10_000
    yield "zones", tmx(f"<objectgroup>{zones}</objectgroup>", 256), "zones are over the limit"
    yield "file size", tmx(" " * FILE_BYTES), "32 MB"
    (folder / "vast.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", 60_000, 60_000))
    yield "picture", tmx('<imagelayer><image source="vast.png"/></imagelayer>'), "64 megapixels"
    for compression in ("zlib", "zstd"):
        yield f"a gigabyte of {compression} data", tmx(_bomb(compression)), "holds more"
    laughs = "".join(f'<!ENTITY e{at + 1} "{f"&e{at};" * 10}">' for at in range(10))
    yield "XML entities", f'<!DOCTYPE map [<!ENTITY e0 "ha">{laughs}]>{tmx("&e10;")}', "entities"
    yield "network path", tmx('<tileset firstgid="99" source="//host.invalid/a.tsx"/>'), "network path"
    os.mkfifo(folder / "pipe.tsx")
    yield "a pipe", tmx('<tileset firstgid="99" source="pipe.tsx"/>'), "not a regular file"


def checked(path: Path) -> tuple[str, float]:
    """What `starkeel check` prints under the cap, and its CPU seconds from start to exit."""
    before = sum(os.times()[2:4])
    done = subprocess.run(
        [sys.executable, "-m", "game", "check", path],
        capture_output=True,
        text=True,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP)),
    )
    return done.stdout + done.stderr, sum(os.times()[2:4]) - before


def loading_seconds(path: Path, side: int) -> float:
    """Of a ground map with five levels, each painted all over."""
    cells = ",".join(str(1 + at * 7 % 36) for at in range(side * side))
    path.write_text(tmx(layer(cells, side) * 5 + PIECES, side), encoding="utf-8")
    taken = []
    for _ in range(5):
        start = process_time()
        load_map(path)
        taken.append(process_time() - start)
    return min(taken)


def main() -> None:
    failed = False
    with tempfile.TemporaryDirectory() as name:
        path = Path(name) / "map.tmx"
        path.write_text(tmx(layer(",".join("1" * 64)) + PIECES), encoding="utf-8")
        print(f"{'CPU seconds of starkeel check':<32}\n{'a small, sound map':<32}{checked(path)[1]:>6.2f}")
        for what, text, words in excesses(path.parent):
            path.write_text(text, encoding="utf-8")
            said, seconds = checked(path)
            failed |= words not in said
            print(
                f"{what:<32}{seconds:>6.2f}", "" if words in said else f"NOT REFUSED BY NAME: {said[-200:]}"
            )
        for small, large in ((26, 82), (81, 256)):
            less, more = loading_seconds(path, small), loading_seconds(path, large)
            times = f"{1000 * less:.0f} and {1000 * more:.0f} ms"
            print(f"{small}×{small} and {large}×{large} load in {times}: {more / less:.1f} times as long")
    if failed:
        sys.exit(1)


if __name__ == "__main__":
    main()
