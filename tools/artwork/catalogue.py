"""Everything that is drawn, by its path from the project root."""

from . import four_colours, icon, large_print, night, traditional

THEMES = (traditional.THEME, large_print.THEME, four_colours.THEME, night.THEME)


def files() -> dict[str, str]:
    drawn = {"spider_qt/view/icon.svg": icon.large(), "spider_qt/view/icon-small.svg": icon.small()}
    for theme in THEMES:
        drawn |= {f"themes/{theme.id}/{name}": text for name, text in theme.files().items()}
    return drawn
