"""The upgrade path, tried with formats that do not exist yet on the files of the first one."""

import json
import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from engine.core.diff import difference
from engine.errors import FileError
from engine.games.bus.game import Bus
from engine.games.bus.position import BusPosition
from engine.storage import boards, presets, saves
from engine.storage.autosave import load_autosave
from engine.storage.catalogue import autosaved_games
from tests.playing import give_input, state_of, whole_game

FIRST = Path(__file__).parents[2] / "formats" / "1"


def next_format(monkeypatch, module, upgrade=None):
    number = module.FORMAT.newest + 1
    upgrades = {**module.FORMAT.upgrades, **({number: upgrade} if upgrade else {})}
    monkeypatch.setattr(module, "FORMAT", replace(module.FORMAT, newest=number, upgrades=upgrades))
    return number


def every_position(session):
    found = [session.position_at(cursor) for cursor in range(len(session.steps) + 1)]
    session.recover(session.other_lines()[0])
    return [*found, session.position]


class WithTickets(BusPosition):
    tickets: int = 3


def test_a_new_field_with_a_default_needs_only_a_new_number(monkeypatch, tmp_path):
    next_format(monkeypatch, saves)
    monkeypatch.setattr(Bus, "position_type", WithTickets)
    session = saves.read_save(FIRST / "bus.emptychair")
    assert {position.tickets for position in every_position(session)} == {3}
    saves.write_save(session, tmp_path / "again")
    assert state_of(saves.read_save(tmp_path / "again")) == state_of(session)


def test_an_upgrade_reaches_every_position_of_saves_and_autosaves(monkeypatch, data_folder):
    def count_tickets(position, before):
        return position | {"tickets": len(position["buildings"])}

    number = next_format(monkeypatch, saves)
    monkeypatch.setattr(Bus, "position_type", WithTickets)
    monkeypatch.setattr(Bus, "position_upgrades", {number: count_tickets})
    data_folder.mkdir()
    shutil.copy(FIRST / "autosave.sqlite", data_folder)
    stored = [load_autosave(entry.id) for entry in autosaved_games()]
    (autosaved,) = (session for session in stored if session.game.id == "bus")
    for session in (saves.read_save(FIRST / "bus.emptychair"), autosaved):
        positions = every_position(session)
        assert len({position.tickets for position in positions}) > 3
        assert all(position.tickets == len(position.buildings) for position in positions)


def test_a_board_is_upgraded_in_its_file_and_within_a_save(monkeypatch):
    next_format(monkeypatch, boards, lambda data: data | {"name": "Upgraded"})
    assert boards.read_board(FIRST / "bus.board.json").name == "Upgraded"
    assert saves.read_save(FIRST / "bus.emptychair").game.board.name == "Upgraded"


def test_upgrades_run_in_order_from_a_files_own_format(monkeypatch, tmp_path):
    def adding(word):
        return lambda data: data | {"name": f"{data['name']} {word}"}

    second = next_format(monkeypatch, presets, adding("two"))
    next_format(monkeypatch, presets, adding("three"))
    data = json.loads((FIRST / "bus.preset.json").read_bytes())
    (tmp_path / "second").write_text(json.dumps(data | {"format": second}))
    assert presets.read_preset(FIRST / "bus.preset.json", "bus").name == f"{data['name']} two three"
    assert presets.read_preset(tmp_path / "second", "bus").name == f"{data['name']} three"


def test_damage_in_an_older_file_is_a_plain_error():
    data = json.loads((FIRST / "indonesia.emptychair").read_bytes())
    data["cursor"], data["steps"], data["abandoned"] = 0, [], []
    data["position"]["companies"] = {"lampung": None}
    with pytest.raises(FileError, match="older format, and damaged"):
        saves.session_from_json(data, "old")


def test_a_save_that_the_first_release_could_not_reopen_plays_on():
    session = saves.read_save(FIRST / "overflowed" / "year-100.emptychair")
    assert session.position.year == 100
    made, random = session.moves_made, Random(0)
    for _ in range(12):
        give_input(session, random)
    assert session.moves_made > made


def test_the_companies_of_an_older_game_get_the_numbers_that_they_would_have_had():
    session, pauses = whole_game("indonesia", seed=7)
    assert any(len(company.deeds) > 1 for company in session.position.companies.values())

    def unnumbered(position):
        data = position.model_dump(mode="json")
        for company in data["companies"].values():
            del company["number"]
        return data

    positions = [unnumbered(pause.position) for pause in pauses] + [unnumbered(session.position)]
    steps = [
        {
            "number": number,
            "parent": number - 1,
            "kind": "correction",
            "changes": [*difference(positions[number - 1], positions[number])],
        }
        for number in range(1, len(positions))
    ]
    older = {"format": 1, "position": positions[-1], "cursor": len(steps), "steps": steps}
    opened = saves.session_from_json(json.loads(saves.save_text(session)) | older, "old")
    for cursor in range(0, len(pauses), 10):
        assert opened.position_at(cursor) == pauses[cursor].position
    assert opened.position == session.position
