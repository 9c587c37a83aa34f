"""Which key was pressed, whatever the keyboard's layout."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

# PC scan codes of the keys that the table uses, by their letter on a Latin keyboard.
_BY_SCAN_CODE = {
    **{code: ord(digit) for code, digit in enumerate("1234567890", 2)},
    25: ord("P"),
    32: ord("D"),
    33: ord("F"),
    35: ord("H"),
    36: ord("J"),
}
_SCAN_CODE_OFFSET = {"linux": 8, "win32": 0}


def latin_key(event: QKeyEvent) -> int:
    """The key's own meaning if it is a Latin letter or a digit, and else that of its place.

    So the top row gives digits on a French keyboard, and the letters work on a Cyrillic one.
    """
    key = event.key()
    printable = key < Qt.Key.Key_Escape
    if not printable or (key < 128 and chr(key).isalnum()) or sys.platform not in _SCAN_CODE_OFFSET:
        return key
    return _BY_SCAN_CODE.get(event.nativeScanCode() - _SCAN_CODE_OFFSET[sys.platform], key)
