"""Which release of the game this is."""


def version() -> str:
    from importlib import metadata  # slow to import, and seldom wanted

    return metadata.version("starkeel")
