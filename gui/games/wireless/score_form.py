"""Controls that correct the final points."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.games.wireless.position import WirelessPosition
from engine.games.wireless.rules.scoring import holdings
from engine.games.wireless.terms import MOST_POINTS, Holding
from gui.forms.controls import Control, Note, Number
from gui.game_kit.entry import Result


def score_controls(
    position: WirelessPosition, put: Callable[[str, object], Result]
) -> Iterator[Control]:
    """`put` sets a field of the position."""

    def score(part: Holding, points: int) -> Result:
        return put("automa_points", {**position.automa_points, part: points})

    number = partial(Number, low=-MOST_POINTS, high=MOST_POINTS)
    own = partial(put, "player_points")
    yield number("Your final score", position.player_points, own)
    yield Note(f"The automa’s points: {sum(position.automa_points.values())}", is_heading=True)
    for part, held in holdings(position).items():
        yield number(held, position.automa_points.get(part, 0), partial(score, part))
