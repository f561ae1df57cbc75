"""Cards that the player draws are known by id, and by name in a save of format 1."""

from pathlib import Path

from engine.storage.saves import read_save, write_save

SAVES = Path(__file__).parents[3] / "formats" / "1" / "typed-cards"


def test_a_top_card_typed_in_format_1_counts_and_the_second_is_asked_for_by_id():
    session = read_save(SAVES / "second-card.emptychair")
    names = {choice.value: choice.name for choice in session.pending.question.choices}
    assert names["green-02"] == "1 truck with no clock"
    assert "green-13" not in names
    session.answer(("green-01",))
    assert session.steps[-1].text.endswith("1 standard car with no clock")
    session.advance()
    (plan,) = session.pending.plans
    assert [reason.drawn for reason in plan.reasons if reason.drawn] == [
        ("green-13",),
        ("green-01",),
    ]
    assert plan.move["card"] == "green-01"


def test_an_earlier_question_of_format_1_takes_an_id_after_an_undo():
    session = read_save(SAVES / "second-card.emptychair")
    session.undo()
    session.answer(("green-02",))
    session.advance()
    assert session.pending.plans[0].move["card"] == "green-02"


def test_neutral_cards_typed_in_format_1_outlast_a_new_save_and_an_overruled_buyer(tmp_path):
    write_save(read_save(SAVES / "neutral-cards.emptychair"), tmp_path / "new.emptychair")
    session = read_save(tmp_path / "new.emptychair")
    assert session.pending.plans[0].move["cards"] == ["neutral-7", "neutral-2", "neutral-4"]
    session.overrule_piece("neutral-5")
    session.advance()
    assert session.pending.question is None
    assert session.pending.plans[0].move["cards"] == ["neutral-7", "neutral-5", "neutral-4"]
