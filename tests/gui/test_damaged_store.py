import pytest

from engine.storage.autosave import load_autosave
from tests.damage.harms import HARMS
from tests.damage.trial import trial
from tests.engine.storage.test_autosave import stored
from tests.engine.storage.test_salvage import change, zero_page
from tests.gui.starting import listed, words_shown
from tests.gui.test_window import automas_turn
from tests.playing import state_of


# One of each harm, and two that once lost a game or a step that SQLite alone could read.
@pytest.mark.parametrize("seed", [*range(len(HARMS)), 178, 311])
def test_a_seeded_damaged_store_starts_and_loses_no_readable_game(launch, seed):
    trial(seed, launch)


@pytest.mark.parametrize(
    "damage", ["seats = NULL", "title = CAST(x'42ff73' AS TEXT)", "saved_at = 1e300"]
)
def test_a_damaged_row_of_the_list_costs_nothing(launch, damage):
    sessions = stored(automas_turn()), stored(automas_turn())
    change(f"UPDATE games SET {damage} WHERE id = ?", sessions[0].id)
    player = launch()
    assert set(listed(player)) == {session.id for session in sessions}
    assert "Salvaged whole: 2 games" in words_shown(player)
    player.push("Continue")
    assert state_of(player.session) == state_of(sessions[0])


def test_a_lost_game_is_named_until_the_report_is_dismissed(launch):
    lost, kept = stored(automas_turn()), stored(automas_turn())
    change("UPDATE games SET moving_part = '{' WHERE id = ?", lost.id)
    player = launch()
    assert listed(player) == [kept.id]
    player.press("Ctrl+Q")
    player = launch()
    assert "Could not be read: Bus · Setup · Red, " in words_shown(player)
    player.push("Dismiss")
    assert "damaged" not in words_shown(player) + words_shown(launch())


def test_a_store_that_claims_to_be_newer_is_salvaged_only_if_the_player_says_so(launch):
    session = stored(automas_turn())
    change("PRAGMA user_version = 3")
    player = launch()
    player.push("Salvage its games…")
    player.push("Cancel")
    assert "from a newer Empty Chair" in words_shown(player)
    player.push("Salvage its games…")
    player.push("Salvage")
    assert listed(player) == [session.id]


def test_damage_that_shows_only_on_continuing_is_mended_then(launch):
    session = stored(automas_turn())
    change("UPDATE steps SET step = replace(step, 'kind', 'kino') WHERE number = 0")
    player = launch()
    player.push("Continue")
    assert "Salvaged without part of its history: Bus" in words_shown(player)
    player.push("Continue")
    assert player.session.position == session.position


def test_damage_in_mid_game_costs_neither_that_game_nor_another(player):
    other, session = stored(automas_turn()), player.sit_down(automas_turn()).session
    change("PRAGMA wal_checkpoint(TRUNCATE)")
    zero_page(9)
    player.press("Space", "Space", "Ctrl+W")
    assert set(listed(player)) == {other.id, session.id}
    assert "Salvaged whole: 2 games" in words_shown(player)
    assert state_of(load_autosave(session.id)) == state_of(session)
