"""The words of a variant about an Installation tile, a new station, an action and a bonus."""

from functools import partial
from typing import NamedTuple

from engine.core.rule_sheet import Criterion, Measure, Vocabulary, which_is
from engine.core.rule_sheet.vocabulary import whatever_the_option
from engine.games.wireless import facts
from engine.games.wireless.automa.outlook import Outlook
from engine.games.wireless.automa.situations import SITUATIONS, held
from engine.games.wireless.position import GainDue
from engine.games.wireless.terms import ACTIONS, BONUSES, REACHES, Action, Bonus, side_of

_KINDS: dict[str, tuple[str, tuple[Bonus, ...]]] = {
    "flag": ("Flag", ("flag",)),
    "contract": ("Contract", ("contract",)),
    "technology": ("(Super) Technology", ("technology", "super technology")),
    "tycoon": ("Tycoon", ("tycoon",)),
}


def _shows(bonuses: tuple[Bonus, ...], it: Outlook, location: int) -> bool:
    return it.fact(facts.bonus(location)) in bonuses


def _along_arrow(bonuses: tuple[Bonus, ...], it: Outlook, location: int) -> int:
    targets = (it.sheet.target_bonus(location, reach) for reach in range(len(REACHES)))
    return sum(it.fact(target) in bonuses for target in targets)


def _left_on_track(it: Outlook, location: int) -> int:
    left = 0
    if not it.position.is_guide:
        track = it.number(facts.track(location, it.number(facts.TRACKS)))
        left = max(0, it.number(facts.signals(track)) - it.position.taken.get(track, 0))
    question = f"How many Signals are on the Progress track with Location {location}’s icon?"
    return it.counted(f"track-of-{location}", left, question)


def _stations_along_arrow(it: Outlook, location: int) -> int:
    # The fact that has a target's bonus is, until it is told, the one that has its number.
    _along_arrow(BONUSES, it, location)
    targets = (it.sheet.target_number(location, reach) for reach in range(len(REACHES)))
    return sum(target in it.position.stations for target in targets)


INSTALLATION_TILE = Vocabulary[[Outlook, int]](
    Measure("number", "tile number", lambda it, tile: tile, range(1, 15)),
    Criterion(
        "modulated",
        "the station is Modulated",
        "the station is Unmodulated",
        lambda it, tile: side_of(tile) == "modulated",
    ),
    Criterion(
        "has-bonus",
        "the Location shows a bonus",
        "the Location shows no bonus",
        partial(_shows, BONUSES),
    ),
    *(
        Criterion(
            f"shows-{key}",
            f"the Location shows a {name}",
            f"the Location shows no {name}",
            partial(_shows, bonuses),
        )
        for key, (name, bonuses) in _KINDS.items()
    ),
    Measure(
        "arrow-bonuses",
        "number of bonuses along the tile’s arrow",
        partial(_along_arrow, BONUSES),
        range(3),
    ),
    *(
        Measure(
            f"arrow-{key}",
            f"number of {name} bonuses along the tile’s arrow",
            partial(_along_arrow, bonuses),
            range(3),
        )
        for key, (name, bonuses) in _KINDS.items()
    ),
    Measure(
        "arrow-stations",
        "number of the automa’s stations along the tile’s arrow",
        _stations_along_arrow,
        range(3),
    ),
    Measure(
        "track-signals",
        "number of Signals on the Progress track of the tile’s Location",
        _left_on_track,
        range(9),
    ),
    noun="a tile",
)


class NewStation(NamedTuple):
    outlook: Outlook
    location: int


def _of_station(
    word: Criterion[[Outlook, int]] | Measure[[Outlook, int]],
) -> Criterion[[NewStation]] | Measure[[NewStation]]:
    if isinstance(word, Measure):
        measure = word.value
        return Measure(word.name, word.words, lambda it: measure(*it), word.usual)
    test = word.value
    return Criterion(word.name, word.words, word.opposite, lambda it: test(*it))


NEW_STATION = Vocabulary[[NewStation]](*map(_of_station, INSTALLATION_TILE.words.values()))


ACTION = Vocabulary[[Outlook, Action]](
    *which_is({action: action.title() for action in ACTIONS}),
    *whatever_the_option(SITUATIONS, "ready", "stations", "laid", "credits", "link", "tycoons"),
    noun="an action",
)


def _is_by_signal(it: Outlook, bonus: Bonus) -> bool:
    due = it.position.next_due
    return isinstance(due, GainDue) and due.reach is not None


def _is(bonus: Bonus) -> Criterion[[Outlook, Bonus]]:
    return Criterion(
        f"is-{bonus.replace(' ', '-')}",
        f"it is a {bonus.title()}",
        f"it is not a {bonus.title()}",
        lambda it, other: other == bonus,
    )


BONUS = Vocabulary[[Outlook, Bonus]](
    *map(_is, BONUSES),
    Criterion("by-signal", "a Signal has reached it", "a station has reached it", _is_by_signal),
    Measure("held", "number of that kind that the automa has (Technologies together)", held),
    *whatever_the_option(SITUATIONS, "round", "ready", "patents"),
    noun="a bonus",
)
