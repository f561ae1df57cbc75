"""Upgrading the positions of older saved games."""

from typing import Any

from engine.core.game import Json
from engine.games.indonesia.position import first_free


def number_companies(position: dict[str, Any], before: dict[str, Any] | None) -> Json:
    """Format 2 gives each company the number that it would have had all along."""
    companies = position["companies"]
    earlier = before["companies"].values() if before else ()
    numbers = {(old["owner"], deed): old["number"] for old in earlier for deed in old["deeds"]}
    inherited = {
        key: {numbers.get((company["owner"], deed), 0) for deed in company["deeds"]} - {0}
        for key, company in companies.items()
    }
    taken: dict[str, set[int]] = {}
    numbered = {}
    # Those that had a number come first, so that no new company takes it.
    for key in sorted(companies, key=lambda key: (not inherited[key], key)):
        own = taken.setdefault(companies[key]["owner"], set())
        own.add(number := min(inherited[key] - own, default=first_free(own)))
        numbered[key] = companies[key] | {"number": number}
    return position | {"companies": {key: numbered[key] for key in companies}}
