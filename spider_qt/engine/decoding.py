"""The one place where the bytes of a file become text."""

import json


def decode_text(content: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark. Bad bytes become U+FFFD."""
    return content.decode(json.detect_encoding(content), errors="replace").lstrip("\ufeff")
