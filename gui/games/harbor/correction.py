"""Correcting a position of Harbor, and the facts behind it."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.core.chance import FACES, Fact
from engine.core.speech import Piece
from engine.core.words import capital
from engine.games.harbor import corrections, facts, terms
from engine.games.harbor.components import Card, Die, Icon, PileCount
from engine.games.harbor.instructions import die_piece
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.terms import CardKind, IconKind, mark
from gui.forms.controls import Button, Control, Note, Number, Pick, Toggle
from gui.game_kit.entry import Click
from gui.game_kit.paged_correction import AUTOMA, FACTS, GAME, PIECES, TITLES, PagedCorrection, Tab
from gui.game_kit.piece_correction import named_options
from gui.games.harbor.card_form import card_controls
from gui.games.harbor.drawing import HarborDrawing

_COUNTS = {
    "prestige": "Prestige",
    "tokens": "Smuggler’s tokens",
    "colonists": "Free Colonists",
    "pile": "Cards in its pile",
}
_PILE_COUNTS = {"printed": "Prestige in its pile", "matching": "Governor cards in its pile"}
_COLOURS = named_options(terms.COLOURS)
_CARD_PLACES = {
    terms.HOLDINGS_MARK,
    *(mark("dock", dock) for dock in terms.DOCKS),
    *(mark("display", kind) for kind in terms.CARD_KINDS),
}


class HarborCorrection(PagedCorrection[HarborPosition]):
    FACTS_HINT = (
        "Click a tile, a slot, a space, a link or a segment to see what the sheet says of it."
    )
    drawing: HarborDrawing

    def pages(self) -> dict[str, Tab]:
        return {
            PIECES: Tab(
                TITLES[PIECES],
                "Drag a die or a card, or click it to change it. "
                "Click a space to put a marker there.",
                self.piece_controls,
            ),
            AUTOMA: Tab(
                TITLES[AUTOMA],
                "What it holds, and what it has yet to resolve.",
                self.automa_controls,
            ),
            GAME: Tab(
                TITLES[GAME], "The round, the phase and who drafts next.", self.game_controls
            ),
        }

    def click(self, click: Click) -> None:
        spaces = self.drawing.layout(self.position).printed.spaces
        if self.page == FACTS:
            if fact := next(filter(None, map(self._fact_behind, click.marks)), None):
                self.show_fact(fact)
        elif space := click.among(spaces):
            self.position = self.position.with_marker(*spaces[space])
        elif not self.lift(click):
            self.drop(click)

    def lift(self, click: Click) -> Piece | None:
        dice, cards = corrections.dice(self.position), corrections.cards(self.position)
        if self.page == FACTS or (name := click.among({*dice, *cards})) is None:
            return None
        self.page, self.held = PIECES, name
        if name in dice:
            return die_piece(dice[name])
        return Piece(kind=cards[name].kind, colour=cards[name].colour)

    def drop(self, click: Click) -> None:
        position, held = self.position, self.held
        dice, cards = corrections.dice(position), corrections.cards(position)
        slots = self.drawing.layout(position).printed.slots.keys() - dice.keys()
        if held in dice and (place := click.among({*slots, terms.POOL_MARK, terms.DISTRICT_MARK})):
            position = corrections.replace_die(position, held, None)
            self.position = corrections.add_die(position, dice[held], place)
        elif held in cards and held not in click.marks and (place := click.among(_CARD_PLACES)):
            position = corrections.replace_card(position, held, None)
            self.position = corrections.add_card(position, cards[held], place)
        self.held = ""

    def _fact_behind(self, name: str) -> Fact | None:
        colours = self.drawing.game.sheet(self.position).colours
        match terms.read_mark(name):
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
            terms.GOVERNOR_MARK: facts.GOVERNOR[0],
            terms.DECK_MARK: facts.automa_card(1, colours, 1)[0],
        }.get(name)

    def piece_controls(self) -> Iterator[Control]:
        position, held = self.position, self.held
        if die := corrections.dice(position).get(held):
            replace = partial(self.change, corrections.replace_die, held)
            yield Pick("Die colour", die.colour, lambda c: replace(die.but(colour=c)), _COLOURS)
            yield Number("Face", die.face, lambda face: replace(die.but(face=face)), 1, FACES)
            yield Button("Remove", partial(self._remove, replace))
        elif card := corrections.cards(position).get(held):
            replace = partial(self.change, corrections.replace_card, held)
            yield from card_controls(card, replace)
            for dock in position.docks_in_use():
                if held == mark("dock", dock):
                    yield Toggle("Crewed", position.ship(dock).is_crewed, partial(self._crew, dock))
            yield Button("Remove", partial(self._remove, replace))
        yield Button("Add a die", self._add_die)
        for kind in terms.CARD_KINDS:
            icon = partial(self.drawing.draw_piece, piece=Piece(kind=kind))
            add = partial(self._add_card, kind)
            yield Button(f"Add a {capital(kind)}", add, icon=icon, icon_size=16)
        if position.displays:
            yield Button("Forget the displays", partial(self.put, "displays", {}))

    def automa_controls(self) -> Iterator[Control]:
        position = self.position
        for field, name in _COUNTS.items():
            yield Number(name, getattr(position, field), partial(self.put, field))
        if position.bonus is not None:
            yield Number("Endgame bonuses", position.bonus, partial(self.put, "bonus"))
        if counted := position.pile_count:
            for field, name in _PILE_COUNTS.items():
                yield Number(name, getattr(counted, field), partial(self._recount, counted, field))
        discard = partial(self.change, corrections.set_discards)
        yield Number("Cards discarded", len(position.discards), discard, high=terms.DECK_SIZE)
        due = partial(self.put, "due")
        yield Pick("Track to advance", position.due, due, [(None, "None"), *_COLOURS])
        yield Note(f"Icons to resolve: {', '.join(map(str, position.icons)) or 'none'}")
        for kind in terms.ICON_KINDS:
            yield Button(f"+ {capital(kind)}", partial(self._add_icon, kind))
        yield Button("Clear", partial(self.put, "icons", ()), enabled=bool(position.icons))

    def game_controls(self) -> Iterator[Control]:
        position, change = self.position, self.change
        seats, humans = named_options(position.colours), named_options(position.humans)
        phases = list(terms.PHASE_NAMES.items())
        yield self.title_control()
        yield Toggle("The app only guides", position.is_guided, partial(self.put, "is_guided"))
        yield Number("Round", position.round, partial(self.put, "round"), low=1)
        yield Pick("Phase", position.phase, partial(change, corrections.set_phase), phases)
        yield Pick("Anchor", position.anchor, partial(self.put, "anchor"), humans)
        if position.phase == "draft":
            first = next(iter(position.drafters), None)
            yield Pick("Drafts next", first, partial(change, corrections.set_drafter), seats)
            for seat, name in seats:
                left = position.drafters.count(seat)
                tell = partial(change, corrections.set_drafts, seat)
                yield Number(f"Dice that {name} has to draft", left, tell, high=9)
        for seat, points in position.scores.items():
            yield Number(f"{capital(seat)}’s score", points, partial(self._score, seat), -999)

    def _score(self, seat: str, points: int) -> None:
        self.put("scores", {**self.position.scores, seat: points})

    def _recount(self, counted: PileCount, field: str, number: int) -> None:
        self.put("pile_count", counted.but(**{field: number}))

    def _crew(self, dock: int, is_crewed: bool) -> None:
        self.position = self.position.with_ship_changed(dock, is_crewed=is_crewed)

    def _remove(self, replace: Callable[[None], None]) -> None:
        replace(None)
        self.held = ""

    def _add_icon(self, kind: IconKind) -> None:
        self.put("icons", (*self.position.icons, Icon(kind=kind)))

    def _add_die(self) -> None:
        colour = self.drawing.game.sheet(self.position).colours[0] or terms.COLOURS[0]
        die = Die.model_validate({"colour": colour, "face": 1})
        self.change(corrections.add_die, die, terms.POOL_MARK)
        self.held = mark("die", len(self.position.pool))

    def _add_card(self, kind: CardKind) -> None:
        self.change(corrections.add_card, Card(kind=kind, colour="colourless"), terms.HOLDINGS_MARK)
        self.held = mark("held", len(self.position.cards))
