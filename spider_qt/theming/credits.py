"""Who made a deck, and its licence, from free text. Where that is in doubt, nothing is said."""

import re
from pathlib import Path

from spider_qt.theming import files, limits
from spider_qt.values.themes import ThemeError

_FILES = [
    name + suffix
    for name in ("copyright", "credits", "authors", "copying", "licence", "license")
    for suffix in ("", ".txt", ".md")
]
_YEARS = r"\d{4}(?:\s*[-–,/]\s*\d{2,4})*"
_NOTICE = (
    rf"(?im)^[ \t*#-]*(?:(?:copyright[ :]*)?(?:\(c\)|©)|copyright[ :]*(?={_YEARS}|by ))"
    rf"[ ,]*(?:{_YEARS})?[ ,]*(?:by )?(.*)$"
)
_MAKER = r"(?im)^this (?:pysol\w* )?card ?set was (?:created|made|drawn) by (.+\.) *$"
_AFTER_NAME = rf"(?i)[<(\[]|\S+@|https?:|www\.|all rights|{_YEARS}| - "
_CARDS = (  # named outright, or meant by a sentence without a subject
    r"(?i)\b(?:this|these|the) (?:\w+ )?(?:card ?sets?|cards|deck)\b"
    r"|^(?:(?:released |licen[sc]ed |distributed )?under\b|licen[sc]e:)"
)
_GRANT = r"(?i)\b(?:under|licen[sc]ed|(?:in|into|to) the public domain)\b|^licen[sc]e:"
_DOUBT = r"(?i)\b(?:not|only|except|logos?|original\w*|based|fonts?|backs?|parts?|some)\b"
_CREATIVE_COMMONS = r"(?i)creative ?commons|\bCC[- ]BY\b"
_LICENCES = {
    "GPL": r"(?i)(?<!lesser )(?<!library )(?<!affero )general public licen[sc]e|\bGPL",
    "LGPL": r"(?i)(?:lesser|library) general public|\bLGPL",
    "AGPL": r"(?i)affero|\bAGPL",
    "CC": _CREATIVE_COMMONS,
    "CC0": r"\bCC0\b",
    "MIT": r"\bMIT\b",
    "BSD": r"\bBSD\b",
    "Apache": r"\bApache\b",
    "Artistic": r"\bArtistic Licen[sc]e",
    "Free Art": r"\bFree Art\b",
    "GFDL": r"Free Documentation|\bG?FDL\b",
    "Public domain": r"(?i)public domain",
}
_CC_TERMS = {
    "BY": r"attribution|\bby[-/]|cc[- ]by\b",
    "NC": r"non[- ]?commercial|-nc\b",
    "ND": r"no[- ]?deriv|-nd\b",
    "SA": r"share[- ]?alike|[- ]sa\b",
}


def read_credits(folder: Path) -> str:
    """The text of the deck's credit file, if it has one."""
    file = files.any_case(folder, *_FILES)
    try:
        return files.read_text(file, limits.CREDIT_BYTES).strip() if file else ""
    except ThemeError:
        return ""


def authors_in(text: str) -> str:
    # The owner of a logo has not made the cards, nor has the owner of the licence's own text.
    paragraphs = (
        part for part in re.split(r"\n[ \t]*\n", text) if not re.search(r"(?i)\blogo", part)
    )
    text = "\n".join(paragraphs)
    names = map(_name, re.findall(_NOTICE, text) or re.findall(_MAKER, text))
    return ", ".join(dict.fromkeys(name for name in names if name and "Free Software" not in name))


def _name(rest_of_line: str) -> str:
    name = " ".join(re.split(_AFTER_NAME, rest_of_line)[0].split()).strip(" ,;:")
    name = re.sub(r"(?<=\w{2})(?<!Inc|Ltd)(?<!Co|Jr)\.$", "", name)
    # More words than that are a sentence, and a last "and" goes on in the next line.
    words = name.split()
    return name if 0 < len(words) <= 8 and words[-1] not in {"and", "&", "the", "of"} else ""


def licence_in(text: str) -> str:
    """The one licence that is named, provided that a sentence grants it for the cards."""
    paragraphs = (" ".join(part.split()) for part in re.split(r"\n[ \t]*\n", text))
    sentences = [sentence for part in paragraphs for sentence in re.split(r"\.\s", part)]
    named = [name for name, sign in _LICENCES.items() if re.search(sign, " ".join(sentences))]
    if len(named) != 1:
        return ""
    for sentence in sentences:
        grants = all(re.search(sign, sentence) for sign in (_CARDS, _GRANT, _LICENCES[named[0]]))
        if grants and not re.search(_DOUBT, sentence):
            return _creative_commons(sentence) if named == ["CC"] else named[0]
    return ""


def _creative_commons(sentence: str) -> str:
    terms = [term for term, sign in _CC_TERMS.items() if re.search(sign, sentence, re.IGNORECASE)]
    return "-".join(["CC", *terms]) if "BY" in terms else ""
