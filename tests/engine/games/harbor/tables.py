"""Small Harbor tables. Every printed value in these tests is made up."""

from functools import cache

import pytest

from engine.core.chance import Chance, Unanswered
from engine.core.position import Seat
from engine.core.rule_sheet import Trace
from engine.games.harbor.components import Card, Die, Placed, Ship
from engine.games.harbor.position import HarborPosition
from engine.storage.boards import game_on, shipped_board
from tests.playing import game_of

YOU, AUTOMA = "white", "black"
SOLO = (Seat(colour=YOU), Seat(colour=AUTOMA, automa=True))
BASICS = {
    **{f"track.{n}.colour": c for n, c in enumerate(["red", "green", "blue", "yellow"], 1)},
    "tiles": "2",
    "tile.1.slots": "1",
    "ship-sizes": "3",
    "governor.top": "blue",
    "governor.bottom": "yellow",
}


@cache
def harbor(board=None, **settings):
    return game_on(shipped_board("harbor", board), settings)


def own_box(without=(), **settings):
    """A real box that happens to hold the practice set, so its displays are not dealt."""
    known = {k: v for k, v in game_of("harbor").board.facts.items() if not k.startswith(without)}
    return game_on(shipped_board("harbor").but(facts=known), settings)


def table(facts=None, seats=SOLO, **fields):
    fields = {"phase": "draft", "drafters": (AUTOMA, YOU), "pool": dice("red 3"), **fields}
    return HarborPosition(seats=seats, anchor=YOU, facts=BASICS | (facts or {}), **fields)


def dice(*names):
    return tuple(Die(colour=name.split()[0], face=name.split()[1]) for name in names)


def on(tile, *slots):
    return tuple(Placed(die=Die(colour="green", face=1), tile=tile, slot=slot) for slot in slots)


def ship(colour="red", size=1, strength=1, crew=1, prestige=0):
    return Card(
        kind="ship", colour=colour, size=size, strength=strength, crew=crew, prestige=prestige
    )


def docked(*cards, **state):
    return tuple(Ship(card=card, arrival=n, **state) for n, card in enumerate(cards))


def deck_of(*cards):
    """The facts of these cards, each a colour, an arrow and a tile."""
    return {
        f"deck.{number}.{field}": value
        for number, card in enumerate(cards, 1)
        for field, value in zip(("colour", "arrow", "tile"), card.split(), strict=True)
    }


class Decision:
    """The automa's move, given the values for exactly the questions about the table it asks.

    It is told as for a real automa board, unless a house rule says otherwise.
    """

    def __init__(self, position, *answers, seed=0, own_dice=False, **settings):
        game, given, self.asked = harbor(**{"app_keeps_board": False, **settings}), {}, []
        left = [*map(str, answers)]
        while True:
            chance = Chance(str(seed), own_dice=own_dice, answers=given, facts=position.facts)
            trace = Trace(game.settings, chance)
            try:
                self.move = game.decide(position, trace)
                break
            except Unanswered as pause:
                question = pause.question
                if question.kind == "fact" or not left:
                    raise
                given[question.key] = tuple(left.pop(0) for _ in question.blanks)
                assert not question.objection(given[question.key])
                self.asked.append(question.text)
        assert not left
        *self.reasons, self.summary = trace.reasons
        self.clauses = [reason.clause for reason in self.reasons]
        self.after, self.events = game.play(position, self.move)
        (instruction,) = game.instructions(position, self.move)
        self.told = f"{instruction.text}. {instruction.detail}"


def question_in(position, *answers, **settings):
    with pytest.raises(Unanswered) as pause:
        Decision(position, *answers, **settings)
    return pause.value.question
