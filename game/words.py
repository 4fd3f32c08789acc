"""Translation, and the small turns of phrase that messages at every layer share."""

from gettext import NullTranslations

_language = NullTranslations()


def speak(language: NullTranslations) -> None:
    global _language
    _language = language


def spoken() -> NullTranslations:
    """For the key of a cache that holds words."""
    return _language


def tr(english: str, /, **parts: object) -> str:
    """In the player's language. Without `parts` nothing is filled in, so names from data are safe here."""
    translated = _language.gettext(english) if english else ""
    return _filled(translated, english, parts) if parts else translated


def tr_n(one: str, many: str, n: int, /, **parts: object) -> str:
    """The form that suits the number, which fills in `{n}`."""
    return _filled(_language.ngettext(one, many, n), one if n == 1 else many, parts | {"n": n})


def tr_later(english: str, /) -> str:
    """Puts a constant in the translators' template. It goes through `tr` where it is shown."""
    return english


def counted(number: int, noun: str, plural: str = "") -> str:
    """English only, for the terminal and for faults in files."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def span(least: int, most: int) -> str:
    return str(least) if least == most else f"{least}–{most}"


def signed(number: int) -> str:
    return f"{number:+,}".replace("-", "−") if number else "0"


def times(name: str, count: int) -> str:
    return f"{name} ×{count}" if count > 1 else name


def _filled(translated: str, english: str, parts: dict[str, object]) -> str:
    try:
        return translated.format(**parts)
    except (LookupError, ValueError, AttributeError, TypeError):  # a translator's slip must not end a game
        return english.format(**parts)
