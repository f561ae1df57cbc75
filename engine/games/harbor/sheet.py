"""The component sheet as far as it is known. Reading it never asks the player anything."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from engine.core.chance import Fact
from engine.core.facts import NO, YES, KnownFacts
from engine.games.harbor import facts, terms
from engine.games.harbor.components import AutomaCard, Card, Die, Icon
from engine.games.harbor.settings import HarborSettings
from engine.games.harbor.terms import CardKind


class Pattern(NamedTuple):
    """What a Harbor slot shows."""

    colour: str | None = None
    value: int | None = None

    @classmethod
    def showing(cls, shown: str) -> "Pattern":
        """Return the pattern of any slot but one with a colour and a value together."""
        if shown.isdecimal():
            return cls(value=int(shown))
        return cls() if shown == facts.NOTHING else cls(colour=shown)

    def __str__(self) -> str:
        return " ".join(str(part) for part in self if part) or "neither colour nor value"

    def matches(self, die: Die, settings: HarborSettings) -> bool:
        pairs = (self.colour, die.colour), (self.value, die.face)
        agree = [shown == has for shown, has in pairs if shown]
        if not agree:
            return settings.blank_slot_matches
        return any(agree) if settings.half_match_counts else all(agree)


class Link(NamedTuple):
    """An icon between a track and the next."""

    track: int
    number: int
    first: int
    second: int | None
    icon: Icon | None


def card_from(kind: CardKind, answers: Mapping[str, str]) -> Card:
    return Card.model_validate({"kind": kind, **answers})


class Sheet(KnownFacts):
    def __init__(self, known: Mapping[str, str]) -> None:
        super().__init__(known)
        self._spaces: dict[int, list[Fact]] = {}
        self._catalogues: dict[CardKind, list[Card]] = {}

    def with_facts(self, more: Mapping[str, str]) -> "Sheet":
        return Sheet({**self.known, **more})

    @cached_property
    def colours(self) -> facts.Colours:
        found: facts.Colours = ()
        for track in terms.TRACKS:
            found += (self.value(facts.colour(track, found)),)
        return found

    @property
    def governor(self) -> tuple[str | None, ...]:
        return tuple(map(self.value, facts.GOVERNOR))

    @property
    def tiles(self) -> range:
        return range(1, (self.number(facts.TILES) or 0) + 1)

    def slots(self, tile: int) -> range:
        return range(1, (self.number(facts.slots(tile)) or 0) + 1)

    def pattern(self, tile: int, slot: int) -> Pattern | None:
        shows, colour, value = facts.slot(tile, slot, self.colours)
        if (shown := self.value(shows)) != facts.BOTH:
            return Pattern.showing(shown) if shown else None
        both = Pattern(self.value(colour), self.number(value))
        return both if all(both) else None

    # Tracks

    def spaces(self, track: int) -> list[Fact]:
        """Return the spaces up to the track's end, or else one beyond the last that is known."""
        if track not in self._spaces:
            self._spaces[track] = list(self._space_facts(track))
        return self._spaces[track]

    def length(self, track: int) -> int | None:
        spaces = self.spaces(track)
        return len(spaces) - 1 if self.value(spaces[-1]) == facts.END else None

    def icon(self, fact: Fact) -> Icon | None:
        """Return the icon that a fact names, with as much of its detail as is known."""
        kind = next((kind for kind in terms.ICON_KINDS if kind == self.value(fact)), None)
        if kind == "prestige":
            return Icon(kind=kind, amount=self.number(facts.amount(fact)))
        if kind == "ship" and (sizes := self.value(self.sizes_of(fact))):
            return Icon(kind=kind, sizes=(*map(int, sizes.split()),))
        return Icon(kind=kind) if kind else None

    def sizes_of(self, icon: Fact) -> Fact:
        return facts.sizes(icon, self.number(facts.SHIP_SIZES) or terms.MOST_SIZES)

    def link_facts(self, track: int) -> Iterator[tuple[Fact, Fact, Fact]]:
        for number in self._rows(f"link.{track}.", terms.MOST_SPACES):
            yield (link := facts.link(track, number, self.colours))
            if self.value(link[0]) == facts.NO_MORE:
                return

    @cached_property
    def links(self) -> list[Link]:
        return [
            Link(track, number, threshold, self.number(second), self.icon(icon))
            for track in terms.TRACKS[:-1]
            for number, (first, second, icon) in enumerate(self.link_facts(track), 1)
            if (threshold := self.number(first))
        ]

    # Cards

    @cached_property
    def deck_facts(self) -> list[tuple[Fact, ...]]:
        tiles = len(self.tiles) or terms.MOST_TILES
        return [facts.automa_card(n + 1, self.colours, tiles) for n in range(terms.DECK_SIZE)]

    @cached_property
    def deck(self) -> list[AutomaCard]:
        """The cards of which both sides are known."""
        rows = [[*map(self.value, row)] for row in self.deck_facts]
        fields = AutomaCard.model_fields
        return [
            AutomaCard.model_validate(dict(zip(fields, row, strict=True)))
            for row in rows
            if all(row)
        ]

    @property
    def knows_deck(self) -> bool:
        return len(self.deck) == terms.DECK_SIZE

    def card_facts(self, kind: CardKind) -> list[dict[str, Fact]]:
        """Return a row for each card that is known, and a blank one."""
        return [facts.card(kind, number) for number in self._rows(f"{kind}.", terms.MOST_CARDS)]

    def catalogue(self, kind: CardKind) -> list[Card]:
        if kind not in self._catalogues:
            rows = [{f: self.value(row[f]) or "" for f in row} for row in self.card_facts(kind)]
            cards = [card_from(kind, row) for row in rows if all(row.values())]
            self._catalogues[kind] = list(dict.fromkeys(cards))
        return self._catalogues[kind]

    def entry_for(self, card: Card | AutomaCard) -> dict[str, str]:
        """Return the facts that add a card to the sheet; none if there is no room for it."""
        rows: Sequence[Sequence[Fact]]
        if isinstance(card, Card):
            rows = [[*row.values()] for row in self.card_facts(card.kind)]
            fields = [*facts.card(card.kind, 1)]
        else:
            rows, fields = self.deck_facts, [*AutomaCard.model_fields]
        values = [_written(getattr(card, field)) for field in fields]
        for row in rows:
            cells = list(zip(row, values, strict=True))
            fits = all(self.value(fact) in (None, value) for fact, value in cells)
            if fits and not all(map(self.value, row)):
                entry = {fact.key: value for fact, value in cells}
                return entry if all(fact.value_in(entry) for fact in row) else {}
        return {}

    def _space_facts(self, track: int) -> Iterator[Fact]:
        for number in self._rows(f"track.{track}.space.", terms.MOST_SPACES):
            yield (space := facts.space(track, number, self.colours))
            if self.value(space) == facts.END:
                return

    def _rows(self, prefix: str, most: int) -> range:
        """Return the numbers of a growing list, up to one beyond the highest that is filled in."""
        keys = (key for key, value in self.known.items() if value and key.startswith(prefix))
        parts = (key.removeprefix(prefix).partition(".")[0] for key in keys)
        highest = max((int(part) for part in parts if part.isdecimal()), default=0)
        return range(1, min(highest + 1, most) + 1)


def _written(value: object) -> str:
    return (YES if value else NO) if isinstance(value, bool) else str(value)
