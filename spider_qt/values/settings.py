"""The player's choices, with their defaults."""

from dataclasses import dataclass

# How long each animation takes, as a multiple of the normal time.
SPEEDS = {"none": 0.0, "fast": 0.55, "normal": 1.0, "slow": 1.8}
# All others belong to a player.
OF_THE_COMPUTER = ("file_folder", "geometry", "player")


@dataclass(frozen=True, slots=True)
class Settings:
    language: str = ""  # empty: the system's
    theme: str = "traditional"
    table_colour: str = ""  # empty: the theme's
    table_photo: str = ""  # the name of its folder, if the player has one
    photo_shown: bool = False  # in place of the colour
    card_back: str = ""  # empty: the deck's own
    favourite_themes: tuple[str, ...] = ()
    larger_text: bool = False
    german_indices: bool = True
    rules: str = "joker"
    suits: int = 1
    winnable: bool = True
    grade: str = ""  # empty: any
    coach_level: str = "regular"  # as a rival
    speed: str = "normal"
    click_to_move: bool = True
    show_clock: bool = True
    show_score: bool = True
    show_chance: bool = False
    left_handed: bool = False
    sound: bool = True
    volume: int = 50
    win_light: bool = False
    import_offered: bool = False
    file_folder: str = ""  # where the last file dialog stood
    tips_seen: tuple[str, ...] = ()
    geometry: str = ""  # Qt's own encoding of the window's size and place, in base64
    player: int = 0  # the id of the one whose settings these are; 0 stands for the current one
