"""Invents maps, and saves them in any of the forms that Tiled and its users do."""

import gzip
import json
import struct
import zlib
from base64 import b64encode
from itertools import count

import numpy as np
import pygame
import zstandard

from tests.tiled.drafting import element

PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
_TAGS = {"tilelayer": "layer", "imagelayer": "imagelayer", "objectgroup": "objectgroup", "group": "group"}
_TYPES = {bool: "bool", int: "int", float: "float", str: "string"}
_NAMES = ("name", "height", "width", "source", "type", "x", "id", "visible", "île")
_VALUES = (True, False, 0, -7, 2.5, "", "two\nlines", "<&\"'>", "海")
_KEY = (255, 0, 255, 255)
_CHUNK = 4


def invent(dice, folder):
    """A map much as Tiled's JSON has it, but with `rows` for cells. Its pictures go into the folder."""
    folder.mkdir(parents=True, exist_ok=True)
    tiled = {
        "orientation": dice.choice(["orthogonal", "isometric"]),
        "renderorder": dice.choice(["right-down", "right-up", "left-down", "left-up"]),
        "width": dice.randint(1, 7),
        "height": dice.randint(1, 7),
        "tilewidth": dice.choice([8, 12, 16, 9, 15]),
        "tileheight": dice.choice([8, 6, 16, 7]),
        "infinite": dice.random() < 0.3,
        "properties": _properties(dice),
    }
    ids = count(1)
    tilesets = [_tileset(dice, folder, 1 + 40 * number, ids) for number in range(dice.randint(1, 3))]
    gids = [tileset["firstgid"] + at for tileset in tilesets for at in tileset.pop("ids")]
    # Painted from corner to corner, so that cropping an infinite map leaves its size as it is.
    floor = _tile_layer(dice, tiled, gids, empty=0) | {"name": "floor"}
    layers = [floor, *(_layer(dice, folder, tiled, gids, ids, 0) for _ in range(dice.randint(0, 4)))]
    return tiled | {"tilesets": tilesets, "layers": layers}


def leaves(layers):
    for layer in layers:
        yield from leaves(layer["layers"]) if "layers" in layer else [layer]


def _properties(dice):
    return {name: dice.choice(_VALUES) for name in dice.sample(_NAMES, dice.randint(0, 3))}


def _some(dice, **choices):
    return {name: dice.choice(values) for name, values in choices.items() if dice.random() < 0.3}


def _picture(dice, folder, width, height, ids):
    pixels = np.random.default_rng(dice.getrandbits(32)).integers(0, 256, (height, width, 4), np.uint8)
    pixels[..., 3] = np.where(pixels[..., 3] < 60, 0, 255)
    pixels[pixels[..., 0] < 30] = _KEY
    name = f"Picture {next(ids)}.png"
    pygame.image.save(pygame.image.frombytes(pixels.tobytes(), (width, height), "RGBA"), folder / name)
    return {"image": name}


def _tileset(dice, folder, first_gid, ids):
    width, height = dice.randint(4, 20), dice.randint(4, 20)
    tileset = {"firstgid": first_gid, "name": f"set {first_gid}", "tilewidth": width, "tileheight": height}
    tileset |= _some(dice, tileoffset=[{"x": 3, "y": -2}, {"x": -5, "y": 4}])
    if dice.random() < 0.3:
        used = sorted(dice.sample(range(30), 3))
        sizes = [(width, height), (dice.randint(2, width), height), (width, dice.randint(2, height))]
        tiles = [
            {"id": at} | _picture(dice, folder, *size, ids) for at, size in zip(used, sizes, strict=True)
        ]
    else:
        margin, spacing, used = dice.randint(0, 2), dice.randint(0, 2), range(6)
        size = (2 * margin + 3 * width + 2 * spacing, 2 * margin + 2 * height + spacing)
        tileset |= _picture(dice, folder, *size, ids) | {"margin": margin, "spacing": spacing}
        tileset |= _some(dice, transparentcolor=["#ff00ff"])
        tiles = [{"id": at} for at in dice.sample(used, 2)]
    frames = [{"tileid": at, "duration": 100} for at in dice.sample(used, 2)]
    tiles = [tile | {"properties": _properties(dice)} | _some(dice, animation=[frames]) for tile in tiles]
    return tileset | {"tiles": tiles, "ids": used}


