from collections import Counter

import pytest

from engine.core.chance import Chance
from engine.core.mind import Mind, Options, fewest, most, prefer

WORDS = Options("Words", ["ant", "bee", "wasp", "moth"])


def test_reasons_follow_the_narrowing():
    mind = Mind(Chance("s"))
    chosen = mind.choose(
        WORDS,
        prefer("a z", lambda word: "z" in word),
        most("letters", len),
        prefer("an o", lambda word: "o" in word, ruling=True),
        fewest("never reached", len),
    )
    assert chosen == "moth"
    assert [str(reason) for reason in mind.reasons] == [
        "Words: ant; bee; wasp; moth",
        "Prefers a z, but there is none",
        "Prefers the most letters (4): wasp; moth",
        "Prefers an o: moth [our ruling]",
    ]
    assert mind.reasons[2].marks == ("wasp", "moth")


def test_a_last_tie_is_broken_at_random_and_said_so():
    minds = [Mind(Chance(str(seed))) for seed in range(20)]
    assert {mind.choose(WORDS, fewest("letters", len)) for mind in minds} == {"ant", "bee"}
    assert all(mind.reasons[-1].kind == "tie" for mind in minds)


@pytest.mark.parametrize("number", [2, 3, 4, 5, 6, 7])
def test_a_die_picks_evenly_however_many_options_there_are(number):
    options = Options("Numbers", range(number))
    picks = Counter(Mind(Chance(str(seed))).choose_by_die(options) for seed in range(200 * number))
    assert all(150 < picks[option] < 250 for option in range(number))
