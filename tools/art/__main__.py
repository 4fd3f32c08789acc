"""Makes the pictures and sounds in assets/: `python -m tools.art [PART...]`."""

import argparse
from importlib import import_module
from pathlib import Path

PARTS = (
    *("terrain", "props", "figures", "icons", "effects", "cast", "devices"),
    *("vessels", "cards", "chart", "port", "troops", "fleet", "story", "sound", "lamplighters"),
    *("lands.harbour", "lands.starship", "lands.ash", "lands.ice", "lands.country"),
)
ASSETS = Path(__file__).resolve().parents[2] / "assets"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--assets", type=Path, default=ASSETS, help="the folder to write into")
    args = parser.parse_args()
    if unknown := [part for part in args.parts if part not in PARTS]:
        parser.error(f"no such part: {', '.join(unknown)}")
    for part in args.parts or PARTS:
        print(f"Making {part}", flush=True)
        import_module(f"tools.art.{part}.bake").bake(args.assets)


if __name__ == "__main__":
    main()
