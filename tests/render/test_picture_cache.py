from game.render.picture_cache import PictureCache
from game.render.surfaces import indexed_surface


def test_the_longest_unused_pictures_go_once_they_would_fill_several_windows():
    cache, made = PictureCache(), []

    @cache.cached
    def picture(name):
        made.append(name)
        return indexed_surface((3 * 1920, 1080))

    for name in "abacab":
        picture(name)
    assert made == list("abcb")
    cache.fit((3840, 2160))
    for name in "cabc":
        picture(name)
    assert made == list("abcbc")