def _tile_layer(dice, tiled, gids, empty):
    def cell():
        return 0 if dice.random() < empty else dice.choice(gids) | dice.choice([0, dice.randrange(8) << 29])

    return {
        "type": "tilelayer",
        "rows": [[cell() for _ in range(tiled["width"])] for _ in range(tiled["height"])],
    }


def _layer(dice, folder, tiled, gids, ids, depth):
    kind = dice.choice([kind for kind in _TAGS if kind != "group" or depth < 2])
    layer = {"type": kind, "name": f"layer {next(ids)}", "properties": _properties(dice)}
    if dice.random() < 0.4:
        layer |= {"offsetx": dice.choice([0, -9, 4, 2.25, -3.5]), "offsety": dice.choice([0, -16, 0.75, 1.5])}
    layer |= _some(dice, opacity=[0.5, 0.8])
    layer |= _some(dice, visible=[True, False], tintcolor=["#ff8040", "#c02080ff"], parallaxx=[0.5])
    if kind == "tilelayer":
        return layer | _tile_layer(dice, tiled, gids, empty=0.5)
    if kind == "imagelayer":
        layer |= _picture(dice, folder, dice.randint(5, 90), dice.randint(5, 90), ids)
        return layer | _some(dice, repeatx=[True], repeaty=[True], transparentcolor=["#ff00ff"])
    if kind == "group":
        return layer | {"layers": [_layer(dice, folder, tiled, gids, ids, depth + 1) for _ in range(2)]}
    return layer | {"objects": [_object(dice, gids, ids) for _ in range(dice.randint(0, 3))]}


def _object(dice, gids, ids):
    thing = {name: dice.randint(1, 200) / 4 for name in ("x", "y", "width", "height", "rotation")}
    thing |= {"id": next(ids), "type": dice.choice(["unit", "note"]), "properties": _properties(dice)}
    return thing | dice.choice([{}, {"ellipse": True}, {"point": True}, {"gid": dice.choice(gids)}])


class Saver:
    """Chooses a form for each part. An `untidy` one also writes what Tiled 1.8 would not open."""

    def __init__(self, dice, folder, *, untidy):
        self._dice, self._folder, self._untidy = dice, folder, untidy
        self._numbers = count()
        self.origin = (0, 0)

    def save(self, tiled):
        xml = not self._untidy or self._dice.random() < 0.5
        if tiled["infinite"]:
            self.origin = (self._dice.randint(-9, 9), self._dice.randint(-9, 9))
        tilesets = [self._tileset(tileset) for tileset in tiled["tilesets"]]
        layers = [self._layer(layer, tiled, xml) for layer in tiled["layers"]]
        return self._folder / self._write("map", tiled | {"tilesets": tilesets, "layers": layers}, xml)

    def _write(self, tag, record, xml):
        suffix = {"map": "tm", "tileset": "ts", "template": "t"}[tag] + ("x" if xml else "j")
        name = f"File {next(self._numbers)}.{suffix}"
        text = _as_xml(tag, record) if xml else json.dumps(_as_json(record | {"type": tag}), indent=1)
        encoding = (
            self._dice.choice(["utf-8", "utf-8-sig", "utf-16", "utf-16-be"]) if self._untidy else "utf-8"
        )
        (self._folder / name).write_text(text, encoding, newline=self._dice.choice(["\n", "\r\n"]))
        return name

    def _beside(self, tag, record):
        name = self._write(tag, record, not self._untidy or self._dice.random() < 0.5)
        return self._dice.choice([name, name.upper(), f".\\{name}"]) if self._untidy else name

    def _tileset(self, tileset):
        if self._dice.random() < 0.5:
            return tileset
        own = {key: value for key, value in tileset.items() if key != "firstgid"}
        return {"firstgid": tileset["firstgid"], "source": self._beside("tileset", own)}

    def _layer(self, layer, tiled, xml):
        layer = dict(layer)
        if "layers" in layer:
            layer["layers"] = [self._layer(inner, tiled, xml) for inner in layer["layers"]]
        if "objects" in layer:
            layer["objects"] = [self._object(thing) for thing in layer["objects"]]
        if rows := layer.pop("rows", None):
            forms = [("csv", ""), *(("base64", packer) for packer in PACKERS), *[("", "")] * xml]
            form = self._dice.choice(forms)
            layer |= {"encoding": form[0], "compression": form[1]}
            layer |= {"width": tiled["width"], "height": tiled["height"]}
            layer |= (
                {"chunks": self._chunks(rows, form)} if tiled["infinite"] else {"data": _packed(rows, *form)}
            )
        return layer

    def _chunks(self, rows, form):
        grid = np.pad(np.array(rows, np.uint32), (0, _CHUNK))
        return [
            {"x": self.origin[0] + x, "y": self.origin[1] + y, "width": _CHUNK, "height": _CHUNK}
            | {"data": _packed(grid[y : y + _CHUNK, x : x + _CHUNK].tolist(), *form)}
            for y in range(0, len(rows), _CHUNK)
            for x in range(0, len(rows[0]), _CHUNK)
        ]

    def _object(self, thing):
        thing = dict(thing)
        if self._untidy and self._dice.random() < 0.5:
            thing["class"] = thing.pop("type").title()
        if "gid" in thing or self._dice.random() < 0.6:
            return thing
        own = {name: thing.pop(name) for name in ("id", "x", "y")}
        return own | {"template": self._beside("template", {"object": thing})}


