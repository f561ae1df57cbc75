"""Finding a game's story: its `story` module, whose `tell` returns the chapters."""

from importlib import import_module
from importlib.util import find_spec

from engine.core.game import AnyGame
from engine.core.story import Story
from engine.core.timeline import Timeline
from engine.errors import MalformedError
from engine.games import package_name


def has_story(game: AnyGame) -> bool:
    return find_spec(_module(game)) is not None


def story_of(timeline: Timeline, seat: str) -> Story:
    """Return a seat's story up to the timeline's cursor, whether or not the game is over."""
    game = timeline.game
    if not has_story(game):
        raise MalformedError(f"{game.title} tells no story of a game.")
    if seat not in timeline.position.colours:
        raise MalformedError(f"This game has no seat {seat!r}.")
    first, *rest = import_module(_module(game)).tell(game, timeline, seat)
    if (number := game.round(timeline.position_at(0))) > 1:
        since = f"This story begins in {game.round_name(number).lower()}, as this game did."
        first = first.but(text=f"{since} {first.text}")
    return Story(seat=seat, chapters=(first, *rest))


def _module(game: AnyGame) -> str:
    return f"{__package__}.{package_name(game.id)}.story"
