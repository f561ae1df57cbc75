"""How likely an automa is to leave an auction, by its own clauses."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core.chance import FACES
from engine.games.indonesia.automa import auction
from engine.games.indonesia.automa.bidding import Bidding
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.moves import Pass


class Odds(NamedTuple):
    dice: int
    """For intimidation; none if its clauses never get that far."""
    intimidation: float
    passing: float
    """If it is not intimidated."""
    heeds_others: bool
    """Whether it is sure to leave once another automa has been intimidated."""


def odds_of(outlook: Outlook) -> Odds:
    """Return the odds of the seat to speak, in an auction that has intimidated nobody yet."""
    trace, it, rules = outlook.silent_trace(), Bidding(outlook), outlook.settings
    dice, intimidation, staying, heeds_others = 0, 0.0, 1.0, False
    for clause in auction.CALL.running(trace):
        if clause.name == "intimidated":
            heeds_others = True
        elif clause.name == "intimidation":
            dice = auction.intimidation_dice(trace, it) if staying else 0
            intimidation = staying * _chance(auction.SCARED.faces(rules), dice)
        elif clause.name == "gives-up":
            against = auction.price_dice(trace, it)
            staying *= 0 if against is None else 1 - _chance(auction.PASSES.faces(rules), against)
        elif move := clause.attempt(trace, it, {"it": it}):
            if isinstance(move, Pass):
                staying, heeds_others = 0, True
            break
    return Odds(dice, intimidation, 1 - staying, heeds_others)


def _chance(faces: Sequence[bool], dice: int) -> float:
    """Return how likely the highest of so many dice is to show one of the true faces."""
    return sum(
        (face / FACES) ** dice - ((face - 1) / FACES) ** dice
        for face, counts in enumerate(faces, 1)
        if counts
    )
