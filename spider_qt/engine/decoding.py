"""The one place where the bytes of a file become text."""

import codecs
import json
from typing import Any


def _rest_as_ansi(error: Any) -> tuple[str, int]:
    return error.object[error.start :].decode("cp1252", "replace"), len(error.object)


codecs.register_error("ansi", _rest_as_ansi)


def decode_text(content: bytes) -> str:
    """UTF-8, 16 or 32, with or without a byte-order mark, or what Notepad saves as ANSI."""
    return content.decode(json.detect_encoding(content), errors="ansi").lstrip("\ufeff")
