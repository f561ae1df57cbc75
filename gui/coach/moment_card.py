"""What the coach has to say of the moment on the map, or of the whole game."""

from functools import partial

from gui.coach.figures import percent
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
            return "".join(_paragraph(line) for line in self._mode.review.summary)
        rows = "".join(self._row(moment, place) for place in range(len(moment.moves)))
        moves = f'<table width="100%" cellspacing="2" cellpadding="2">{rows}</table>'
        title = f"<br><b>{tinted(moment.title, 'ink')}</b>"
        return tinted(moment.stage, "soft") + (moves if rows else title) + _paragraph(moment.text)

    def _row(self, moment: Moment, place: int) -> str:
        """Return a move beside its tag, which has the colour that it has on the map."""
        (tag, advice), theme = moment.moves[place], current_theme()
        ink = theme.colour("target" if place == len(moment.moves) - 1 else WORSE).name()
        is_drawn = self._mode.alone in (None, place)
        name = tinted(advice.name, "ink" if is_drawn else "grey")
        return (
            f'<tr><td bgcolor="{ink}" align="center"><b>{tinted(tag, "#ffffff")}</b></td>'
            f'<td width="100%">{self.link(name, partial(self._mode.show_alone, place))}</td>'
            f'<td align="right"><nobr><b>{percent(advice.win_chance)}</b></nobr></td></tr>'
        )


def _paragraph(text: str) -> str:
    return f'<p style="margin:4px 0">{tinted(text, "ink")}</p>' if text else ""
