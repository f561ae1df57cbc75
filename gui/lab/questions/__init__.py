"""What the lab can be asked. Each question keeps its own choices while another is shown."""

from gui.lab.questions.choices import Choices, Question
from gui.lab.questions.comparisons import HarderBoard, IsItStronger
from gui.lab.questions.numbers import SweepNumber, TuneNumbers
from gui.lab.questions.tables import HowHard, LineUp, RankLevels


def questions_about(choices: Choices) -> list[Question]:
    kinds = (HowHard, IsItStronger, HarderBoard, SweepNumber, TuneNumbers, LineUp, RankLevels)
    return [kind(choices) for kind in kinds if kind.suits(choices.kind)]