def _packed(rows, encoding, compression):
    gids = [gid for row in rows for gid in row]
    if encoding != "base64":
        return gids
    return b64encode(PACKERS[compression](struct.pack(f"<{len(gids)}I", *gids))).decode()


def _listed(properties):
    return [{"name": name, "type": _TYPES[type(value)], "value": value} for name, value in properties.items()]


def _as_json(part):
    if isinstance(part, list):
        return [_as_json(each) for each in part]
    if not isinstance(part, dict):
        return part
    return {key: _listed(value) if key == "properties" else _as_json(value) for key, value in part.items()}


def _as_xml(tag, record):
    record, children = dict(record), []
    if "properties" in record:
        stated = [one | {"value": _word(one["value"])} for one in _listed(record.pop("properties"))]
        children.append(element("properties", *(element("property", **one) for one in stated)))
    if "image" in record:
        key = {"trans": record.pop("transparentcolor")[1:]} if "transparentcolor" in record else {}
        children.append(element("image", source=record.pop("image"), **key))
    if "encoding" in record:
        children.append(_data_element(record))
    if "animation" in record:
        children.append(
            element("animation", *(element("frame", **frame) for frame in record.pop("animation")))
        )
    children += [element(shape) for shape in ("ellipse", "point") if record.pop(shape, False)]
    children += [_as_xml(key, record.pop(key)) for key in ("tileoffset", "object") if key in record]
    for key in ("tilesets", "tiles", "objects"):
        children += [_as_xml(key[:-1], each) for each in record.pop(key, ())]
    for layer in map(dict, record.pop("layers", ())):
        children.append(_as_xml(_TAGS[layer.pop("type")], layer))
    return element(tag, *children, **{k: int(v) if isinstance(v, bool) else v for k, v in record.items()})


def _word(value):
    return str(value).lower() if isinstance(value, bool) else value


def _data_element(layer):
    form = {key: value for key in ("encoding", "compression") if (value := layer.pop(key))}

    def cells(holder):
        data = holder.pop("data")
        if isinstance(data, str):
            return f"\n {data}\n"
        return ",".join(map(str, data)) if form else "".join(element("tile", gid=gid) for gid in data)

    if "chunks" not in layer:
        return element("data", cells(layer), **form)
    return element(
        "data", *(element("chunk", cells(chunk), **chunk) for chunk in layer.pop("chunks")), **form
    )
