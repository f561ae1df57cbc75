import json
from random import Random

from PySide6.QtWidgets import QFileDialog

from engine.games.indonesia.moves import Bid, Merge, Pass, Research
from engine.games.indonesia.rules.mergers import legal_mergers
from engine.storage.records import open_record
from tests.gui.games.indonesia.mirroring import RECORDS, mirror, record
from tests.playing import state_of


def test_a_recorded_game_is_mirrored_from_first_city_to_final_score(player):
    recorded = record("07")
    session = open_record(recorded)
    checkpoints = json.loads((RECORDS / "07.expected.json").read_text())
    summaries = {}
    player.sit_down(session)
    for number, move in enumerate(recorded.moves):
        # A move with no alternative has been made already.
        if session.moves_made == number:
            mirror(player, session.game.read_move(move))
    for index, step in enumerate(session.steps):
        if step.move and any(step.moves_made == point["after"] for point in checkpoints):
            summaries[step.moves_made] = session.game.summary(session.position_at(index + 1))
    assert summaries == {point["after"]: point["summary"] for point in checkpoints}
    assert player.screen.scores.isVisible()


def keen_on_mergers(session, random):
    """The human's move, made to bring an auction about."""
    position, seat = session.position, session.position.turn
    if position.phase == "research" and position.players[seat].mergers == 1:
        return Research(seat=seat, track="mergers")
    if position.phase == "mergers":
        mergers = legal_mergers(position, seat)
        moves = [Merge(seat=seat, companies=m.ids, bid=m.nominal) for m in mergers]
        contested = (move for move in moves if session.game.play(position, move).position.auction)
        return next(contested, Pass(seat=seat))
    if position.phase == "bids":
        return Bid(seat=seat, amount=0)
    return session.game.stand_in(position, random)


def humans_turn(player, random):
    mirror(player, keen_on_mergers(player.session, random))


def in_an_auction(session):
    return session.position.auction is not None


def after_an_automas_sale(session):
    return any(isinstance(part, dict) and part.get("ship") for part in session.pending.placed)


def at_an_automas_sale(session):
    piece = session.instruction and session.instruction.piece
    return piece and piece.kind == "delivery"


def test_one_human_plays_three_automas_to_the_end(launch, tmp_path, monkeypatch):
    monkeypatch.setattr("engine.core.session.new_seed", lambda: 6)
    random, path = Random(4), tmp_path / "evening.emptychair"
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    player = launch()
    player.push("New game")
    player.enter("Game", "Indonesia")
    player.enter("Who starts", "Purple")
    player.push("Start")
    player.push("The table is ready")
    position = player.session.position
    assert (len(position.humans), len(position.automas), position.hands) == (1, 3, None)

    moments = [at_an_automas_sale, after_an_automas_sale, in_an_auction]
    while moments:
        player.play_until(
            lambda s: s.is_over or any(moment(s) for moment in moments), humans_turn, random
        )
        assert not player.session.is_over, f"this seed never reaches {moments}"
        moment = next(moment for moment in moments if moment(player.session))
        moments.remove(moment)
        state, headline = state_of(player.session), player.panel.headline.text()
        if moment is in_an_auction:
            player.save_as(path)
        player.press("Ctrl+Q")
        player = launch()
        player.push("Open…" if moment is in_an_auction else "Continue")
        assert state_of(player.session) == state
        assert player.panel.headline.text() == headline

    player.play_until(lambda session: session.is_over, humans_turn, random)
    assert "overruled" not in {step.origin for step in player.session.steps}
    assert player.screen.scores.isVisible()
