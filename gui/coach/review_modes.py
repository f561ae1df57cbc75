"""The modes of a review: waiting for it, and going through it on the map."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Protocol

from engine.coach.findings import Review
from engine.coach.wording import percent
from engine.core.words import capital
from gui.coach.errand import GETTING_READY, Errand
from gui.coach.moments import Moment, every_moment, marked_moments
from gui.coach.sketch import Sketch, Tag, tag_sprites
from gui.common.theme import Ink
from gui.forms.controls import Button, Control
from gui.game_kit.entry import Entry
from gui.graphics.signs import ring
from gui.graphics.sprite import Sprite
from gui.interaction.modes.mode import Aside, Host, Lights, Words

WORSE: Ink = ("#4d4a45", "#5f646d")
"""The ink of the worse of two moves. The better one has that of any move that the app proposes."""


class Reviewer(Protocol):
    errand: Errand

    def cancel(self) -> None:
        """Give up the review that is being worked out."""


class ReviewMode(Aside):
    def __init__(self, host: Host, seat: str) -> None:
        super().__init__(host, Entry(host.session.position_so_far))
        self.seat = seat
        self.shows_story = False

    def escape(self, was_carrying: bool) -> None:
        if self.shows_story:
            self._switch_story()
        else:
            self.host.resume()

    def seats(self) -> Sequence[str]:
        return [self.seat]

    def warning(self) -> str:
        return ""

    def _story_button(self) -> Button:
        return Button("The game’s story", self._switch_story, "S", self.shows_story)

    def _switch_story(self) -> None:
        self.shows_story = not self.shows_story
        self.host.refresh()


class AwaitingReview(ReviewMode):
    def __init__(self, host: Host, seat: str, reviewer: Reviewer) -> None:
        super().__init__(host, seat)
        self._reviewer = reviewer

    def words(self) -> Words:
        is_compiling = self._reviewer.errand.is_compiling
        goes_on = "It goes on if you go back to the game."
        return Words("Going over the game", GETTING_READY if is_compiling else "", goes_on)

    def buttons(self) -> Sequence[Control]:
        return [
            Button("Back to the game", self.host.resume, "Space"),
            Button("Cancel", self._reviewer.cancel),
            self._story_button(),
        ]


class Reviewing(ReviewMode):
    """It opens with the summary, and then shows one `moment` at a time."""

    def __init__(self, host: Host, review: Review, try_again: Callable[[int], object]) -> None:
        super().__init__(host, review.seat)
        self.review, self._try_again = review, try_again
        self.marked = marked_moments(review, self.session)
        self.moments = every_moment(review, self.session, self.marked)
        self.moment: Moment | None = None
        self.alone: int | None = None
        """The place among the moment's moves of the one that is drawn without the other."""
        self._sketches: list[Sketch] = []

    # Input

    def show(self, moment: Moment | None) -> None:
        session = self.session
        position = session.position_at(moment.step) if moment else session.position_so_far
        moves = moment.moves if moment else ()
        self._sketches = [Sketch(session.game, position, each.advice) for each in moves]
        self.entry, self.moment = Entry(position), moment
        self.alone, self.shows_story = None, False
        self.host.refresh()

    def show_alone(self, place: int) -> None:
        """Draw only this move of the moment or, if it is alone already, both again."""
        self.alone = None if place == self.alone else place
        self.host.refresh()

    def done(self) -> bool:
        self._walk(1)
        return True

    def undo(self) -> None:
        if self.moment:
            self._walk(-1)
        else:
            self.host.resume()

    def _walk(self, stops: int) -> None:
        """Go round the summary and the marked moments."""
        tour = [None, *self.marked]
        place = tour.index(self.moment) if self.moment in tour else 0
        self.show(tour[(place + stops) % len(tour)])

    def _switch_moves(self) -> None:
        """Go from both moves to the first alone, to the second alone, and back to both."""
        self.show_alone(0 if self.alone is None else 1)

    # The map

    def _tags(self) -> list[Tag]:
        moves, last = self.moment.moves if self.moment else (), len(self._sketches) - 1
        return [
            Tag(sketch, moves[place].tag, "target" if place == last else WORSE)
            for place, sketch in enumerate(self._sketches)
            if self.alone in (None, place)
        ]

    def lights(self) -> Lights:
        better = [tag.sketch for tag in self._tags() if tag.ink != WORSE]
        worse = [tag.sketch for tag in self._tags() if tag.ink == WORSE]
        return Lights(
            target=[mark for each in better for mark in each.targets],
            related=[mark for each in better for mark in each.sources],
            hands=[mark for each in worse for mark in (*each.targets, *each.sources)],
            recent=self.moment.marks if self.moment else (),
        )

    def ghosts(self) -> Iterable[Sprite]:
        view, tags = self.host.view, self._tags()
        for tag in tags:
            # Where the two would mingle, the worse move has only its rings.
            is_apart = set(tag.sketch.targets).isdisjoint(tags[-1].sketch.targets)
            if tag is tags[-1] or is_apart:
                yield from tag.sketch.ghosts(view)
            if tag.ink == WORSE:
                outlines = (view.outline(self.shown, mark) for mark in tag.sketch.targets)
                yield from (ring(path, 0, "ink", 0.18) for path in outlines if path)
        yield from tag_sprites(view, self.shown, tags[::-1]).values()

    # The panel

    def words(self) -> Words:
        """The panel lays these out in its own way; they are for the voice and for Table view."""
        if (moment := self.moment) is None:
            return Words(f"{capital(self.seat)}’s game", " ".join(self.review.summary))
        moves = (
            f"{tag}: {advice.name}, {percent(advice.win_chance)}." for tag, advice in moment.moves
        )
        lines = [f"{moment.heading}."] if moment.heading else [*moves]
        purposes = (f"{tag}: {purpose}" for tag, purpose in moment.purposes)
        return Words(moment.stage, "\n".join([*lines, moment.text, *purposes]).strip())

    def buttons(self) -> Sequence[Control]:
        moment, has_tour = self.moment, bool(self.marked)
        can_retry = moment is not None and self.session.game.to_move(self.shown) is not None
        retry = partial(self._try_again, moment.step if moment else 0)
        return [
            Button("Next", self.done, "Space", enabled=has_tour),
            Button("Back", partial(self._walk, -1), "B", enabled=has_tour),
            Button("One move", self._switch_moves, "M", enabled=len(self._sketches) > 1),
            Button("Try again from here", retry, "T", enabled=can_retry),
            self._story_button(),
        ]
