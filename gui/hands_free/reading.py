"""What the panel says, in the order in which it is read out."""

from typing import NamedTuple

from gui.interaction.interaction import Interaction
from gui.interaction.modes.mode import Line


class Reading(NamedTuple):
    step: int = -1
    """It tells a card from the last one, if their words are the same."""
    refusal: str = ""
    to_put_back: tuple[str, ...] = ()
    chores: tuple[str, ...] = ()
    card: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return "\n".join(filter(None, (self.refusal, *self.to_put_back, *self.chores, *self.card)))

    def news_since(self, earlier: "Reading") -> "Reading":
        """Return the parts that somebody who has heard `earlier` has not heard."""
        return Reading(
            self.step,
            self.refusal if self.refusal != earlier.refusal else "",
            self.to_put_back if self.to_put_back != earlier.to_put_back else (),
            tuple(chore for chore in self.chores if chore not in earlier.chores),
            self.card if (self.step, self.card) != (earlier.step, earlier.card) else (),
        )


def reading_of(interaction: Interaction) -> Reading:
    mode = interaction.mode
    words = mode.words()
    card = (words.headline, words.detail, *map(numbered, mode.lines()))
    return Reading(
        interaction.session.cursor,
        interaction.refusal or mode.warning(),
        (),
        tuple(mode.chores().lines),
        tuple(filter(None, card)),
    )


def numbered(line: Line) -> str:
    return line.text if line.number is None else f"{line.number}: {line.text}"
