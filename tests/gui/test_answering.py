"""Typing and clicking the answers to the app's questions."""

from engine.core.chance import Blank, Choice
from engine.core.session import Session
from engine.lab.selfplay import seating
from engine.storage.boards import game_on, shipped_board
from tests.playing import new_session, play_until


def asks_for(holds):
    return lambda session: session.pending.question and holds(session.pending.question)


def own_box(condition):
    game = game_on(shipped_board("harbor"), {"learn_while_playing": True})
    session = Session.new(game, seating(game, 2), seed=1)
    session.advance()
    return play_until(session, condition)


def answers(session, since):
    return [step.text.split()[-1] for step in session.steps[since:] if step.kind == "answer"]


def test_a_typed_number_of_two_digits_is_one_answer(player):
    session = own_box(asks_for(lambda question: any(c.name == "12" for c in question.choices)))
    before = session.cursor
    player.sit_down(session).press("1", "2")
    assert answers(session, before) == []
    player.press("Return")
    assert answers(session, before) == ["12"]


def test_a_stray_space_after_a_clicked_answer_answers_nothing(player):
    session = own_box(asks_for(lambda question: question.choices))
    player.sit_down(session)
    for _ in range(6):
        if not (question := session.pending.question) or not question.choices:
            break
        player.push(question.choices[0].name)
        before, is_asking = session.cursor, bool(session.pending.question)
        player.press("Space")
        assert (session.cursor == before) == is_asking
    assert len(answers(session, 0)) > 2


def test_numbers_are_typed_one_after_another_and_space_gives_none(player):
    def is_typed(question):
        return len(question.parts) == 2 and question.parts[0].bounds

    session = play_until(new_session("harbor", seed=2), asks_for(is_typed), seed=2)
    before = session.cursor
    player.sit_down(session).press("Space", "5")
    player.push("OK")
    player.press("Return", "7", "Return")
    assert [step.text[-4:] for step in session.steps[before:] if step.kind == "answer"] == ["5, 7"]


def test_escape_and_undo_take_back_the_first_of_two_dice(player):
    two_dice = asks_for(lambda question: len(question.blanks) == 2)
    session = play_until(new_session(own_dice=True), lambda s: s.moves_made > 2 and two_dice(s))
    before = session.cursor
    player.sit_down(session).press("6", "Esc", "5", "Ctrl+Z")
    assert session.cursor == before
    player.press("1", "2")
    assert session.steps[before].text.endswith(" 1, 2")


def test_with_real_cubes_the_panel_says_what_to_put_in_and_pictures_the_odds(player):
    def draws_in_research(session):
        return session.pending.question and session.position.phase == "research"

    session = play_until(new_session("horseless-carriage", own_dice=True), draws_in_research)
    panel, bowl = player.sit_down(session).panel, session.pending.question.choices
    for choice in bowl:
        assert f"{choice.count} × {choice.name}" in " ".join(panel.detail.text().split())
        assert f"{choice.count / sum(c.count for c in bowl):.0%}" in panel.why.toPlainText()
        assert f"cube/14/{choice.colour}" in panel.why.toHtml()


def test_a_colour_has_the_same_key_in_every_bowl(player):
    session = new_session("horseless-carriage", own_dice=True)
    for phase in ("research", "focus", "build", "sell"):
        play_until(session, lambda s, phase=phase: s.pending.question and s.position.phase == phase)
        while not any(c.value == "green" for c in session.pending.question.choices):
            session.answer((session.pending.question.choices[0].value,))
            session.advance()
        name = next(c.name for c in session.pending.question.choices if c.value == "green")
        before, cube = session.cursor, player.sit_down(session).button(name)
        assert (cube.text(), cube.icon().isNull()) == (name, False)
        assert "Key: G" in cube.toolTip()
        player.press("G")
        assert name in session.steps[before].text


def test_a_drawn_tile_is_typed_by_its_own_number(player):
    def offers_tile_12(question):
        return question.kind == "draw" and "12" in [choice.value for choice in question.choices]

    session = play_until(new_session("wireless", own_dice=True), asks_for(offers_tile_12))
    before = session.cursor
    player.sit_down(session).press("1", "2", "Return")
    assert answers(session, before) == ["12"]


def test_no_number_is_filled_in_for_the_player(player):
    session = own_box(asks_for(lambda question: any(c.name == "12" for c in question.choices)))
    before = session.cursor
    player.sit_down(session).press("Return")
    assert (player.field("Number").text().strip(), session.cursor) == ("", before)


def test_a_form_is_one_answer_whose_lines_light_their_places_and_take_clicks(player, monkeypatch):
    spots = [Choice(value=spot, mark=spot) for spot in ("1C", "1D")]
    blanks = [Blank("Which spot?", spots), Blank("How many?", range(4), marks=("1E",))]
    session = play_until(new_session(), lambda s: s.pending.plans)
    game, told = session.game, []

    def decide(position, trace):
        told.append(trace.chance.ask_form("form", blanks, "About the table"))
        return type(game).decide(game, position, trace)

    monkeypatch.setattr(game, "decide", decide)
    session.roll_again()
    player.sit_down(session)
    assert player.lit("legal") == {"1C", "1D"}
    player.click("1D")
    assert (player.lit("legal"), player.lit("target")) == (set(), {"1E"})
    player.press("3")
    assert told[0] == ("1D", "3")
    assert sum(step.kind == "answer" for step in session.steps) == 1
