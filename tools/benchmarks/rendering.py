"""The processor time and the memory that `starkeel render` takes for maps of the largest size."""

import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import PIL.Image

from game.content.theatres import LARGEST_MAP
from game.reading.files import MEGABYTE
from tools.benchmarks.maps import PIECES, layer, tmx
from tools.benchmarks.speed.fields import BUSIEST, HEATH, repeated


def _maps(folder: Path) -> Iterator[Path]:
    meadow = folder / "meadow.tmx"
    grass = layer(",".join("1" * LARGEST_MAP**2), LARGEST_MAP)
    meadow.write_text(tmx(grass + PIECES, LARGEST_MAP), encoding="utf-8")
    yield meadow
    yield from (repeated(LARGEST_MAP, LARGEST_MAP, source) for source in (HEATH, BUSIEST["sea"]))


def main() -> None:
    PIL.Image.MAX_IMAGE_PIXELS = None
    with tempfile.TemporaryDirectory() as name:
        os.environ["STARKEEL_HOME"], output = name, Path(name) / "picture.png"
        for path in _maps(Path(name)):
            command = [sys.executable, "-m", "game", "render", str(path), "-o", str(output)]
            _, status, used = os.wait4(os.posix_spawn(sys.executable, command, os.environ), 0)
            if status:
                sys.exit(f"{path.name} was not drawn")
            with PIL.Image.open(output) as picture:
                pixels = 4 * picture.width * picture.height // MEGABYTE
            seconds, most = used.ru_utime + used.ru_stime, used.ru_maxrss // 1024
            print(f"{path.stem:<24}{seconds:>5.1f} s{most:>6} MB, {pixels} of them the picture", flush=True)


if __name__ == "__main__":
    main()
