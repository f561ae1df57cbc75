import json

import pytest

from engine.errors import FileError, MalformedError
from engine.games import game_ids, game_type
from engine.storage import presets
from tests.variants import bus_variant

FORMAT_1 = {
    "format": 1,
    "type": "preset",
    "game": "bus",
    "name": "Short opening",
    "settings": {"early_rounds": 1},
}


def test_a_file_of_format_one_is_read_and_written_alike(tmp_path):
    (path := tmp_path / "shared.json").write_text(json.dumps(FORMAT_1))
    presets.write_preset(presets.find_preset("bus", str(path)), tmp_path / "copy.json")
    assert json.loads((tmp_path / "copy.json").read_bytes()) == FORMAT_1


def test_a_preset_of_any_name_is_kept_replaced_and_forgotten():
    name = "Anna’s 1/2 <b>夜</b>"
    for rounds in (1, 2):
        rules = {"early_rounds": rounds, "five_stones": False}
        presets.keep_preset(presets.new_preset("bus", name, rules))
    (kept,), complaints = presets.saved_presets("bus")
    assert (kept.name, kept.settings, complaints) == (name, {"early_rounds": 2}, [])
    presets.forget_preset(kept)
    assert presets.saved_presets("bus") == ([], [])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 3}, "newer Empty Chair"),
        ({"game": "indonesia"}, "for Indonesia, not Bus"),
        ({"settings": {"speed": 1}}, "no house rule 'speed'"),
        ({"settings": {"early_rounds": 99}}, "early_rounds"),
        ({"type": "board"}, "is a board"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, change, cause):
    (path := tmp_path / "shared.json").write_text(json.dumps(FORMAT_1 | change))
    with pytest.raises(FileError, match=cause):
        presets.read_preset(path, "bus")


def test_a_shipped_variant_is_listed_found_by_name_and_never_replaced(tmp_path, monkeypatch):
    monkeypatch.setattr(presets, "SHIPPED", tmp_path)
    (tmp_path / "bus").mkdir()
    presets.write_preset(shipped := bus_variant("Shipped"), tmp_path / "bus" / "shipped.json")
    presets.keep_preset(own := bus_variant("Mine"))
    presets.keep_preset(shipped)
    presets.forget_preset(shipped)
    with pytest.raises(FileError, match="comes with Empty Chair"):
        presets.keep_preset(own.but(name="SHIPPED"))
    assert presets.all_presets("bus") == [shipped, own]
    assert presets.find_preset("bus", "shipped") == shipped


def test_every_shipped_variant_is_in_the_folder_of_its_game():
    listed = [preset for game_id in game_ids() for preset in presets.shipped_presets(game_id)]
    assert len(listed) == len([*presets.SHIPPED.rglob("*.json")])


@pytest.mark.parametrize("name", [" ", "x" * 61, "published RULES"])
def test_a_name_must_fit_and_must_not_mislead(name):
    with pytest.raises(MalformedError, match="name"):
        presets.new_preset("bus", name, {"early_rounds": 1})


@pytest.mark.parametrize("game_id", game_ids())
def test_every_setting_is_described_and_every_number_bounded(game_id):
    for name, field in game_type(game_id).settings_type.model_json_schema()["properties"].items():
        assert field["description"], name
        if field["type"] in ("integer", "number"):
            assert field["minimum"] <= field["default"] <= field["maximum"], name
