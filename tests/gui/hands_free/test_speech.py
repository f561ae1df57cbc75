"""Spoken instructions, by Qt's mock engine."""

import subprocess
import sys

import pytest
from PySide6.QtGui import QAction
from PySide6.QtTextToSpeech import QTextToSpeech

from gui.hands_free import voice
from gui.hands_free.pronouncing import pronounce
from gui.hands_free.voice import engine_names
from tests.playing import new_session, play_until


def at_a_card():
    return play_until(new_session(), lambda s: s.instruction and s.instruction.piece)


def is_ticked(player):
    items = player.window.findChildren(QAction)
    return next(item for item in items if item.iconText() == "Speak the instructions").isChecked()


def headline(player):
    return pronounce(player.screen.interaction.mode.words().headline)


def test_speech_is_off_until_asked_for_and_then_remembered(launch, spoken):
    player = launch().sit_down(at_a_card())
    assert (spoken, is_ticked(player)) == ([], False)
    player.press("F7")
    assert is_ticked(player)
    assert headline(player) in spoken[-1]
    engine = player.screen.hands_free.narrator.voice.engine
    states = []
    engine.stateChanged.connect(states.append)
    player.press("Ctrl+W")
    assert states[-1] == QTextToSpeech.State.Ready
    spoken.clear()
    player = launch().sit_down(at_a_card())
    player.settle()
    assert is_ticked(player)
    assert len(spoken) == 1
    player.press("F7", "Space")
    assert (len(spoken), is_ticked(player)) == (1, False)


def test_each_new_card_is_said_once_and_again_on_request(player, spoken):
    player.sit_down(at_a_card()).press("F7", "Space")
    player.settle()
    assert len(spoken) == 2
    assert headline(player) in spoken[1]
    player.press("Ctrl+D", "Ctrl+R")
    assert len(spoken) == 2
    player.press("F8", ".")
    assert len(spoken) == 4
    assert headline(player) in spoken[3]


def test_a_refusal_is_said_without_the_prompt(player, spoken):
    session = play_until(new_session(), lambda s: not s.pending.plans)
    player.sit_down(session).press("F7")
    interaction = player.screen.interaction
    interaction.command(lambda session: session.answer(("1",)))
    player.settle()
    assert spoken[-1] == pronounce(interaction.refusal) != ""


def test_chores_come_before_the_card(player, spoken):
    def has_chore(session):
        return any(event.hands for step in session.latest_steps for event in step.events)

    session = play_until(new_session(), has_chore)
    player.sit_down(session).press("F8")
    chore = next(event for step in session.latest_steps for event in step.events if event.hands)
    assert spoken[0].index(pronounce(chore.text)) < spoken[0].rindex(headline(player))


def test_the_checklist_is_read_line_by_line_before_the_game(player, spoken):
    player.sit_down(at_a_card()).press("F7")
    lines = player.session.game.checklist(player.session.position_at(0))
    player.choose("Game", "Setup checklist")
    player.settle()
    player.press("PgDown", "F8", "PgUp")
    assert spoken[1:] == [pronounce(lines[n]) for n in (0, 1, 1, 0)]
    player.press(*["PgDown"] * (len(lines) + 1))
    assert player.front is player.window
    assert headline(player) in spoken[-1]


@pytest.mark.parametrize("missing", ["module", "engine"])
def test_a_missing_voice_is_a_notice(launch, spoken, monkeypatch, missing):
    launch().sit_down(at_a_card()).press("F7", "Ctrl+W")
    if missing == "module":
        monkeypatch.setitem(sys.modules, "PySide6.QtTextToSpeech", None)
    else:
        monkeypatch.setattr(voice, "engine_names", lambda available: ["absent"])
    player = launch().sit_down(at_a_card())
    player.settle()
    assert "no voice" in player.window.statusBar().currentMessage()
    assert not is_ticked(player)
    player.press("F7")
    assert ("PySide6-Addons" if missing == "module" else "no voice") in player.message()
    assert not is_ticked(player)


def test_the_silent_engine_is_never_taken_for_a_voice():
    assert engine_names(["mock", "speechd"]) == ["speechd"]


def test_a_silent_game_loads_no_speech():
    script = (
        "import sys, gui.screens.play\n"
        "sys.exit(any('TextToSpeech' in name or 'wakepy' in name for name in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_the_pieces_to_put_back_are_said_after_an_undo(player, spoken):
    player.sit_down(at_a_card()).press("F7", "PgDown", "PgUp")
    player.settle()
    lines = player.screen.interaction.matching.lines
    assert lines
    assert all(pronounce(line) in spoken[-1] for line in lines)


def test_every_line_of_a_card_is_said_and_then_the_turn_that_follows(player, spoken):
    player.sit_down(play_until(new_session(), lambda s: s.pending.plans)).press("F7")
    interaction = player.screen.interaction
    while not (turn := interaction.mode.next_turn()):
        player.press("PgDown")
    player.settle()
    said = [line.text for line in interaction.mode.lines()] + ["your turn", turn.words.headline]
    assert all(pronounce(text).rstrip(".") in spoken[-1] for text in said)
    player.press("PgDown")
    assert player.mode == "human"
