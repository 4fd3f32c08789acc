"""The objects of a map that mean something to the game."""

from collections.abc import Callable, Collection, Iterator, Mapping

from game.content.form import Form, near_miss
from game.reading.findings import Findings
from game.tiled.model import MapObject, ObjectLayer, TiledMap
from game.tiled.places import object_place


def known_objects(
    tiled: TiledMap,
    classes: Mapping[str, Collection[str]],
    findings: Findings,
    warn_of_stray: Callable[[MapObject, Form], None],
) -> Iterator[tuple[MapObject, Form]]:
    """Those of the `classes`, which are given with their properties.

    The rest are the map maker's notes, unless they look meant for the game.
    """
    for layer in tiled.layers:
        for thing in layer.objects if isinstance(layer, ObjectLayer) else ():
            place = object_place(layer.name, thing.id, thing.name)
            form = Form(thing.properties, tiled.path, place, findings)
            if thing.class_name in classes:
                form.warn_of_near_misses(classes[thing.class_name])
                if not thing.visible:
                    form.warn("it is hidden, but still counts; delete it if it should not")
                yield thing, form
            elif meant := near_miss(thing.class_name, classes):
                form.warn(f'the class "{thing.class_name}" is ignored; did you mean "{meant}"?')
            else:
                warn_of_stray(thing, form)
