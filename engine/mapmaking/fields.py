"""Which fields of a map hold its names, and shorter names for the board to print."""

import re
from collections import Counter
from collections.abc import Sequence

from engine.core.words import some_of
from engine.mapmaking.reading import MapFeature

_NAME_KEY = re.compile(r"name|nom|naam|namn|navn|nimi|nazwa|title|label|_en$|_pt$|_es$|^nam")
_PROVINCE_KEY = re.compile(r"prov|region|state|group|count[yr]|adm|depart|prefect|name_?\d|_en$")
_CODE_KEY = re.compile(r"(^|[._])(id|iso|code|abbr\w*|type|postal|var\w*|alt)($|[._\d])|code$")
_NUMERAL = re.compile(r"[IVX]+(-\w)?|\d+\w?")
_TITLES = {"region", "province", "prefecture", "county", "district", "governorate", "oblast"}
_LEADS = re.compile(r"(province|region|prefecture|county|state|department) of ", re.I)
_FEWEST_PROVINCES = 8
_LONGEST_NAME = 20


def field_names(features: Sequence[MapFeature]) -> list[str]:
    return list(dict.fromkeys(key for feature in features for key in feature.fields))


def name_field(features: Sequence[MapFeature]) -> str:
    """Return the field that best tells the features apart in words, or "" if none has words."""

    def merit(key: str) -> float:
        names = {name for name in _values(features, key) if _is_words(name)}
        lower = key.lower().rpartition(".")[2]
        # One word for all, or a few such as "residential", tell the kind and are no names.
        is_kind = len(names) < len(features) / 2 and (len(names) < 2 or "".join(names).islower())
        if is_kind and not _NAME_KEY.search(lower):
            return 0
        weight = 1 + 2 * bool(_NAME_KEY.search(lower)) + (lower == "name")
        return len(names) * weight / (10 if _CODE_KEY.search(lower) else 1)

    best = max(field_names(features), key=merit, default="")
    return best if best and merit(best) else ""


def province_field(features: Sequence[MapFeature], names: str) -> str:
    """Return the field that gathers the features into provinces; else each is its own."""
    for key in field_names(features):
        values = _values(features, key)
        if key.lower() in ("province", "group") and values and all(map(_is_words, values)):
            return key
    sizes = {
        key: len(set(values))
        for key in field_names(features)
        if _PROVINCE_KEY.search(key.lower())
        and not _CODE_KEY.search(key.lower())
        and len(values := _values(features, key)) > 0.9 * len(features)
        and all(map(_is_words, values))
        and _FEWEST_PROVINCES <= len(set(values)) <= len(features) / 2
    }
    return min(sizes, key=sizes.__getitem__, default=names)


def some_named(features: Sequence[MapFeature], key: str) -> str:
    """Return a list of the features' names for a note. Many may bear the same."""
    names = (feature.fields.get(key) or f"feature {feature.number}" for feature in features)
    return some_of([*dict.fromkeys(names)])


def short_names(names: Sequence[str]) -> dict[str, str]:
    """Return a name for each that fits on a map. A name stays whole if two would become one."""
    short = {name: _shortened(name) for name in names}
    uses = Counter(short.values())
    return {name: brief if uses[brief] == 1 else name for name, brief in short.items()}


def _shortened(name: str) -> str:
    """Turn "Region I (Ilocos Region)" into "Ilocos"."""
    for part in re.split(r"[()]", name):
        words = _LEADS.sub("", part.strip()).split()
        kept = [word for word in words if word.lower() not in _TITLES]
        if all(map(_NUMERAL.fullmatch, kept)):
            continue
        if kept[0].lower() == "of":
            return " ".join(words)
        if len(kept) < len(words) and len(" ".join(kept)) > _LONGEST_NAME:
            # What stands between a name and its title, such as "Autonomous", is title too.
            return kept[0] if len(kept[0]) > 7 else " ".join(words)
        return " ".join(kept)
    return name


def _values(features: Sequence[MapFeature], key: str) -> list[str]:
    return [feature.fields[key] for feature in features if key in feature.fields]


def _is_words(text: str) -> bool:
    letters = sum(character.isalpha() for character in text)
    is_code = text.isascii() and text.isupper() and len(text) < 4
    return letters > len(text) / 2 and not is_code and "://" not in text and len(text) < 100
