import math
import threading
from itertools import combinations

import pytest
from PySide6.QtTest import QTest

from engine.coach import reviewing
from engine.errors import MalformedError
from engine.storage.autosave import load_autosave
from tests.gui.coach.fakes import COACHED, at_a_choice, finished, wait_until
from tests.gui.levels.fakes import session_with, shown_texts
from tests.gui.player import LEFT
from tests.playing import play_until, state_of

pytestmark = pytest.mark.usefixtures("coach")


def open_review(player):
    player.press("Ctrl+G")
    return await_review(player)


def await_review(player):
    wait_until(player, lambda: player.mode == "review")
    return player.screen.interaction.mode.review


def findings(player):
    return player.screen.coach.panel.findings


def words(player):
    return findings(player).card.toPlainText()


def pick(player, place):
    rows = findings(player).list.rows
    QTest.mouseClick(
        rows.viewport(), LEFT, pos=rows.visualItemRect(rows.topLevelItem(place)).center()
    )
    player.settle()


def click_plot(player, moment):
    plot = findings(player).plot
    QTest.mouseClick(plot.chart.viewport(), LEFT, pos=plot.pixel_of(moment))
    player.settle()


def targets(session, verdict, advice):
    game, position = session.game, session.position_at(verdict.step)
    told = game.instructions(position, game.read_move(advice.move))
    return {each.target for each in told} - {""} or {mark for each in told for mark in each.marks}


@pytest.mark.parametrize("game_id", COACHED)
def test_a_finished_game_leads_through_its_review_to_a_second_try(player, game_id):
    first = player.sit_down(finished(game_id)).session
    before = state_of(first)
    wait_until(player, lambda: player.screen.scores)
    player.push("Review the game")
    worst = await_review(player).mistakes[0]
    assert "This is the review" in words(player)
    pick(player, 0)
    assert player.screen.interaction.shown == first.position_at(worst.step)
    assert player.lit("target") == targets(first, worst, worst.better)
    assert player.lit("hands") >= targets(first, worst, worst.played)
    told = "45%", worst.better.name, worst.better.purpose, "30%", worst.text
    assert sorted(told, key=words(player).index) == [*told]
    assert worst.played.name in words(player)
    unit = "by year" if game_id == "horseless-carriage" else "by round"
    assert unit in shown_texts(findings(player)).splitlines()

    player.push("Try again from here")
    player.push("On screen")
    second = player.session
    assert (second.position, player.mode) == (first.position_at(worst.step), "human")
    assert second.id != first.id
    assert not player.screen.interaction.matching
    assert state_of(first) == before
    assert load_autosave(first.id).position == first.position


def test_a_second_try_lists_what_to_move_or_every_piece(player):
    first = finished()
    for way in ("List what to move", "List every piece"):
        player.sit_down(first)
        open_review(player)
        player.press("Space", "T")
        player.push(way)
        if way == "List what to move":
            assert player.panel.matching.isVisible()
            assert player.screen.interaction.matching.was == first.position
            assert "Lift" in shown_texts(player.panel.matching)
        else:
            assert player.mode == "check"
        assert not player.session.is_over


def test_a_review_is_kept_and_shown_at_once_after_a_restart(launch, coach):
    player = launch().sit_down(finished())
    review, game_id = open_review(player), player.session.id
    player.press("Ctrl+W")
    again = launch()
    again.window.files.continue_game(game_id)
    again.settle()
    again.choose("Game", "Review")
    assert again.screen.interaction.mode.review == review
    assert len(coach.reviewed) == 1


def test_the_plot_the_keys_and_the_story_lead_through_the_review(player):
    session = player.sit_down(finished()).session
    review, mode = open_review(player), player.screen.interaction.mode
    find = next(moment for moment in mode.marked if moment.kind == "find")
    click_plot(player, find)
    assert mode.shown == session.position_at(review.finds[0].step)
    row = findings(player).list.rows.selectedItems()[0]
    assert (row.text(1), row.text(2)) == (session.game.stage(mode.shown), "+10")
    player.press("Right")
    assert mode.moment.step == min(p.step for p in review.points if p.step > find.step)
    player.press("Space", "M")
    assert not player.lit("target")
    assert player.lit("hands")
    player.press("B", "B")
    assert "Bad dice." in words(player)
    assert findings(player).list.rows.selectedItems()[0].text(0) == "Midway: bad luck"
    assert {"Your play", "−30", "Luck", "−10"} <= {*shown_texts(findings(player)).splitlines()}
    player.press("S")
    assert player.screen.coach.story.view.cards[0].isVisible()
    player.press("Esc", "Ctrl+D")
    assert player.screen.coach.story is None
    assert "Bad dice." in words(player)
    player.push("Close the review")
    wait_until(player, lambda: player.screen.scores)
    assert player.panel.isVisible()


