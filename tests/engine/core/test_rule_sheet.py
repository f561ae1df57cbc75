"""Each word of the rule sheets, on a sheet about insects."""

from collections import Counter

import pytest

from engine.core.chance import Chance, Choice, Unanswered
from engine.core.position import Seat
from engine.core.rule_sheet import (
    Alternative,
    Ask,
    Condition,
    Decision,
    DiceTable,
    Draw,
    Finding,
    FirstThatApplies,
    Objective,
    Options,
    Preference,
    PreferenceList,
    Roll,
    RuleSheet,
    Search,
    Sum,
    Term,
    Trace,
    Veto,
    Vetoes,
    least,
    most,
    prefer,
)
from engine.core.rule_sheet.listing import listing
from engine.core.sentences import say
from engine.core.settings import Settings

WORDS = Options(["ant", "bee", "wasp", "moth"])


class Rules(Settings):
    legs: int = 6


@pytest.fixture
def decision():
    return Decision("d", "Insects", source="Heading")


def new_trace(source="s", **chance):
    return Trace(Rules(), Chance(source, **chance))


def lines(trace):
    return [str(reason) for reason in trace.reasons]


def letters(_, word):
    return len(word)


def test_preferences_narrow_in_order_and_write_each_step(decision):
    words = PreferenceList(
        decision,
        "word",
        "Words",
        prefer("z", "Prefers a z", lambda _, word: "z" in word),
        most("night", "Only at night", letters, when=lambda it: it == "night"),
        most("long", "Prefers the most letters", letters),
        prefer("o", "Prefers an o", lambda _, word: "o" in word, ruling="Ours."),
        least("short", "Never reached", letters),
    )
    assert words.choose(trace := new_trace(), "day", WORDS) == "moth"
    assert lines(trace) == [
        "Words: ant; bee; wasp; moth",
        "Prefers a z, but there is none",
        "Prefers the most letters (4): wasp; moth",
        "Prefers an o: moth [our ruling]",
    ]
    assert trace.reasons[2].marks == ("wasp", "moth")
    assert trace.reached == ["d.word", "d.word.z", "d.word.long", "d.word.o"]
    assert trace.decided == ["d.word.o"]


def test_a_last_tie_is_broken_at_random_and_said_so(decision):
    words = PreferenceList(decision, "word", "Words", least("short", "Short", letters))
    traces = [new_trace(str(seed)) for seed in range(20)]
    assert {words.choose(trace, None, WORDS) for trace in traces} == {"ant", "bee"}
    assert all(trace.reasons[-1].kind == "tie" for trace in traces)


@pytest.mark.parametrize("number", [2, 3, 4, 5, 6, 7])
def test_a_die_picks_evenly_however_many_options_there_are(decision, number):
    numbers, options = PreferenceList(decision, "n", "N", by_die=True), Options(range(number))
    picks = Counter(numbers.choose(new_trace(str(n)), None, options) for n in range(200 * number))
    assert all(150 < picks[option] < 250 for option in range(number))


def test_the_first_alternative_that_applies_decides(decision):
    meals = FirstThatApplies(
        decision,
        "meal",
        "It eats:",
        Alternative("honey", "Honey.", lambda *_: None, otherwise="There is no honey"),
        Alternative("crumbs", "Crumbs.", lambda _, it: it - 1, says="It eats {result:#crumb}"),
        Alternative("never", "Never.", lambda *_: 1 / 0),
    )
    assert meals.decide(trace := new_trace(), 1) == 0
    assert lines(trace) == ["There is no honey", "It eats 0 crumbs"]
    assert trace.decided == ["d.meal.crumbs"]


def test_the_first_veto_strikes_an_option_out(decision):
    vetoes = Vetoes(
        decision,
        "not",
        "It leaves out:",
        Veto("long", "Long words.", lambda it, word: len(word) > it, says="Not {option}: too long"),
        Veto("t", "Words with a t.", lambda _, word: "t" in word, says="Not {option}: a t"),
    )
    trace = new_trace()
    assert [word for word in WORDS.items if vetoes.allow(trace, 3, word)] == ["bee"]
    assert lines(trace) == ["Not ant: a t", "Not wasp: too long", "Not moth: too long"]


def test_an_objection_is_counted_and_returned_but_not_written(decision):
    long = Veto("long", "Long words.", lambda it, word: len(word) > it, says="{option} is long")
    vetoes, trace = Vetoes(decision, "not", "It leaves out:", long), new_trace()
    assert [vetoes.objection(trace, 3, word) for word in ("ant", "wasp")] == [None, "Wasp is long"]
    assert (trace.reasons, trace.decided) == ([], ["d.not.long"])


