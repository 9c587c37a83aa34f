"""Who made a deck, and its licence, from free text. Where that is in doubt, nothing is said."""

import re
from collections.abc import Iterator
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
_DECK = r"(?:card ?sets?|cards|deck|image set)"
# "Cardset by …", "This PySol cardset was created by …", but not "the deck used by …".
_MADE = r"(?:created|made|drawn|designed|modified|adapted|assembled(?: for pysol\w*)?)"
_MAKER = rf"(?i)(?:\b{_DECK}|\b{_MADE}) by (.*)"
_OF_THE_DECK = rf"(?i)\b{_DECK}\b|^{_MADE} by |^assembled for "
_AFTER_NAME = rf"(?i)[<(\[]|\S+@|https?:|www\.|all rights|{_YEARS}| - "
_AFTER_MAKER = r"(?i),? (?:for|from|using|with|in|based|under|and (?:is|\w+ed))\b|, (?-i:[a-z])|;"
_LONGEST_NAME = 200  # letters; the patterns above take minutes over a word of many thousands
# A full stop ends a sentence, unless it follows an initial or a usual abbreviation.
_SENTENCE_END = r"(?<!\b[A-Z])(?<!\b(?:Mt|St|Dr|Mr|Jr|Co))\.\s"
_CARDS = (  # named outright, or meant by a sentence without a subject
    r"(?i)\b(?:this|these|the) (?:\w+ )?(?:card ?sets?|cards|deck)\b|^(?:\w+ )?card ?set\b"
    r"|^(?:the|this) (?:\w+ ){0,2}(?:art)?work\b|^(?:it|they) (?:is|are)\b"
    r"|^(?:(?:used |released |licen[sc]ed |distributed )?under\b|licen[sc]e:)"
)
_GRANT = r"(?i)\b(?:under|licen[sc]ed|(?:in|into|to) the public domain)\b|^licen[sc]e:"
# A sentence with one of these speaks of a part of the deck, or of what it was made from.
_PART = r"logos?|original\w*|based|fonts?|backs?|backgrounds?|jokers?|parts?|some"
_ASIDE = rf"(?i)\b(?:{_PART})\b"
_DOUBT = r"(?i)\b(?:not|only|except)\b"
_CREATIVE_COMMONS = r"(?i)creative ?commons(?! (?:zero|CC0)|\.org/publicdomain)|\bCC[- ]BY\b"
_LICENCES = {
    "GPL": r"(?i)(?<!lesser )(?<!library )(?<!affero )general public licen[sc]e|\bGPL",
    "LGPL": r"(?i)(?:lesser|library) general public|\bLGPL",
    "AGPL": r"(?i)affero|\bAGPL",
    "CC": _CREATIVE_COMMONS,
    "CC0": r"(?i)\bCC0\b|creative commons zero",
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
    names = map(_name, re.findall(_NOTICE, "\n".join(paragraphs)) or _makers(text))
    return ", ".join(dict.fromkeys(name for name in names if name and "Free Software" not in name))


def _makers(text: str) -> Iterator[str]:
    for sentence in _sentences(text):
        if match := re.search(_MAKER, sentence):
            # "Card backs drawn by …" names a part first, "Neo cardset - based on …" the whole.
            whole = re.search(_OF_THE_DECK, sentence[: match.start(1)])
            if whole and not re.search(_ASIDE, sentence[: whole.end()]):
                name = re.split(_AFTER_MAKER, match[1][:_LONGEST_NAME])[0]
                if name[:1].isupper():  # and not "by flipping the jack"
                    yield name


def _sentences(text: str) -> list[str]:
    # An address on a line of its own has no full stop, but ends a sentence all the same.
    paragraphs = re.split(r"\n[ \t]*\n|\n(?=https?:|Homepage|Licen[sc]e:)", text)
    lines = (" ".join(paragraph.split()) for paragraph in paragraphs)
    return [sentence for line in lines for sentence in re.split(_SENTENCE_END, line)]


def _name(rest_of_line: str) -> str:
    name = " ".join(re.split(_AFTER_NAME, rest_of_line[:_LONGEST_NAME])[0].split()).strip(" ,;:")
    name = re.sub(r"(?<=\w{2})(?<!Inc|Ltd)(?<!Co|Jr)\.$", "", name)
    # More words than that are a sentence, and a last "and" goes on in the next line.
    words = name.split()
    return name if 0 < len(words) <= 8 and words[-1] not in {"and", "&", "the", "of"} else ""


def licence_in(text: str) -> str:
    """The one licence that is granted for the cards. Those of a logo or a source don't count."""
    granted, named = set(), set()
    for sentence in _sentences(text):
        licences = {name for name, sign in _LICENCES.items() if re.search(sign, sentence)}
        if "CC0" in licences:
            licences.discard("Public domain")  # which is what it stands for
        if licences and not re.search(_ASIDE, sentence):
            named |= licences
            grants = re.search(_CARDS, sentence) and re.search(_GRANT, sentence)
            if grants and not re.search(_DOUBT, sentence):
                granted |= {_creative_commons(sentence) if it == "CC" else it for it in licences}
    return granted.pop() if len(granted) == len(named) == 1 else ""


def _creative_commons(sentence: str) -> str:
    terms = [term for term, sign in _CC_TERMS.items() if re.search(sign, sentence, re.IGNORECASE)]
    return "-".join(["CC", *terms]) if "BY" in terms else ""
