"""Correcting a Harbor table, and the facts behind it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from engine.core.chance import FACES, Fact
from engine.core.speech import Piece
from engine.core.words import capital
from engine.games.harbor import corrections, facts, terms
from engine.games.harbor.components import Card, Die, Icon
from engine.games.harbor.instructions import die_piece
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.terms import CardKind, IconKind, mark
from gui.games.harbor.card_form import card_controls
from gui.table.controls import Button, Control, Note, Number, Pick, Text, Toggle
from gui.table.entry import Click, Correction

if TYPE_CHECKING:
    from gui.games.harbor.view import HarborView

_PIECES, _AUTOMA, _GAME, _FACTS = "Pieces", "The automa", "The game", "Printed facts"
_HINTS = {
    _PIECES: "Drag a die or a card, or click it to change it. Click a space to put a marker there.",
    _AUTOMA: "What it holds, and what it has yet to resolve.",
    _GAME: "The round, the phase and who drafts next.",
    _FACTS: "Click a tile, a slot, a space, a link or a segment to see what the sheet says of it.",
}
_COUNTS = {"prestige": "Prestige", "tokens": "Smuggler’s tokens", "colonists": "Free Colonists"}
_COLOURS = [(colour, capital(colour)) for colour in terms.COLOURS]
_CARD_PLACES = {
    terms.HOLDINGS,
    *(mark("dock", dock) for dock in terms.DOCKS),
    *(mark("display", kind) for kind in terms.CARD_KINDS),
}


class HarborCorrection(Correction[HarborPosition]):
    def __init__(self, view: "HarborView", position: HarborPosition) -> None:
        super().__init__(position)
        self._view = view
        self._page = _PIECES
        self._held = ""

    def hint(self) -> str:
        return _HINTS[self._page]

    def chosen(self) -> Collection[str]:
        return [self._held] if self._held else ()

    def controls(self) -> Sequence[Control]:
        pages: dict[str, Callable[[], Iterator[Control]]] = {
            _PIECES: self._piece_controls,
            _AUTOMA: self._automa_controls,
            _GAME: self._game_controls,
            _FACTS: partial(self.fact_controls, self._view.game),
        }
        turn_to = partial(setattr, self, "_page")
        tabs = [Button(page, partial(turn_to, page), checked=page == self._page) for page in pages]
        return [*tabs, Note(self._page, is_heading=True), *pages[self._page]()]

    def click(self, click: Click) -> None:
        spaces = self._view.plan(self.position).spaces
        if self._page == _FACTS:
            if fact := next(filter(None, map(self._fact_behind, click.marks)), None):
                self._fact_table, self._fact_row = fact.table, fact.row
        elif space := click.among(spaces):
            self.position = self.position.with_marker(*spaces[space])
        elif not self.lift(click):
            self.drop(click)

    def lift(self, click: Click) -> Piece | None:
        dice, cards = corrections.dice(self.position), corrections.cards(self.position)
        if self._page == _FACTS or (name := click.among({*dice, *cards})) is None:
            return None
        self._page, self._held = _PIECES, name
        if name in dice:
            return die_piece(dice[name])
        return Piece(kind=cards[name].kind, colour=cards[name].colour)

    def drop(self, click: Click) -> None:
        position, held = self.position, self._held
        dice, cards = corrections.dice(position), corrections.cards(position)
        slots = self._view.plan(position).slots.keys() - dice.keys()
        if held in dice and (place := click.among({*slots, terms.POOL, terms.DISTRICT})):
            position = corrections.replace_die(position, held, None)
            self.position = corrections.add_die(position, dice[held], place)
        elif held in cards and held not in click.marks and (place := click.among(_CARD_PLACES)):
            position = corrections.replace_card(position, held, None)
            self.position = corrections.add_card(position, cards[held], place)
        self._held = ""

    def back(self) -> bool:
        was_holding, self._held = bool(self._held), ""
        return was_holding

    def _fact_behind(self, name: str) -> Fact | None:
        colours = self._view.game.sheet(self.position).colours
        kind, *which = name.split(":")
        match kind, *(int(part) for part in which if part.isdecimal()):
            case "slot", int(tile), int(slot):
                return facts.slot(tile, slot, colours)[0]
            case "tile", int(tile):
                return facts.slots(tile)
            case "space", int(track), int(space) if space:
                return facts.space(track, space, colours)
            case "link", int(track), int(number):
                return facts.link(track, number, colours)[0]
            case "track", int(track):
                return facts.colour(track, colours[: track - 1])
            case "segment", int(segment):
                return facts.pirates(segment)
        return {
            terms.GOVERNOR: facts.GOVERNOR[0],
            terms.DECK: facts.automa_card(1, colours, 1)[0],
        }.get(name)

    def _piece_controls(self) -> Iterator[Control]:
        position, held = self.position, self._held
        if die := corrections.dice(position).get(held):
            replace = partial(self._change, corrections.replace_die, held)
            yield Pick("Die colour", die.colour, lambda c: replace(die.but(colour=c)), _COLOURS)
            yield Number("Face", die.face, lambda face: replace(die.but(face=face)), 1, FACES)
            yield Button("Remove", partial(self._remove, replace))
        elif card := corrections.cards(position).get(held):
            replace = partial(self._change, corrections.replace_card, held)
            yield from card_controls(card, replace)
            for dock in position.docks_in_use():
                if held == mark("dock", dock):
                    yield Toggle("Crewed", position.ship(dock).is_crewed, partial(self._crew, dock))
            yield Button("Remove", partial(self._remove, replace))
        yield Button("Add a die", self._add_die)
        for kind in terms.CARD_KINDS:
            yield Button(f"Add a {capital(kind)}", partial(self._add_card, kind))
        if position.displays:
            yield Button("Forget the displays", partial(self._set, "displays", {}))

    def _automa_controls(self) -> Iterator[Control]:
        position = self.position
        for field, name in _COUNTS.items():
            yield Number(name, getattr(position, field), partial(self._set, field))
        if position.bonus is not None:
            yield Number("Endgame bonuses", position.bonus, partial(self._set, "bonus"))
        discard = partial(self._change, corrections.set_discards)
        yield Number("Cards discarded", len(position.discards), discard, high=terms.DECK_SIZE)
        due = partial(self._set, "due")
        yield Pick("Track to advance", position.due, due, [(None, "None"), *_COLOURS])
        yield Note(f"Icons to resolve: {', '.join(map(str, position.icons)) or 'none'}")
        for kind in terms.ICON_KINDS:
            yield Button(f"+ {capital(kind)}", partial(self._add_icon, kind))
        yield Button("Clear", partial(self._set, "icons", ()), enabled=bool(position.icons))

    def _game_controls(self) -> Iterator[Control]:
        position, change = self.position, self._change
        seats = [(seat, capital(seat)) for seat in position.colours]
        humans = [(seat, name) for seat, name in seats if seat in position.humans]
        phases = list(terms.PHASE_NAMES.items())
        yield Text("Name of the game", position.title, partial(self._set, "title"))
        yield Number("Round", position.round, partial(self._set, "round"), low=1)
        yield Pick("Phase", position.phase, partial(change, corrections.set_phase), phases)
        yield Pick("Anchor", position.anchor, partial(self._set, "anchor"), humans)
        if position.phase == "draft":
            first = next(iter(position.drafters), None)
            yield Pick("Drafts next", first, partial(change, corrections.set_drafter), seats)
            for seat, name in seats:
                drafts = partial(change, corrections.set_drafts, seat)
                yield Number(
                    f"Dice that {name} has to draft", position.drafters.count(seat), drafts, high=9
                )
        for seat, points in position.scores.items():
            yield Number(f"{capital(seat)}’s score", points, partial(self._score, seat), -999)

    def _change(self, change: Callable[..., HarborPosition], *arguments: Any) -> None:
        self.position = change(self.position, *arguments)

    def _set(self, field: str, value: object) -> None:
        self.position = self.position.but(**{field: value})

    def _score(self, seat: str, points: int) -> None:
        self._set("scores", {**self.position.scores, seat: points})

    def _crew(self, dock: int, is_crewed: bool) -> None:
        self.position = self.position.with_ship_changed(dock, is_crewed=is_crewed)

    def _remove(self, replace: Callable[[None], None]) -> None:
        replace(None)
        self._held = ""

    def _add_icon(self, kind: IconKind) -> None:
        self._set("icons", (*self.position.icons, Icon(kind=kind)))

    def _add_die(self) -> None:
        colour = self._view.game.sheet(self.position).colours[0] or terms.COLOURS[0]
        die = Die.model_validate({"colour": colour, "face": 1})
        self._change(corrections.add_die, die, terms.POOL)
        self._held = mark("die", len(self.position.pool))

    def _add_card(self, kind: CardKind) -> None:
        self._change(corrections.add_card, Card(kind=kind, colour="colourless"), terms.HOLDINGS)
        self._held = mark("held", len(self.position.cards))
