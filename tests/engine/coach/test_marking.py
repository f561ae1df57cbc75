import pytest

from engine.coach.findings import Account, Advice, Verdict
from engine.coach.marking import ON_A_CLOSER_LOOK, Marker
from engine.coach.readings import Alternative, Reading, Weighing
from engine.coach.wording import percent, summary
from tests.playing import game_of

MARKER = Marker(clear_lead=4)


def weighing(played, other, error=0.001):
    """Each move is a chance and a lead. The other one is the obvious move."""
    played, other = (Reading(win_chance=chance, lead=lead) for chance, lead in (played, other))
    gain = MARKER.gain(other, played)
    alternative = Alternative(move={}, reading=other, gain=gain, error=error, is_usual=True)
    return Weighing(played=played, alternatives=(alternative,))


@pytest.mark.parametrize(
    ("played", "other", "error", "is_marked"),
    [
        pytest.param((0.4, 0), (0.5, 0), 0.01, True, id="clear"),
        pytest.param((0.4, 0), (0.5, 0), 0.04, False, id="within the noise"),
        pytest.param((0.4, 0), (0.42, 0), 0.001, False, id="sure but small"),
        pytest.param((0.99, 5), (0.99, 7), 0.001, True, id="score in a decided game"),
        pytest.param((0.99, 5), (0.95, 9), 0.001, False, id="a wider but riskier win"),
    ],
)
def test_a_mistake_and_a_find_must_be_both_sure_and_sizeable(played, other, error, is_marked):
    assert bool(MARKER.mistake(weighing(played, other, error), ON_A_CLOSER_LOOK)) == is_marked
    assert bool(MARKER.find(weighing(other, played, error), ON_A_CLOSER_LOOK)) == is_marked


def test_the_move_that_lost_a_game_outranks_any_score_thrown_away_afterwards():
    losing = MARKER.mistake(weighing((0.25, 0), (0.4, 0)), ON_A_CLOSER_LOOK)
    careless = MARKER.mistake(weighing((0, -40), (0, -10)), ON_A_CLOSER_LOOK)
    assert losing.size > careless.size


def test_only_certainty_is_shown_as_certain():
    shown = [*map(percent, (0, 0.001, 0.5, 0.999, 1))]
    assert shown == ["0%", "under 1%", "50%", "over 99%", "100%"]


@pytest.mark.parametrize(
    ("luck", "sentence"),
    [
        (0.01, "On balance, luck made no clear difference."),
        (-0.3, "Bad luck cost Red about 30 percentage points, more than its own play did."),
        (2.55, "Time and again, luck gave Red fresh chances."),
    ],
)
def test_luck_is_summed_up_in_a_way_that_can_be_pictured(luck, sentence):
    move = Advice(move={}, name="", purpose="", win_chance=0.5, lead=0)
    verdicts = [Verdict(step=0, number=1, stage="", played=move)]
    judge = game_of("bus").make_judge()
    assert sentence in summary(judge, "red", None, False, verdicts, Account(luck=luck))
