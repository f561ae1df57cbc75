"""The words of a variant about a die in the pool."""

from typing import NamedTuple

from engine.core.rule_sheet import Criterion, Measure, Vocabulary
from engine.core.words import capital
from engine.games.harbor import facts
from engine.games.harbor.automa.outlook import Outlook
from engine.games.harbor.components import AutomaCard, Die
from engine.games.harbor.terms import ICON_KINDS, IconKind


class Drafting(NamedTuple):
    outlook: Outlook
    card: AutomaCard

    @property
    def pool(self) -> tuple[Die, ...]:
        return self.outlook.position.pool


class InPool(NamedTuple):
    number: int
    die: Die


def _track(it: Drafting, one: InPool) -> int | None:
    """Return the track of the die's colour, which a corrected pool's die may not have."""
    colours = it.outlook.colours()
    return colours.index(one.die.colour) + 1 if one.die.colour in colours else None


def _marker(it: Drafting, one: InPool) -> int:
    track = _track(it, one)
    return it.outlook.position.marker(track) if track else 0


def _ahead(it: Drafting, one: InPool) -> str:
    track = _track(it, one)
    return it.outlook.on_space(track, _marker(it, one) + 1) if track else facts.END


def _leads_to(kind: IconKind) -> Criterion[[Drafting, InPool]]:
    return Criterion(
        f"next-{kind}",
        f"its track’s next space has a {capital(kind)} icon",
        f"its track’s next space has no {capital(kind)} icon",
        lambda it, one: _ahead(it, one) == kind,
    )


DIE_IN_POOL = Vocabulary[[Drafting, InPool]](
    Measure("face", "face", lambda it, one: one.die.face, range(1, 7)),
    Criterion(
        "card-colour",
        "it has the card’s colour",
        "it lacks the card’s colour",
        lambda it, one: one.die.colour == it.card.colour,
    ),
    Criterion(
        "governor-colour",
        "it has either Governor colour",
        "it has neither Governor colour",
        lambda it, one: one.die.colour in it.outlook.governor(),
    ),
    Measure(
        "same-colour",
        "number of dice of its colour in the pool",
        lambda it, one: sum(die.colour == one.die.colour for die in it.pool),
    ),
    Measure(
        "same-face",
        "number of dice with its face in the pool",
        lambda it, one: sum(die.face == one.die.face for die in it.pool),
    ),
    Measure("marker", "space of the marker of its colour", _marker, range(9)),
    Criterion(
        "at-end",
        "its track’s marker is at the end",
        "its track’s marker can move",
        lambda it, one: _ahead(it, one) == facts.END,
    ),
    Criterion(
        "next-icon",
        "its track’s next space has an icon",
        "its track’s next space has no icon",
        lambda it, one: _ahead(it, one) in ICON_KINDS,
    ),
    *map(_leads_to, ICON_KINDS),
    noun="a die",
)