def test_a_preference_may_be_silent_or_keep_a_part_of_the_last_option(decision):
    silent = Preference("silent", "Never said", lambda _, words: None)
    stem = Preference("stem", "Prefers the stem", lambda _, words: ([words[0][:2]], None))
    words = PreferenceList(decision, "word", "Words", silent, stem, to_the_end=True)
    trace = new_trace()
    assert words.choose(trace, None, WORDS.only(["wasp"])) == "wa"
    assert (lines(trace), trace.decided) == (["Words: wasp", "Prefers the stem: wa"], [])


def test_a_search_applies_all_its_objectives_before_it_writes_their_lines(decision):
    def without(word):
        return lambda space: space.remove(word) or Finding(space, {"word": word})

    search = Search(
        decision,
        "search",
        "It searches.",
        Objective("ant", "No ant.", without("ant"), says="No {word}, which leaves {it:and}"),
        Objective("silent", "No bee.", lambda space: space.remove("bee")),
    )
    trace, space = new_trace(), [*WORDS.items]
    search.narrow(trace, space)
    assert lines(trace) == ["No ant, which leaves wasp and moth"]
    assert (trace.reasons[0].marks, trace.reached[-1]) == (("wasp", "moth"), "d.search.silent")
    search.narrow_silently(space := [*WORDS.items])
    assert space == ["wasp", "moth"]


def test_a_condition_and_a_sum_say_what_they_find(decision):
    terms = Term("own", "Its {legs} legs", lambda it: it), Term("no", "None", lambda _: 0)
    legs = Sum(decision, "legs", "Legs", *terms, says="{total} in all")
    many = Condition(decision, "many", "Many", lambda it: it > 6, otherwise="Only {it}")
    trace = new_trace()
    assert not many.holds(trace, legs.total(trace, 6))
    assert lines(trace) == ["Its 6 legs", "6 in all", "Only 6"]


def test_inputs_are_keyed_by_id_and_asked_in_words(decision):
    roll, ask = Roll(decision, "roll", "Rolls", says="To {verb}"), Ask(decision, "ask", "How many?")
    draw, stock = Draw(decision, "draw", "Draws"), [Choice(value="a"), Choice(value="b")]
    for run, key, text in (
        (lambda trace: roll.roll(trace, verb="fly"), "d.roll#1", "To fly"),
        (lambda trace: draw.draw(trace, stock), "d.draw#1", "Draws"),
        (lambda trace: ask.ask(trace, range(3)), "d.ask#1", "How many?"),
        (lambda trace: ask.ask(trace, range(3), preface=["Look."]), "d.ask#1", "Look. How many?"),
    ):
        with pytest.raises(Unanswered) as pause:
            run(new_trace(own_dice=True))
        assert (pause.value.question.key, pause.value.question.text) == (key, text)


def test_the_listing_shows_the_table_that_is_run_under_the_house_rules(decision):
    def faces(rules):
        return ["walk" if face <= rules.legs else "fly" for face in range(1, 7)]

    names = {"walk": "walking", "fly": "flying"}
    table = DiceTable(decision, "way", "With {legs:#leg}:", faces, names, says="{face}: {result}")
    sheet, rules = RuleSheet("Ours.", [], [decision]), Rules(legs=5)
    assert table.look_up(trace := Trace(rules, Chance("")), 6) == "fly"
    assert lines(trace) == ["6: flying"]
    (clause,) = listing(sheet, rules)["clauses"]
    assert (clause["id"], clause["source"], clause["wording"]) == (
        "d.way",
        "Heading",
        "With 5 legs:",
    )
    assert clause["table"] == [["Die", "Means"], ["1–5", "walking"], ["6", "flying"]]
    assert sheet.house_rules_behind(trace.reached) == {"legs"}


@pytest.mark.parametrize(
    ("sentence", "value", "said"),
    [
        ("{x:#die|dice}", 2, "2 dice"),
        ("{x:#street} {x:?is|are}", 1, "1 street is"),
        ("{x:a,cap}", "office", "An office"),
        ("{x:cap,or}", ["red", "blue", "green"], "Red, Blue or Green"),
        ("the {x:ordinal}, {x:+}", 3, "the third, +3"),
        ("{x.colour}", Seat(colour="{x}"), "{x}"),
    ],
)
def test_a_sentence_fills_its_blanks(sentence, value, said):
    assert say(sentence, {"x": value}) == said


def test_a_copy_refuses_a_field_that_does_not_exist():
    with pytest.raises(TypeError, match="Seat has no field 'color'"):
        Seat(colour="red").but(color="blue")
