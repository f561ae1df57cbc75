"""Turning the panel's text into what a voice can read: words, digits and pauses."""

import re
import unicodedata

_NUMERALS = {"I": "1", "II": "2", "III": "3", "IV": "4"}
_SYMBOLS = {
    "×": "times",
    "÷": "divided by",
    "+": "plus",
    "−": "minus",
    "±": "plus or minus",
    "=": "equals",
    "≈": "about",
    "~": "about",
    "<": "less than",
    ">": "more than",
    "≤": "at most",
    "≥": "at least",
    "%": "percent",
    "$": "dollars",
    "&": "and",
    "#": "number",
    "½": "a half",
    "°": "degrees",
    "/": "or",
    "→": "to",
    "←": "from",
    "↑": "up",
    "↓": "down",
}
_NUMBER = r"\d+(?:[.,]\d+)*"
# In order: what a symbol means beside its neighbours comes before what it means alone.
_PHRASES = [
    (r"\bR&D\b", "R and D"),
    (r"(?<=\d)–\$(?=\d)", "–"),
    (rf"\$({_NUMBER})–({_NUMBER})", r"\1 to \2 dollars"),
    (r"\$1\b(?![.,]\d)", "1 dollar"),
    (rf"\$({_NUMBER})", r"\1 dollars"),
    (r"\bRp\.? ?(\d+)", r"\1 rupiah"),
    (r"\bRp\b", "rupiah"),
    (r"(?<=\d)×(?=\d)", " by "),
    (r"(?<=\d) × (?=[^\W\d])", " "),
    (r"(?<=\d)–(?=\d)", " to "),
    (r"(?<=\d)/(?=\d)", " of "),
    (r"(?<!\w)-(?=\d)", "minus "),
    (r"(?<=\w)–(?=\w)", " to "),
    (r"\((\d+), ?(\d+)\)", r"\1, \2"),
    # A voice would read the square "A3" as the article.
    (r"\b([A-Z])(\d+)\b", r"\1-\2"),
    (r"[“”\"\u2018]", ""),
    ("’", "'"),
    ("…", "."),
    (r"[()\[\]•·—–|]", ", "),
]
_SPEAKABLE = " .,:;?!'-"


def pronounce(text: str) -> str:
    """Return the text with a word or a pause for each symbol. Every line ends as a sentence."""
    lines = (_line(line) for line in unicodedata.normalize("NFC", text).splitlines())
    return " ".join(line if line[-1] in ".?!:" else f"{line}." for line in lines if line)


def _line(text: str) -> str:
    text = " ".join(text.split())
    # Alone, "I" is a word unless it numbers something.
    text = re.sub(
        r"\b(?:II|III|IV)\b|(?:(?<=[Qq]uadrant )|(?<=[Qq]uadrants ))I\b",
        lambda found: _NUMERALS[found[0]],
        text,
    )
    for pattern, words in _PHRASES:
        text = re.sub(pattern, words, text)
    text = " ".join("".join(map(_character, text)).split())
    text = re.sub(r" (?=[.,:;?!])", "", text)
    return re.sub(r",+(?=[.,:;?!])|(?<=[.:;?!]),+", "", text).strip(", ")


def _character(character: str) -> str:
    if character in _SYMBOLS:
        return f" {_SYMBOLS[character]} "
    if character in _SPEAKABLE or unicodedata.category(character)[0] in "LMN":
        return character
    # A name on the player's own board may hold any sign.
    name = unicodedata.name(character, "") if character not in "_*" else ""
    return f" {name.lower()} "
