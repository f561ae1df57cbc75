"""The modes of a hint: waiting for it, and looking at its moves."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial

from engine.coach.findings import Hint
from engine.coach.wording import percent
from engine.core.session import Session
from engine.core.words import capital
from gui.coach.errand import GETTING_READY, Errand
from gui.coach.sketch import Sketch, Tag, tag_sprites
from gui.forms.controls import Button, Control, Note
from gui.game_kit.entry import Click, Entry
from gui.graphics.boxes import holds
from gui.graphics.sprite import Sprite
from gui.interaction.modes.host import Handover
from gui.interaction.modes.mode import Aside, Host, Lights, Line, Words


class HintMode(Aside):
    """`asked` is a copy of the game at the human's decision, so after any last card."""

    def __init__(self, host: Host, asked: Session) -> None:
        super().__init__(host, Entry(asked.position_so_far))
        self.asked = asked

    def done(self) -> bool:
        # A pedal only puts the hint away. It never chooses a move.
        self.host.resume()
        return True

    def click(self, click: Click) -> None:
        self.host.resume()

    def seats(self) -> Sequence[str]:
        return [str(self.asked.game.to_move(self.asked.position))]

    def buttons(self) -> Sequence[Control]:
        return [Button("Back to my turn", self.host.resume, "Space")]

    def warning(self) -> str:
        return ""


class AwaitingHint(HintMode):
    def __init__(self, host: Host, asked: Session, errand: Errand) -> None:
        super().__init__(host, asked)
        self._errand = errand

    def words(self) -> Words:
        return Words("Looking for a hint", GETTING_READY if self._errand.is_compiling else "")


class NoHint(HintMode):
    def __init__(self, host: Host, asked: Session, reason: str) -> None:
        super().__init__(host, asked)
        self._reason = reason

    def words(self) -> Words:
        return Words("No hint here", self._reason)


class Hinting(HintMode):
    """Every move has its number on the map. One is at hand: it pulses, and can be played."""

    def __init__(self, host: Host, asked: Session, hint: Hint) -> None:
        super().__init__(host, asked)
        self._note = hint.note
        game, position, pieces = asked.game, asked.position, asked.pending.pieces
        self._sketches = [Sketch(game, position, advice, pieces) for advice in hint.options]
        self._at_hand = self._sketches[0]
        self._follows_card = game.app_decides(self.session.position)

    # Input

    def take_in_hand(self, line: int) -> None:
        self._at_hand = self._sketches[line]
        self.host.refresh()

    def click(self, click: Click) -> None:
        """Take up the move that is clicked, or the next one there. Its only place plays it."""
        tags = self._tags()
        tagged = next((each for each in tags if holds(tags[each].bounds, click.point)), None)
        mark = click.among({mark for each in self._sketches for mark in each.targets})
        here = [each for each in self._sketches if mark in each.targets]
        if tagged:
            self.take_in_hand(self._sketches.index(tagged))
        elif not here:
            super().click(click)
        elif here == [self._at_hand] and len(here[0].steps) == len(here[0].targets) == 1:
            self._play()
        else:
            following = here.index(self._at_hand) + 1 if self._at_hand in here else 0
            self.take_in_hand(self._sketches.index(here[following % len(here)]))

    def _play(self) -> None:
        move, confirmed = self._at_hand.move, None if self._follows_card else 0
        self.host.hand_over(
            lambda session: session.after_confirming(confirmed, lambda s: s.play(move)), Handover()
        )

    # The map

    @property
    def _others(self) -> list[Sketch]:
        return [each for each in self._sketches if each is not self._at_hand]

    def lights(self) -> Lights:
        others = [mark for each in self._others for mark in each.targets]
        return Lights(target=self._at_hand.targets, related=[*self._at_hand.sources, *others])

    def close_up(self) -> Collection[str]:
        return [*self._at_hand.targets, *self._at_hand.sources]

    def ghosts(self) -> Iterable[Sprite]:
        # The other moves have only their numbers: their pieces would look as if they were down.
        yield from self._at_hand.ghosts(self.host.view)
        yield from self._tags().values()

    def _tags(self) -> dict[Sketch, Sprite]:
        tags = [Tag(each, str(number)) for number, each in enumerate(self._sketches, 1)]
        return tag_sprites(self.host.view, self.shown, tags)

    # The panel

    def words(self) -> Words:
        card = "The map shows the last card as carried out." * self._follows_card
        return Words("Hint", self._note, card)

    def lines(self) -> Sequence[Line]:
        return [
            Line(
                f"{capital(percent(each.advice.win_chance))} to win: {each.advice.name}",
                "",
                number,
                is_at_hand=each is self._at_hand,
                detail=each.advice.purpose,
            )
            for number, each in enumerate(self._sketches, 1)
        ]

    def buttons(self) -> Sequence[Control]:
        number = self._sketches.index(self._at_hand) + 1
        play = Button(f"Play {number}", self._play, "Ctrl+Return")
        return [play, Button("Dismiss", self.host.resume, tip="Escape or H does the same")]

    def controls(self) -> Sequence[Control]:
        controls: list[Control] = [
            Button("Show", partial(self.take_in_hand, n), str(n + 1), each is self._at_hand)
            for n, each in enumerate(self._sketches)
            if self._others
        ]
        # Once the move is played they are gone from the map, so the real pieces come first.
        steps = [each.text for _, each in self._at_hand.steps]
        if steps and steps != [self._at_hand.advice.name]:
            controls += [Note("To play it, on the table", is_heading=True), Note("\n".join(steps))]
        return controls
