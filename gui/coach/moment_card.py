"""What the coach has to say of the moment on the map, or of the whole game."""

from functools import partial

from engine.coach.wording import percent
from gui.coach.moments import Moment
from gui.coach.review_modes import WORSE, Reviewing
from gui.common.theme import current_theme
from gui.panels.linked_text import LinkedText, tinted


class MomentCard(LinkedText):
    def __init__(self, mode: Reviewing) -> None:
        super().__init__("The coach’s words", margin=2)
        self._mode = mode

    def refresh(self) -> None:
        self.write((self._mode.moment, self._mode.alone), self._html)

    def _html(self) -> str:
        if (moment := self._mode.moment) is None:
            return "".join(_paragraph(tinted(line, "ink")) for line in self._mode.review.summary)
        # The better move and its reason come first, since a long card scrolls.
        moves = [self._move(moment, place) for place in reversed(range(len(moment.moves)))]
        heading = [f"<b>{tinted(moment.heading, 'ink')}</b>"] if moment.heading else moves
        parts = tinted(moment.stage, "soft"), *heading, tinted(moment.text, "ink")
        return "".join(map(_paragraph, parts))

    def _move(self, moment: Moment, place: int) -> str:
        """Return a move and its purpose beneath its tag, which is coloured as on the map."""
        (tag, advice), theme = moment.moves[place], current_theme()
        ink = theme.colour("target" if place == len(moment.moves) - 1 else WORSE).name()
        is_drawn = self._mode.alone in (None, place)
        name = tinted(advice.name, "ink" if is_drawn else "grey")
        tag = f'<span style="background:{ink}; color:#ffffff">&nbsp;{tag}&nbsp;</span>'
        chance = tinted(f"{percent(advice.win_chance)} to win", "ink")
        words = f"<b>{tag}&nbsp; {chance}</b><br>{name}"
        purpose = f"<br>{tinted(advice.purpose, 'soft')}" if advice.purpose else ""
        return self.link(words, partial(self._mode.show_alone, place)) + purpose


def _paragraph(html: str) -> str:
    return f'<p style="margin:4px 0">{html}</p>'
