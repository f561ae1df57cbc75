import pytest

from engine.coach.hinting import hint
from engine.core.session import Session
from engine.errors import IllegalMoveError, MalformedError
from engine.games.horseless_carriage.rules.cards import playable_cards
from engine.storage.boards import game_on
from engine.storage.saves import read_save, save_text, write_save
from tests.engine.coach.stretches import each_game, open_choice, played, script_chances
from tests.playing import new_session

pytestmark = pytest.mark.usefixtures("hurried")


@each_game
def test_every_kind_of_decision_gets_a_few_legal_moves_with_chances_and_words(game_id):
    whole = played(game_id)
    game, by_phase = whole.game, {whole.turns[i].before.phase: i for i in whole.own()}
    advised = 0
    for index in by_phase.values():
        session = whole.session(index)
        found = hint(session)
        assert found.seat == whole.seat
        assert 0 < len(found.options) <= 3 or found.note
        assert "cannot judge" not in found.note
        chances = [option.win_chance for option in found.options]
        assert chances == sorted(chances, reverse=True)
        assert len({option.name for option in found.options}) == len(found.options)
        for option in found.options:
            game.play(session.position, game.read_move(option.move))
            assert 0 <= option.win_chance <= 1
            assert option.purpose.endswith(".")
        advised += len(found.options) == 3
    assert advised >= 2


def test_the_best_move_comes_first_and_equals_are_called_close(monkeypatch):
    session = played("bus").session(open_choice("bus"))
    last = hint(session).options[-1]
    best = session.game.read_move(last.move)
    script_chances(monkeypatch, session.game, lambda _, move: 0.7 if move == best else 0.4, 0.01)
    found = hint(session)
    assert (found.options[0].move, found.note) == (last.move, "")
    assert [round(option.win_chance, 1) for option in found.options] == [0.7, 0.4, 0.4]

    script_chances(monkeypatch, session.game, lambda *_: 0.4)
    assert hint(session).note == "These are too close to call."

    pair = [session.game.read_move(option.move) for option in found.options[:2]]
    script_chances(monkeypatch, session.game, lambda _, move: 0.7 if move in pair else 0.4)
    assert hint(session).note == "The first two are too close to call."


def test_different_ideas_come_before_variants_of_the_best(monkeypatch):
    whole = played("indonesia")
    session = whole.session(whole.first("acquisitions", round=1))
    deed = hint(session).options[0].move["deed"]
    script_chances(monkeypatch, whole.game, lambda _, m: 0.4 + (getattr(m, "deed", 0) == deed) / 4)
    deeds = [option.move.get("deed") for option in hint(session).options]
    assert (deeds[0], len({*deeds})) == (deed, 3)


@each_game
def test_a_hint_changes_no_state_and_no_roll(game_id):
    whole, index = played(game_id), open_choice(game_id)
    asked, unasked = whole.session(index), whole.session(index)
    stored = save_text(asked)
    assert hint(asked).options
    assert save_text(asked) == stored
    for session in asked, unasked:
        session.play(whole.turns[index].move)
        session.advance()
    assert (asked.position, asked.pending) == (unasked.position, unasked.pending)


@each_game
def test_a_hint_is_the_same_whatever_the_rolls_to_come_and_after_reloading(game_id, tmp_path):
    whole, index = played(game_id), open_choice(game_id)
    write_save(whole.session(index - 3, index, seed=2), path := tmp_path / "game.emptychair")
    assert hint(whole.session(index, seed=1)) == hint(read_save(path))


def test_a_hint_does_not_see_the_rivals_city_cards():
    game = game_on(played("indonesia").game.board, {"app_deals": True})
    position = Session.new(game, played("indonesia").turns[0].before.seats, seed=1).position
    position = position.but(turn=position.humans[0])
    one, other, *_ = position.automas
    swapped = position.hands | {one: position.hands[other], other: position.hands[one]}
    assert swapped != position.hands
    found = hint(Session(game, position))
    assert found.options
    assert hint(Session(game, position.but(hands=swapped))) == found


def test_a_hint_does_not_see_a_rivals_face_down_card():
    whole = played("horseless-carriage")
    (index, *_) = whole.own(lambda turn: turn.before.phase == "cards" and turn.before.face_down)
    position = whole.turns[index].before
    rival, lying = next(iter(position.face_down.items()))
    cards = playable_cards(whole.game.box, position, rival)[:2]
    one, other = (
        hint(Session(whole.game, position.but(face_down=position.face_down | {rival: secret})))
        for secret in (lying.but(picked=card.id) for card in cards)
    )
    assert one.options
    assert one == other


def test_a_hint_goes_on_from_the_pieces_that_are_down():
    whole, index = played("horseless-carriage"), open_choice("horseless-carriage")
    session, move = whole.session(index), whole.turns[index].move
    session.enter([whole.game.instructions(session.position, move)[-1].part])
    options = hint(session).options
    assert {whole.game.read_move(o.move).markers[0] for o in options} == {move.markers[-1]}


def test_there_is_no_hint_for_a_build():
    whole = played("horseless-carriage")
    found = hint(whole.session(whole.first("build")))
    assert not found.options
    assert "does not see the factory floor" in found.note


def test_a_finished_game_is_refused():
    whole = played("bus")
    with pytest.raises(IllegalMoveError, match="The game is over"):
        hint(whole.session(len(whole.turns) - 1, len(whole.turns)))


@pytest.mark.parametrize("game_id", ["harbor", "wireless"])
def test_a_game_without_an_expert_is_refused(game_id):
    with pytest.raises(MalformedError, match="has no coach"):
        hint(new_session(game_id))
