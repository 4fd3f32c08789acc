"""Small turns of phrase that messages at every layer share."""


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def span(least: int, most: int) -> str:
    return str(least) if least == most else f"{least}–{most}"
