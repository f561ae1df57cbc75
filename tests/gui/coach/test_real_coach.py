"""The window with the real coach, which is only given less effort."""

import threading

import pytest

from engine.coach import fortunes, hinting, reviewing
from engine.coach.wording import percent
from engine.core.preparing import compile_games
from engine.storage.autosave import load_autosave
from tests.gui.coach.fakes import COACHED, at_a_choice, finished, wait_until
from tests.gui.coach.test_hints import ask, latest_human_move
from tests.gui.coach.test_reviews import await_review, click_plot, pick, words
from tests.playing import game_of, state_of


@pytest.fixture(autouse=True)
def little_effort(monkeypatch):
    def lessen(module, name, **effort):
        monkeypatch.setattr(module, name, getattr(module, name)._replace(**effort))

    lessen(hinting, "_EFFORT", moves=6, picking=24, measuring=16)
    lessen(reviewing, "GLANCE", moves=4, picking=8, measuring=8)
    lessen(reviewing, "CLOSER_LOOK", moves=6, picking=24, measuring=48)
    lessen(fortunes, "READING", measuring=8)


def sit_down(player, session):
    compile_games([game_of(session.game.id)])
    player.window.resize(1366, 768)
    return player.sit_down(session).session


@pytest.mark.parametrize(
    ("game_id", "way"),
    [*zip(COACHED, ["On screen", "List what to move", "List every piece"], strict=True)],
)
def test_a_finished_game_leads_through_its_review_to_a_second_try(player, game_id, way):
    first = sit_down(player, finished(game_id))
    before = state_of(first)
    wait_until(player, lambda: player.screen.scores)
    player.push("Review the game")
    review = await_review(player)
    # The human's moves were made at random.
    assert " lost by " in words(player)
    worst = review.mistakes[0]
    pick(player, 0)
    assert player.screen.interaction.shown == first.position_at(worst.step)
    assert first.game.read_move(worst.played.move) == first.game.read_move(
        first.steps[worst.step].move
    )
    for advice in (worst.played, worst.better):
        for text in (advice.name, advice.purpose, f"{percent(advice.win_chance)} to win"):
            assert text in words(player)
    assert worst.text in words(player)

    # No sign hides another. The costliest is clicked last.
    for moment in reversed(player.screen.interaction.mode.marked):
        click_plot(player, moment)
        assert player.screen.interaction.mode.moment == moment
    player.press("T")
    player.push(way)
    second = player.session
    assert second.id != first.id
    assert second.position == first.position_at(worst.step)
    assert player.mode == ("check" if way == "List every piece" else "human")
    assert player.panel.matching.isVisible() == (way == "List what to move")
    assert state_of(first) == before
    kept = load_autosave(first.id)
    assert (kept.position, [*kept.reviews]) == (first.position, [review.seat])


def test_a_hint_is_played_from_the_map(player):
    session = sit_down(player, at_a_choice())
    game, position = session.game, session.position
    options = hinting.hint(session).options
    move = game.read_move(options[1].move)
    (instruction,) = game.instructions(position, move)
    ask(player)
    for advice in options:
        assert (
            f"{percent(advice.win_chance)} to win: {advice.name}".lower()
            in player.card_text().lower()
        )
    player.click(instruction.target)
    assert player.lit("target") == {instruction.target}
    assert session.position == position
    player.click(instruction.target)
    assert (latest_human_move(session), session.diary.hints) == (move, 1)


def test_quitting_in_mid_review_ends_the_coachs_thread(player, monkeypatch):
    # So much effort that the review cannot end by itself.
    monkeypatch.setattr(reviewing, "GLANCE", reviewing.GLANCE._replace(measuring=10**8))
    session, earlier = sit_down(player, finished()), {*threading.enumerate()}
    player.press("Ctrl+G")

    def at_work():
        return [t for t in {*threading.enumerate()} - earlier if t.name.startswith("coach")]

    wait_until(player, at_work)
    player.press("S")
    assert player.screen.coach.story.isVisible()
    player.press("Ctrl+Q")
    wait_until(player, lambda: not at_work())
    kept = load_autosave(session.id)
    assert (kept.position, kept.reviews) == (session.position, {})
