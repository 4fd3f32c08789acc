from game.content import theatres


def load_ground(path, catalogue):
    return theatres.load_map(path)


def shipped_maps():
    return theatres.shipped_maps("ground")
