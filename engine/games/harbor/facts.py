"""Everything that only the player's box can tell. The keys are stored, so they never change."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations

from engine.core.chance import FACES, Choice, Fact
from engine.core.facts import YES_OR_NO, capitalised, general_fact, named, numbers
from engine.core.words import capital, listed, ordinal
from engine.games.harbor import terms
from engine.games.harbor.terms import CardKind, mark

Colours = tuple[str | None, ...]
"""The dice colours in the order of the tracks, with None for one that is not known."""

NOTHING, BOTH, END, NO_MORE, VARIES = "nothing", "both", "end", "no more", "varies"
TRADES, REVERSE, NEXT = "trades", "reverse", "next"


def swatches(colours: Iterable[str | None]) -> list[Choice]:
    return [
        Choice(value=c, label=capital(c), colour=c if c in terms.COLOURS else "")
        for c in colours
        if c
    ]


_ICONS = capitalised(terms.ICON_KINDS)
PRESTIGE_AMOUNTS = numbers(1, 15)
_IT_VARIES = named((VARIES, "It varies: ask each time"))

# The game

TILES = general_fact(
    "tiles", "Harbor tiles", "How many Harbor tiles are there?", numbers(1, terms.MOST_TILES)
)
ROUNDS = general_fact(
    "rounds", "Rounds", "How many rounds does a game last?", numbers(1, terms.MOST_ROUNDS)
)
SHIP_SIZES = general_fact(
    "ship-sizes",
    "Ship sizes",
    "How many sizes of Ship are there?",
    numbers(1, terms.MOST_SIZES),
)
STARTING_SHIPS = general_fact(
    "starting-ships",
    "Starting Ship cards",
    "How many Ship cards start in the automa’s docks?",
    numbers(0, len(terms.DOCKS)),
)
SECOND_PASS = general_fact(
    "second-pass",
    "Order for the second die",
    "In what order do the humans take their second dice?",
    named(("same", "The same as for their first"), (REVERSE, "The reverse of their first")),
)
SHIP_ORDER = general_fact(
    "ship-order",
    "Order of Ships",
    "In a Voyage, which of a player’s Ships goes first?",
    named(
        ("dock", "The first dock’s"),
        *((word, f"The {word}") for word in ("strongest", "weakest", "largest", "smallest")),
    ),
)
LAST_SEGMENT = general_fact(
    "last-segment",
    "Stronger at the third segment",
    "By your rulebook, what does a Ship do that is still stronger at the third segment?",
    named((TRADES, "It trades there"), ("returns", "It returns with nothing")),
)
TURNED_CARD = general_fact(
    "turned-card",
    "Card turned over",
    "By your rulebook, which automa card is turned over after a draft, to show the Harbor tile?",
    named(("same", "The card whose back chose the die"), (NEXT, "The next card beneath it")),
)
GOVERNOR = tuple(
    Fact(
        f"governor.{half}",
        f"What is the {half} colour of the automa’s Governor?",
        swatches(terms.COLOURS),
        "Governor",
        "Governor",
        f"{capital(half)} colour",
        (terms.GOVERNOR_MARK,),
    )
    for half in ("top", "bottom")
)


@cache
def voyage_in(number: int) -> Fact:
    text = f"Is there a Voyage in round {number}?"
    return Fact(f"round.{number}.voyage", text, YES_OR_NO, "Rounds", f"Round {number}", "Voyage")


@cache
def pirates(segment: int) -> Fact:
    text = f"How strong are the Pirates on Voyage segment {segment} alone?"
    return _of_segment(segment, "pirates", "Pirates", text)


@cache
def reward(segment: int) -> Fact:
    return _of_segment(
        segment, "prestige", "Prestige", f"How much Prestige does Voyage segment {segment} show?"
    )


def _of_segment(segment: int, part: str, column: str, text: str) -> Fact:
    key, choices = f"segment.{segment}.{part}", numbers(0, 15) + _IT_VARIES
    marks = (mark("segment", segment),)
    return Fact(key, text, choices, "Voyage segments", f"Segment {segment}", column, marks)


# Dice and Harbor tiles


@cache
def colour(track: int, earlier: Colours) -> Fact:
    text = f"What colour is the automa’s {ordinal(track)} track?"
    choices = swatches(c for c in terms.COLOURS if c not in earlier)
    marks = (mark("track", track),)
    return Fact(f"track.{track}.colour", text, choices, "Dice", f"Track {track}", "Colour", marks)


@cache
def dice(track: int, colours: Colours, seats: int) -> Fact:
    known = colours[track - 1]
    which = f"{known} dice" if known else f"dice of the {ordinal(track)} track’s colour"
    text = f"How many {which} are rolled with {seats} players, counting the automa?"
    key, column = f"track.{track}.dice.{seats}", f"{seats} players"
    return Fact(key, text, numbers(0, 8), "Dice", f"Track {track}", column, (terms.POOL_MARK,))


@cache
def slots(tile: int) -> Fact:
    text, choices = f"How many slots are on Harbor tile {tile}?", numbers(1, terms.MOST_SLOTS)
    key, marks = f"tile.{tile}.slots", (mark("tile", tile),)
    return Fact(key, text, choices, "Harbor tiles", f"Tile {tile}", "Slots", marks)


@cache
def slot(tile: int, number: int, colours: Colours) -> tuple[Fact, Fact, Fact]:
    """Return the facts of what a slot shows and, for one that shows both, its colour and value."""

    def fact(part: str, column: str, text: str, choices: list[Choice]) -> Fact:
        key, row = f"tile.{tile}.slot.{number}.{part}", f"Tile {tile}, slot {number}"
        return Fact(key, text, choices, "Harbor slots", row, column, (mark("slot", tile, number),))

    place, values = f"slot {number} of Harbor tile {tile}", numbers(1, FACES)
    others = named((BOTH, "A colour and a value"), (NOTHING, "Neither"))
    return (
        fact(
            "shows",
            "Shows",
            f"What does {place} show? (Clockwise from the top)",
            values + swatches(colours) + others,
        ),
        fact("colour", "Colour", f"Which colour does {place} show?", swatches(colours)),
        fact("value", "Value", f"Which value does {place} show?", values),
    )


@cache
def automa_card(number: int, colours: Colours, tiles: int) -> tuple[Fact, ...]:
    name = f"automa card {number}"
    columns = {
        "colour": (f"Which colour is on the back of {name}?", swatches(colours)),
        "arrow": (f"Which face does the arrow of {name} ask for?", capitalised(terms.ARROWS)),
        "tile": (f"Which Harbor tile is on the front of {name}?", numbers(1, tiles)),
    }
    return tuple(
        Fact(f"deck.{number}.{field}", *asked, "Automa deck", f"Card {number}", capital(field))
        for field, asked in columns.items()
    )


# Tracks


def which_track(track: int, colours: Colours) -> str:
    """Return a word such as "red", or "second" while its colour is not known."""
    return colours[track - 1] or ordinal(track)


def track_name(track: int, colours: Colours) -> str:
    return f"{which_track(track, colours)} track"


@cache
def space(track: int, number: int, colours: Colours) -> Fact:
    name = track_name(track, colours)
    return Fact(
        f"track.{track}.space.{number}",
        f"What is on space {number} of the {name}?",
        _ICONS + named((NOTHING, "No icon of its own"), (END, "The track has no such space")),
        "Tracks",
        f"{capital(name)}, space {number}",
        "Icon",
        (mark("space", track, number),),
    )


@cache
def link(track: int, number: int, colours: Colours) -> tuple[Fact, Fact, Fact]:
    """Return the facts of a link between a track and the next: both thresholds, and the icon."""

    def fact(part: str, column: str, text: str, choices: list[Choice]) -> Fact:
        row = f"{capital(upper)} track and {lower} track, link {number}"
        key, marks = f"link.{track}.{number}.{part}", (mark("link", track, number),)
        return Fact(key, text, choices, "Linked icons", row, column, marks)

    def spaces(of: int) -> list[Choice]:
        return [c.but(mark=mark("space", of, c.value)) for c in numbers(1, terms.MOST_SPACES)]

    upper, lower = which_track(track, colours), which_track(track + 1, colours)
    icon = f"the {ordinal(number)} icon between the {upper} and {lower} tracks"
    firsts = spaces(track) + named((NO_MORE, "There is no such icon"))
    seconds = spaces(track + 1)
    return (
        fact("first", "First threshold", f"Which {upper} space does {icon} need?", firsts),
        fact("second", "Second threshold", f"Which {lower} space does {icon} need?", seconds),
        fact("icon", "Icon", f"What does {icon} show?", _ICONS),
    )


def amount(icon: Fact) -> Fact:
    text = "How much Prestige does the icon show?"
    return _detail(icon, "prestige", "Prestige", text, PRESTIGE_AMOUNTS)


def sizes(icon: Fact, known_sizes: int) -> Fact:
    text = "Which Ship sizes does the icon permit?"
    return _detail(icon, "sizes", "Sizes", text, _sizes(known_sizes))


@cache
def _sizes(largest: int) -> list[Choice]:
    every = [str(size) for size in range(1, largest + 1)]
    groups = [group for length in range(largest) for group in combinations(every, length + 1)]
    return named(*((" ".join(group), f"Size {listed(group, 'or')}") for group in groups))


def _detail(icon: Fact, part: str, column: str, text: str, choices: list[Choice]) -> Fact:
    key = f"{icon.key}.{part}"
    return Fact(key, f"{icon.row}: {text}", choices, icon.table, icon.row, column, icon.marks)


# Ships, Buildings and Persons

_CARD_COLUMNS = {
    "colour": ("Colour", "What colour is {}?", swatches(terms.CARD_COLOURS)),
    "size": ("Size", "What size is {}? (1 is the smallest)", numbers(1, terms.MOST_SIZES)),
    "strength": ("Strength", "What is the Strength of {}, without a Colonist?", numbers(0, 15)),
    "crew": (
        "Strength space",
        "What does a Colonist add on the Strength space of {}?",
        numbers(1, 8) + named(("0", "It has no such space")),
    ),
    "prestige": ("Prestige", "How much Prestige is printed on {}?", numbers(0, 15)),
    "bonus": ("Endgame bonus", "Does {} have an endgame bonus?", YES_OR_NO),
}
_CARD_FIELDS = {
    "ship": ("colour", "size", "strength", "crew", "prestige"),
    "building": ("colour", "prestige", "bonus"),
    "person": ("colour", "prestige"),
}


@cache
def card(kind: CardKind, number: int, *, is_starting: bool = False) -> dict[str, Fact]:
    """Return the facts of one card of the sheet, by the field of `Card` that each fills."""
    prefix, noun = ("starting-ship", "starting Ship") if is_starting else (kind, capital(kind))
    table, row = f"{capital(noun)}s", f"{capital(noun)} {number}"
    subject = f"{noun} {number}" if is_starting else f"the automa’s new {noun}"
    found = {}
    for field in _CARD_FIELDS[kind]:
        column, text, choices = _CARD_COLUMNS[field]
        key = f"{prefix}.{number}.{field}"
        found[field] = Fact(key, text.format(subject), choices, table, row, column)
    return found
