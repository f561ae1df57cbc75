"""A card in the words of the panel, and as ghosts on the map."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence

from engine.core.card import Card, CardStep
from engine.core.session import Session
from gui.game_kit.game_view import AnyView
from gui.graphics.boxes import holds
from gui.graphics.canvas import Point
from gui.graphics.pointers import badge
from gui.graphics.sprite import Sprite
from gui.interaction.modes.mode import Line, Words

# A number is sized for a small screen, where a map has about so many pixels.
_MAP_PIXELS = 1000, 660
_MOST_KEPT = 12
_NUMBER_PIXELS = 9.5


class CardView:
    def __init__(self, card: Card, is_piece_by_piece: bool) -> None:
        self.steps: Sequence[CardStep] = (
            card.steps[: card.next_piece()] if is_piece_by_piece else card.steps
        )
        self.sequel = card.sequel() if len(self.steps) == len(card.steps) else None
        """The human's turn that follows, if this is the last card before one."""
        self._drawn: tuple[AnyView, list[Sprite]] | None = None
        self._headline = None if is_piece_by_piece else card.headline()
        self._action = card.action() if self._headline else range(0)
        for_hands = [n for n, step in enumerate(self.steps) if not step.stays_in_app]
        self.listed: Sequence[int] = for_hands or range(len(self.steps))
        """The steps that have a line: those for the player's hands, unless there are none."""
        placed = [n for n in self.listed if self.steps[n].instruction.target]
        self._numbers = {n: k for k, n in enumerate(placed, 1)} if len(self.listed) > 1 else {}

    @property
    def first_at_hand(self) -> int:
        """The step that Why opens with: the action's first, rather than a pass before it."""
        return self._action[0] if self._action else self.listed[0]

    def words(self) -> Words:
        if self._headline:
            return Words(*self._headline)
        told = self.steps[self.listed[0]].instruction
        return Words(told.text, told.detail) if len(self.listed) == 1 else Words("")

    def lines(self, at_hand: int) -> Iterator[Line]:
        if len(self.listed) == 1 and not self._headline:
            return
        for n in self.listed:
            step = self.steps[n]
            told, is_in_action = step.instruction, n in self._action
            is_short = is_in_action and told.line
            yield Line(
                told.line if is_short else told.text,
                "" if is_in_action else step.plan.seat,
                self._numbers.get(n),
                is_at_hand=n == at_hand and len(self.listed) > 1,
                detail="" if is_short else told.detail,
                is_before_headline=n < self._action.start,
            )

    def ghosts(self, view: AnyView) -> list[Sprite]:
        if self._drawn is None or self._drawn[0] is not view:
            ghosts = [g for step in self.steps for g in view.ghost(step.position, step.instruction)]
            self._drawn = view, [*ghosts, *self.numbers(view)]
        return self._drawn[1]

    def numbers(self, view: AnyView) -> Iterator[Sprite]:
        taken: Counter[Point] = Counter()
        for n, step in enumerate(self.steps):
            if n in self._numbers and (at := view.anchor(step.position, step.instruction.target)):
                place = view.number_point(step.position, step.instruction)
                yield _number(view, at, self._numbers[n], taken[place or at], place)
                taken[place or at] += 1


class LatestCard:
    """It keeps the cards that were last laid out, which usually include the next one."""

    def __init__(self) -> None:
        self._kept: deque[tuple[object, CardView]] = deque(maxlen=_MOST_KEPT)

    def of(self, session: Session, is_piece_by_piece: bool) -> CardView:
        pending = session.pending
        subject = pending.plans, pending.placed, session.position, is_piece_by_piece
        if card := next((card for kept, card in self._kept if kept == subject), None):
            return card
        self._kept.append((subject, card := CardView(Card(session), is_piece_by_piece)))
        return card


def _number(view: AnyView, at: Point, number: int, earlier: int, place: Point | None) -> Sprite:
    """Return a number at a ghost's shoulder, beside any earlier ones of the same place."""
    _, _, width, height = view.map_bounds
    is_on_map = holds(view.map_bounds, at)
    pixel = max(width / _MAP_PIXELS[0], height / _MAP_PIXELS[1]) if is_on_map else 0.9
    radius = _NUMBER_PIXELS * pixel
    reach = view.piece_size * 0.3 + radius * 0.5 if is_on_map else radius * 1.1
    x, y = place or (at[0] + reach, at[1] - reach)
    return badge((x + 1.9 * radius * earlier, y), str(number), radius)
