"""Everything that is drawn, by its path from the project root."""

from . import traditional

THEMES = (traditional.THEME,)


def files() -> dict[str, str]:
    drawn: dict[str, str] = {}
    for theme in THEMES:
        drawn |= {f"themes/{theme.id}/{name}": text for name, text in theme.files().items()}
    return drawn
