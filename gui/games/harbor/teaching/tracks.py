"""The lessons on the automa's tracks: the icons on their spaces, and those that link two."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from engine.core.chance import Fact
from engine.errors import IllegalMoveError
from engine.games.harbor import facts, teaching
from gui.forms.controls import Button, Control
from gui.game_kit.lesson import Told
from gui.games.harbor.teaching.base import Stamp
from gui.games.harbor.teaching.on_tracks import OnTracks
from gui.graphics.canvas import Box


class TracksLesson(OnTracks):
    in_hand_label = "Keep an icon in hand"
    others = ((facts.NOTHING, "No icon"), (facts.END, "Track ends"))

    def __init__(self) -> None:
        hint = (
            "In the tray, click the icon of the marked space, and “Track ends” after a track’s "
            "last. Icons between two tracks come in the next lesson."
        )
        super().__init__("Tracks", hint, "tracks")

    def reachable(self) -> Sequence[Fact]:
        needed = {fact.key: fact for fact in self.facts()}
        spare = (at for place, at in self.spaces().items() if place not in needed)
        return [*needed.values(), *(facts.space(*at, self.sheet.colours) for at in spare)]

    def boxes(self) -> Mapping[str, Box]:
        spaces = self.spaces()
        return {place: box for place, box in self.all_boxes().items() if place in spaces}


class LinksLesson(OnTracks):
    icon_field = "icon"

    def __init__(self) -> None:
        hint = (
            "Some icons lie between two tracks. For each, click the two spaces that it needs, and "
            "then its icon in the tray. Click a link to change or remove it."
        )
        super().__init__("Linked icons", hint, "links")
        self._end: str | None = None
        """The first space of a new link."""

    def gaps(self, facts: Iterable[Fact]) -> Iterator[Fact]:
        """A new link is begun by clicks, so the cursor waits for one."""
        links = self.links()
        return (fact for fact in super().gaps(facts) if self.place_of(fact) in links)

    def open(self, keys: Collection[str] = ()) -> None:
        self._end = None
        super().open([fact.key for fact in self.gaps(self.facts()) if fact.key in keys])

    def boxes(self) -> Mapping[str, Box]:
        sheet, spaces = self.sheet, self.spaces()
        ends = {p for p in spaces if sheet.known.get(p) == facts.END}
        return {place: box for place, box in self.all_boxes().items() if place not in ends}

    def question(self) -> str:
        if self._end:
            return "Now click the space that it needs on a neighbouring track."
        if self.fact or self.progress().is_whole:
            return super().question()
        return "Click the first of the two spaces that a linked icon needs."

    def controls(self) -> Sequence[Control]:
        if (fact := self.fact) and (link := self.links().get(self.place_of(fact))):
            remove = partial(teaching.without_link, self.sheet, link.track, link.number)
            # “No such icon” would also hide the links after this one.
            choices = [c for c in fact.question.choices if c.value != facts.NO_MORE]
            answers = self.answers(replace(fact, choices=choices))
            return [*answers, Button("Remove this link", remove, "Delete")]
        if self._end or self.progress().is_whole:
            return ()
        return [Button("There are no more", partial(teaching.no_more_links, self.sheet), "N")]

    def targets(self) -> Collection[str]:
        spaces, boxes = self.spaces(), self.boxes()
        track = spaces[self._end][0] if self._end else -1
        return [
            place for place, (own, _) in spaces.items() if abs(own - track) == 1 and place in boxes
        ]

    def chosen(self) -> Collection[str]:
        return [self._end] if self._end else super().chosen()

    def describe(self, place: str) -> str:
        at = self.spaces().get(place)
        return facts.space(*at, self.sheet.colours).row if at else super().describe(place)

    def without_cursor(self, stamp: Stamp) -> Told:
        raise IllegalMoveError("First click the two spaces that this icon links.")

    def click(self, place: str) -> Told:
        spaces = self.spaces()
        if place not in spaces:
            told = super().click(place)
            self._end = None
            return told
        if self._end and spaces[self._end][0] != spaces[place][0]:
            told = teaching.with_link(self.sheet, spaces[self._end], spaces[place])
            self._end = None
            return told
        self._end = None if place == self._end else place
        self.point_at(None)
        return None
