"""Card themes, as the rest of the program sees them."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Felt:
    """The table under the cards. Colours are `#rrggbb`."""

    colour: str = "#1f6b47"
    rim: str = "#0c3524"
    accent: str = "#f2c869"