def test_no_sign_on_the_plot_hides_another(player, coach, monkeypatch):
    def crowded(*arguments):
        review = coach.review(*arguments)
        swings = [review.swings[0].but(end=review.mistakes[0].step + n) for n in range(3)]
        return review.but(swings=(*swings,))

    monkeypatch.setattr(reviewing, "review", crowded)
    player.sit_down(finished())
    open_review(player)
    plot, mode = findings(player).plot, player.screen.interaction.mode
    for one, other in combinations(map(plot.pixel_of, mode.marked), 2):
        assert math.dist(one.toTuple(), other.toTuple()) >= plot.fontMetrics().height() - 1
    for moment in mode.marked:
        click_plot(player, moment)
        assert mode.moment == moment


def test_play_goes_on_during_a_review_which_then_catches_up(player, coach):
    session = player.sit_down(at_a_choice(after=30)).session
    coach.may_finish.clear()
    player.choose("Game", "Review")
    wait_until(player, lambda: player.field("Progress of the review").value() == 40)
    assert threading.main_thread() not in coach.threads
    player.press("Space", "Ctrl+Z")
    assert player.screen.coach.banner.isVisible()
    coach.may_finish.set()
    wait_until(player, lambda: "Open the review" in player.buttons())
    assert player.mode != "review"

    before, matching = state_of(session), player.screen.interaction.matching
    assert matching
    player.push("Open the review")
    assert await_review(player).steps == session.cursor
    assert coach.reviewed[1][1].steps > session.cursor
    player.press("Space", "Space", "Ctrl+Z", "Esc")
    assert (state_of(session), player.screen.interaction.matching) == (before, matching)
    assert not player.screen.coach.banner.isVisible()


@pytest.mark.parametrize("way", ["Cancel", "Ctrl+W"])
def test_cancelling_or_closing_the_game_stops_the_work(player, coach, way):
    session = player.sit_down(at_a_choice()).session
    coach.may_finish.clear()
    player.press("Ctrl+G")
    wait_until(player, lambda: coach.reviewed)
    player.push(way) if way == "Cancel" else player.press(way)
    wait_until(player, lambda: coach.was_stopped)
    assert not session.reviews
    assert player.screen is None or player.mode == "human"


def test_a_review_that_fails_says_why_and_leaves_the_game_playable(player, coach):
    player.sit_down(at_a_choice())
    coach.error = MalformedError("The board has changed.")
    player.press("Ctrl+G")
    wait_until(player, lambda: player.mode == "human")
    assert "The board has changed." in shown_texts(player.screen.coach.banner)
    player.push("Dismiss")
    assert not player.screen.coach.banner.isVisible()


def test_each_of_several_humans_has_a_review(player):
    session = session_with(None, None, "published")
    session.advance()
    player.sit_down(play_until(session, lambda each: each.moves_made > 25))
    one, other = session.position.humans
    assert open_review(player).seat == one
    player.push(other.title())
    assert await_review(player).seat == other
    assert set(session.reviews) == {one, other}


def test_a_review_without_a_marked_moment_says_so_and_has_its_plot(player, coach, monkeypatch):
    def flawless(*arguments):
        return coach.review(*arguments).but(verdicts=(), mistakes=(), finds=(), swings=())

    monkeypatch.setattr(reviewing, "review", flawless)
    player.sit_down(at_a_choice())
    open_review(player)
    assert "No decision was clearly worse" in shown_texts(findings(player))
    mode = player.screen.interaction.mode
    click_plot(player, mode.moments[1])
    assert mode.moment == mode.moments[1]
